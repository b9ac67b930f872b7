#include "report/job_times.h"

#include <stdlib.h>

static struct moment last_written(const struct dlt_report *report) {
    int64_t newest = UNKNOWN_NUMBER;
    for (size_t i = 0; i < report->file_count; i++) {
        newest = report->files[i].modified > newest ? report->files[i].modified : newest;
    }
    return newest < 0 ? (struct moment){0}
                      : (struct moment){newest, .known = true, .has_year = true, .has_zone = true};
}

static int64_t length_of(struct timing timing) {
    bool is_timed = timing.started.has_year && timing.ended.has_year && is_of_one_clock(timing);
    int64_t seconds = is_timed ? moment_between(timing.started, timing.ended) : 0;
    return seconds > 0 ? seconds : UNKNOWN_NUMBER;
}

struct job_times job_times_of(const struct dlt_report *report) {
    struct timing timing = report->timing;
    struct moment end = report->diagnosis ? report->diagnosis->time : timing.ended;
    struct job_times times = {.date = end.has_year ? end : last_written(report),
                              .seconds = length_of(timing),
                              .silent_seconds = UNKNOWN_NUMBER};
    times.end = end.has_year ? end : times.end;
    if (times.seconds > 0 && timing.last_progress.known) {
        times.silent_seconds =
            timing.silent_seconds < times.seconds ? timing.silent_seconds : times.seconds;
    }
    return times;
}

struct clock_text clock_text_of(struct moment moment) {
    struct tm face = moment_face(moment);
    struct clock_text clock = {""};
    (void)strftime(clock.text, sizeof(clock.text), "%Y-%m-%d %H:%M:%S", &face);
    return clock;
}

void append_iso_moment(struct buffer *out, struct moment moment) {
    struct clock_text clock = clock_text_of(moment);
    if (moment.has_year) {
        buffer_printf(out, "%.10sT%s", clock.text, clock.text + CLOCK_TIME_AT);
    }
    if (moment.has_year && moment.has_zone) {
        buffer_printf(out, "%c%02d:%02d", moment.zone < 0 ? '-' : '+', abs(moment.zone) / 60,
                      abs(moment.zone) % 60);
    }
}
