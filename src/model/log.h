/** What one log showed, in bounded memory, however long it is. */
#ifndef MODEL_LOG_H
#define MODEL_LOG_H

#include "model/event.h"
#include "model/process.h"
#include "versions/installed.h"

/** Signs that a new run may start, from the weakest. model/runs.h decides whether one does. */
enum start_sign {
    /** The log's opening line comes again, as it also does when a script repeats a command. */
    START_OPENING,
    /** After a death, the job's progress line counts from the beginning again. */
    START_RECOUNT,
    /** Work after a launcher had stopped its workers. */
    START_RESTART,
    /** A notebook's next cell, which may well run after one that failed. */
    START_CELL,
    /** A framework's or a launcher's banner, which a slow rank may print late. */
    START_BANNER,
    START_TRIAL,
    /** The file was truncated. */
    START_TRUNCATION,
};

struct start {
    enum start_sign sign;
    struct position position;
    /** A trial's name, or NULL. */
    char *label;
    /** Of the stretch that it ends. */
    struct course course_before;
};

/** The innermost frame of the user's code in the stack that a crash printed. */
struct crash_frame {
    int64_t offset;
    struct place place;
};

struct log_summary {
    char *name;
    /** What its name says, or UNKNOWN_NUMBER and NULL. */
    struct origin origin;
    int64_t attempt;
    char *host;
    /** Whether a newer rotation of the same log follows it. */
    bool rotated;
    /** Whether its name is the path of a file that was read as a log. */
    bool is_on_disk;
    int64_t world_size;
    /** Whether tracebacks with no prefix ran into each other, as those of several processes do. */
    bool has_torn_tracebacks;
    /** Whether one process printed traceback after traceback, and so lived through them. */
    bool shrugs_off_errors;
    /** The last LIMIT_RUN_STARTS of them. Events before the first may have been dropped. */
    struct start *starts;
    size_t start_count;
    /** The runs that ended in what was dropped. */
    int64_t dropped_runs;
    /** Since the last start. */
    struct course course;
    struct processes processes;
    struct installed installed;
    /** What its `setup` markers captured, as in rules/fact_set.h. */
    struct buffer setup;
    /** The last one that was saved whole, or NULL; and the step and the place of its line. */
    char *checkpoint;
    int64_t checkpoint_step;
    int64_t checkpoint_offset;
    /** NULL if there is none. One allocation. */
    struct crash_frame *crash_frame;
    /** The offsets of the last word that the job ended well, and of a script's claim; or 0. */
    int64_t finished_at;
    int64_t claimed_at;
    int64_t lines;
    struct position end;
    char *last_line;
    int64_t last_line_number;
    int64_t last_line_cell;
    /** Linked by `next`. */
    struct event *events;
    /** What may change if the log goes on, such as an exception's message or its last word. */
    struct event *unfinished;

    /* job_model_build() sets the rest. */

    /** Its place in the order of names. */
    size_t index;
    /** Where the run before its last one ended, or 0. */
    int64_t last_run_offset;
    /** Of its last run. */
    struct course last_run_course;
};

/** The rank that a log's name gives, global or else local; or UNKNOWN_NUMBER. */
static inline int32_t log_rank(const struct log_summary *log) {
    return log->origin.rank >= 0 ? log->origin.rank : log->origin.local_rank;
}

/** How many of the log's starts stand at or before `offset`. */
size_t log_starts_before(const struct log_summary *log, int64_t offset);

/** Add a start, which ends `course`. `label` may have no data. Returns false when out of memory. */
bool log_add_start(struct log_summary *log, enum start_sign sign, struct position position,
                   struct span label);

/** Forget the first start, once the events before it are gone. */
void log_drop_first_start(struct log_summary *log);

void log_summary_release(struct log_summary *log);

/** Free a list of events. */
void events_free(struct event *events);

#endif
