#include "live/feed.h"

#include "files/job_files.h"
#include "job/job.h"

#include <stdarg.h>
#include <stdio.h>

static void give_up(struct feed *feed, struct dlt_job *job, const struct dlt_error *error) {
    feed->failed = true;
    job_add_note(job, NOTE_UNREADABLE, error->message, true);
}

void feed_bytes(struct feed *feed, struct dlt_job *job, struct span bytes) {
    if (feed->failed) {
        return;
    }
    struct dlt_error error;
    if (!feed->log) {
        feed->log = dlt_job_open_log(job, feed->name, &error);
    }
    if (!feed->log || !dlt_log_feed(feed->log, bytes.data, bytes.length, &error)) {
        give_up(feed, job, &error);
    }
}

void feed_close(struct feed *feed, struct dlt_job *job) {
    struct dlt_error error;
    if (feed->log && !feed->failed && !dlt_log_close(feed->log, &error)) {
        give_up(feed, job, &error);
    }
}

void feed_restart(struct feed *feed) {
    if (feed->log && !feed->failed) {
        log_restart(feed->log);
    }
}

void add_note(struct dlt_job *job, const char *code, bool unread, const char *format, ...) {
    char text[sizeof(struct dlt_error)];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof(text), format, arguments);
    va_end(arguments);
    job_add_note(job, code, length < 0 ? format : text, unread);
}
