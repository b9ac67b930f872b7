/** Messages whose meaning depends on the lines around them, which a rule's examples cannot show. */
#include "support/diagnose.h"

#define NCCL_REMOTE_ERROR(reason)                                                                  \
    ON_RANK(1, "torch.distributed.DistBackendError: NCCL error in: NCCLUtils.cpp:94, remote "      \
               "process exited or there was a network error")                                      \
    "[rank1]: Last error:\n[rank1]: " reason "\n"
#define RERUN(message) "ERROR:rerun:Rank 57, node node8, device 1, iteration #12: " message "!\n"
#define ACTOR_DIED(reason)                                                                         \
    UNCAUGHT("ray.exceptions.ActorDiedError: The actor died unexpectedly before finishing this "   \
             "task.")                                                                              \
    "\tclass_name: Worker\n" reason "\n"
#define RAY_KILL "The actor is dead because it was killed by `ray.kill`."

static void assert_explained_by(const char *log, const char *words) {
    const struct dlt_report *report = diagnose_text(log);
    assert_non_null(report->diagnosis);
    assert_contains(report->diagnosis->explanation, words);
}

static void nccls_last_error_outweighs_its_result_code(void **state) {
    (void)state;
    assert_cause(diagnose_text(NCCL_REMOTE_ERROR("socketStartConnect: exceeded timeouts (3)")),
                 "distributed.network");
    assert_cause(diagnose_text(NCCL_REMOTE_ERROR("socketStartConnect: exceeded retries (20000)")),
                 "distributed.peer-lost");
}

static void a_lost_node_is_no_cancel(void **state) {
    (void)state;
    assert_cause(diagnose_text("srun: error: Cannot communicate with node 2.  Aborting job.\n"
                               "srun: Job step aborted: Waiting up to 32 seconds\n" CANCELLED),
                 "scheduler.node-failure");
}

static void megatron_names_the_node_to_drop(void **state) {
    (void)state;
    const struct dlt_report *report =
        diagnose_text(RERUN("Possible transient error!") SUMMARY(1, 1, 17));
    assert_blame(report, "gpu.hardware", 57);
    assert_string_equal(report->diagnosis->host, "node8");
}

static void rays_clean_up_hides_no_error(void **state) {
    (void)state;
    assert_cause(diagnose_text(ACTOR_DIED(RAY_KILL)), "process.terminated");
    assert_cause(diagnose_text(UNCAUGHT(GPU_OOM) ACTOR_DIED(RAY_KILL)), "memory.gpu-oom");
    assert_cause(diagnose_text(RAY_KILL "\n" UNCAUGHT(GPU_OOM)), "memory.gpu-oom");
}

static void a_launchers_report_quotes_the_error_beside_it(void **state) {
    (void)state;
    assert_explained_by("ERROR:root:the shard list is empty\n" WORKER_EXIT, "shard list is empty");
    assert_explained_by("FATAL: no shards\nsrun: error: n1: task 0: Exited with exit code 1\n",
                        "no shards");
    assert_explained_by("Job failed with exit code 1: licence expired\n", "licence expired");
    assert_explained_by(WORKER_EXIT SUMMARY(1, 1, 1), "No line before it reads like an error");
}

static void slurms_reason_is_quoted(void **state) {
    (void)state;
    assert_explained_by(CANCELLED "slurmstepd: error: *** REASON: Reservation r1 was deleted ***\n",
                        "Reservation r1 was deleted");
    assert_explained_by(TIME_LIMIT "error: *** REASON: Job is at or exceeds QOS a's limit ***\n",
                        "QOS a's limit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nccls_last_error_outweighs_its_result_code),
        cmocka_unit_test(a_lost_node_is_no_cancel),
        cmocka_unit_test(megatron_names_the_node_to_drop),
        cmocka_unit_test(rays_clean_up_hides_no_error),
        cmocka_unit_test(a_launchers_report_quotes_the_error_beside_it),
        cmocka_unit_test(slurms_reason_is_quoted),
    };
    return cmocka_run_group_tests(tests, NULL, release_diagnoses);
}
