/** Running a job: starting it, passing signals on, and stopping it. */
#include "base/array.h"
#include "base/error.h"
#include "base/limits.h"
#include "live/cgroup.h"
#include "live/channel.h"
#include "live/descriptor.h"
#include "live/forwarder.h"
#include "live/hook.h"
#include "live/monitor.h"
#include "live/witness.h"
#include "snapshot/stack_hook.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

struct run {
    const struct live_plan *plan;
    struct monitor monitor;
    struct channel channels[2];
    struct forwarder forwarder;
    struct child child;
    struct child hook;
    /** Where the analyst leaves the report for the hook, or 0. */
    int report_file;
    int64_t oom_kills_before;
    /** Of the start-up hook of --stacks, or NULL. */
    char *stack_folder;
    /** Every signal that we have caught. */
    sigset_t signals;
    /** How often somebody else has told the job to end. How long it may take is then up to them. */
    unsigned told_to_end;
    /** We were told to end when no command was left to pass that on to; and it was by Ctrl-C. */
    bool hurried;
    bool hurried_by_key;
    /** After Ctrl-Z: until when we suspend ourselves if the command does. */
    int64_t suspend_until;
};

static void take_signal(struct run *run, struct caught_signal caught, bool command_ran) {
    int number = caught.number;
    forwarder_hold(&run->forwarder, caught);
    sigaddset(&run->signals, number);
    if (number == SIGTSTP || number == SIGCONT) {
        run->suspend_until = number == SIGTSTP ? clock_now() + LIMIT_SUSPEND_WAIT_MS : 0;
    } else if (number != SIGWINCH) {
        bool ends = number == SIGTERM || number == SIGINT;
        run->told_to_end += ends;
        run->hurried |= ends && !command_ran;
        run->hurried_by_key |= number == SIGINT && !caught.sent && !command_ran;
        policy_restart(&run->monitor.policy, run->monitor.job_time.elapsed);
    }
}

static void keep_terminals_in_step(struct run *run) {
    bool resized = false;
    for (size_t i = 0; i < run->monitor.relay_count; i++) {
        resized |= channel_keep_in_step(&run->channels[i]);
    }
    /* The terminal's own signal came while the job could still see the old size. */
    if (resized) {
        killpg(getpgrp(), SIGWINCH);
    }
}

/** The shell sees only us, so we follow the command, once its last words are passed on. */
static void follow_suspension(struct run *run) {
    if (!run->child.suspended || clock_now() >= run->suspend_until) {
        return;
    }
    monitor_mark(&run->monitor);
    if (monitor_is_past_mark(&run->monitor) || clock_now() + LIMIT_DRAIN_MS >= run->suspend_until) {
        run->suspend_until = 0;
        signals_suffer(SIGTSTP);
    }
}

static void step(struct run *run) {
    monitor_step(&run->monitor);
    /* A signal that has just ended the command is still the command's. */
    bool command_ran = run->child.running;
    struct child *children[] = {&run->child, &run->hook};
    child_reap(children, ARRAY_COUNT(children));
    run->monitor.suspended = run->child.suspended;
    struct caught_signal caught;
    while (signals_take(&caught)) {
        take_signal(run, caught, command_ran);
    }
    forwarder_step(&run->forwarder, &run->child);
    keep_terminals_in_step(run);
    follow_suspension(run);
}

/**
 * Pass output on for `time`, or until the job's last process has ended, and return whether it has.
 * Unless it is 0, `repeated_signal` goes to all of the job again and again.
 */
static bool await_job(struct run *run, int64_t time, int repeated_signal) {
    struct stopwatch waited = stopwatch_start(clock_now());
    int64_t next_count = 0;
    while (stopwatch_advance(&waited, clock_now(), true) < time) {
        if (waited.elapsed >= next_count) {
            if (child_signal_all(&run->child, repeated_signal) == 0) {
                return true;
            }
            next_count = waited.elapsed + CLOCK_TICK_MS;
        }
        step(run);
    }
    return false;
}

static void stop_job(struct run *run) {
    child_signal_all(&run->child, SIGTERM);
    /* A suspended process would not act on it. */
    child_signal_all(&run->child, SIGCONT);
    if (!await_job(run, run->plan->kill_after, 0) && !await_job(run, LIMIT_KILL_WAIT_MS, SIGKILL)) {
        monitor_warn(&run->monitor, "some of the job's processes could not be killed");
    }
    child_reap(&(struct child *){&run->child}, 1);
}

/** Pass on all that the job wrote. An orphan gets only a moment to close the pipe. */
static void drain(struct run *run) {
    int64_t deadline = clock_now() + LIMIT_DRAIN_MS;
    while (!monitor_is_drained(&run->monitor) && clock_now() < deadline) {
        step(run);
    }
    monitor_mark(&run->monitor);
    while (!monitor_is_past_mark(&run->monitor) && !run->hurried) {
        step(run);
    }
}

/** The job's output is passed on meanwhile, since the hook may ask it for a dump. */
static void run_hook(struct run *run) {
    struct dlt_error trouble;
    int failure = hook_start(&run->hook, run->plan->on_failure, run->report_file, &run->child);
    struct stopwatch waited = stopwatch_start(clock_now());
    unsigned told_before = run->told_to_end;
    while (run->hook.running && run->told_to_end == told_before &&
           stopwatch_advance(&waited, clock_now(), true) < LIMIT_HOOK_MS) {
        step(run);
    }
    hook_kill(&run->hook);
    if (failure != 0) {
        error_set(&trouble, "cannot run --on-failure: %s", strerror(failure));
    } else if (run->hook.running) {
        error_set(&trouble, "--on-failure was killed after %d s", (int)(waited.elapsed / 1000));
    } else if (run->hook.status != 0) {
        error_set(&trouble, "--on-failure ended with status %d", run->hook.status);
    } else {
        return;
    }
    monitor_warn(&run->monitor, trouble.message);
}

static void report(struct run *run, struct ending ending, struct live_result *result) {
    if (run->oom_kills_before >= 0) {
        ending.oom_kills = cgroup_oom_kills("") - run->oom_kills_before;
    }
    monitor_report(&run->monitor, ending, result);
    if (run->monitor.report_saved && result->outcome == DLT_FAILED) {
        run_hook(run);
    }
}

/**
 * A command that was killed could not take its workers along. One that exited may have meant to
 * leave something running, which only --fail-fast overrules, and only after a failure. But if the
 * job was signalled from outside, its leftovers may be at their checkpoint.
 */
static bool has_strays(struct run *run) {
    int status = run->child.status;
    if (status == 0 || (status > 0 && !run->plan->patience.fail_fast) ||
        await_job(run, LIMIT_BROADCAST_MS, 0)) {
        return false;
    }
    int fatal_signal = status < 0 ? -status : status - 128;
    return run->told_to_end == 0 && sigismember(&run->signals, fatal_signal) != 1;
}

static void see_to_the_end(struct run *run, struct live_result *result) {
    int status = run->child.status;
    result->command_status = status < 0 ? 128 - status : status;
    drain(run);
    bool strays = has_strays(run);
    report(run, (struct ending){.has_status = true, .status = status}, result);
    if (strays) {
        stop_job(run);
        drain(run);
    }
    step(run);
    result->interrupted =
        run->hurried_by_key || (status == -SIGINT && sigismember(&run->signals, SIGINT) == 1);
}

static void supervise(struct run *run, struct live_result *result) {
    enum stop stop = STOP_NONE;
    while (run->child.running && stop == STOP_NONE) {
        step(run);
        stop = run->told_to_end > 0 ? STOP_NONE : monitor_decide(&run->monitor);
    }
    if (run->child.running) {
        report(run, (struct ending){.stop = stop}, result);
        stop_job(run);
        drain(run);
    } else {
        see_to_the_end(run, result);
    }
    monitor_bequeath(&run->monitor);
    result->lost_output = run->monitor.lost_output;
}

static bool open_channels(struct run *run, struct dlt_error *error) {
    for (size_t i = 0; i < run->monitor.relay_count; i++) {
        int outlet = i == 0 ? STDOUT_FILENO : STDERR_FILENO;
        if (!channel_open(&run->channels[i], outlet, run->plan->pty)) {
            return error_set(error, "cannot make a %s: %s",
                             run->plan->pty == PTY_ALWAYS ? "pseudo-terminal" : "pipe",
                             strerror(errno));
        }
        monitor_attach(&run->monitor, i, run->channels[i].our_end, outlet);
    }
    /* On a pipe Python holds its output back: a healthy job would look stalled. */
    return run->channels[0].is_pty || setenv("PYTHONUNBUFFERED", "1", 0) == 0 ||
           error_out_of_memory(error);
}

static bool start_command(struct run *run, struct live_result *result, struct dlt_error *error) {
    const char *const *command = run->plan->command;
    run->forwarder.witness = witness_start(command);
    bool ok = open_channels(run, error);
    struct child_plan plan = {
        .command = command,
        .streams = {STDIN_FILENO, run->channels[0].job_end,
                    run->channels[run->monitor.relay_count - 1].job_end},
        .witness = &run->forwarder.witness,
    };
    int failure = ok ? child_start(&run->child, &plan) : 0;
    if (failure != 0) {
        result->command_status = failure == ENOENT ? 127 : 126;
        ok = error_set(error, "cannot run %s: %s", command[0], strerror(failure));
    }
    descriptor_close(&run->channels[0].job_end);
    descriptor_close(&run->channels[1].job_end);
    return ok;
}

static bool open_monitor(struct run *run, struct dlt_error *error) {
    static const char *const names[] = {"<stdout>", "<stderr>"};
    const struct live_plan *plan = run->plan;
    run->report_file = plan->on_failure ? memfd_create("report", MFD_CLOEXEC) : 0;
    if (run->report_file < 0) {
        return error_set(error, "cannot make a file for --on-failure: %s", strerror(errno));
    }
    /* Where both streams go to one place, only one channel keeps their order. */
    size_t count = descriptor_joins_stderr(STDOUT_FILENO) ? 1 : 2;
    struct assignment assignment = {
        .plan = plan,
        .job_name = plan->command[0],
        .streams = {.items = names, .count = count, .joined = "<output>"},
        .report_file = run->report_file,
        .starter = getpid(),
        .started = time(NULL),
        .hook_folder = run->stack_folder,
    };
    if (plan->paths[0]) {
        assignment.follower = follower_new(plan->rules, plan->paths, FOLLOW_ADDITIONS);
        if (!assignment.follower) {
            return error_out_of_memory(error);
        }
    }
    process_list_descendants(&assignment.strangers, getpid(), &(struct process_list){0});
    bool ok = monitor_open(&run->monitor, &assignment, error);
    process_list_release(&assignment.strangers);
    follower_free(assignment.follower);
    return ok;
}

/** A job is worth more than its stacks, so it runs either way. */
static char *prepare_stacks(const struct live_plan *plan) {
    char *folder = plan->stacks ? stack_hook_install() : NULL;
    if (plan->stacks && !folder) {
        struct dlt_error trouble;
        error_set(&trouble, "cannot prepare --stacks under TMPDIR: %s", strerror(errno));
        plan->hooks.warn(trouble.message);
    }
    return folder;
}

bool live_run(const struct live_plan *plan, struct live_result *result, struct dlt_error *error) {
    *result = (struct live_result){0};
    descriptor_fill_standard();
    struct run run = {
        .plan = plan,
        .monitor.analyst.process.socket = -1,
        .channels = {{.job_end = -1, .control = -1}, {.job_end = -1, .control = -1}},
        .forwarder.witness.socket = -1,
        .oom_kills_before = cgroup_oom_kills(""),
        .stack_folder = prepare_stacks(plan),
    };
    sigemptyset(&run.signals);
    bool ok = open_monitor(&run, error) && start_command(&run, result, error);
    signals_catch(NULL);
    if (ok) {
        supervise(&run, result);
    }
    helper_dismiss(&run.forwarder.witness);
    channel_close(&run.channels[0]);
    channel_close(&run.channels[1]);
    child_release(&run.hook);
    child_release(&run.child);
    monitor_close(&run.monitor);
    stack_hook_remove(run.stack_folder);
    return ok;
}
