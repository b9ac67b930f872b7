/**
 * What the files beside a job's logs say, as they say it. The readers fill it; src/join decides
 * what of it bears on the job.
 */
#ifndef EVIDENCE_DOSSIER_H
#define EVIDENCE_DOSSIER_H

#include "match/line.h"
#include "model/log.h"
#include "model/standoff.h"

/** Where something was read. */
struct citation {
    const char *file;
    /** UNKNOWN_NUMBER in a file that has no lines. */
    int64_t line;
    const char *text;
    /** NULL, or the log in which it stood, and where. */
    const struct log_summary *log;
    int64_t offset;
    /** Whether `dltriage run` printed it, as it stopped the job. */
    bool is_retold;
    /** When a file of its own was last written, in seconds since 1970; or 0. */
    int64_t saved;
};

/** A record's word on how something ended. It tells of no failure if `rule` is NULL. */
struct statement {
    struct citation source;
    const struct rule *rule;
    struct facts facts;
    struct status status;
    struct moment time;
    const char *host;
};

/** One rank's call of a collective. */
struct call {
    int64_t sequence;
    const char *operation;
    /** Of its inputs; NULL, NULL and 0 where the ranks may differ in them. */
    const char *type;
    const char *shape;
    uint64_t elements;
    struct place code;
};

/** How far one rank got in one process group. */
struct membership {
    /** Its index among the dossier's dumps. */
    size_t dump;
    const char *group;
    /** The group as people know it. */
    const char *label;
    /** The last collective that it entered, and the last before its first unfinished one. */
    int64_t entered;
    int64_t finished;
    /** Sends and receives shift the numbers in some releases, so its calls cannot be compared. */
    bool has_peer_calls;
    /** The last few up to the first unfinished one, newest first. */
    struct call *calls;
    size_t call_count;
};

/** One rank's flight recorder. */
struct dump {
    struct citation source;
    int32_t rank;
    bool is_damaged;
    int64_t world_size;
    /** Its oldest unfinished call, or else its last. It has no operation if there is none. */
    struct call call;
    const char *group;
    const char *label;
    bool is_unfinished;
    /** The global rank that it sends to or receives from, or UNKNOWN_NUMBER. */
    int32_t peer;
    /** When it had finished the oldest call that it holds, and when it made its last. */
    struct moment settled;
    struct moment last_call;
};

/** What a stack shows of a process. */
enum activity {
    ACTIVITY_UNKNOWN,
    ACTIVITY_BUSY,
    ACTIVITY_COLLECTIVE,
    /** A send or a receive. */
    ACTIVITY_PEER,
    /** It waits for its GPU, whose work may be a collective. */
    ACTIVITY_DEVICE,
    ACTIVITY_AWAITS_LOADER,
    /** It fetches a sample for itself. */
    ACTIVITY_LOADING,
    ACTIVITY_BUSY_WORKER,
    ACTIVITY_IDLE_WORKER,
    ACTIVITY_LAUNCHER,
};

/** What one source saw of one process. Numbers may be UNKNOWN_NUMBER, and strings NULL. */
struct observation {
    struct citation source;
    int64_t pid;
    int64_t parent;
    int32_t rank;
    int32_t local_rank;
    const char *host;
    /** As in /proc: 'T' is stopped. Or 0. */
    char state;
    /** The kernel's function in which it sleeps. */
    const char *channel;
    enum activity activity;
    const char *operation;
    /** The innermost frame of the user's code, or failing that of any. */
    struct place code;
    bool is_own_code;
};

/** A scheduler's record of the last run of a job, or the status of a pod. */
struct scheduler_record {
    /** "4411", "4411_7" or a pod's name; and the id in its cgroup, if that is another. */
    const char *id;
    const char *alias;
    /** What the tasks of an array, or the pods of a job, share. */
    const char *family;
    /** In Slurm's word; NULL for a pod. */
    const char *state;
    struct statement end;
    /** It says that the job ended well, whatever became of a step. */
    bool is_complete;
    /** `end` is of a container that has been started again. */
    bool was_restarted;
    /** A later one in the same file has its id, as each run of a requeued job does. */
    bool is_superseded;
};

/** A line of a kernel's log, with what may tie it to a job. */
struct kernel_record {
    struct statement statement;
    int64_t pid;
    int64_t bus;
    /** A Slurm job's number, or a pod's uid. */
    const char *owner;
};

/** Ranks of a communicator that NCCL's RAS found behind the others, or could not reach. */
struct laggard {
    struct citation source;
    /** Which of the dossier's queries found it. */
    size_t query;
    const char *communicator;
    const char *operation;
    int64_t launched;
    bool is_unreachable;
    /** Its rank in the communicator, and whether that has all of the job's ranks. */
    int32_t rank;
    bool is_world;
    int64_t pid;
};

/** Start from `{0}`, with the matcher's `book` and `regex`, and `prefilter`, set. */
struct dossier {
    struct matcher matcher;
    const struct prefilter *prefilter;

    struct dump *dumps;
    size_t dump_count;
    struct membership *memberships;
    size_t membership_count;
    struct observation *observations;
    size_t observation_count;
    struct scheduler_record *records;
    size_t record_count;
    struct kernel_record *kernel_records;
    size_t kernel_record_count;
    struct laggard *laggards;
    size_t laggard_count;
    size_t query_count;

    /** Whether a limit kept something out. */
    bool is_full;
    /** A tsearch() tree of what dossier_name() has copied, and the memory that it takes. */
    void *names;
    size_t name_bytes;
    struct key_cache *keys;
    /** Its `failed` tells of any failed allocation. */
    struct arena arena;
};

void dossier_release(struct dossier *dossier);

static inline bool dossier_is_empty(const struct dossier *dossier) {
    return dossier->dump_count + dossier->observation_count + dossier->record_count +
               dossier->kernel_record_count + dossier->laggard_count ==
           0;
}

/**
 * Drop what was read from `log`, as far back as nothing else was added since. So it costs no
 * search, and is all of it for a log that has just been read.
 */
void dossier_forget_log(struct dossier *dossier, const struct log_summary *log);

/** A copy of the start of `text`, the same pointer for equal texts. NULL if it is empty. */
const char *dossier_name(struct dossier *dossier, struct span text);

/**
 * The name of the first capture of the `stack_frame` marker that fits a frame; else "library" for a
 * library's frame, and "" for the user's own.
 */
const char *dossier_frame_role(struct dossier *dossier, struct span file, struct span function);

/** Whether `text` bears that marker; dossier_capture() and dossier_number() then tell more. */
bool dossier_finds(struct dossier *dossier, enum marker marker, struct span text);
struct span dossier_capture(const struct dossier *dossier, const char *name);

/** A capture as a number, or UNKNOWN_NUMBER. */
int64_t dossier_number(const struct dossier *dossier, const char *name);

/** Set the rule, facts and status that `text` would have in a log. False if it is no failure. */
bool dossier_classify(struct dossier *dossier, struct span text, struct statement *statement);

/** Let a statement's rule be that for an exit status, which may be unknown. */
void dossier_set_status(const struct dossier *dossier, struct statement *statement,
                        struct status status);

/* Each returns false if there is no room. */
bool dossier_add_dump(struct dossier *dossier, struct dump dump);
bool dossier_add_membership(struct dossier *dossier, struct membership membership);
bool dossier_add_observation(struct dossier *dossier, struct observation observation);
bool dossier_add_record(struct dossier *dossier, struct scheduler_record record);
bool dossier_add_kernel_record(struct dossier *dossier, struct kernel_record record);
bool dossier_add_laggard(struct dossier *dossier, struct laggard laggard);

#endif
