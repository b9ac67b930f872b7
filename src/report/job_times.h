/**
 * A job's times as a scan uses them. A time with no year counts as unknown, as it does in a saved
 * report, so that `summarize` gives what `scan` gave.
 */
#ifndef REPORT_JOB_TIMES_H
#define REPORT_JOB_TIMES_H

#include "advice/report.h"

struct job_times {
    /** When it failed or, if it did not, when its logs end. */
    struct moment end;
    /** The same, or else when its files were last written. */
    struct moment date;
    /** The length of its last run, and of the end of that with no progress; or UNKNOWN_NUMBER. */
    int64_t seconds;
    int64_t silent_seconds;
};

struct job_times job_times_of(const struct dlt_report *report);

/** Append a moment in ISO 8601, with its zone if it has one. Nothing if it has no year. */
void append_iso_moment(struct buffer *out, struct moment moment);

/** What the clock showed: "2026-03-01 04:12:09", whose parts are at fixed places. */
struct clock_text {
    char text[32];
};

enum {
    /** Where the time of day starts in it. */
    CLOCK_TIME_AT = sizeof("2026-03-01 ") - 1
};

struct clock_text clock_text_of(struct moment moment);

#endif
