/**
 * Passing our signals on, so that the job gets each of them once, however it was sent.
 *
 * A signal is held for LIMIT_BROADCAST_MS, since Slurm and systemd signal one process after
 * another. It is then passed on, unless the witness shows that the job got it from the sender.
 */
#ifndef LIVE_FORWARDER_H
#define LIVE_FORWARDER_H

#include "live/child.h"
#include "live/signals.h"

#include <signal.h>

struct held_signal {
    struct caught_signal caught;
    int64_t due;
};

/** Start from `{.witness = witness_start(...)}`. */
struct forwarder {
    struct helper witness;
    /** Whether the command has left our process group, as `timeout` does, and so the witness. */
    bool apart;
    /** Oldest first. As in the kernel, a signal that is already waiting does not wait twice. */
    struct held_signal held[NSIG];
    size_t count;
};

/** Keep a signal that we caught until it is due. */
void forwarder_hold(struct forwarder *forwarder, struct caught_signal caught);

/** Deal with the signals that are due. Call it often, and after every signal has been held. */
void forwarder_step(struct forwarder *forwarder, const struct child *child);

#endif
