/** Feeding a job's logs where nobody can be asked about trouble: it becomes a note instead. */
#ifndef LIVE_FEED_H
#define LIVE_FEED_H

#include "base/span.h"
#include "dltriage/dltriage.h"

/** Start from `{.name = ...}`. The log is opened when it is first fed. */
struct feed {
    const char *name;
    struct dlt_log *log;
    bool failed;
};

/** After a failure, as on binary data, further bytes are passed over. */
void feed_bytes(struct feed *feed, struct dlt_job *job, struct span bytes);
void feed_close(struct feed *feed, struct dlt_job *job);

/** As log_restart(), if its log is open and has not failed. */
void feed_restart(struct feed *feed);

/** job_add_note() with a text made as by printf. */
void add_note(struct dlt_job *job, const char *code, bool unread, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

#endif
