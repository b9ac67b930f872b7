/**
 * Joining a dossier to the job's logs: what belongs to this job and its last run, and which rank
 * the others wait for. Pure, like the verdict. docs/evidence.md describes it.
 */
#ifndef JOIN_JOIN_H
#define JOIN_JOIN_H

#include "evidence/dossier.h"
#include "model/job.h"
#include "model/timing.h"

/** Why a piece of evidence was left aside. */
enum aside_kind {
    ASIDE_STALE_DUMP,
    ASIDE_MISSING_DUMP,
    ASIDE_EMPTY_DUMP,
    ASIDE_UNRANKED_DUMP,
    /** The job was at work when the dumps or stacks were taken. */
    ASIDE_AT_WORK,
    ASIDE_OTHER_JOB,
    ASIDE_UNTIED_KERNEL,
    /** It is this job's, but the job went on after it. */
    ASIDE_OUTLIVED,
    ASIDE_SINGLE_QUERY,
    ASIDE_KINDS,
};

struct aside {
    int64_t count;
    /** The last of them; for missing dumps, its `line` is the first rank. */
    struct citation source;
    /** The cause that a record would have shown, or NULL. */
    const char *cause;
};

/** Set what is given, and leave the rest 0. */
struct join {
    /* Given. */
    const struct dossier *dossier;
    const struct job_model *job;
    /** What killed the job by its logs alone, or NULL. */
    const struct event *death;
    /** The rank that they blame for it, or UNKNOWN_NUMBER. */
    int32_t culprit;
    /** The scheduler's id, or NULL. */
    const char *job_id;
    /** When the newest log was last written, in seconds since 1970; or 0. */
    int64_t last_written;

    /* Found. */
    /** One for each file that an event comes from. */
    struct log_summary *logs[LIMIT_JOINED_EVENTS];
    size_t log_count;
    size_t event_count;
    struct standoff standoff;
    /** The scheduler's record of this job, or NULL. */
    const struct scheduler_record *record;
    struct aside asides[ASIDE_KINDS];

    /* What the logs and records show of the last run. */
    struct timing timing;
    /** The longest of its logs' pauses between progress lines. */
    int64_t pace_seconds;
    /** By its `death`, or by a record. */
    bool is_dead;
    bool ended_well;
    /** When it was stopped from outside, if it was. */
    struct moment stopped;
    /** The pids and GPUs of its processes, sorted. */
    struct tie *ties;
    size_t tie_count;

    struct arena arena;
};

/** Returns false when out of memory. Release the arena either way. */
bool join_evidence(struct join *join);

#endif
