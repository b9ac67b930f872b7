/** Asking one of Slurm's commands: with no shell, and within limits of time and size. */
#ifndef SLURM_QUERY_H
#define SLURM_QUERY_H

#include "base/arena.h"

struct answer {
    /** Its standard output; empty if it failed. */
    struct span text;
    /** NULL, or why it failed, as "sacct: ...". */
    const char *trouble;
    /** Whether it failed by itself, and so may answer another question. */
    bool was_refused;
};

/**
 * `words` ends with NULL. The answer lives in `arena`, whose `failed` the caller checks. SIGCHLD is
 * left with its default action.
 */
struct answer query(struct arena *arena, const char *const *words, int64_t wait_ms);

#endif
