/** The growing files under some paths, including those that appear later. */
#ifndef LIVE_FOLLOWER_H
#define LIVE_FOLLOWER_H

#include "base/span.h"
#include "dltriage/dltriage.h"

enum follow {
    /** From their start; of several scheduler jobs in a folder, only the latest. */
    FOLLOW_ALL,
    /** The same, but for the logs that an earlier job left in a folder: see past.h. */
    FOLLOW_CURRENT,
    /** What the files hold at follower_new() is not read. */
    FOLLOW_ADDITIONS,
};

struct follower;

/**
 * `paths` are files or folders that need not exist yet. They end with NULL, and must outlive the
 * follower, as must `rules`. Returns NULL when out of memory.
 */
struct follower *follower_new(const struct dlt_rules *rules, const char *const *paths,
                              enum follow follow);
void follower_free(struct follower *follower);

/**
 * Feed the job all that the files have gained, showing each piece to `observe` first. Returns
 * whether any of them changed.
 */
bool follower_read(struct follower *follower, struct dlt_job *job,
                   void (*observe)(void *context, struct span bytes), void *context);

/** Whether `path` is read as a log. */
bool follower_reads(const struct follower *follower, const char *path);

/** Whether all that the folders held at follower_new() was set aside as an earlier job's. */
bool follower_found_only_past(const struct follower *follower);

/** As past_disown() and past_recall(). */
void follower_disown_past(struct follower *follower);
void follower_recall_past(struct follower *follower);

/** Have follower_close() list all that the folders hold besides logs. */
void follower_list_omissions(struct follower *follower);

/** Close the job's logs, and note what could not be read. A last read is as follower_read(). */
void follower_close(struct follower *follower, struct dlt_job *job,
                    void (*observe)(void *context, struct span bytes), void *context);

#endif
