/** Which process a line is from, or about. */
#ifndef MODEL_ORIGIN_H
#define MODEL_ORIGIN_H

#include "model/progress.h"

/** Each number may be UNKNOWN_NUMBER. */
struct origin {
    int32_t rank;
    int32_t local_rank;
    /** A scheduler's task number, which need not be a rank. */
    int32_t task;
    /** Tells apart processes that have no number, such as Ray's workers; 0 if nothing does. */
    uint32_t label;
};

#define NO_ORIGIN ((struct origin){UNKNOWN_NUMBER, UNKNOWN_NUMBER, UNKNOWN_NUMBER, 0})

/** Whether it has a global or a local one. */
static inline bool origin_has_rank(struct origin origin) {
    return origin.rank >= 0 || origin.local_rank >= 0;
}

static inline bool origin_has_number(struct origin origin) {
    return origin_has_rank(origin) || origin.task >= 0;
}

/** The number that tells it from all other processes of the job, or UNKNOWN_NUMBER. */
static inline int32_t origin_job_number(struct origin origin) {
    return origin_has_rank(origin) ? origin.rank : origin.task;
}

static inline bool origin_same_numbers(struct origin a, struct origin b) {
    return a.rank == b.rank && a.local_rank == b.local_rank && a.task == b.task;
}

static inline bool origin_equals(struct origin a, struct origin b) {
    return origin_same_numbers(a, b) && a.label == b.label;
}

#endif
