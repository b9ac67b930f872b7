/* `--job`, against scripts that answer as scontrol and sacct do. tests/live has a real Slurm. */
#include "base/array.h"
#include "slurm/log_paths.h"
#include "slurm/query.h"
#include "support/in_folder.h"
#include "support/sample_lines.h"
#include "support/testing.h"

/* Only the scripts in bin/ are on the PATH, so that no real Slurm is asked. */
#define JOB(arguments)                                                                             \
    "chmod -f +x bin/*; d=$(command -v dltriage); PATH=$PWD/bin $d --format json --job " arguments
#define SCRIPT(body) "#!/bin/sh\n" body "\n"
#define FORGOT SCRIPT("echo 'slurm_load_jobs error: Invalid job id specified' >&2; exit 1")
#define NO_ACCOUNTING SCRIPT("echo 'Slurm accounting storage is disabled' >&2; exit 1")
#define DESCRIBES(ids, state, output)                                                              \
    "echo \"JobId=" ids " JobName=lm\n   JobState=" state " Reason=None\n   WorkDir=$PWD\n"        \
    "   StdOut=" output "\n\"\n"
/** A release that has SubmitLine, but no StdOut. */
#define ACCOUNTS(rows, submit_line)                                                                \
    SCRIPT("case $* in\n"                                                                          \
           "-DP*) echo 'JobID|JobIDRaw|State|ExitCode\n" rows "' ;;\n"                             \
           "*StdOut*) echo 'sacct: error: Invalid field requested' >&2; exit 1 ;;\n"               \
           "*SubmitLine*) printf '4411\\037lm\\037ann\\037gpu-07\\037%s\\037%s\\n' \"$PWD\" "      \
           "'" submit_line "' ;;\nesac")

static void finds_the_log_through_scontrol(void **state) {
    scratch_write(*state, "bin/sacct", NO_ACCOUNTING);
    scratch_write(*state, "bin/scontrol", SCRIPT(DESCRIBES("4411", "FAILED", "$PWD/a b/%8j.out")));
    scratch_write(*state, "a b/00004411.out", LOG_GPU_OOM);
    EXPECT(*state, JOB("4411"), 1, "\"job_id\":\"4411\"", "memory.gpu-oom", "no-accounting");
    scratch_write(*state, "a b/slurm-4412.out", LOG_DISK_FULL);
    EXPECT(*state, JOB("4411 'a b' | grep -o '\"path\":\"[^\"]*'") " | grep -c out", 1, "1\n",
           "!2");
    EXPECT(*state, "rm a*/0*;" JOB("4411"), 1, "process.exit",
           "00004411.out: the job's log is not");
}

static void says_that_a_job_is_still_running(void **state) {
    scratch_write(*state, "bin/scontrol", SCRIPT(DESCRIBES("4411", "RUNNING", "a.out")));
    scratch_write(*state, "a.out", LOG_HEALTHY);
    EXPECT(*state, JOB("4411"), 0, "the job is RUNNING", "sacct: command not found");
}

static void recovers_the_pattern_of_a_job_that_scontrol_forgot(void **state) {
    scratch_write(*state, "bin/scontrol", FORGOT);
    scratch_write(*state, "job.sh",
                  "#!/bin/sh\n#SBATCH -N 2 -o \"%x-%j.out\" # -o a\ntrue\n#SBATCH -o b\n");
    scratch_write(*state, "lm-4411.out", LOG_GPU_OOM);
    scratch_write(*state, "ann.gpu-07", LOG_DISK_FULL);
    scratch_write(*state, "slurm-4411.out", LOG_HEALTHY);
    scratch_write(*state, "bin/sacct", ACCOUNTS("4411|4411|FAILED|1:0", "sbatch job.sh -o c"));
    EXPECT(*state, JOB("4411"), 1, "memory.gpu-oom", "!missing-log");
    scratch_write(*state, "bin/sacct",
                  ACCOUNTS("4411|4411|FAILED|1:0", "sbatch --output=%u.%N job.sh"));
    EXPECT(*state, JOB("4411"), 1, "storage.full", "!missing-log");
    EXPECT(*state, "mv ann.gpu-07 ann.box;" JOB("4411"), 1, "storage.full", "!missing-log");
    scratch_write(
        *state, "bin/sacct",
        ACCOUNTS("4411|4411|NODE_FAIL|0:0\n4411|4411|TIMEOUT|0:0", "sbatch --wrap cc -o d"));
    EXPECT(*state, JOB("4411"), 1, "time-limit", "slurm-4411.out", "last of its 2 runs",
           "!node-failure");
}

static void sees_a_refusal_when_started_with_sigchld_ignored(void **state) {
    scratch_write(*state, "bin/scontrol", FORGOT);
    scratch_write(*state, "bin/sacct", ACCOUNTS("4411|4411|FAILED|1:0", "sbatch -o a.out job.sh"));
    scratch_write(*state, "a.out", LOG_GPU_OOM);
    EXPECT(
        *state,
        "chmod +x bin/*; env --ignore-signal=CHLD PATH=$PWD/bin $(command -v dltriage) --job 4411",
        1, "memory.gpu-oom");
}

#define TASK(number, index, state)                                                                 \
    DESCRIBES(#number " ArrayJobId=4411 ArrayTaskId=" #index, state, "%A_%a.out")

static void picks_the_task_of_an_array_that_failed(void **state) {
    scratch_write(*state, "4411_9.out", LOG_HEALTHY);
    scratch_write(*state, "4411_10.out", LOG_GPU_OOM);
    scratch_write(*state, "bin/scontrol",
                  SCRIPT(TASK(4411, 10, "COMPLETED") TASK(4412, 9, "COMPLETED")));
    EXPECT(*state, JOB("4411"), 1, "\"job_id\":\"4411_10\"", "memory.gpu-oom", "one of 2");
    scratch_write(*state, "bin/scontrol",
                  SCRIPT(TASK(4411, 10, "FAILED") TASK(4412, 9, "TIMEOUT")));
    EXPECT(*state, JOB("4411"), 1, "\"job_id\":\"4411_9\"", "time-limit", "shows 2 as failed");
}

static void says_why_it_cannot_answer(void **state) {
    EXPECT(*state, JOB("4411"), 2, "cannot ask Slurm about job 4411",
           "scontrol: command not found");
    scratch_write(*state, "bin/scontrol", FORGOT);
    scratch_write(*state, "bin/sacct", SCRIPT("echo 'JobID|State'"));
    EXPECT(*state, JOB("4411"), 2, "does not know job 4411", "Invalid job id");
    EXPECT(*state, JOB("'4411;x'"), 2, "--job takes a Slurm job's id");
    EXPECT(*state, JOB("4411 --follow"), 2, "cannot watch");
    EXPECT(*state, "dltriage 4411", 2, "use 'dltriage --job 4411'");
}

static void gives_up_on_a_command_that_passes_a_limit(void **state) {
    (void)state;
    struct arena arena = {0};
    assert_string_equal(query(&arena, (const char *[]){"sleep", "600", NULL}, 10).trouble,
                        "sleep: it gave no answer in time");
    assert_string_equal(query(&arena, (const char *[]){"yes", NULL}, 600000).trouble,
                        "yes: its answer is larger than the limit");
    arena_release(&arena);
}

static void turns_a_file_pattern_into_a_glob(void **state) {
    static const char *const cases[][2] = {
        {"%x.%A_%3a.%j", "/w\\[1]/a\\*.4411_007.4418"},
        {"/%N-%t-%b", "/*-*-7"},
        {"/100%%-%q-%", "/100%-%q-%"},
        {"/\\%j", "/%j"},
    };
    const struct slurm_task task = {.id = span_of("4411_7"),
                                    .number = span_of("4418"),
                                    .name = span_of("a*"),
                                    .node = span_of(""),
                                    .folder = span_of("/w[1]")};
    (void)state;
    for (size_t i = 0; i < ARRAY_COUNT(cases); i++) {
        struct buffer glob = {0};
        slurm_append_glob(&glob, &task, span_of(cases[i][0]));
        assert_string_equal(glob.data, cases[i][1]);
        buffer_release(&glob);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(finds_the_log_through_scontrol),
        FOLDER_TEST(says_that_a_job_is_still_running),
        FOLDER_TEST(recovers_the_pattern_of_a_job_that_scontrol_forgot),
        FOLDER_TEST(sees_a_refusal_when_started_with_sigchld_ignored),
        FOLDER_TEST(picks_the_task_of_an_array_that_failed),
        FOLDER_TEST(says_why_it_cannot_answer),
        cmocka_unit_test(gives_up_on_a_command_that_passes_a_limit),
        cmocka_unit_test(turns_a_file_pattern_into_a_glob),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
