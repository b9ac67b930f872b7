/**
 * When to stop a job. It has no clock: callers say when they looked and what they saw, in
 * milliseconds from the job's start.
 *
 * Time alone stops nothing. A later look must confirm the failure or the silence, so a diagnosis
 * that lags or has died never stops a job on old news.
 */
#ifndef LIVE_POLICY_H
#define LIVE_POLICY_H

#include <stdbool.h>
#include <stdint.h>

/** Of several that are due, the first counts. */
enum stop {
    STOP_NONE,
    /** A fatal failure has stood for the grace time. */
    STOP_FATAL,
    /** So has a warning that --fail-on names. */
    STOP_SPOILED,
    /** There was no output for the stall time. */
    STOP_STALL,
    STOP_NO_PROGRESS,
    STOP_COUNT,
};

/** Whether it is for the lack of something, rather than for a failure or a warning. */
static inline bool stop_is_stall(enum stop stop) {
    return stop == STOP_STALL || stop == STOP_NO_PROGRESS;
}

struct patience {
    bool fail_fast;
    bool stops_spoiled;
    int64_t grace;
    /** Each is 0 if the lack of output, or of progress, is never a failure. */
    int64_t stall;
    int64_t stall_progress;
};

/** For how long the reason for a stop is known to have held. */
struct spell {
    uint64_t mark;
    int64_t from;
    int64_t until;
};

/** Start from `{.patience = ...}`. */
struct policy {
    struct patience patience;
    struct spell spells[STOP_COUNT];
};

/** The job gave what it lacks in a stall of that kind. */
void policy_saw_life(struct policy *policy, enum stop stall, int64_t now);

/** All that it gave of that up to `until` has been seen. */
void policy_saw_all(struct policy *policy, enum stop stall, int64_t until);

/**
 * A look that began at `asked` and ended at `now` found this mark of a failure or a warning: 0 if
 * none stands, and another number whenever the grace time is to start again.
 */
void policy_saw_mark(struct policy *policy, enum stop stop, uint64_t mark, int64_t asked,
                     int64_t now);

/** Start every time again. */
void policy_restart(struct policy *policy, int64_t now);

/** The stop that is due, or STOP_NONE. */
enum stop policy_decide(const struct policy *policy);

/** Whether that stop is wanted, and how long its reason must hold. */
bool patience_asks_for(struct patience patience, enum stop stop);
int64_t patience_for(struct patience patience, enum stop stop);

/** Whether a stall of that kind has lasted for half of what is allowed. */
bool policy_is_halfway(const struct policy *policy, enum stop stall);

/** The option that asks for it, such as "--stall". */
const char *stop_option(enum stop stop);

struct stall_text {
    char text[64];
};

/** What a job lacked for that long, such as "no output for 20 min". */
struct stall_text policy_describe(enum stop stall, int64_t time);

#endif
