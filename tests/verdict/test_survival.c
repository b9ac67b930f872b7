#include "base/array.h"
#include "support/diagnose.h"

#define IGNORED "Exception ignored in: <function Loader.__del__ at 0x7f>\n"
#define SIDE_THREAD "Exception in thread Thread-2:\n"

static void an_ignored_exception_is_survived(void **state) {
    (void)state;
    assert_cause(diagnose_text(STEPS(3) IGNORED HANDLED("KeyError: 1")), NULL);
    assert_cause(diagnose_text(UNCAUGHT(NO_FILE) IGNORED HANDLED(GPU_OOM)), "storage.not-found");
    assert_cause(diagnose_text(IGNORED HANDLED("KeyError: 1") UNCAUGHT(GPU_OOM)), "memory.gpu-oom");
}

static void a_handled_traceback_is_survived_by_progress(void **state) {
    (void)state;
    assert_cause(diagnose_text(HANDLED(GPU_OOM) STEPS(3)), NULL);
    assert_cause(diagnose_text(HANDLED(GPU_OOM) STEPS(1)), "memory.gpu-oom");
    assert_cause(diagnose_text(HANDLED(GPU_OOM) CHATTER(300)), "memory.gpu-oom");
}

static void buffered_output_does_not_outlive_an_uncaught_exception(void **state) {
    (void)state;
    assert_cause(diagnose_text(UNCAUGHT(GPU_OOM) STEPS(80) "Done.\n"), "memory.gpu-oom");
    assert_cause(diagnose_text(UNCAUGHT(GPU_OOM) STEPS(600)), NULL);
    assert_cause(
        diagnose_text(UNCAUGHT(GPU_OOM) CHATTER(300) "Process finished with exit code 1\n"),
        "memory.gpu-oom");
}

static void empty_lines_are_no_distance(void **state) {
    (void)state;
    assert_cause(diagnose_text(IGNORED "\n\n\n\n\n\n" HANDLED("KeyError: 1")), NULL);
}

static void indented_progress_is_no_part_of_a_message(void **state) {
    (void)state;
    assert_cause(
        diagnose_text(HANDLED(GPU_OOM) " 10%|#   | 1/10\n 20%|##  | 2/10\n 30%|### | 3/10\n"),
        NULL);
}

static void an_error_that_was_survived_before_fails_no_job(void **state) {
    (void)state;
    assert_cause(diagnose_text(HANDLED(NO_FILE) STEPS(5) HANDLED(NO_FILE)), NULL);
    assert_cause(diagnose_text(HANDLED(NO_FILE) STEPS(5) UNCAUGHT(NO_FILE)), "storage.not-found");
}

static void word_of_success_outweighs_only_a_handled_error(void **state) {
    (void)state;
    assert_cause(diagnose_text(HANDLED(NO_FILE) "Training completed.\n"), NULL);
    assert_cause(diagnose_text(UNCAUGHT(NO_FILE) "Training completed.\n"), "storage.not-found");
}

static void progress_after_a_start_up_error_is_another_runs(void **state) {
    (void)state;
    assert_cause(diagnose_text(UNCAUGHT("ModuleNotFoundError: No module named 'timm'") STEPS(5)),
                 NULL);
}

static void training_outlives_a_side_process_that_crashed(void **state) {
    (void)state;
    assert_cause(diagnose_text("Fatal Python error: Segmentation fault\n" STEPS(2)),
                 "process.segfault");
    assert_cause(diagnose_text("Fatal Python error: Segmentation fault\n" STEPS(60)), NULL);
}

static void a_long_message_is_no_sign_of_life(void **state) {
    (void)state;
    struct dlt_job *job = fresh_job();
    struct dlt_log *log = dlt_job_open_log(job, "train.log", NULL);
    feed_text(log, UNCAUGHT("KeyError: keys differ"));
    for (int i = 0; i < 400; i++) {
        feed_text(log, "\tlayers.weight\n");
    }
    assert_cause(report_of(job), "code.exception");
}

static void only_training_outlives_a_fatal_line(void **state) {
    (void)state;
    assert_cause(diagnose_text(TIME_LIMIT CHATTER(300)), "scheduler.time-limit");
    assert_cause(diagnose_text(TIME_LIMIT STEPS(600)), NULL);
}

static void a_warning_cannot_fail_a_job(void **state) {
    (void)state;
    assert_cause(diagnose_text("WARNING: CUDA out of memory. Tried to allocate 2.00 GiB.\n"), NULL);
    assert_cause(diagnose_text("WARNING: probe failed\n" HANDLED(NO_FILE)), NULL);
    assert_cause(diagnose_text("WARNING: slow disk\n" HANDLED(GPU_OOM)), "memory.gpu-oom");
    assert_cause(diagnose_text("WARNING: slow disk\n" UNCAUGHT(NO_FILE)), "storage.not-found");
}

static void a_side_thread_explains_only_a_death_with_no_reason(void **state) {
    (void)state;
    assert_cause(diagnose_text(SIDE_THREAD HANDLED(NO_FILE)), NULL);
    assert_cause(diagnose_text(SIDE_THREAD HANDLED(NO_FILE) SIGTERM_BLOCK), "storage.not-found");
    assert_cause(diagnose_text(SIDE_THREAD HANDLED(NO_FILE) TIME_LIMIT), "scheduler.time-limit");
}

static void a_failed_probe_gives_way_to_the_real_death(void **state) {
    (void)state;
    assert_cause(diagnose_text(HANDLED(NO_FILE) CHATTER(2) UNCAUGHT("KeyError: 1")),
                 "code.exception");
}

static void progress_in_another_log_rescues_a_handled_traceback(void **state) {
    (void)state;
    struct dlt_job *job = fresh_job();
    add_log(job, "job.err", HANDLED(NO_FILE));
    add_log(job, "job.out", STEPS(50));
    assert_cause(report_of(job), NULL);
    job = fresh_job();
    add_log(job, "job.err", UNCAUGHT(NO_FILE));
    add_log(job, "job.out", STEPS(50));
    assert_cause(report_of(job), "storage.not-found");
    assert_int_equal(report_of(job)->progress.step, 50);
}

static void progress_in_another_log_does_not_undo_a_death(void **state) {
    (void)state;
    static const char *const deaths[][2] = {
        {"job.sh: line 9:   812 Killed    python train.py\n", "process.killed"},
        {"Error executing job with overrides: []\n" HANDLED(NO_FILE), "storage.not-found"},
        {HANDLED(GPU_OOM), "memory.gpu-oom"},
    };
    for (size_t i = 0; i < ARRAY_COUNT(deaths); i++) {
        struct dlt_job *job = fresh_job();
        add_log(job, "job.err", deaths[i][0]);
        add_log(job, "job.out", STEPS(50));
        assert_cause(report_of(job), deaths[i][1]);
    }
}

static void a_blank_log_tells_nothing(void **state) {
    (void)state;
    assert_int_equal(diagnose_text(" \n\t\n")->outcome, DLT_UNKNOWN);
    assert_int_equal(diagnose_text("start\n  \n")->last_line.line, 1);
}

static void quoted_source_is_no_error(void **state) {
    (void)state;
    assert_cause(diagnose_text("raise RuntimeError('CUDA out of memory. Tried to allocate')\n"),
                 NULL);
}

static void the_exit_status_settles_it(void **state) {
    (void)state;
    struct dlt_job *job = fresh_job();
    add_log(job, "train.log", HANDLED(NO_FILE));
    assert_true(dlt_job_set_exit_status(job, "0"));
    assert_cause(report_of(job), NULL);
    assert_true(report_of(job)->exited_well);
    job = fresh_job();
    add_log(job, "train.log", STEPS(5));
    assert_false(dlt_job_set_exit_status(job, "soon"));
    assert_true(dlt_job_set_exit_status(job, "137"));
    assert_cause(report_of(job), "process.killed");
    assert_int_equal(report_of(job)->diagnosis->confidence, CONFIDENCE_LOW);
}

static void a_site_may_make_a_warning_of_what_no_log_shows(void **state) {
    (void)state;
    struct dlt_job *job = fresh_job_with_rules(
        "schema: 1\nrules:\n- {id: job-exit, override: true, trigger: exit, role: warning,\n"
        "   cause: process.exit, title: Exited}\n");
    add_log(job, "train.log", STEPS(5));
    assert_true(dlt_job_set_exit_status(job, "3"));
    const struct dlt_report *report = report_of(job);
    assert_cause(report, NULL);
    assert_int_equal(report->warning_count, 1);
}

static void an_exit_that_a_site_calls_a_clue_still_fails_the_job(void **state) {
    (void)state;
    struct dlt_job *job = fresh_job_with_rules("schema: 1\nrules:\n- {id: job-exit, override: "
                                               "true, role: clue, cause: site.a, title: T}\n");
    add_log(job, "train.log", STEPS(5));
    assert_true(dlt_job_set_exit_status(job, "3"));
    assert_cause(report_of(job), "site.a");
}

#define LOGGED "2025-03-01 04:12:09 ERROR train: the upload failed\n"
#define RECORD "2025-03-01 04:12:10 INFO train: evaluating\n"
#define NO_MODULE "ModuleNotFoundError: No module named 'timm'"
#define FIT_STOPPED "`Trainer.fit` stopped: `max_epochs=10` reached.\n"
#define KILLED "job.sh: line 9:   812 Killed    python train.py\n"

static const struct dlt_report *diagnose_exit(const char *log, const char *status) {
    struct dlt_job *job = fresh_job();
    add_log(job, "train.log", log);
    assert_true(dlt_job_set_exit_status(job, status));
    return report_of(job);
}

static void a_logged_error_is_outlived_by_the_loggers_next_record(void **state) {
    (void)state;
    const struct dlt_report *report = diagnose_text(LOGGED UNCAUGHT(GPU_OOM) RECORD);
    assert_cause(report, NULL);
    assert_contains(report->doubt, "logger went on");
    assert_cause(diagnose_text(LOGGED UNCAUGHT(GPU_OOM)), "memory.gpu-oom");
    assert_cause(diagnose_text(LOGGED ON_RANK(1, GPU_OOM) RECORD), "memory.gpu-oom");
    assert_cause(diagnose_text(LOGGED HANDLED(GPU_OOM) RECORD SEGFAULT), "memory.gpu-oom");
}

#define ANSWERS "answered at 66.1 tok/s\nanswered at 70.3 tok/s\nanswered at 52.9 tok/s\n"

static void a_traceback_behind_a_label_is_a_quotation(void **state) {
    (void)state;
    assert_cause(diagnose_text("stderr: " UNCAUGHT(NO_FILE) ANSWERS ANSWERS), NULL);
    assert_cause(diagnose_text("stderr: " UNCAUGHT(NO_FILE)), "storage.not-found");
    assert_cause(diagnose_text(UNCAUGHT(NO_FILE) ANSWERS ANSWERS), "storage.not-found");
}

static void a_message_with_no_traceback_is_outlived_by_a_word_only_if_it_is_routine(void **state) {
    (void)state;
    const struct dlt_report *report =
        diagnose_text("job.sh: line 3: torchrun: command not found\n" RECORD);
    assert_cause(report, NULL);
    report = diagnose_text("CUDA out of memory. Tried to allocate 2.00 GiB\n" RECORD);
    assert_cause(report, "memory.gpu-oom");
    assert_cause(diagnose_text(HANDLED(GPU_OOM) RECORD), NULL);
}

static void only_what_may_have_been_a_death_is_a_doubt(void **state) {
    (void)state;
    assert_null(diagnose_text(SIDE_THREAD HANDLED(NO_FILE) RECORD)->doubt);
    assert_null(diagnose_text(HANDLED(NO_FILE) STEPS(5))->doubt);
    assert_contains(diagnose_text(SIDE_THREAD HANDLED(NO_FILE))->survived[0].reason, "side thread");
    assert_contains(diagnose_text(SIDE_THREAD HANDLED(NO_FILE) RECORD)->survived[0].reason,
                    "logger");
}

static void a_scripts_claim_outweighs_only_an_error_that_looks_handled(void **state) {
    (void)state;
    assert_cause(diagnose_text(HANDLED(GPU_OOM) "Training completed.\n"), "memory.gpu-oom");
    assert_cause(diagnose_text(HANDLED("KeyError: 1") "Training completed.\n"), "code.exception");
    assert_cause(
        diagnose_text("job.sh: line 3: torchrun: command not found\nTraining completed.\n"),
        "env.command");
    assert_cause(diagnose_text(LOGGED HANDLED(GPU_OOM) "Training completed.\n"), NULL);
    assert_cause(diagnose_text(HANDLED(GPU_OOM) FIT_STOPPED), NULL);
    assert_cause(diagnose_text(HANDLED(NO_FILE)), "storage.not-found");
}

static void progress_before_an_error_in_its_own_log_rescues_nothing(void **state) {
    (void)state;
    assert_cause(diagnose_text(STEPS(5) HANDLED(NO_FILE)), "storage.not-found");
}

static void a_process_that_prints_many_tracebacks_is_doubted_only_for_the_vague_ones(void **state) {
    (void)state;
    static const char *const errors[][2] = {{"KeyError: 1", NULL}, {GPU_OOM, "memory.gpu-oom"}};
    for (size_t i = 0; i < ARRAY_COUNT(errors); i++) {
        struct dlt_job *job = fresh_job();
        struct dlt_log *log = dlt_job_open_log(job, "train.log", NULL);
        for (int traceback = 0; traceback < 3; traceback++) {
            feed_text(log, "(Judge pid=7) " HEADER
                           "(Judge pid=7)   File \"a.py\", line 8, in score\n(Judge pid=7) ");
            feed_text(log, errors[i][0]);
            feed_text(log, "\n" CHATTER(20));
        }
        assert_cause(report_of(job), errors[i][1]);
    }
}

static void a_non_zero_status_blames_the_last_error_that_nothing_outlived(void **state) {
    (void)state;
    assert_cause(diagnose_exit(LOGGED HANDLED(GPU_OOM) RECORD CHATTER(900), "1"), "memory.gpu-oom");
    assert_cause(diagnose_exit(HANDLED(GPU_OOM) STEPS(5), "1"), "memory.gpu-oom");
    assert_cause(diagnose_exit(HANDLED(GPU_OOM) STEPS(600), "1"), "process.exit");
    assert_cause(diagnose_exit(IGNORED HANDLED(GPU_OOM), "1"), "process.exit");
    assert_cause(diagnose_exit(UNCAUGHT(GPU_OOM), "0"), "memory.gpu-oom");
}

static void what_is_known_to_be_harmless_says_so(void **state) {
    (void)state;
    assert_contains(
        diagnose_text("E cuda_fft.cc:607] Unable to register cuFFT factory: Attempting to register "
                      "factory for plugin cuFFT when one has already been registered\n")
            ->survived[0]
            .reason,
        "harmless");
}

static void only_a_process_that_flushed_nothing_is_outlived_by_a_little_work(void **state) {
    (void)state;
    assert_cause(diagnose_text(KILLED STEPS(5)), NULL);
    assert_cause(diagnose_text("Process finished with exit code 3\n" STEPS(5)), NULL);
    assert_cause(diagnose_text(TIME_LIMIT STEPS(5)), "scheduler.time-limit");
    assert_cause(diagnose_text(OOM_KILL STEPS(5)), "memory.host-oom");
    assert_cause(diagnose_text(UNCAUGHT("RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED")
                                   STEPS(5)),
                 "gpu.library");
    assert_cause(diagnose_text("step 1 | loss 2.5\n" UNCAUGHT(NO_MODULE) STEPS(5)),
                 "env.missing-module");
    assert_cause(diagnose_text(SEGFAULT "copy 1 of 9 ok\ncopy 2 of 9 ok\ncopy 3 of 9 ok\n"),
                 "process.segfault");
}

#define THREE_MORE_STEPS "step 601 | loss 2.5\nstep 602 | loss 2.5\nstep 603 | loss 2.5\n"

static void a_job_whose_side_processes_die_outlives_the_next_one_too(void **state) {
    (void)state;
    assert_cause(diagnose_text(ON_RANK(1, "KeyError: 1") STEPS(600) ON_RANK(1, "KeyError: 1")
                                   THREE_MORE_STEPS),
                 NULL);
    assert_cause(diagnose_text(SEGFAULT STEPS(600) SEGFAULT THREE_MORE_STEPS ON_RANK(
                     1, "KeyError: 1") THREE_MORE_STEPS),
                 NULL);
}

static void a_death_that_was_outlived_proves_nothing_of_a_later_error(void **state) {
    (void)state;
    assert_cause(diagnose_text(SEGFAULT STEPS(5) LOGGED HANDLED(GPU_OOM) RECORD), NULL);
}

static void only_work_after_its_death_speaks_for_a_rank(void **state) {
    (void)state;
    struct dlt_job *job = fresh_job();
    struct dlt_log *log = dlt_job_open_log(job, "train.log", NULL);
    feed_text(log, "[rank2]:" SEGFAULT "[rank1]:step 1 | loss 2.5\n[rank1]:" SEGFAULT);
    feed_text(log,
              "[rank2]:step 2 | loss 2.5\n[rank2]:step 3 | loss 2.5\n[rank2]:step 4 | loss 2.5\n");
    assert_blame(report_of(job), "process.segfault", 1);
}

static void an_error_that_proves_no_death_gives_way_to_another_ranks_crash(void **state) {
    (void)state;
    static const char *const logs[][2] = {
        {"[rank0]:" GPU_OOM "\n[rank1]:" SEGFAULT, "process.segfault"},
        {"[rank1]:" GPU_OOM "\n[rank1]:" SEGFAULT, "memory.gpu-oom"},
        {GPU_OOM "\n[rank1]:" SEGFAULT, "memory.gpu-oom"},
        {"[rank0]:" GPU_OOM "\n" SEGFAULT, "memory.gpu-oom"},
        {"[rank0]:" GPU_OOM "\n" ON_RANK(1, PEER_LOST), "memory.gpu-oom"},
        {"[rank0]:" GPU_OOM "\n" ON_RANK(1, "KeyboardInterrupt"), "memory.gpu-oom"},
        {"[rank0]:" GPU_OOM "\n[rank0]:" SEGFAULT "[rank1]:" SEGFAULT, "memory.gpu-oom"},
        {"[rank0]:no kernel image is available for execution\n" ON_RANK(
             1, "RuntimeError: CUDA error: CUBLAS_STATUS_EXECUTION_FAILED"),
         "gpu.driver"},
    };
    for (size_t i = 0; i < ARRAY_COUNT(logs); i++) {
        assert_cause(diagnose_text(logs[i][0]), logs[i][1]);
    }
}

static void an_error_after_word_of_a_lost_worker_may_be_that_workers(void **state) {
    (void)state;
    assert_cause(diagnose_text(WORKER_EXIT HANDLED(NO_FILE) CHATTER(20) UNCAUGHT("KeyError: 1")),
                 "storage.not-found");
    assert_cause(diagnose_nodes(WORKER_EXIT, HANDLED(NO_FILE) SEGFAULT), "process.segfault");
    assert_cause(diagnose_text(SEGFAULT HANDLED(NO_FILE)), "process.segfault");
    assert_cause(
        diagnose_text("Process finished with exit code 3\n" STEPS(5) HANDLED(NO_FILE) SEGFAULT),
        "process.segfault");
}

static void a_launchers_report_is_no_death_of_a_ranks_own(void **state) {
    (void)state;
    assert_cause(diagnose_text("[rank0]:" GPU_OOM "\n" SUMMARY(0, 0, -15) "[rank1]:" SEGFAULT),
                 "process.segfault");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ignored_exception_is_survived),
        cmocka_unit_test(a_handled_traceback_is_survived_by_progress),
        cmocka_unit_test(buffered_output_does_not_outlive_an_uncaught_exception),
        cmocka_unit_test(empty_lines_are_no_distance),
        cmocka_unit_test(indented_progress_is_no_part_of_a_message),
        cmocka_unit_test(an_error_that_was_survived_before_fails_no_job),
        cmocka_unit_test(word_of_success_outweighs_only_a_handled_error),
        cmocka_unit_test(progress_after_a_start_up_error_is_another_runs),
        cmocka_unit_test(training_outlives_a_side_process_that_crashed),
        cmocka_unit_test(a_long_message_is_no_sign_of_life),
        cmocka_unit_test(only_training_outlives_a_fatal_line),
        cmocka_unit_test(a_warning_cannot_fail_a_job),
        cmocka_unit_test(a_side_thread_explains_only_a_death_with_no_reason),
        cmocka_unit_test(a_failed_probe_gives_way_to_the_real_death),
        cmocka_unit_test(progress_in_another_log_rescues_a_handled_traceback),
        cmocka_unit_test(progress_in_another_log_does_not_undo_a_death),
        cmocka_unit_test(a_blank_log_tells_nothing),
        cmocka_unit_test(quoted_source_is_no_error),
        cmocka_unit_test(the_exit_status_settles_it),
        cmocka_unit_test(an_exit_that_a_site_calls_a_clue_still_fails_the_job),
        cmocka_unit_test(a_site_may_make_a_warning_of_what_no_log_shows),
        cmocka_unit_test(a_traceback_behind_a_label_is_a_quotation),
        cmocka_unit_test(a_logged_error_is_outlived_by_the_loggers_next_record),
        cmocka_unit_test(a_message_with_no_traceback_is_outlived_by_a_word_only_if_it_is_routine),
        cmocka_unit_test(only_what_may_have_been_a_death_is_a_doubt),
        cmocka_unit_test(a_scripts_claim_outweighs_only_an_error_that_looks_handled),
        cmocka_unit_test(progress_before_an_error_in_its_own_log_rescues_nothing),
        cmocka_unit_test(a_process_that_prints_many_tracebacks_is_doubted_only_for_the_vague_ones),
        cmocka_unit_test(a_non_zero_status_blames_the_last_error_that_nothing_outlived),
        cmocka_unit_test(what_is_known_to_be_harmless_says_so),
        cmocka_unit_test(only_a_process_that_flushed_nothing_is_outlived_by_a_little_work),
        cmocka_unit_test(a_job_whose_side_processes_die_outlives_the_next_one_too),
        cmocka_unit_test(a_death_that_was_outlived_proves_nothing_of_a_later_error),
        cmocka_unit_test(only_work_after_its_death_speaks_for_a_rank),
        cmocka_unit_test(an_error_that_proves_no_death_gives_way_to_another_ranks_crash),
        cmocka_unit_test(an_error_after_word_of_a_lost_worker_may_be_that_workers),
        cmocka_unit_test(a_launchers_report_is_no_death_of_a_ranks_own),
    };
    return cmocka_run_group_tests(tests, NULL, release_diagnoses);
}
