#include "model/runs.h"

#include "model/log_runs.h"

enum {
    /** No zone and no slow start-up puts this long between the ranks of one job. */
    ANOTHER_DAY = 20 * HOUR,
};

/** What the job's logs as a whole say of each one. */
struct yardstick {
    /** A later, smaller job rewrites the low ranks' files, so this one is surely the last run's. */
    const struct log_summary *lowest;
    bool lowest_relaunched;
    int64_t last_attempt;
};

static struct event_range events_of(const struct job_model *job, const struct log_summary *log,
                                    struct event **from) {
    struct event_range range = {from, from};
    while (range.end < job->events + job->event_count && (*range.end)->log == log) {
        range.end++;
    }
    return range;
}

static void measure(struct yardstick *yardstick, const struct log_summary *log, bool relaunched) {
    if (log->origin.rank >= 0 &&
        (!yardstick->lowest || log->origin.rank < yardstick->lowest->origin.rank)) {
        yardstick->lowest = log;
        yardstick->lowest_relaunched = relaunched;
    }
    if (log->attempt > yardstick->last_attempt) {
        yardstick->last_attempt = log->attempt;
    }
}

static struct moment last_time_in(const struct log_summary *log, struct event_range events) {
    struct moment last = log->last_run_course.last_output;
    for (struct event **event = events.begin; event < events.end; event++) {
        last = moment_latest(last, (*event)->time);
    }
    return last;
}

/** Whether a rank's file is left from an earlier job that had more ranks. */
static bool is_stale(const struct log_summary *log, struct event_range events,
                     const struct yardstick *yardstick) {
    const struct log_summary *lowest = yardstick->lowest;
    if (!lowest || log->origin.rank <= lowest->origin.rank) {
        return false;
    }
    if (lowest->world_size > lowest->origin.rank && log->origin.rank >= lowest->world_size &&
        log->world_size != lowest->world_size) {
        return true;
    }
    /* The lowest rank may print its first time late, so that alone is no sign of another job. */
    struct moment ended = last_time_in(log, events);
    struct moment started = lowest->last_run_course.started;
    return moment_plainly_before(ended, started) &&
           (yardstick->lowest_relaunched || moment_between(ended, started) > ANOTHER_DAY);
}

/** How many runs came after the last one in this log. */
static int64_t age_of(const struct log_summary *log, struct event_range events,
                      const struct yardstick *yardstick) {
    if (log->attempt != UNKNOWN_NUMBER) {
        return yardstick->last_attempt - log->attempt;
    }
    return is_stale(log, events, yardstick);
}

static void add_age(struct event_range events, int64_t age) {
    for (struct event **event = events.begin; event < events.end; event++) {
        (*event)->age += age > LIMIT_EARLIER_RUNS ? LIMIT_EARLIER_RUNS + 1 : (int32_t)age;
    }
}

/** A launcher that restarted its workers has overcome all that it did not itself die of. */
static void age_what_was_overcome(struct event_range events) {
    for (struct event **at = events.begin; at < events.end; at++) {
        struct event *event = *at;
        if (event_is_stop(event) ||
            (event_role(event) == ROLE_SUMMARY && event_has_form(event, FORM_ENTRY))) {
            return;
        }
        event->age += event->age == 0;
    }
}

static void add_to_last_run(struct job_model *job, struct log_summary *log,
                            const struct log_runs *runs) {
    struct run *last = &job->runs[0];
    last->logs[last->log_count++] = log;
    last->start_is_guess |= runs->start_is_guess;
    last->has_only_begun |= runs->has_only_begun;
    for (size_t age = 0; age <= LIMIT_EARLIER_RUNS; age++) {
        job->runs[age].label = job->runs[age].label ? job->runs[age].label : runs->labels[age];
    }
    job->world_size = log->world_size > job->world_size ? log->world_size : job->world_size;
}

static void count_runs(struct job_model *job, int64_t count) {
    job->earlier_run_count = count > job->earlier_run_count ? count : job->earlier_run_count;
}

static void place_log(struct job_model *job, struct log_summary *log, struct event_range events,
                      const struct yardstick *yardstick) {
    struct log_runs runs = split_log(log, events);
    if (log->rotated) {
        /* It is the same run, or an earlier one; either way the job went on after it. */
        add_age(events, LIMIT_EARLIER_RUNS + 1);
        return;
    }
    int64_t age = age_of(log, events, yardstick);
    add_age(events, age);
    count_runs(job, age + runs.earlier_count + log->dropped_runs);
    if (age == 0) {
        add_to_last_run(job, log, &runs);
    }
    if (log->attempt == UNKNOWN_NUMBER && yardstick->last_attempt > 0) {
        age_what_was_overcome(events);
    }
}

void split_runs(struct job_model *job) {
    struct yardstick yardstick = {.last_attempt = UNKNOWN_NUMBER};
    struct event_range events = {job->events, job->events};
    /* A log can be placed only once all are measured. Splitting it again sets the same values. */
    for (size_t i = 0; i < job->log_count; i++) {
        events = events_of(job, job->logs[i], events.end);
        measure(&yardstick, job->logs[i], split_log(job->logs[i], events).relaunched);
    }
    events.end = job->events;
    for (size_t i = 0; i < job->log_count; i++) {
        events = events_of(job, job->logs[i], events.end);
        place_log(job, job->logs[i], events, &yardstick);
    }
    for (int64_t age = 0; age <= LIMIT_EARLIER_RUNS; age++) {
        int64_t attempt = yardstick.last_attempt - age;
        job->runs[age].attempt = attempt >= 0 ? attempt : UNKNOWN_NUMBER;
    }
}
