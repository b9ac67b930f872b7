#include "report/run_prose.h"

#include "advice/wording.h"
#include "report/prose.h"

#include <inttypes.h>

static void append_moment(struct buffer *out, struct moment moment) {
    static const char *const months[] = {"January",   "February", "March",    "April",
                                         "May",       "June",     "July",     "August",
                                         "September", "October",  "November", "December"};
    struct tm face = moment_face(moment);
    buffer_printf(out, "%02d:%02d%s on %d %s", face.tm_hour, face.tm_min,
                  moment.has_zone && moment.zone == 0 ? " UTC" : "", face.tm_mday,
                  months[face.tm_mon]);
}

void prose_when(struct buffer *out, const struct dlt_report *report) {
    const struct diagnosis *diagnosis = report->diagnosis;
    struct timing timing = report->timing;
    struct moment time = diagnosis ? diagnosis->time : timing.ended;
    if (!time.known) {
        return;
    }
    if (!diagnosis) {
        buffer_puts(out, "last heard from at ");
    } else {
        buffer_puts(out, diagnosis->time_is_exact ? "at " : "some time after ");
    }
    append_moment(out, time);
    bool same_clock = is_of_one_clock(timing);
    if (timing.started.known && same_clock && moment_between(timing.started, time) > 0) {
        buffer_puts(out, ", ");
        append_duration(out, moment_between(timing.started, time));
        buffer_puts(out, " into the run");
    }
    if (diagnosis && timing.last_progress.known && same_clock &&
        moment_between(timing.last_progress, time) >= NOTABLE_SILENCE) {
        buffer_puts(out, "; no progress for the last ");
        append_duration(out, moment_between(timing.last_progress, time));
    }
}

void prose_earlier_run(struct buffer *out, const struct earlier_run *run) {
    buffer_printf(out, "%s: %s", run->label, run->title ? run->title : "no failure found");
}

void prose_earlier_runs(struct buffer *out, const struct dlt_report *report) {
    int64_t count = report->earlier_run_count;
    int64_t same = report->diagnosis ? report->diagnosis->deaths - 1 : 0;
    const struct earlier_run *failed = NULL;
    for (size_t i = 0; i < report->listed_run_count; i++) {
        failed = report->earlier_runs[i].cause ? &report->earlier_runs[i] : failed;
    }
    if (count == 0) {
        return;
    }
    buffer_printf(out, "%" PRId64, count);
    if (same == count) {
        buffer_puts(out,
                    count > 1 ? ", each lost to the same failure" : ", lost to the same failure");
    } else if (same > 1) {
        buffer_printf(out, ", the last %" PRId64 " lost to the same failure", same);
    } else if (same == 1) {
        buffer_puts(out, ", the last lost to the same failure");
    } else if (failed) {
        buffer_puts(out, count > 1 ? "; the last to fail was " : "; ");
        prose_earlier_run(out, failed);
    } else if (count == (int64_t)report->listed_run_count) {
        buffer_puts(out, ", with no failure found");
    }
}

void prose_retry_advice(struct buffer *out, const struct diagnosis *diagnosis) {
    buffer_puts(out, prose_retry(diagnosis->retry));
    if (diagnosis->deaths > 1 && diagnosis->retry == RETRY_NO) {
        buffer_printf(out, "; %" PRId64 " runs in a row have ended like this", diagnosis->deaths);
    }
}

void prose_extent(struct buffer *out, const struct dlt_report *report) {
    int64_t lines = 0;
    for (size_t i = 0; i < report->file_count; i++) {
        lines += report->files[i].lines > 0 ? report->files[i].lines : 0;
    }
    bool has_lines = lines > 0 || !report->has_only_evidence;
    if (has_lines) {
        prose_count(out, lines, "line");
    }
    if (report->file_count != 1 || !has_lines) {
        buffer_puts(out, has_lines ? " in " : "");
        prose_count(out, (int64_t)report->file_count, "file");
    }
}

const char *prose_caveat(const struct dlt_report *report) {
    bool has_text = report->last_line.text && *report->last_line.text;
    if (report->exited_well && (report->outcome != DLT_UNKNOWN || !has_text)) {
        return has_text ? "The job exited with status 0."
                        : "The job exited with status 0, and printed nothing.";
    }
    if (report->is_recorded_complete && report->outcome != DLT_UNKNOWN) {
        return "The scheduler's record says that the job completed.";
    }
    if (report->has_only_evidence) {
        return "This evidence shows no failure by itself. Name the job's log too.";
    }
    if (report->outcome != DLT_UNKNOWN) {
        return "This does not prove that the job finished: one that hangs, or is killed from "
               "outside, can leave no trace.";
    }
    return has_text ? "There is no failure in what could be read, but that is not all of the log."
                    : "There is no text to diagnose. Errors go to standard error: was that saved "
                      "elsewhere, or left out of a pipe (2>&1)?";
}
