/** Signals, turned into something that poll() can wait for. */
#ifndef LIVE_SIGNALS_H
#define LIVE_SIGNALS_H

#include "dltriage/dltriage.h"

#include <stdint.h>
#include <sys/types.h>

struct caught_signal {
    int number;
    /** Set if a process sent it; a terminal's signals come from the kernel. */
    bool sent;
    /** It came no earlier than this, by clock_now(), however late we are in taking it. */
    int64_t earliest;
};

/** Hold all signals back until signals_catch(). A child that is forked meanwhile heeds none. */
bool signals_hold(struct dlt_error *error);

/**
 * Catch SIGCHLD and the signals in `numbers`, which ends with 0; or, for NULL, all that can be
 * passed on to a job. A failed write returns an error.
 *
 * From now on a timer also interrupts any blocking call within CLOCK_TICK_MS or two, so that a
 * reader who has stopped reading cannot keep us from a signal or a deadline.
 */
void signals_catch(const int *numbers);

/** Readable while signals_take() has something. */
int signals_descriptor(void);

/** The next signal but SIGCHLD. Returns false if there is none. */
bool signals_take(struct caught_signal *caught);

/** fork(), with every signal held in the child. */
pid_t signals_fork(void);

/** Before an exec: block and ignore just the signals that our parent, such as nohup, chose. */
void signals_restore(void);

/** Let a signal do to us what it does by default. Returns if that was to suspend us, or nothing. */
void signals_suffer(int number);

#endif
