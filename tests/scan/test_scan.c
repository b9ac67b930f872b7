/* `dltriage scan`, as a user runs it. It is also the test of its threads under TSan. */
#include "support/in_folder.h"
#include "support/sample_lines.h"
#include "support/testing.h"

#include <stdio.h>

/* A quarter each of `count` jobs: out of memory, disk full, out of time and healthy. */
static void make_jobs(struct scratch *scratch, int count) {
    static const char *const ends[] = {LOG_GPU_OOM, LOG_DISK_FULL, LOG_TIME_LIMIT, ""};
    for (int i = 0; i < count; i++) {
        char name[64];
        (void)snprintf(name, sizeof(name), "logs/slurm-%d.out", 1000 + i);
        scratch_write(scratch, name, LOG_HEALTHY);
        (void)snprintf(name, sizeof(name), "logs/slurm-%d.err", 1000 + i);
        scratch_write(scratch, name, ends[i % 4]);
    }
}

static void totals_jobs_and_cuts_long_lists(void **state) {
    make_jobs(*state, 60);
    scratch_write(*state, "logs/empty.log", "");
    EXPECT(*state, "dltriage scan logs", 1,
           "61 jobs scanned: 30 crashed, 15 stopped, 15 with no failure found, 1 empty\n",
           "logs/slurm-1000*", "!logs/slurm-1057*", "and 14 more: see --verbose",
           "15  memory.gpu-oom          ###############\n",
           "Stops by cause\n    15  scheduler.time-limit", "(logs/slurm-1001*, logs/slurm-1005*,",
           "Try: ", "of 45 failed jobs", "!\r");
    EXPECT(*state, "dltriage scan --verbose logs", 1, "logs/slurm-1057*", "! more: see");
    EXPECT(*state, "dltriage scan --format markdown logs", 1, "### 61 jobs scanned",
           "| 15 | memory.gpu-oom | `###");
}

static void gives_each_job_the_verdict_of_its_files(void **state) {
    EXPECT(*state,
           "cp -r '" SOURCE_DIR "/samples' .; for job in samples/*; do"
           "  dltriage scan --format json $job | cut -d, -f4- >>scanned;"
           "  dltriage --format json $job | cut -d, -f4- >>alone; done;"
           "cmp scanned alone && cat scanned",
           0, "\"failed\"", "\"no-failure\"");
}

static void does_not_depend_on_threads_or_shards(void **state) {
    make_jobs(*state, 600);
    EXPECT(
        *state,
        "dltriage scan --jobs 1 --report={json:one.json,csv:one.csv,html:one.html} logs >one.txt;"
        "dltriage scan --jobs 4 --report={json:4.json,csv:4.csv,html:4.html} logs >4.txt",
        1, "!Sanitizer");
    EXPECT(*state,
           "for i in 0 1 2; do dltriage scan --shard $i/3 --format json logs >$i.part;"
           "  (($(wc -l <$i.part) > 150)) || exit; done; cat *.part | wc -l;"
           "dltriage summarize --report={json:all.json,csv:all.csv,html:all.html} *.part >all.txt;"
           "for f in json csv html txt; do cmp one.$f 4.$f && cmp one.$f all.$f || exit; done",
           0, "600\n", "!Sanitizer");
}

static void each_job_hears_of_a_pattern_that_was_cut_short(void **state) {
    scratch_write(*state, "slow.yaml",
                  "schema: 1\nrules:\n- {id: site.slow, cause: site.slow, title: Slow,\n"
                  "   patterns: ['^a hopeless case: (?:a|aa)+$']}\n");
    /* The first job warms the memo, which the later ones inherit. */
    EXPECT(*state,
           "mkdir logs; seq -f 'Saved checkpoint to out/%.0f' 5000 >logs/a.log;"
           "for i in 1 2 3; do printf 'a hopeless case: %060d!\\n' 0 | tr 0 a >logs/z$i.log; done;"
           "dltriage scan --jobs 1 --rules slow.yaml --format json logs | grep -c pattern-limit",
           0, "3\n");
}

static void goes_on_after_an_unreadable_file(void **state) {
    make_jobs(*state, 2);
    EXPECT(*state, "ln -s gone logs/a.log; dltriage scan --report json:all logs missing", 2,
           "dltriage: logs/a.log: No such file", "dltriage: missing: No such file", "2 crashed",
           "2 paths could not be read");
    EXPECT(*state, "dltriage summarize all", 2, "2 crashed", "2 paths could not be read");
}

static void exits_as_documented(void **state) {
    scratch_write(*state, "logs/a.log", LOG_HEALTHY);
    scratch_write(*state, "logs/b.log", "");
    scratch_write(*state, "logs/core-dump", "\177ELF\2\1\1");
    EXPECT(*state, "dltriage scan logs", 0, "2 jobs scanned: 1 with no failure found, 1 empty");
    EXPECT(*state, "dltriage scan --shard 5/1000000 logs", 0, "0 jobs scanned");
    EXPECT(*state, "mkdir none; dltriage scan none", 2, "no logs were found");
    EXPECT(*state, "dltriage scan logs >/dev/full", 2, "cannot write the report");
    EXPECT(*state, "dltriage scan --report csv:/dev/full logs", 2, "cannot write /dev/full",
           "2 jobs scanned");
    EXPECT(*state, "seq 9999 | gzip | head -c 999 >logs/c.log.gz; dltriage scan logs", 2,
           "1 unknown");
}

static void takes_whole_jobs_that_were_written_to_lately(void **state) {
    make_jobs(*state, 2);
    EXPECT(*state,
           "touch -d '3 days ago' logs/*.err logs/slurm-1001.out; dltriage scan --since 2d logs", 1,
           "1 job scanned", "memory.gpu-oom");
    EXPECT(*state, "dltriage scan --exclude '*-1000.*' logs", 1, "1 job scanned", "storage.full");
}

static void overwrites_its_own_report_but_never_a_log(void **state) {
    make_jobs(*state, 1);
    EXPECT(*state,
           "for i in 1 2; do dltriage scan --report text:logs/r.txt logs; done >/dev/null;"
           "cat logs/r.txt",
           0, "1 job scanned");
    EXPECT(*state, "dltriage scan --report text:logs/slurm-1000.err logs; cat logs/*.err", 0,
           "would overwrite", LOG_GPU_OOM);
}

static void blames_the_host_that_failed_and_no_bystander(void **state) {
    const char *log =
        "node-2: [rank1]: RuntimeError: Connection closed by peer [10.0.0.7]:4411\n"
        "node-7: [rank9]: RuntimeError: CUDA error: uncorrectable ECC error encountered\n";
    scratch_write(*state, "logs/a.log", log);
    scratch_write(*state, "logs/b.log", log);
    EXPECT(*state, "dltriage scan logs", 1, "sbatch --exclude=node-7\n", "!node-2",
           "2 on other hardware");
}

static void finds_the_host_where_launchers_and_libraries_name_it(void **state) {
    const char *error = "[rank9]: RuntimeError: CUDA error: uncorrectable ECC error encountered\n";
    scratch_write(*state, "error", error);
    scratch_write(*state, "nccl",
                  "gpu-1:77:77 [0] NCCL INFO comm 0x5 rank 0 nranks 16 cudaDev 0 busId 1000 - Init "
                  "COMPLETE\n"
                  "gpu-2:78:78 [1] NCCL INFO comm 0x5 rank 9 nranks 16 cudaDev 1 busId 2000 - Init "
                  "COMPLETE\n");
    scratch_write(*state, "torchrun",
                  "Root Cause (first observed failure):\n[0]:\n  time      : 2026-03-01_04:12:09\n"
                  "  host      : gpu-2.cluster.example\n  rank      : 9 (local_rank: 1)\n"
                  "  exitcode  : 1 (pid: 78)\n");
    EXPECT(*state,
           "mkdir logs; cat nccl error >logs/a.log; cat error torchrun >logs/b.log;"
           "dltriage scan logs",
           1, "2  gpu-2: ", "sbatch --exclude=gpu-2\n");
}

static void takes_only_the_causes_and_hosts_that_are_asked_for(void **state) {
    make_jobs(*state, 4);
    scratch_write(*state, "logs/a.log", "gpu-17: " LOG_DISK_FULL);
    scratch_write(*state, "logs/b.log", "gpu-170: " LOG_DISK_FULL);
    EXPECT(
        *state, "dltriage scan --cause 'memory.*,scheduler.time-limit' logs", 1,
        "6 jobs scanned, 2 chosen by --cause memory.*,scheduler.time-limit: 1 crashed, 1 stopped",
        "!storage.full");
    EXPECT(*state, "dltriage scan --host GPU-17.cluster.example --format csv logs", 1, "a.log",
           "!b.log", "!slurm");
    EXPECT(*state, "dltriage scan --format json logs | dltriage summarize --host 'gpu-1*'", 1,
           "2 chosen");
    EXPECT(*state, "dltriage scan --host gpu-17 --cause 'gpu.*' logs", 0, "0 chosen");
    EXPECT(*state, "dltriage scan --cause storage.ful logs", 2, "did you mean 'storage.full'");
    EXPECT(*state, "dltriage scan --host 'gpu-[1-4]' logs", 2, "scontrol show hostnames");
}

static void ends_a_row_with_the_time_the_length_and_the_owner(void **state) {
    scratch_write(*state, "logs/a.log",
                  "2026-03-01 04:00:00 step 1 loss 2.5\n2026-03-01 04:10:00 step 2 loss 2.4\n"
                  "2026-03-01 04:12:09 " LOG_DISK_FULL);
    EXPECT(*state, "dltriage scan --format csv logs | sed \"s/\\\"$(id -un)\\\"$/ME/\"", 1,
           ",note,time,run_seconds,owner\n", ",2026-03-01T04:12:09,729,ME\n");
}

static void ends_quietly_when_its_reader_has_had_enough(void **state) {
    make_jobs(*state, 600);
    EXPECT(*state, "dltriage scan --format json logs | head -n 1", 141, "slurm-1000", "!dltriage:");
}

static void shows_a_bar_on_a_terminal(void **state) {
    make_jobs(*state, 3);
    EXPECT(*state, "TERM=xterm script -qec 'dltriage scan logs >/dev/null' /dev/null", 1,
           "] 0/3 jobs", "\r\033[K");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(totals_jobs_and_cuts_long_lists),
        FOLDER_TEST(gives_each_job_the_verdict_of_its_files),
        FOLDER_TEST(does_not_depend_on_threads_or_shards),
        FOLDER_TEST(each_job_hears_of_a_pattern_that_was_cut_short),
        FOLDER_TEST(goes_on_after_an_unreadable_file),
        FOLDER_TEST(exits_as_documented),
        FOLDER_TEST(takes_whole_jobs_that_were_written_to_lately),
        FOLDER_TEST(overwrites_its_own_report_but_never_a_log),
        FOLDER_TEST(blames_the_host_that_failed_and_no_bystander),
        FOLDER_TEST(finds_the_host_where_launchers_and_libraries_name_it),
        FOLDER_TEST(takes_only_the_causes_and_hosts_that_are_asked_for),
        FOLDER_TEST(ends_a_row_with_the_time_the_length_and_the_owner),
        FOLDER_TEST(ends_quietly_when_its_reader_has_had_enough),
        FOLDER_TEST(shows_a_bar_on_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
