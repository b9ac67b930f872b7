#include "base/array.h"
#include "support/diagnose.h"

#include <unistd.h>

#define OPENING "Loading the tokenizer from vocab-50257\n"

static void the_opening_line_starts_a_new_run(void **state) {
    (void)state;
    const struct dlt_report *report = diagnose_text(
        OPENING UNCAUGHT(GPU_OOM) "Loading the tokenizer from vocab-32000\n" STEPS(1));
    assert_cause(report, NULL);
    assert_int_equal(report->survived_count, 1);
    assert_contains(report->survived[0].reason, "new run");
}

static void a_mere_echo_of_the_opening_erases_no_death(void **state) {
    (void)state;
    assert_cause(diagnose_text(OPENING UNCAUGHT(GPU_OOM) OPENING CHATTER(300)), "memory.gpu-oom");
}

static void another_ranks_opening_line_does_not(void **state) {
    (void)state;
    assert_cause(diagnose_text("0: " OPENING UNCAUGHT(GPU_OOM) "1: " OPENING STEPS(1)),
                 "memory.gpu-oom");
}

static void a_progress_line_is_no_opening_line(void **state) {
    (void)state;
    assert_cause(diagnose_text("training loop reached step 1\n" UNCAUGHT(
                     GPU_OOM) "training loop reached step 2\n"),
                 "memory.gpu-oom");
}

static void what_follows_a_failure_is_no_opening_line(void **state) {
    (void)state;
    assert_cause(diagnose_text(UNCAUGHT(NO_FILE) OPENING UNCAUGHT(GPU_OOM) OPENING STEPS(1)),
                 "memory.gpu-oom");
}

static void a_banner_starts_a_new_run(void **state) {
    (void)state;
    assert_cause(diagnose_text(UNCAUGHT(GPU_OOM) WORKER_EXIT BANNER UNCAUGHT(NO_FILE) WORKER_EXIT),
                 "storage.not-found");
}

static void a_slow_ranks_banner_does_not_hide_the_cause(void **state) {
    (void)state;
    assert_cause(diagnose_text(OPENING UNCAUGHT(GPU_OOM) OPENING WORKER_EXIT), "memory.gpu-oom");
}

static void a_run_that_the_launcher_closed_stays_closed(void **state) {
    (void)state;
    assert_cause(diagnose_text(UNCAUGHT(GPU_OOM) WORKER_EXIT BANNER WORKER_EXIT), "process.exit");
}

static void progress_after_a_workers_reported_failure_is_a_restart(void **state) {
    (void)state;
    assert_cause(diagnose_text(ON_RANK(1, GPU_OOM) WORKER_EXIT STEPS(5)), NULL);
    assert_cause(diagnose_text(ON_RANK(1, GPU_OOM) STEPS(5) WORKER_EXIT), "memory.gpu-oom");
    assert_cause(diagnose_text(ON_RANK(1, GPU_OOM) WORKER_EXIT STEPS(5) "exitcode : 1 (pid: 9)\n"),
                 "memory.gpu-oom");
    assert_cause(
        diagnose_text(ON_RANK(1, GPU_OOM) WORKER_EXIT STEPS(5) ON_RANK(0, NO_FILE) WORKER_EXIT),
        "storage.not-found");
}

static void a_truncated_file_starts_afresh(void **state) {
    (void)state;
    struct dlt_job *job = fresh_job();
    struct dlt_log *log = dlt_job_open_log(job, "train.log", NULL);
    feed_text(log, ON_RANK(1, GPU_OOM) WORKER_EXIT);
    log_restart(log);
    assert_cause(report_of(job), NULL);
}

static void a_stopped_job_is_over(void **state) {
    (void)state;
    assert_cause(diagnose_text(TIME_LIMIT CHATTER(30) UNCAUGHT(NO_FILE)), "scheduler.time-limit");
    assert_cause(diagnose_text(TIME_LIMIT STEPS(5) UNCAUGHT(NO_FILE)), "storage.not-found");
    assert_cause(diagnose_text(TIME_LIMIT "2025-03-01 09:33:00 loading\n" UNCAUGHT(NO_FILE)),
                 "storage.not-found");
    assert_cause(diagnose_text(TIME_LIMIT UNCAUGHT("ModuleNotFoundError: No module named 'timm'")),
                 "env.missing-module");
}

static void one_process_dies_once(void **state) {
    (void)state;
    assert_cause(diagnose_text(UNCAUGHT(GPU_OOM) UNCAUGHT(NO_FILE)), "storage.not-found");
    assert_cause(diagnose_text(UNCAUGHT(NO_FILE) STEPS(5) "Killed\n"), "process.killed");
    assert_cause(diagnose_text(UNCAUGHT(NO_FILE) "Killed\n"), "storage.not-found");
    assert_cause(diagnose_text(ON_RANK(0, GPU_OOM) ON_RANK(0, NO_FILE)), "storage.not-found");
    assert_cause(diagnose_text(ON_RANK(0, GPU_OOM) ON_RANK(1, NO_FILE)), "memory.gpu-oom");
    assert_cause(diagnose_text(UNCAUGHT(GPU_OOM) UNCAUGHT(NO_FILE) WORKER_EXIT), "memory.gpu-oom");
}

static void the_newest_of_many_wordings_is_kept(void **state) {
    (void)state;
    struct dlt_job *job = fresh_job();
    struct dlt_log *log = dlt_job_open_log(job, "nohup.out", NULL);
    for (int key = 'a'; key <= 'z'; key++) {
        char run[] = UNCAUGHT("KeyError: '?'");
        *strchr(run, '?') = (char)key;
        feed_text(log, run);
    }
    assert_string_equal(report_of(job)->diagnosis->finding.evidence.text, "KeyError: 'z'");
}

static void a_rank_file_from_another_day_is_stale(void **state) {
    (void)state;
    struct dlt_job *job = fresh_job();
    add_log(job, "workerlog.0", "2025-03-02 10:00:00 start\n" STEPS(5));
    add_log(job, "workerlog.1", "2025-03-01 10:00:00 start\n" UNCAUGHT(GPU_OOM));
    assert_cause(report_of(job), NULL);
    add_log(job, "workerlog.2", "2025-03-02 15:00:09 start\n" UNCAUGHT(NO_FILE));
    assert_cause(report_of(job), "storage.not-found");
}

static void a_rank_beyond_the_world_size_is_stale(void **state) {
    (void)state;
    struct dlt_job *job = fresh_job();
    add_log(job, "workerlog.0", "world_size=2\n" STEPS(5));
    add_log(job, "workerlog.3", "world_size=4\n" UNCAUGHT(GPU_OOM));
    assert_cause(report_of(job), NULL);
}

static void only_the_last_attempt_counts(void **state) {
    (void)state;
    struct dlt_job *job = fresh_job();
    add_log(job, "launcher.log", WORKER_EXIT);
    add_log(job, "run/attempt_0/1/stderr.log", UNCAUGHT(GPU_OOM));
    assert_cause(report_of(job), "memory.gpu-oom");
    add_log(job, "run/attempt_1/1/stdout.log", STEPS(5));
    assert_cause(report_of(job), NULL);
}

#define AT(time) "2025-03-01 " time " "

static void a_start_is_believed_once_something_comes_of_it(void **state) {
    (void)state;
    assert_cause(diagnose_text(OPENING UNCAUGHT(GPU_OOM) OPENING "INFO: the data is loaded\n"),
                 NULL);
    assert_cause(
        diagnose_text(OPENING UNCAUGHT(GPU_OOM) OPENING "Process finished with exit code 143\n"),
        "memory.gpu-oom");
    assert_cause(diagnose_text(OPENING UNCAUGHT(GPU_OOM) OPENING UNCAUGHT(PEER_LOST)),
                 "distributed.peer-lost");
    assert_cause(diagnose_text(OPENING UNCAUGHT(GPU_OOM) OPENING STEPS(600) WORKER_EXIT),
                 "process.exit");
    assert_cause(diagnose_text(OPENING UNCAUGHT(GPU_OOM) OPENING "WARNING: " GPU_OOM "\n"),
                 "memory.gpu-oom");
}

static void a_slow_ranks_own_fallout_starts_no_run(void **state) {
    (void)state;
    assert_cause(diagnose_text(OPENING UNCAUGHT(GPU_OOM) OPENING UNCAUGHT(PEER_LOST) WORKER_EXIT),
                 "memory.gpu-oom");
    assert_cause(diagnose_text(OPENING UNCAUGHT(GPU_OOM) OPENING SUMMARY(1, 1, -6)),
                 "memory.gpu-oom");
}

static void fallout_after_a_launchers_account_does_not_reopen_its_run(void **state) {
    (void)state;
    assert_cause(
        diagnose_text(UNCAUGHT(GPU_OOM) WORKER_EXIT UNCAUGHT(PEER_LOST) BANNER WORKER_EXIT),
        "process.exit");
}

static void a_banner_from_before_the_death_is_a_replay(void **state) {
    (void)state;
    assert_cause(diagnose_text(AT("04:40:00") SEGFAULT AT("04:00:00") "nohup: ignoring input\n" AT(
                     "04:00:01") "loading\n"),
                 "process.segfault");
    assert_cause(diagnose_text("2025-03-09 04:40:00 " SEGFAULT AT(
                     "04:00:00") "nohup: ignoring input\n" AT("04:00:01") "loading\n"),
                 NULL);
    assert_cause(diagnose_text(SEGFAULT AT("04:40:00") "WARNING: " GPU_OOM "\n" AT(
                     "04:00:00") "nohup: ignoring input\n" AT("04:00:01") "loading\n"),
                 NULL);
}

static void the_start_is_a_guess_only_on_a_weak_sign_after_an_open_death(void **state) {
    (void)state;
    static const struct {
        const char *log;
        enum confidence confidence;
    } cases[] = {
        {OPENING UNCAUGHT(NO_FILE) OPENING UNCAUGHT(GPU_OOM), CONFIDENCE_MEDIUM},
        {OPENING UNCAUGHT(NO_FILE) BANNER UNCAUGHT(GPU_OOM), CONFIDENCE_HIGH},
        {OPENING UNCAUGHT(NO_FILE) WORKER_EXIT OPENING UNCAUGHT(GPU_OOM), CONFIDENCE_HIGH},
        {OPENING STEPS(5) OPENING UNCAUGHT(GPU_OOM), CONFIDENCE_HIGH},
    };
    for (size_t i = 0; i < ARRAY_COUNT(cases); i++) {
        assert_int_equal(diagnose_text(cases[i].log)->diagnosis->confidence, cases[i].confidence);
    }
}

static void a_sign_that_is_not_believed_keeps_the_runs_progress_and_times(void **state) {
    (void)state;
    const struct dlt_report *report = diagnose_text(
        OPENING AT("04:00:00") "step 7 | loss 2.5\n" OPENING AT("04:09:00") "saving\n");
    assert_int_equal(report->progress.step, 7);
    assert_int_equal(report->timing.silent_seconds, 9 * MINUTE);
    report = diagnose_text(OPENING "step 7 | loss 2.5\n" SEGFAULT OPENING
                                   "step 8 | loss 2.5\n" WORKER_EXIT);
    assert_cause(report, "process.segfault");
    assert_int_equal(
        diagnose_text(OPENING "step 7 | loss 2.5\n" BANNER "step 1 | loss 2.5\n" OPENING)
            ->progress.step,
        1);
}

static void what_a_stop_brings_about_is_no_new_run(void **state) {
    (void)state;
    assert_cause(diagnose_text(TIME_LIMIT STEPS(5) SEGFAULT), "scheduler.time-limit");
    assert_cause(diagnose_text(HANDLED("KeyboardInterrupt") UNCAUGHT(
                     "ModuleNotFoundError: No module named 'timm'") WORKER_EXIT),
                 "process.interrupted");
}

static void several_processes_may_each_die(void **state) {
    (void)state;
    assert_cause(diagnose_text("world_size=2\n" UNCAUGHT(GPU_OOM) UNCAUGHT(NO_FILE)),
                 "memory.gpu-oom");
    assert_cause(
        diagnose_text(HEADER HEADER ENTRY_FRAME GPU_OOM "\n" CHATTER(20) UNCAUGHT(NO_FILE)),
        "memory.gpu-oom");
}

static void a_logged_error_may_be_raised_again(void **state) {
    (void)state;
    assert_int_equal(
        diagnose_text("ERROR:root:failed\n" UNCAUGHT(GPU_OOM) UNCAUGHT("RuntimeError: giving up"))
            ->earlier_run_count,
        0);
}

static void only_the_last_runs_deaths_count_as_dying_twice(void **state) {
    (void)state;
    assert_cause(diagnose_text(UNCAUGHT("KeyError: 1") WORKER_EXIT BANNER UNCAUGHT(GPU_OOM)
                                   UNCAUGHT(NO_FILE)),
                 "storage.not-found");
    assert_cause(diagnose_text(UNCAUGHT(GPU_OOM) STEPS(5) HANDLED(NO_FILE)), "memory.gpu-oom");
    assert_cause(diagnose_text(UNCAUGHT(GPU_OOM) UNCAUGHT(NO_FILE) SEGFAULT), "storage.not-found");
    assert_cause(diagnose_text(UNCAUGHT(GPU_OOM) UNCAUGHT("KeyError: 1") UNCAUGHT(GPU_OOM)
                                   UNCAUGHT(NO_FILE)),
                 "storage.not-found");
    assert_cause(diagnose_text(UNCAUGHT(GPU_OOM) UNCAUGHT(NO_FILE) STEPS(5) UNCAUGHT(GPU_OOM)),
                 "memory.gpu-oom");
}

static void the_lowest_ranks_file_is_the_measure_of_the_others(void **state) {
    (void)state;
    struct dlt_job *job = fresh_job();
    add_log(job, "launch.log", "2025-03-09 10:00:00 start\n");
    add_log(job, "workerlog.10", "2025-03-01 10:00:00 start\n" UNCAUGHT(GPU_OOM));
    add_log(job, "workerlog.2", "2025-03-03 10:00:00 start\n" STEPS(5));
    assert_cause(report_of(job), NULL);
    add_log(job, "main.log", "2025-03-01 10:00:00 start\n" UNCAUGHT(NO_FILE));
    assert_cause(report_of(job), "storage.not-found");
}

static void a_file_that_ended_before_a_relaunch_is_stale(void **state) {
    (void)state;
    assert_cause(
        diagnose_ranks(STEPS(5) "nohup: ignoring input\n" AT("04:47:00") "INFO start\n" STEPS(5),
                       AT("04:00:00") "start\n" UNCAUGHT(GPU_OOM)),
        NULL);
}

static void a_rank_that_agrees_on_the_world_size_is_not_stale(void **state) {
    (void)state;
    assert_cause(diagnose_ranks("world_size=1\n", "world_size=1\n" UNCAUGHT(GPU_OOM)),
                 "memory.gpu-oom");
    assert_cause(diagnose_ranks("world_size=2\n", UNCAUGHT(GPU_OOM)), "memory.gpu-oom");
    assert_cause(diagnose_ranks(STEPS(5), "world_size=2\n" UNCAUGHT(GPU_OOM)), "memory.gpu-oom");
}

static void a_launcher_that_restarted_its_workers_may_still_die(void **state) {
    (void)state;
    static const char *const logs[][2] = {
        {WORKER_EXIT TIME_LIMIT, "scheduler.time-limit"},
        {WORKER_EXIT UNCAUGHT(
             "torch.distributed.elastic.multiprocessing.errors.ChildFailedError: "),
         "process.exit"},
        {UNCAUGHT(GPU_OOM) WORKER_EXIT, NULL},
    };
    for (size_t i = 0; i < ARRAY_COUNT(logs); i++) {
        struct dlt_job *job = fresh_job();
        add_log(job, "launcher.log", logs[i][0]);
        add_log(job, "run/attempt_1/1/stdout.log", STEPS(5));
        assert_cause(report_of(job), logs[i][1]);
    }
}

static void what_an_older_rotation_holds_no_longer_counts(void **state) {
    (void)state;
    static const char older[] = UNCAUGHT(GPU_OOM);
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(write(ends[1], older, strlen(older)), strlen(older));
    assert_int_equal(close(ends[1]), 0);
    struct dlt_job *job = fresh_job();
    assert_true(job_read_rotation(job, ends[0], "train.log.1", NULL));
    assert_int_equal(close(ends[0]), 0);
    add_log(job, "train.log", STEPS(1));
    assert_cause(report_of(job), NULL);
}

static void what_introduces_a_traceback_is_no_opening_line(void **state) {
    (void)state;
    static const char ignored[] = "Exception ignored in: <function Loader.__del__ at 0x7f>\n";
    struct dlt_job *job = fresh_job();
    struct dlt_log *log = dlt_job_open_log(job, "train.log", NULL);
    feed_text(log, ignored);
    feed_text(log, HANDLED("KeyError: 1") UNCAUGHT(GPU_OOM));
    feed_text(log, ignored);
    feed_text(log, HANDLED("KeyError: 1") STEPS(1));
    assert_cause(report_of(job), "memory.gpu-oom");
}

static void a_failure_after_a_launchers_account_opens_its_run_again(void **state) {
    (void)state;
    assert_cause(diagnose_text(WORKER_EXIT UNCAUGHT(GPU_OOM) BANNER WORKER_EXIT), "memory.gpu-oom");
}

static void long_work_after_a_sign_is_a_new_run_whatever_is_then_reported(void **state) {
    (void)state;
    assert_int_equal(
        diagnose_text(OPENING UNCAUGHT(GPU_OOM) OPENING STEPS(600) WORKER_EXIT)->earlier_run_count,
        1);
}

static void progress_that_is_relayed_late_is_the_runs_own(void **state) {
    (void)state;
    const struct dlt_report *report =
        diagnose_text(OPENING AT("04:00:00") "step 7 | loss 2.5\n" SEGFAULT OPENING AT(
            "04:09:00") "step 8 | loss 2.5\n" WORKER_EXIT);
    assert_int_equal(moment_face(report->timing.last_progress).tm_min, 9);
}

static void a_launcher_shows_that_there_were_several_processes(void **state) {
    (void)state;
    assert_cause(diagnose_text(UNCAUGHT(GPU_OOM) UNCAUGHT(
                     NO_FILE) "[launch.py] ['python'] exits with return code = 1\n"),
                 "memory.gpu-oom");
    assert_cause(diagnose_text(TIME_LIMIT STEPS(5) UNCAUGHT(NO_FILE) UNCAUGHT(
                     "torch.distributed.elastic.multiprocessing.errors.ChildFailedError: ")),
                 "storage.not-found");
}

static void the_last_death_may_repeat_an_earlier_one(void **state) {
    (void)state;
    assert_cause(diagnose_text(UNCAUGHT("KeyError: 1") UNCAUGHT(GPU_OOM) UNCAUGHT("KeyError: 1")),
                 "code.exception");
}

static void a_launchers_own_log_is_no_measure_of_the_ranks(void **state) {
    (void)state;
    struct dlt_job *job = fresh_job();
    add_log(job, "launch.log", "2025-03-09 10:00:00 start\n");
    add_log(job, "workerlog.0", "2025-03-01 10:00:00 start\n" UNCAUGHT(GPU_OOM));
    assert_cause(report_of(job), "memory.gpu-oom");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_opening_line_starts_a_new_run),
        cmocka_unit_test(a_mere_echo_of_the_opening_erases_no_death),
        cmocka_unit_test(another_ranks_opening_line_does_not),
        cmocka_unit_test(a_progress_line_is_no_opening_line),
        cmocka_unit_test(what_follows_a_failure_is_no_opening_line),
        cmocka_unit_test(a_banner_starts_a_new_run),
        cmocka_unit_test(a_slow_ranks_banner_does_not_hide_the_cause),
        cmocka_unit_test(a_run_that_the_launcher_closed_stays_closed),
        cmocka_unit_test(progress_after_a_workers_reported_failure_is_a_restart),
        cmocka_unit_test(a_truncated_file_starts_afresh),
        cmocka_unit_test(a_stopped_job_is_over),
        cmocka_unit_test(one_process_dies_once),
        cmocka_unit_test(the_newest_of_many_wordings_is_kept),
        cmocka_unit_test(a_rank_file_from_another_day_is_stale),
        cmocka_unit_test(a_rank_beyond_the_world_size_is_stale),
        cmocka_unit_test(only_the_last_attempt_counts),
        cmocka_unit_test(a_start_is_believed_once_something_comes_of_it),
        cmocka_unit_test(a_slow_ranks_own_fallout_starts_no_run),
        cmocka_unit_test(fallout_after_a_launchers_account_does_not_reopen_its_run),
        cmocka_unit_test(a_banner_from_before_the_death_is_a_replay),
        cmocka_unit_test(the_start_is_a_guess_only_on_a_weak_sign_after_an_open_death),
        cmocka_unit_test(a_sign_that_is_not_believed_keeps_the_runs_progress_and_times),
        cmocka_unit_test(what_a_stop_brings_about_is_no_new_run),
        cmocka_unit_test(several_processes_may_each_die),
        cmocka_unit_test(a_logged_error_may_be_raised_again),
        cmocka_unit_test(only_the_last_runs_deaths_count_as_dying_twice),
        cmocka_unit_test(the_lowest_ranks_file_is_the_measure_of_the_others),
        cmocka_unit_test(a_file_that_ended_before_a_relaunch_is_stale),
        cmocka_unit_test(a_rank_that_agrees_on_the_world_size_is_not_stale),
        cmocka_unit_test(a_launcher_that_restarted_its_workers_may_still_die),
        cmocka_unit_test(what_an_older_rotation_holds_no_longer_counts),
        cmocka_unit_test(what_introduces_a_traceback_is_no_opening_line),
        cmocka_unit_test(a_failure_after_a_launchers_account_opens_its_run_again),
        cmocka_unit_test(long_work_after_a_sign_is_a_new_run_whatever_is_then_reported),
        cmocka_unit_test(progress_that_is_relayed_late_is_the_runs_own),
        cmocka_unit_test(a_launcher_shows_that_there_were_several_processes),
        cmocka_unit_test(the_last_death_may_repeat_an_earlier_one),
        cmocka_unit_test(a_launchers_own_log_is_no_measure_of_the_ranks),
    };
    return cmocka_run_group_tests(tests, NULL, release_diagnoses);
}
