#include "live/monitor.h"

#include "base/error.h"
#include "base/limits.h"
#include "live/descriptor.h"
#include "live/signals.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    /** The time between looks; less if they copy followed files, which somebody is reading. */
    LOOK_INTERVAL_MS = 1000,
    TEE_LOOK_INTERVAL_MS = 100,
    /** It is shortened to fit so many looks into the grace time or a stall time. */
    LOOKS_PER_PATIENCE = 10,
    /** After a costly look the analyst rests for so many times as long, up to a limit. */
    REST_PER_LOOK = 4,
    LONGEST_REST_MS = 5000,
};

bool monitor_open(struct monitor *monitor, const struct assignment *assignment,
                  struct dlt_error *error) {
    *monitor = (struct monitor){
        .plan = assignment->plan,
        .analyst.process.socket = -1,
        .analyst_accounted_for = !assignment->plan->rules,
        .has_files = assignment->follower != NULL,
        .relays = calloc(assignment->streams.count + 1, sizeof(struct relay)),
        .wishes = calloc(assignment->streams.count + 2, sizeof(struct pollfd)),
        .policy.patience = assignment->plan->patience,
        .job_time = stopwatch_start(clock_now()),
    };
    if (!monitor->relays || !monitor->wishes) {
        return error_out_of_memory(error);
    }
    if (!signals_hold(error)) {
        return false;
    }
    monitor->relay_count = assignment->streams.count;
    for (size_t i = 0; i < monitor->relay_count; i++) {
        relay_open(&monitor->relays[i], assignment->streams.items[i], -1, -1);
    }
    analyst_start(&monitor->analyst, assignment);
    return true;
}

void monitor_close(struct monitor *monitor) {
    analyst_dismiss(&monitor->analyst);
    for (size_t i = 0; i < monitor->relay_count; i++) {
        descriptor_close(&monitor->relays[i].source);
    }
    free(monitor->relays);
    free(monitor->wishes);
}

void monitor_attach(struct monitor *monitor, size_t index, int source, int outlet) {
    relay_open(&monitor->relays[index], monitor->relays[index].name, source, outlet);
}

void monitor_warn(struct monitor *monitor, const char *message) {
    if (monitor->mid_line) {
        monitor->mid_line = write(STDERR_FILENO, "\n", 1) != 1;
    }
    monitor->plan->hooks.warn(message);
}

static void warn_of(struct monitor *monitor, const char *doing, const char *name, int error) {
    struct dlt_error trouble;
    error_set(&trouble, "cannot %s %s: %s", doing, name, strerror(error));
    /* A reader that leaves, as head does, is no news. */
    if (error != EPIPE) {
        monitor_warn(monitor, trouble.message);
    }
    monitor->troubled = true;
}

static void move_output(struct monitor *monitor, size_t index) {
    struct relay *relay = &monitor->relays[index];
    struct request request = {.kind = REQUEST_OUTPUT, .stream = index, .offset = relay->offset};
    int earlier_error = relay->write_error;
    struct span bytes = relay_move(relay);
    if (relay->read_error != 0) {
        warn_of(monitor, "read", relay->name, relay->read_error);
    }
    if (relay->write_error != earlier_error) {
        warn_of(monitor, "write to",
                relay->outlet == STDOUT_FILENO ? "standard output" : "standard error",
                relay->write_error);
        monitor->lost_output |= relay->write_error != EPIPE;
    }
    if (bytes.length > 0) {
        analyst_request(&monitor->analyst, request, bytes);
        policy_saw_life(&monitor->policy, STOP_STALL, monitor->job_time.elapsed);
        monitor->mid_line = relay->joins_stderr ? span_end(bytes)[-1] != '\n' : monitor->mid_line;
    }
}

/** Often enough to keep to the plan's times, and seldom enough to spare a shared file system. */
static int64_t look_interval(const struct monitor *monitor) {
    struct patience patience = monitor->plan->patience;
    int64_t interval =
        monitor->has_files && monitor->plan->tee ? TEE_LOOK_INTERVAL_MS : LOOK_INTERVAL_MS;
    for (enum stop stop = STOP_FATAL; stop < STOP_COUNT; stop++) {
        int64_t share = patience_for(patience, stop) / LOOKS_PER_PATIENCE;
        interval = patience_asks_for(patience, stop) && share < interval ? share : interval;
    }
    return interval > CLOCK_TICK_MS ? interval : CLOCK_TICK_MS;
}

static void ask_for_look(struct monitor *monitor) {
    struct patience patience = monitor->plan->patience;
    bool wanted = monitor->has_files || patience.fail_fast || patience.stops_spoiled ||
                  patience.stall_progress > 0;
    int64_t now = monitor->job_time.last_reading;
    if (wanted && !monitor->looking && now >= monitor->next_look_time) {
        monitor->looking = true;
        monitor->look_time = now;
        monitor->look_job_time = monitor->job_time.elapsed;
        struct request request = {.kind = REQUEST_LOOK, .time = monitor->look_job_time};
        analyst_request(&monitor->analyst, request, span_of(""));
    }
}

static void schedule_look(struct monitor *monitor) {
    int64_t now = clock_now();
    int64_t interval = look_interval(monitor);
    int64_t rest = REST_PER_LOOK * (now - monitor->look_time);
    rest = rest < LONGEST_REST_MS ? rest : LONGEST_REST_MS;
    monitor->next_look_time = now + (rest > interval ? rest : interval);
    monitor->looking = false;
}

static void take_look(struct monitor *monitor, struct news news) {
    struct policy *policy = &monitor->policy;
    int64_t asked = monitor->look_job_time;
    int64_t job_now = monitor->job_time.elapsed;
    policy_saw_mark(policy, STOP_FATAL, news.fatal_mark, asked, job_now);
    policy_saw_mark(policy, STOP_SPOILED, news.spoiled_mark, asked, job_now);
    if (news.progressed) {
        policy_saw_life(policy, STOP_NO_PROGRESS, job_now);
    }
    policy_saw_all(policy, STOP_NO_PROGRESS, asked);
    if (news.files_grew) {
        policy_saw_life(policy, STOP_STALL, job_now);
    }
    if (monitor->has_files) {
        policy_saw_all(policy, STOP_STALL, asked);
    }
    schedule_look(monitor);
}

static void account_for_analyst(struct monitor *monitor, const char *message) {
    if (!monitor->analyst_accounted_for) {
        monitor->analyst_accounted_for = true;
        monitor_warn(monitor, message);
    }
}

static void talk_to_analyst(struct monitor *monitor) {
    ask_for_look(monitor);
    struct reply reply;
    while (analyst_exchange(&monitor->analyst, &reply)) {
        if (reply.kind == REPLY_LOOKED) {
            take_look(monitor, reply.news);
        }
    }
    if (analyst_is_gone(&monitor->analyst)) {
        account_for_analyst(monitor, "the diagnosis has failed, so there will be no report; the "
                                     "job and its output are not affected");
    }
}

/** Returns whether the job is free to write, so that its silence is its own. */
static bool make_wishes(struct monitor *monitor) {
    bool has_room = analyst_has_room(&monitor->analyst);
    bool unhindered = has_room;
    bool file_under_way = false;
    for (size_t i = 0; i < monitor->relay_count; i++) {
        const struct relay *relay = &monitor->relays[i];
        monitor->wishes[i] = relay_wish(relay, has_room && !(relay->is_file && file_under_way));
        file_under_way |= relay->is_file && !relay_is_done(relay);
        unhindered &= !relay_is_blocked(relay);
    }
    monitor->wishes[monitor->relay_count] = analyst_wish(&monitor->analyst);
    monitor->wishes[monitor->relay_count + 1] =
        (struct pollfd){.fd = signals_descriptor(), .events = POLLIN};
    return unhindered;
}

void monitor_step(struct monitor *monitor) {
    bool unhindered = make_wishes(monitor);
    int64_t before = monitor->job_time.elapsed;
    bool polled = poll(monitor->wishes, monitor->relay_count + 2, CLOCK_TICK_MS) >= 0;
    stopwatch_advance(&monitor->job_time, clock_now(), unhindered && !monitor->suspended);
    for (size_t i = 0; polled && i < monitor->relay_count; i++) {
        if (monitor->wishes[i].revents != 0) {
            move_output(monitor, i);
        }
    }
    if (polled && unhindered && !monitor->has_files) {
        policy_saw_all(&monitor->policy, STOP_STALL, before);
    }
    talk_to_analyst(monitor);
}

static void tell_of_stall(struct monitor *monitor, enum stop stall) {
    const struct live_plan *plan = monitor->plan;
    struct dlt_error notice;
    error_set(
        &notice, "%s, half of what %s allows. %s",
        policy_describe(stall, patience_for(plan->patience, stall) / 2).text, stop_option(stall),
        plan->command ? "If the job shows its progress only on a terminal, or writes it to a file, "
                        "use --pty always or --log PATH."
                      : "If the job shows its progress only on a terminal, or writes it to another "
                        "file, start it with dltriage run and --pty always or --log PATH.");
    monitor_warn(monitor, notice.message);
    monitor->told_of_stall = true;
}

enum stop monitor_decide(struct monitor *monitor) {
    for (enum stop stall = STOP_STALL; stall < STOP_COUNT; stall++) {
        if (!monitor->told_of_stall && policy_is_halfway(&monitor->policy, stall)) {
            tell_of_stall(monitor, stall);
        }
    }
    return policy_decide(&monitor->policy);
}

bool monitor_is_drained(const struct monitor *monitor) {
    for (size_t i = 0; i < monitor->relay_count; i++) {
        if (!relay_is_done(&monitor->relays[i])) {
            return false;
        }
    }
    return true;
}

void monitor_mark(struct monitor *monitor) {
    for (size_t i = 0; i < monitor->relay_count; i++) {
        relay_mark(&monitor->relays[i]);
    }
}

bool monitor_is_past_mark(const struct monitor *monitor) {
    for (size_t i = 0; i < monitor->relay_count; i++) {
        if (!relay_is_past_mark(&monitor->relays[i])) {
            return false;
        }
    }
    return true;
}

void monitor_bequeath(struct monitor *monitor) {
    for (size_t i = 0; i < monitor->relay_count; i++) {
        struct relay *relay = &monitor->relays[i];
        if (!relay_is_done(relay) && !relay_bequeath(relay)) {
            warn_of(monitor, "pass on the rest of", relay->name, errno);
            monitor->lost_output = true;
        }
    }
}

void monitor_end_streams(struct monitor *monitor) {
    for (size_t i = 0; i < monitor->relay_count; i++) {
        relay_end_soon(&monitor->relays[i]);
    }
}

static void take_report_reply(struct monitor *monitor, const struct reply *reply,
                              struct live_result *result) {
    if (reply->kind == REPLY_DIAGNOSED) {
        result->outcome = reply->outcome;
        result->retry_status = reply->retry_status;
        result->spoiled = reply->spoiled;
        monitor->report_saved = reply->saved;
    } else if (reply->kind == REPLY_REPORTED) {
        result->complete = reply->written;
        monitor->mid_line = false;
        monitor->analyst_accounted_for = true;
    }
}

void monitor_report(struct monitor *monitor, struct ending ending, struct live_result *result) {
    struct analyst_link *analyst = &monitor->analyst;
    ending.mid_line = monitor->mid_line;
    result->stop = ending.stop;
    result->outcome = DLT_UNKNOWN;
    analyst_request(analyst, (struct request){.kind = REQUEST_REPORT, .ending = ending},
                    span_of(""));
    struct stopwatch silence = stopwatch_start(clock_now());
    while (!analyst_is_gone(analyst) &&
           stopwatch_advance(&silence, clock_now(), true) < LIMIT_REPORT_WAIT_MS) {
        struct pollfd wish = analyst_wish(analyst);
        poll(&wish, 1, CLOCK_TICK_MS);
        struct reply reply;
        while (analyst_exchange(analyst, &reply)) {
            silence.elapsed = 0;
            take_report_reply(monitor, &reply, result);
        }
    }
    account_for_analyst(monitor, analyst_is_gone(analyst)
                                     ? "the diagnosis failed before the report was written"
                                     : "gave up waiting for the report to be written");
    analyst_dismiss(analyst);
}
