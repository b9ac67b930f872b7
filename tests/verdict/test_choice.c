#include "base/array.h"
#include "support/diagnose.h"

static void a_cause_beats_the_fallout_before_and_after_it(void **state) {
    (void)state;
    const struct dlt_report *report = diagnose_text(STEPS(7) ON_RANK(0, PEER_LOST) ON_RANK(
        2, GPU_OOM) ON_RANK(1, PEER_LOST) SUMMARY(2, 2, 1) TIME_LIMIT);
    assert_cause(report, "memory.gpu-oom");
    assert_int_equal(report->diagnosis->rank, 2);
    assert_string_equal(report->diagnosis->host, "gpu-02");
    assert_int_equal(report->diagnosis->finding.evidence.line, 13);
    assert_int_equal(report->progress.step, 7);
    assert_int_equal(report->consequence_count, 3);
}

static void what_follows_a_stop_is_its_consequence(void **state) {
    (void)state;
    assert_cause(diagnose_text(TIME_LIMIT UNCAUGHT(NO_FILE)), "scheduler.time-limit");
}

static void the_kill_after_a_stop_explains_nothing(void **state) {
    (void)state;
    assert_cause(
        diagnose_text(
            "*** An error occurred in MPI_Bcast\nslurmstepd: error: *** STEP 7.0 ON gpu-01 "
            "CANCELLED AT 2025-03-01T04:12:09 ***\nsrun: error: gpu-01: task 0: Killed\n"),
        "distributed.collective");
}

static void an_assertion_gives_the_advice_and_its_exception_the_line(void **state) {
    (void)state;
    const struct dlt_report *report =
        diagnose_text("Loss.cu:240: Assertion `t >= 0 && t < n_classes` failed.\n" UNCAUGHT(
            "RuntimeError: CUDA error: device-side assert triggered"));
    assert_string_equal(report->diagnosis->finding.rule, "cuda-assert-label");
    assert_contains(report->diagnosis->finding.evidence.text, "device-side assert triggered");
    assert_contains(report->diagnosis->explanation, "t < n_classes");
    assert_int_equal(report->consequence_count, 0);
}

static void a_wrapper_in_a_ranks_file_does_not_hide_what_it_wraps(void **state) {
    (void)state;
    struct dlt_job *job = fresh_job();
    add_log(job, "workerlog.0",
            UNCAUGHT("RuntimeError: In user code:") INNER_FRAME "OddError: no luck\n");
    assert_string_equal(report_of(job)->diagnosis->finding.evidence.text, "OddError: no luck");
}

static void proof_may_come_last(void **state) {
    (void)state;
    assert_cause(diagnose_text("Killed\nslurmstepd: error: Detected 1 oom_kill event in "
                               "StepId=7.batch. Some of the step tasks have been OOM Killed.\n"),
                 "memory.host-oom");
}

static void a_cancel_after_a_task_failed_is_clean_up(void **state) {
    (void)state;
    assert_cause(diagnose_text(SUMMARY(0, 0, 3) "slurmstepd: error: *** STEP 7.0 ON gpu-01 "
                                                "CANCELLED AT 2025-03-01T04:12:09 ***\n"),
                 "process.exit");
}

static void a_victims_abort_does_not_hide_the_crash(void **state) {
    (void)state;
    const struct dlt_report *report =
        diagnose_text(ON_RANK(0, PEER_LOST) SUMMARY(0, 0, -6) SUMMARY(3, 3, -9) SUMMARY(1, 1, -15));
    assert_cause(report, "process.killed");
    assert_int_equal(report->diagnosis->rank, 3);
}

static void a_kill_on_one_node_beats_the_timeouts_on_another(void **state) {
    (void)state;
    struct dlt_job *job = fresh_job();
    add_log(job, "node0.log", ON_RANK(0, TIMEOUT));
    add_log(job, "node1.log", SUMMARY(3, 1, -9));
    assert_cause(report_of(job), "process.killed");
}

static void a_silent_exit_beats_its_victims(void **state) {
    (void)state;
    const struct dlt_report *report =
        diagnose_text(ON_RANK(0, PEER_LOST) SUMMARY(0, 0, 1) SUMMARY(1, 1, 3));
    assert_cause(report, "process.exit");
    assert_int_equal(report->diagnosis->rank, 1);
}

static void the_one_silent_rank_is_blamed_for_a_hang(void **state) {
    (void)state;
    const struct dlt_report *report =
        diagnose_text(ON_RANK(0, TIMEOUT) ON_RANK(2, TIMEOUT) SUMMARY(1, 1, -15));
    assert_cause(report, "distributed.timeout");
    assert_int_equal(report->diagnosis->rank, 1);
    assert_string_equal(report->diagnosis->host, "gpu-01");
}

static void no_rank_is_blamed_when_several_are_silent(void **state) {
    (void)state;
    const struct dlt_report *report = diagnose_text("world_size=4\n" ON_RANK(0, PEER_LOST)
                                                        ON_RANK(2, PEER_LOST) SUMMARY(0, 0, 1));
    assert_cause(report, "distributed.peer-lost");
    assert_int_equal(report->diagnosis->rank, UNKNOWN_NUMBER);
    assert_null(report->diagnosis->host);
}

static void the_rank_that_is_behind_is_blamed(void **state) {
    (void)state;
    struct dlt_job *job = fresh_job_with_rules(
        "schema: 1\nrules:\n- {id: site.wait, cause: distributed.timeout, role: symptom,\n"
        "   title: Waited, patterns: ['gave up waiting at (?<sequence>\\d+)']}\n");
    add_log(job, "train.log",
            "[rank0]:gave up waiting at 9\n[rank1]:gave up waiting at 8\n"
            "[rank2]:gave up waiting at 9\n");
    assert_int_equal(report_of(job)->diagnosis->rank, 1);
}

static void a_local_rank_becomes_the_global_one(void **state) {
    (void)state;
    const struct dlt_report *report =
        diagnose_text("[default1]:" GPU_OOM "\n" SUMMARY(5, 1, 1) SUMMARY(4, 0, -15));
    assert_int_equal(report->diagnosis->rank, 5);
}

static void sigterm_names_the_rank_that_died_silently(void **state) {
    (void)state;
    struct dlt_job *job = fresh_job();
    add_log(job, "launch.log",
            "ABORT!!! Out of all 2 trainers, the trainer process with rank=[1]\n");
    add_log(job, "workerlog.0", "FatalError: `Termination signal` is detected\n");
    add_log(job, "workerlog.1", STEPS(5));
    const struct diagnosis *diagnosis = report_of(job)->diagnosis;
    assert_int_equal(diagnosis->rank, 1);
    assert_contains(diagnosis->explanation, "RAM");
}

static void sigterm_blames_only_a_rank_whose_log_is_there(void **state) {
    (void)state;
    struct dlt_job *job = fresh_job();
    add_log(job, "workerlog.1", "FatalError: `Termination signal` is detected\n");
    assert_int_equal(report_of(job)->diagnosis->rank, UNKNOWN_NUMBER);
    add_log(job, "workerlog.0", STEPS(5));
    assert_int_equal(report_of(job)->diagnosis->rank, 0);
}

static void a_clue_explains_only_what_follows_without_progress(void **state) {
    (void)state;
    static const char rules[] =
        "schema: 1\nrules:\n- {id: site.dll, cause: env.shared-library, role: clue, title: DLL,\n"
        "   patterns: ['plug-in is missing'], explains: [process.segfault]}\n";
    static const char *const logs[][2] = {
        {"plug-in is missing\n", NULL},
        {"plug-in is missing\nSegmentation fault\n", "env.shared-library"},
        {"plug-in is missing\n" STEPS(5) "Segmentation fault\n", "process.segfault"},
        {"plug-in is missing\nKilled\n", "process.killed"},
    };
    for (size_t i = 0; i < ARRAY_COUNT(logs); i++) {
        struct dlt_job *job = fresh_job_with_rules(rules);
        add_log(job, "train.log", logs[i][0]);
        assert_cause(report_of(job), logs[i][1]);
    }
}

static void the_order_of_logs_does_not_matter(void **state) {
    (void)state;
    static const char *const logs[][2] = {{"workerlog.0", UNCAUGHT(PEER_LOST)},
                                          {"workerlog.1", UNCAUGHT(NO_FILE)},
                                          {"workerlog.2", UNCAUGHT(GPU_OOM)}};
    for (size_t first = 0; first < 3; first++) {
        struct dlt_job *job = fresh_job();
        for (size_t i = 0; i < 3; i++) {
            add_log(job, logs[(first + i) % 3][0], logs[(first + i) % 3][1]);
        }
        const struct diagnosis *diagnosis = report_of(job)->diagnosis;
        assert_int_equal(diagnosis->rank, 1);
        assert_int_equal(diagnosis->confidence, CONFIDENCE_MEDIUM);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cause_beats_the_fallout_before_and_after_it),
        cmocka_unit_test(what_follows_a_stop_is_its_consequence),
        cmocka_unit_test(the_kill_after_a_stop_explains_nothing),
        cmocka_unit_test(an_assertion_gives_the_advice_and_its_exception_the_line),
        cmocka_unit_test(a_wrapper_in_a_ranks_file_does_not_hide_what_it_wraps),
        cmocka_unit_test(proof_may_come_last),
        cmocka_unit_test(a_cancel_after_a_task_failed_is_clean_up),
        cmocka_unit_test(a_victims_abort_does_not_hide_the_crash),
        cmocka_unit_test(a_kill_on_one_node_beats_the_timeouts_on_another),
        cmocka_unit_test(a_silent_exit_beats_its_victims),
        cmocka_unit_test(the_one_silent_rank_is_blamed_for_a_hang),
        cmocka_unit_test(no_rank_is_blamed_when_several_are_silent),
        cmocka_unit_test(the_rank_that_is_behind_is_blamed),
        cmocka_unit_test(a_local_rank_becomes_the_global_one),
        cmocka_unit_test(sigterm_names_the_rank_that_died_silently),
        cmocka_unit_test(sigterm_blames_only_a_rank_whose_log_is_there),
        cmocka_unit_test(a_clue_explains_only_what_follows_without_progress),
        cmocka_unit_test(the_order_of_logs_does_not_matter),
    };
    return cmocka_run_group_tests(tests, NULL, release_diagnoses);
}
