#include "live/analyst.h"

#include "base/error.h"
#include "job/job.h"
#include "live/clock.h"
#include "live/descriptor.h"
#include "live/feed.h"
#include "live/growth.h"
#include "live/last_look.h"
#include "live/lookout.h"
#include "live/relay.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

/** How often a long read gives a sign of life: well within LIMIT_REPORT_WAIT_MS. */
#define BUSY_REPLY_MS 1000

struct analyst {
    const struct assignment *assignment;
    const struct live_plan *plan;
    int socket;
    struct dlt_job *job;
    struct intake *intake;
    struct lookout lookout;
    /** Whether anything was fed, or skipped, since the last look. */
    bool fed;
    bool skipped;
    /** The last growth_survey(). */
    uint64_t survey;
    int64_t last_reply;
    /* Copying followed files */
    bool copy_failed;
    bool copy_mid_line;
};

static void answer(struct analyst *analyst, struct reply reply) {
    /* If nobody listens, the next read says so. */
    (void)send(analyst->socket, &reply, sizeof(reply), MSG_NOSIGNAL);
    analyst->last_reply = clock_now();
}

static void take_output(struct analyst *analyst, const struct request *request, struct span bytes) {
    analyst->fed = true;
    analyst->skipped |= !intake_take(analyst->intake, request->stream, request->offset, bytes);
}

static void copy_out(struct analyst *analyst, struct span bytes) {
    analyst->copy_mid_line = span_end(bytes)[-1] != '\n';
    if (!descriptor_write_all(STDOUT_FILENO, bytes) && !analyst->copy_failed) {
        struct dlt_error trouble;
        error_set(&trouble, "cannot write to standard output: %s", strerror(errno));
        analyst->plan->hooks.warn(trouble.message);
        analyst->copy_failed = true;
    }
}

static void take_file_bytes(void *context, struct span bytes) {
    struct analyst *analyst = context;
    if (analyst->plan->tee) {
        copy_out(analyst, bytes);
    }
    if (clock_now() - analyst->last_reply >= BUSY_REPLY_MS) {
        answer(analyst, (struct reply){.kind = REPLY_BUSY});
    }
}

static bool read_files(struct analyst *analyst) {
    struct follower *follower = analyst->assignment->follower;
    return follower && follower_read(follower, analyst->job, take_file_bytes, analyst);
}

/** A folder of checkpoints can be large, so it is surveyed only while a stall draws nearer. */
static bool other_files_grew(struct analyst *analyst, struct news news) {
    struct patience patience = analyst->plan->patience;
    const struct follower *follower = analyst->assignment->follower;
    bool matters = (patience.stall > 0 && !analyst->fed && !news.files_grew) ||
                   (patience.stall_progress > 0 && !news.progressed);
    if (!follower || !matters) {
        return false;
    }
    uint64_t before = analyst->survey;
    analyst->survey = growth_survey(analyst->plan->paths, follower);
    return analyst->survey != before;
}

static void look(struct analyst *analyst, int64_t time) {
    bool logs_grew = read_files(analyst);
    struct news news = lookout_look(&analyst->lookout, time, analyst->skipped);
    news.files_grew = logs_grew;
    /* Metrics and checkpoints are not read, so their growth must be taken for progress. */
    if (other_files_grew(analyst, news)) {
        news.files_grew = news.progressed = true;
    }
    analyst->fed = analyst->skipped = false;
    answer(analyst, (struct reply){.kind = REPLY_LOOKED, .news = news});
}

static void close_logs(struct analyst *analyst) {
    intake_close(analyst->intake);
    if (analyst->assignment->follower) {
        read_files(analyst);
        follower_close(analyst->assignment->follower, analyst->job, take_file_bytes, analyst);
    }
}

static void add_oom_kills(struct dlt_job *job, const struct ending *ending) {
    char text[128];
    (void)snprintf(text, sizeof(text), "the cgroup's oom_kill count rose by %" PRId64,
                   ending->oom_kills);
    if (ending->has_status && ending->status == 0) {
        add_note(job, "oom-kill", false, "The command succeeded, but %s while it ran.", text);
    } else {
        job_add_failure(job, TRIGGER_OOM_KILL, text);
    }
}

/** Rules know these words, so that a log which holds them keeps its verdict. */
static void add_stop_note(struct dlt_job *job, enum stop stop, const struct rule *spoiler) {
    bool names_cause = stop == STOP_SPOILED && spoiler;
    add_note(job, "stopped", false, "dltriage is stopping the job, as %s%s%s asks.",
             stop_option(stop), names_cause ? " " : "", names_cause ? spoiler->cause->id : "");
}

static void add_ending(struct analyst *analyst, const struct ending *ending,
                       const struct rule *spoiler) {
    struct dlt_job *job = analyst->job;
    const struct live_plan *plan = analyst->plan;
    char status[16];
    (void)snprintf(status, sizeof(status), "%d", ending->status);
    if (ending->has_status || plan->exit_code) {
        dlt_job_set_exit_status(job, ending->has_status ? status : plan->exit_code);
    }
    if (stop_is_stall(ending->stop)) {
        job_add_failure(
            job, ending->stop == STOP_STALL ? TRIGGER_STALL : TRIGGER_NO_PROGRESS,
            policy_describe(ending->stop, patience_for(plan->patience, ending->stop)).text);
    }
    if (ending->oom_kills > 0) {
        add_oom_kills(job, ending);
    }
    if (ending->stop != STOP_NONE && plan->command) {
        add_stop_note(job, ending->stop, spoiler);
    }
    if (ending->cut_short) {
        add_note(job, "interrupted", false, "The watch ended early; the job may still be running.");
    }
}

static bool save_report(const struct dlt_report *report, int file) {
    char *text = dlt_report_render(report, "json");
    bool saved = text && descriptor_write_all(file, span_of(text));
    free(text);
    return saved;
}

static bool is_worth_a_look(struct analyst *analyst, const struct ending *ending) {
    if (ending->has_status) {
        /* A timeout leaves dumps behind. */
        return ending->status != 0 && lookout_saw_wait(&analyst->lookout);
    }
    /* A job that is stopped for a warning is at work, and its stacks would pass for a hang's. */
    return analyst->plan->command && ending->stop != STOP_SPOILED;
}

/** Print what the job's processes are doing, and read it as a log of its own. */
static void take_last_look(struct analyst *analyst, struct ending *ending) {
    struct buffer seen = {0};
    struct feed feed = {.name = "<processes>"};
    last_look_take(&seen, analyst->assignment);
    answer(analyst, (struct reply){.kind = REPLY_BUSY});
    if (seen.length > 0) {
        (void)(descriptor_write_all(STDERR_FILENO, span_of(ending->mid_line ? "\n" : "")) &&
               descriptor_write_all(STDERR_FILENO, buffer_span(&seen)));
        ending->mid_line = false;
        feed_bytes(&feed, analyst->job, buffer_span(&seen));
        feed_close(&feed, analyst->job);
    }
    buffer_release(&seen);
}

static void report(struct analyst *analyst, struct ending *ending) {
    if (ending->stop != STOP_NONE) {
        lookout_seek_reason(&analyst->lookout);
    }
    close_logs(analyst);
    if (is_worth_a_look(analyst, ending)) {
        take_last_look(analyst, ending);
    }
    const struct rule *spoiler = lookout_spoiler(&analyst->lookout);
    add_ending(analyst, ending, spoiler);
    struct dlt_report *result = dlt_job_diagnose(analyst->job);
    if (!result) {
        return;
    }
    struct live_hooks hooks = analyst->plan->hooks;
    int file = analyst->assignment->report_file;
    answer(analyst, (struct reply){.kind = REPLY_DIAGNOSED,
                                   .outcome = result->outcome,
                                   .retry_status = hooks.retry_status(hooks.context, result),
                                   .spoiled = spoiler != NULL,
                                   .saved = file > 0 && save_report(result, file)});
    bool mid_line =
        ending->mid_line || (analyst->copy_mid_line && descriptor_joins_stderr(STDOUT_FILENO));
    bool written = hooks.write_report(hooks.context, result, mid_line) && !analyst->copy_failed;
    answer(analyst, (struct reply){.kind = REPLY_REPORTED, .written = written});
    dlt_report_free(result);
}

/** Returns false once there is no more to do. */
static bool serve_one(struct analyst *analyst) {
    struct {
        struct request request;
        char output[RELAY_CHUNK_BYTES];
    } packet;
    ssize_t length = TEMP_FAILURE_RETRY(recv(analyst->socket, &packet, sizeof(packet), 0));
    if (length < (ssize_t)sizeof(packet.request)) {
        return false;
    }
    struct span output = {packet.output, (size_t)length - sizeof(packet.request)};
    switch (packet.request.kind) {
    case REQUEST_OUTPUT:
        take_output(analyst, &packet.request, output);
        return true;
    case REQUEST_LOOK:
        look(analyst, packet.request.time);
        return true;
    case REQUEST_REPORT:
        report(analyst, &packet.request.ending);
        return false;
    }
    return false;
}

void analyst_serve(const struct assignment *assignment, int socket) {
    struct analyst analyst = {
        .assignment = assignment,
        .plan = assignment->plan,
        .socket = socket,
        .job = dlt_job_new(assignment->plan->rules, assignment->job_name),
    };
    if (analyst.job && analyst.plan->for_page) {
        job_record(analyst.job);
    }
    if (analyst.job && analyst.plan->command) {
        job_runs_here(analyst.job, analyst.plan->command[0]);
    }
    analyst.intake = analyst.job ? intake_new(analyst.job, assignment->streams) : NULL;
    bool serving = analyst.intake != NULL;
    if (serving) {
        job_fail_on(analyst.job, analyst.plan->fail_on);
        lookout_start(&analyst.lookout, assignment, analyst.job);
    }
    if (assignment->follower && analyst.plan->verbose) {
        follower_list_omissions(assignment->follower);
    }
    while (serving) {
        serving = serve_one(&analyst);
    }
    intake_free(analyst.intake);
    dlt_job_free(analyst.job);
    lookout_release(&analyst.lookout);
}
