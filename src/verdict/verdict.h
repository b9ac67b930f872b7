/** One run of a job to its cause and its culprit. Pure: docs/verdict.md describes it. */
#ifndef VERDICT_VERDICT_H
#define VERDICT_VERDICT_H

#include "model/job.h"

enum fate {
    /** It may be what killed the job. */
    FATE_STANDING,
    FATE_CONSEQUENCE,
    /** It cannot fail the job, but may explain a death that gives no reason of its own. */
    FATE_DOUBTFUL,
    FATE_SURVIVED,
};

/** What became of an event, and why. */
struct ruling {
    const struct event *event;
    enum fate fate;
    const char *reason;
};

struct verdict {
    const struct job_model *job;
    const struct run *run;
    /** One for each of the run's events, in their order. */
    struct ruling *rulings;
    struct ruling *end;
    /** What killed the job, or NULL if no failure stands. */
    struct ruling *chosen;
    /** Its event's rule, unless the times show more than the line does. */
    const struct rule *rule;
    /** The line to quote for it: its own, or that of the exception that it led to. */
    const struct ruling *witness;
    /** The last error that was set aside on weak grounds, or NULL. */
    const struct ruling *doubt;
    enum confidence confidence;
    int32_t rank;
    const char *rank_reason;
    /** Whether that rank, if there is one, left no error of its own. */
    bool silent_rank;
    /** NULL if unknown. */
    const char *host;
    /** What is known of how each rank ended: bits of `enum ending`. */
    uint8_t *endings;
    struct arena arena;
};

/** Returns false when out of memory. Release the verdict either way. */
bool verdict_reach(struct verdict *verdict, const struct job_model *job, const struct run *run);
void verdict_release(struct verdict *verdict);

/** The first warning that `names` covers and that still holds, or NULL. */
struct ruling *verdict_spoiler(const struct verdict *verdict, struct names names);

/** If no failure stands, make that warning the answer. */
void verdict_fail_on(struct verdict *verdict, struct names names);

/** The error that was set aside and would best account for a death with no reason, or NULL. */
struct ruling *verdict_suspect(const struct verdict *verdict);

/** Whether the rank has a log of its own. */
bool verdict_has_log_of(const struct verdict *verdict, int32_t rank);

/** Whether it is part of the job's death, as the answer or as a consequence. */
static inline bool ruling_is_involved(const struct ruling *ruling) {
    return ruling->fate <= FATE_CONSEQUENCE;
}

/** Whether it is a warning that holds to the end. One NaN is routine under mixed precision. */
static inline bool event_spoils_run(const struct event *event) {
    return event_role(event) == ROLE_WARNING && !event_has_form(event, FORM_OVER) &&
           (event->rule->until.count == 0 || event->count >= WORK_LINES);
}

#endif
