/**
 * What a job's logs came to, ready for any format.
 *
 * Every string is one line of valid UTF-8 with no control characters and with secrets masked. What
 * is unknown is NULL or UNKNOWN_NUMBER.
 */
#ifndef ADVICE_REPORT_H
#define ADVICE_REPORT_H

#include "base/arena.h"
#include "dltriage/dltriage.h"
#include "model/timing.h"
#include "rules/rule.h"

struct evidence {
    /** NULL, with an unknown line, when the evidence is an exit status or a stall. */
    const char *file;
    int64_t line;
    const char *text;
    /** In a notebook, counted from 1 and from the top; else less. */
    int64_t cell;
};

/** A frame of a stack. */
struct code_place {
    const char *file;
    int64_t line;
    const char *function;
};

/** Where an exception was raised, if that is in an installed package. */
struct library_place {
    const char *package;
    const char *version;
    struct code_place code;
};

/** The matches of one rule that came to the same end. */
struct finding {
    const char *rule;
    const char *title;
    int64_t count;
    /** In ascending order. */
    const int64_t *ranks;
    size_t rank_count;
    /** The first match of a consequence; the last of what was survived. */
    struct evidence evidence;
    /** Why the verdict placed it here, for --verbose: "the job went on after it". */
    const char *reason;
};

struct diagnosis {
    struct finding finding;
    const char *cause;
    unsigned cause_traits;
    enum confidence confidence;
    enum retry retry;
    int64_t rank;
    /** All that the evidence blames, in ascending order, if that is more than one. */
    const int64_t *suspects;
    size_t suspect_count;
    /** How the rank was found, for --verbose. */
    const char *rank_reason;
    const char *host;
    /** When it failed; without `time_is_exact`, the last time that its log shows before. */
    struct moment time;
    bool time_is_exact;
    /** The sweep's trial that died. */
    const char *trial;
    /** How many runs in a row died of it, this one included. */
    int64_t deaths;
    /** The innermost frame of the user's own code. */
    struct code_place code;
    struct library_place library;
    const char *url;
    struct facts facts;
    const char *explanation;
    struct names hints;
    /** The lines just before the evidence, oldest first, for --verbose. */
    struct names context;
};

enum rank_state {
    RANK_FAILED,
    RANK_STUCK,
    RANK_WAITING,
    RANK_STOPPED,
    RANK_SILENT,
    RANK_STATES,
};

/** Ranks that ended alike. */
struct rank_group {
    enum rank_state state;
    /** In ascending order. A stack may not say whose it is, so there may be more processes. */
    const int64_t *ranks;
    size_t rank_count;
    int64_t process_count;
    /** "in all_reduce 7 (dp)" */
    const char *doing;
    struct code_place code;
};

/** What did not kill the job, but spoils it. */
struct warning {
    const char *rule;
    const char *cause;
    const char *title;
    struct evidence evidence;
};

struct earlier_run {
    /** A trial's name, "attempt 0" or "run 2". */
    const char *label;
    /** These three are NULL if no failure was found in it. */
    const char *cause;
    const char *title;
    struct evidence evidence;
};

struct report_file {
    const char *path;
    int64_t bytes;
    int64_t lines;
    /** In seconds since 1970. */
    int64_t modified;
};

struct note {
    const char *code;
    const char *text;
};

struct dlt_report {
    const char *job;
    const char *job_id;
    enum dlt_outcome outcome;
    /** Whether the job is known to have exited with status 0. */
    bool exited_well;
    /** Whether a scheduler's record says that it ended well; and whether there is only evidence. */
    bool is_recorded_complete;
    bool has_only_evidence;
    /** NULL unless the outcome is DLT_FAILED. */
    const struct diagnosis *diagnosis;
    const struct rank_group *rank_groups;
    size_t rank_group_count;
    /** Whether dumps or stacks show those, so that they tell more than the findings do. */
    bool shows_standoff;
    const struct finding *consequences;
    size_t consequence_count;
    const struct finding *survived;
    size_t survived_count;
    /** How many of those, at their end, are from earlier runs. */
    size_t earlier_finding_count;
    const struct warning *warnings;
    size_t warning_count;
    /** All that are seen to have ended, and the latest of them, oldest first. */
    int64_t earlier_run_count;
    const struct earlier_run *earlier_runs;
    size_t listed_run_count;
    /** Why finding no failure is in doubt, or NULL. It is among the notes too. */
    const char *doubt;
    struct timing timing;
    /** The last checkpoint that was saved whole. */
    const char *checkpoint;
    /** How far the job got: at its death, or else at the end of its logs. */
    struct progress progress;
    /** Where the longest log ends. */
    struct evidence last_line;
    const struct report_file *files;
    size_t file_count;
    /** The user who owns the first of them that is a file on disk. */
    const char *owner;
    const struct note *notes;
    size_t note_count;
    /** NULL unless the job was read for a page. */
    const struct picture *picture;
    /** Holds all of the above. */
    struct arena arena;
};

/** Where a run's silence may be only another time zone, so may any other span of its times. */
static inline bool is_of_one_clock(struct timing timing) {
    return !timing.last_progress.known || timing.silent_seconds != UNKNOWN_NUMBER;
}

#endif
