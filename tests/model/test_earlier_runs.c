#include "support/diagnose.h"

#include <stdlib.h>

#define RUN(ending) "nohup: ignoring input\n" STEPS(5) ending
#define HYDRA_TRIAL(number, overrides)                                                             \
    "[2025-03-01 04:12:09,123][HYDRA] \t#" #number " : " overrides "\n" STEPS(3)
#define OPTUNA_DONE(number)                                                                        \
    "[I 2025-03-01 04:12:09,123] Trial " #number " finished with value: 0.4 and parameters: {}\n"
#define OPTUNA_FAILED(number)                                                                      \
    "[W 2025-03-01 04:12:09,123] Trial " #number                                                   \
    " failed with parameters: {} because of the following error: ValueError('bad')\n" HANDLED(     \
        "ValueError: bad")
#define PREEMPTED                                                                                  \
    "slurmstepd: error: *** JOB 7 ON gpu-01 CANCELLED AT 2025-03-01T04:12:09 DUE TO PREEMPTION "   \
    "***\n"
#define SERVER_DOWN                                                                                \
    "requests.exceptions.HTTPError: 503 Server Error: Service Unavailable for url: "               \
    "https://example.org/a"

static void each_earlier_run_has_its_own_cause(void **state) {
    (void)state;
    const struct dlt_report *report =
        diagnose_text(RUN(UNCAUGHT(GPU_OOM)) RUN(PREEMPTED) RUN(UNCAUGHT(NO_FILE)));
    assert_cause(report, "storage.not-found");
    assert_int_equal(report->earlier_run_count, 2);
    assert_string_equal(report->earlier_runs[0].label, "run 1");
    assert_string_equal(report->earlier_runs[0].cause, "memory.gpu-oom");
    assert_string_equal(report->earlier_runs[1].cause, "scheduler.preempted");
    assert_int_equal(report->diagnosis->deaths, 1);
}

static void a_failure_that_keeps_coming_back_is_not_worth_a_retry(void **state) {
    (void)state;
    assert_int_equal(diagnose_text(RUN(UNCAUGHT(SERVER_DOWN)))->diagnosis->retry, RETRY_YES);
    const struct diagnosis *diagnosis =
        diagnose_text(RUN(UNCAUGHT(SERVER_DOWN)) RUN(UNCAUGHT(SERVER_DOWN))
                          RUN(UNCAUGHT(SERVER_DOWN)) RUN(UNCAUGHT(SERVER_DOWN)))
            ->diagnosis;
    assert_int_equal(diagnosis->deaths, 4);
    assert_int_not_equal(diagnosis->retry, RETRY_YES);
}

static void preemption_is_worth_a_retry_however_often_it_comes(void **state) {
    (void)state;
    assert_int_equal(diagnose_text(RUN(PREEMPTED) RUN(PREEMPTED) RUN(PREEMPTED) RUN(PREEMPTED))
                         ->diagnosis->retry,
                     RETRY_YES);
}

static void progress_shows_a_new_run_after_one_with_no_error(void **state) {
    (void)state;
#define ON_DAY(day)                                                                                \
    "2025-03-0" #day " 04:00:00 Using the settings in conf/base.yaml\n"                            \
    "2025-03-0" #day " 04:01:00 step 1 loss 2.5\n"
    char *json = dlt_report_render(diagnose_text(ON_DAY(1) ON_DAY(2)), "json");
    assert_contains(json, "\"started\":\"2025-03-02T04:00:00\"");
    free(json);
}

static void old_runs_are_only_counted(void **state) {
    (void)state;
    struct dlt_job *job = fresh_job();
    struct dlt_log *log = dlt_job_open_log(job, "nohup.out", NULL);
    for (int i = 0; i < 500; i++) {
        feed_text(log, RUN(UNCAUGHT(GPU_OOM)));
    }
    const struct dlt_report *report = report_of(job);
    assert_int_equal(report->earlier_run_count, 499);
    assert_int_equal(report->listed_run_count, LIMIT_EARLIER_RUNS);
}

static void an_attempt_bears_its_launchers_number(void **state) {
    (void)state;
    struct dlt_job *job = fresh_job();
    add_log(job, "run/attempt_0/1/stderr.log", UNCAUGHT(GPU_OOM));
    add_log(job, "run/attempt_1/1/stderr.log", UNCAUGHT(NO_FILE));
    assert_cause(report_of(job), "storage.not-found");
    assert_string_equal(report_of(job)->earlier_runs[0].label, "attempt 0");
    assert_string_equal(report_of(job)->earlier_runs[0].cause, "memory.gpu-oom");
}

static void hydras_overrides_name_the_trial_that_died(void **state) {
    (void)state;
    const struct dlt_report *report =
        diagnose_text(HYDRA_TRIAL(0, "lr=0.1") HYDRA_TRIAL(1, "lr=0.2") HYDRA_TRIAL(
            2, "lr=0.3") "Error executing job with overrides: ['lr=0.2']\n" HANDLED(GPU_OOM));
    assert_cause(report, "memory.gpu-oom");
    assert_contains(report->diagnosis->trial, "lr=0.2");
    assert_int_equal(report->earlier_run_count, 2);
}

static void optunas_number_names_the_trial_that_died(void **state) {
    (void)state;
    const struct dlt_report *report =
        diagnose_text(OPTUNA_DONE(0) OPTUNA_FAILED(1) UNCAUGHT("ValueError: bad"));
    assert_cause(report, "code.exception");
    assert_string_equal(report->diagnosis->trial, "1");
}

static void a_sweep_outlives_a_trial_that_it_caught(void **state) {
    (void)state;
    const struct dlt_report *report = diagnose_text(OPTUNA_DONE(0) OPTUNA_FAILED(1) OPTUNA_DONE(2));
    assert_cause(report, NULL);
    assert_null(report->doubt);
    assert_string_equal(report->earlier_runs[1].label, "trial 1");
    assert_string_equal(report->earlier_runs[1].cause, "code.exception");
}

static void a_last_trial_that_failed_is_a_doubt(void **state) {
    (void)state;
    const struct dlt_report *report = diagnose_text(OPTUNA_DONE(0) OPTUNA_FAILED(1));
    assert_cause(report, NULL);
    assert_contains(report->doubt, "one trial");
    char *markdown = dlt_report_render(report, "markdown");
    assert_contains(markdown, "**In doubt:**");
    assert_lacks(markdown, "**Notes**");
    free(markdown);
}

static void a_run_that_has_only_begun_is_a_doubt(void **state) {
    (void)state;
    assert_contains(diagnose_text(RUN(UNCAUGHT(GPU_OOM)) "nohup: ignoring input\n")->doubt,
                    "only just begun");
    assert_null(diagnose_text(RUN(UNCAUGHT(GPU_OOM)) RUN(""))->doubt);
}

static void only_a_banner_after_a_death_makes_that_doubt(void **state) {
    (void)state;
    assert_null(diagnose_text(RUN(UNCAUGHT(GPU_OOM)) RUN("") "nohup: ignoring input\n")->doubt);
    assert_null(
        diagnose_text(RUN(UNCAUGHT(GPU_OOM)) "wandb: Agent Starting Run: ab12 with config:\n")
            ->doubt);
}

static void a_logged_error_ends_only_a_trial_if_it_was_caught_in_one(void **state) {
    (void)state;
    assert_cause(diagnose_text(HYDRA_TRIAL(0, "lr=0.1") HANDLED(GPU_OOM)), "memory.gpu-oom");
    assert_cause(diagnose_text(HYDRA_TRIAL(0, "lr=0.1") "ERROR:root:failed\n" UNCAUGHT(GPU_OOM)),
                 "memory.gpu-oom");
    assert_cause(diagnose_text("ERROR:root:failed\n" HANDLED(GPU_OOM)), "memory.gpu-oom");
}

static void a_trials_name_may_stand_in_any_log_of_a_long_sweep(void **state) {
    (void)state;
    struct dlt_job *job = fresh_job();
    struct dlt_log *log = dlt_job_open_log(job, "a.log", NULL);
    for (int i = 0; i < 100; i++) {
        feed_text(log, HYDRA_TRIAL(0, "lr=0.1") HYDRA_TRIAL(1, "lr=0.2"));
    }
    add_log(job, "b.log", UNCAUGHT(GPU_OOM));
    assert_string_equal(report_of(job)->diagnosis->trial, "lr=0.2");
}

static void an_attempt_far_back_is_only_counted(void **state) {
    (void)state;
    struct dlt_job *job = fresh_job();
    add_log(job, "run/attempt_0/1/stderr.log", UNCAUGHT(GPU_OOM));
    add_log(job, "run/attempt_4294967296/1/stdout.log", STEPS(5));
    assert_cause(report_of(job), NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_earlier_run_has_its_own_cause),
        cmocka_unit_test(a_failure_that_keeps_coming_back_is_not_worth_a_retry),
        cmocka_unit_test(preemption_is_worth_a_retry_however_often_it_comes),
        cmocka_unit_test(progress_shows_a_new_run_after_one_with_no_error),
        cmocka_unit_test(old_runs_are_only_counted),
        cmocka_unit_test(an_attempt_bears_its_launchers_number),
        cmocka_unit_test(hydras_overrides_name_the_trial_that_died),
        cmocka_unit_test(optunas_number_names_the_trial_that_died),
        cmocka_unit_test(a_sweep_outlives_a_trial_that_it_caught),
        cmocka_unit_test(a_last_trial_that_failed_is_a_doubt),
        cmocka_unit_test(a_run_that_has_only_begun_is_a_doubt),
        cmocka_unit_test(only_a_banner_after_a_death_makes_that_doubt),
        cmocka_unit_test(a_logged_error_ends_only_a_trial_if_it_was_caught_in_one),
        cmocka_unit_test(a_trials_name_may_stand_in_any_log_of_a_long_sweep),
        cmocka_unit_test(an_attempt_far_back_is_only_counted),
    };
    return cmocka_run_group_tests(tests, NULL, release_diagnoses);
}
