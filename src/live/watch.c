/** Watching a job that someone else started, through pipes and files. */
#include "base/array.h"
#include "base/error.h"
#include "base/file.h"
#include "base/limits.h"
#include "files/job_files.h"
#include "live/descriptor.h"
#include "live/monitor.h"
#include "live/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static const char standard_input_name[] = STANDARD_INPUT_NAME;

/* A scheduler may send USR1 or USR2 to a whole pipeline; dying of it would break the job's pipe. */
static const int caught_signals[] = {SIGINT, SIGTERM, SIGUSR1, SIGUSR2, 0};

/** The plan's paths, by how they are read. Both lists end with NULL. */
struct sources {
    const char **streams;
    size_t stream_count;
    const char **followed;
    size_t followed_count;
};

static bool add_source(struct sources *sources, const struct live_plan *plan, const char *path,
                       struct dlt_error *error) {
    struct stat status;
    if (strcmp(path, "-") == 0) {
        sources->streams[sources->stream_count++] = standard_input_name;
    } else if (stat(path, &status) != 0 || access(path, R_OK) != 0) {
        return error_set(error, "%s: %s", path, strerror(errno));
    } else if (S_ISDIR(status.st_mode) && plan->tee && !plan->follow) {
        return error_set(error, "%s: --tee copies a folder only with --follow", path);
    } else if (plan->tee && S_ISREG(status.st_mode) && file_is_open_as(&status, STDOUT_FILENO)) {
        return error_set(error, "%s: --tee would copy it into itself", path);
    } else if (S_ISDIR(status.st_mode) || (S_ISREG(status.st_mode) && plan->follow)) {
        sources->followed[sources->followed_count++] = path;
    } else {
        sources->streams[sources->stream_count++] = path;
    }
    return true;
}

static bool sort_sources(struct sources *sources, const struct live_plan *plan,
                         struct dlt_error *error) {
    size_t count = list_length(plan->paths);
    sources->streams = calloc(count + 1, sizeof(char *));
    sources->followed = calloc(count + 1, sizeof(char *));
    if (!sources->streams || !sources->followed) {
        return error_out_of_memory(error);
    }
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        ok = add_source(sources, plan, plan->paths[i], error);
    }
    return ok;
}

static bool open_streams(struct monitor *monitor, struct dlt_error *error) {
    for (size_t i = 0; i < monitor->relay_count; i++) {
        const char *name = monitor->relays[i].name;
        /* Without O_NONBLOCK, opening a FIFO would wait for its writer. */
        int source = name == standard_input_name ? dup(STDIN_FILENO)
                                                 : open(name, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
        if (source < 0) {
            return error_set(error, "%s: %s", name, strerror(errno));
        }
        monitor_attach(monitor, i, source, monitor->plan->tee ? STDOUT_FILENO : -1);
    }
    return true;
}

static bool was_interrupted(void) {
    struct caught_signal caught;
    while (signals_take(&caught)) {
        if (caught.number == SIGINT || caught.number == SIGTERM) {
            return true;
        }
    }
    return false;
}

static bool has_more_to_watch(const struct monitor *monitor) {
    bool follows =
        monitor->plan->follow && monitor->has_files && !analyst_is_gone(&monitor->analyst);
    return follows || !monitor_is_drained(monitor);
}

/** Watch until the input ends, a signal comes or, if it is `heeded`, the policy says stop. */
static struct ending watch(struct monitor *monitor, bool heeded) {
    struct ending ending = {0};
    while (has_more_to_watch(monitor) && ending.stop == STOP_NONE && !ending.cut_short) {
        monitor_step(monitor);
        ending.cut_short = was_interrupted();
        ending.stop = heeded ? monitor_decide(monitor) : STOP_NONE;
    }
    return ending;
}

static void linger(struct monitor *monitor) {
    int64_t deadline = clock_now() + LIMIT_DRAIN_MS;
    while (!monitor_is_drained(monitor) && clock_now() < deadline) {
        monitor_step(monitor);
    }
}

/** Take in what the job has already written, unless our own reader holds that up. */
static void take_the_rest(struct monitor *monitor, bool interrupted) {
    /* Ctrl-C reaches the writer too, which then has some last words. */
    if (interrupted) {
        linger(monitor);
    }
    monitor_end_streams(monitor);
    linger(monitor);
}

static void watch_and_report(struct monitor *monitor, struct live_result *result) {
    const struct live_plan *plan = monitor->plan;
    struct ending ending = watch(monitor, true);
    /* Leaving would break the pipe of a job that was only quiet, which takes --fail-fast. */
    bool copies_on = plan->tee && !plan->patience.fail_fast && !ending.cut_short;
    if (!copies_on) {
        take_the_rest(monitor, ending.cut_short);
    }
    ending.cut_short |= monitor->troubled;
    monitor_report(monitor, ending, result);
    if (copies_on) {
        watch(monitor, false);
    }
    result->complete &= !monitor->troubled;
}

static bool watch_sources(const struct live_plan *plan, const struct sources *sources,
                          struct live_result *result, struct dlt_error *error) {
    struct assignment assignment = {
        .plan = plan,
        .job_name = strcmp(plan->paths[0], "-") == 0 ? standard_input_name : plan->paths[0],
        .streams = {.items = sources->streams, .count = sources->stream_count},
    };
    if (sources->followed_count > 0 && plan->rules) {
        assignment.follower = follower_new(plan->rules, sources->followed,
                                           plan->follow ? FOLLOW_CURRENT : FOLLOW_ALL);
        if (!assignment.follower) {
            return error_out_of_memory(error);
        }
        if (follower_found_only_past(assignment.follower)) {
            plan->hooks.warn("no log has been written for a minute, so only new output is "
                             "followed. Leave out --follow to diagnose what is there.");
        }
    }
    struct monitor monitor;
    bool ok = monitor_open(&monitor, &assignment, error) && open_streams(&monitor, error);
    follower_free(assignment.follower);
    signals_catch(caught_signals);
    if (ok) {
        watch_and_report(&monitor, result);
    }
    monitor_close(&monitor);
    return ok;
}

bool live_watch(const struct live_plan *plan, struct live_result *result, struct dlt_error *error) {
    *result = (struct live_result){0};
    descriptor_fill_standard();
    struct sources sources = {0};
    bool ok = sort_sources(&sources, plan, error) && watch_sources(plan, &sources, result, error);
    free(sources.streams);
    free(sources.followed);
    return ok;
}
