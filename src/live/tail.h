/** One growing file, followed by its name through truncation and rotation. */
#ifndef LIVE_TAIL_H
#define LIVE_TAIL_H

#include "live/feed.h"
#include "rules/rulebook.h"

#include <sys/stat.h>

struct tail_reader {
    struct dlt_job *job;
    const struct rulebook *book;
    struct regex *regex;
    /** Sees each piece of a log that is read. `bytes` is not empty. */
    void (*observe)(void *context, struct span bytes);
    void *context;
};

/** Whose a file may be; see past.h. From TENSE_RECENT on, it has not changed during the watch. */
enum tense {
    /** It appeared during the watch. */
    TENSE_NEW,
    TENSE_PRESENT,
    /** It is taken for the job's, until the job works on without it. */
    TENSE_RECENT,
    /** It is not read, but may be a rank's that died while the others wait. */
    TENSE_DORMANT,
    TENSE_PAST,
};

struct tail {
    /** Its name is the path. */
    struct feed feed;
    /** Whether to keep the file open between reads, in `held`. */
    bool may_hold;
    int held;
    /** Whether the user named the file itself, and not just its folder. */
    bool is_named;
    enum tense tense;
    /** It was only found in a folder, and its first bytes are still to show that it is a log. */
    bool in_doubt;
    /**
     * It is no log, or not this job's, or a copy: its growth is a sign of life, but is not read.
     */
    bool muted;
    /** Whether the file has been opened yet, and if not, why. */
    bool found;
    int open_error;
    /** The file as it was last seen, and how much of it has been dealt with. */
    struct stat status;
    int64_t offset;
    /** Whether the bytes before `offset` were passed over, and their lines are still to count. */
    bool behind_on_lines;
    /** The bytes just before `offset`. If they change, the file was written anew. */
    char seam[64];
    size_t seam_length;
    char path[];
};

/** The file need not exist yet. Returns NULL when out of memory. */
struct tail *tail_new(const char *path, bool may_hold);
void tail_free(struct tail *tail);

/** Pass over what the file now holds. */
void tail_skip_to_end(struct tail *tail);

/** Undo that, for a file that has not been read since. */
void tail_rewind(struct tail *tail);

/**
 * Read what the file has gained. If it was truncated, or another took its name, a new run starts.
 * Returns whether anything changed.
 */
bool tail_read(struct tail *tail, const struct tail_reader *reader);

/** Close its log. */
void tail_close(struct tail *tail, struct dlt_job *job);

/** Read no more of it, and let what it held no longer count. */
void tail_retire(struct tail *tail);

/** Whether `path`, which stat() described as `status`, is the file that this has been reading. */
bool tail_is_of(const struct tail *tail, const char *path, const struct stat *status);

#endif
