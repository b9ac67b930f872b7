/** What the program needs of rules and jobs beyond the public API in dltriage/dltriage.h. */
#ifndef JOB_JOB_H
#define JOB_JOB_H

#include "advice/report.h"
#include "match/pulse.h"
#include "prefilter/prefilter.h"
#include "verdict/verdict.h"

struct dlt_rules {
    struct rulebook *book;
    struct prefilter *prefilter;
    /** Whether every short cut is off, not the prefilter alone. */
    bool plain;
    bool use_jit;
};

/** Make rules of a rulebook, which they then own, even on failure. NULL when out of memory. */
struct dlt_rules *rules_adopt(struct rulebook *book, enum prefilter_mode mode, bool use_jit);

/*
 * The functions below that return nothing remember a failed allocation, and dlt_job_diagnose()
 * then returns NULL.
 */

/** As dlt_job_read_file(), from an open descriptor, which stays open. */
bool job_read_descriptor(struct dlt_job *job, int descriptor, const char *name,
                         struct dlt_error *error);

/** The same for an older rotation of another log: what it holds no longer counts. */
bool job_read_rotation(struct dlt_job *job, int descriptor, const char *name,
                       struct dlt_error *error);

/** An empty job into which another thread may read the last of `job`'s files; or NULL. */
struct dlt_job *job_new_share(const struct dlt_job *job);

/** Whether all that was read into a share is plain logs, and few enough findings to be absorbed. */
bool job_share_stands_alone(const struct dlt_job *share);

/**
 * Move a share's logs to `job`, as though it had read them next. If that might have given another
 * result, as near a limit, it returns false and changes nothing. Free the share either way.
 */
bool job_absorb(struct dlt_job *job, struct dlt_job *share);

/**
 * A small job is over before its memo pays, so one thread's jobs may hand theirs on, with no change
 * in any report. The first frees the job, and returns its memo or NULL. The second gives that to a
 * new job with the same rules.
 */
struct memo *job_free_but_memo(struct dlt_job *job);
void job_inherit_memo(struct dlt_job *job, struct memo *memo);

/** The scheduler's id of the job, which may be NULL. */
void job_set_id(struct dlt_job *job, const char *id);
const char *job_id(const struct dlt_job *job);

/** Add a note to the report. With `unread`, finding no failure makes the outcome unknown. */
void job_add_note(struct dlt_job *job, const char *code, const char *text, bool unread);

/** Add a failure that no log shows, such as a stall. `text` is its evidence. */
void job_add_failure(struct dlt_job *job, enum trigger trigger, const char *text);

/** End the log's current run, as when its file is truncated: what it held no longer counts. */
void log_restart(struct dlt_log *log);

/** Make the warnings that `names` covers fail the job. The names must outlive it. */
void job_fail_on(struct dlt_job *job, struct names names);

/** Keep what the job's page needs, which takes time and memory. Call it before any log is open. */
void job_record(struct dlt_job *job);

/** Show `pulse` the ordinary lines of all logs from now on; NULL ends that. */
void job_listen(struct dlt_job *job, struct pulse *pulse);

/**
 * Say that the job runs on this machine, so that its Python environment can be asked for versions.
 * `program` is the command's first word, and must outlive the job.
 */
void job_runs_here(struct dlt_job *job, const char *program);

/** The job as it stands, and the verdict on its last run. Valid until the job is fed or judged. */
struct judgement {
    struct job_model model;
    struct verdict verdict;
};

/**
 * By its logs alone, so that no evidence beside them can stop a live job. Returns false when out
 * of memory. Release the judgement either way.
 */
bool job_judge(struct dlt_job *job, struct judgement *judgement);
void judgement_release(struct judgement *judgement);

/** One finding as the matcher saw it; for `rules check`. */
struct rule_match {
    const struct rule *rule;
    /** The pattern that matched, which is another rule's if its status led here; or NULL. */
    const struct pattern *pattern;
    /** The captures, and `rank` and `host` where known. */
    struct facts facts;
};

/**
 * Call `visit` for every finding in the job's closed logs, whatever the verdict makes of it. One
 * that a status handed to another rule comes once under each.
 */
void job_visit_matches(struct dlt_job *job, void (*visit)(void *, const struct rule_match *),
                       void *context);

#endif
