/* Which files a walk finds, and which jobs they make. */
#include "base/array.h"
#include "files/grouping.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

static int enter_scratch(void **state) {
    return scratch_setup(state) || chdir(scratch_root(*state));
}

/* Make an empty file for each word. */
static void make_files(struct scratch *scratch, const char *words) {
    char *copy = strdup(words);
    assert_non_null(copy);
    char *rest = NULL;
    for (char *name = strtok_r(copy, " |", &rest); name; name = strtok_r(NULL, " |", &rest)) {
        scratch_write(scratch, name, "");
    }
    free(copy);
}

/* `expected` has the jobs' files between bars, or with `names` the jobs' names. */
static void assert_jobs(const char *const *paths, const char *const *excluded, bool names,
                        const char *expected) {
    struct rulebook *book = rulebook_load(NULL, NULL, NULL);
    struct walk walk = {0};
    struct grouping grouping;
    assert_non_null(book);
    assert_true(walk_paths(&walk, book, paths, excluded));
    assert_true(grouping_make(&grouping, &walk, book));
    struct buffer found = {0};
    for (size_t i = 0; i < grouping.count; i++) {
        const struct group *group = &grouping.groups[i];
        buffer_printf(&found, "%s%s", i > 0 ? " | " : "", names ? group->name : "");
        for (size_t j = 0; !names && j < group->file_count; j++) {
            buffer_printf(&found, "%s%s", j > 0 ? " " : "", group->files[j].path);
        }
    }
    assert_string_equal(buffer_span(&found).data, expected);
    buffer_release(&found);
    free(grouping.groups);
    walk_release(&walk);
    rulebook_free(book);
}

static void groups_files_as_their_owners_would(void **state) {
    (void)state;
    static const char *const layouts[] = {
        "slurm-61.err slurm-61.out | slurm-62.out | slurm-7_1.err slurm-7_1.out | slurm-7_2.out",
        "x.3329119.e x.3329119.o | x.3329120.e x.3329120.o",
        "error_16005744.txt output_16005744.txt | error_16005745.txt",
        "slurm-448838.out train_448838_rank0.log train_448838_rank1.log",
        "err/448838.err out/448838.out | out/448839.out",
        "a.sh.e4412 a.sh.o4412 | a.sh.e4413.1 a.sh.o4413.1 | a.sh.o4413.2",
        "44[1].pbs.ER 44[1].pbs.OU | 44[2].pbs.OU",
        "lsf.4412.err lsf.4412.out | lsf.4413.out",
        "44_0_log.err 44_0_log.out 44_1_log.err | 45_0_0_log.out 45_0_1_log.out | 45_1_0_log.out",
        "a/endpoints.log a/workerlog.0 a/workerlog.1 | a/train.log | b/workerlog.0",
        "a/default.qwerty.log a/workerlog.0 | b/default.asdfgh.0.log b/default.asdfgh.log",
        "launcher.log logs/none_x/attempt_0/0/stderr.log logs/none_x/attempt_1/1/stdout.log",
        "launcher.log | none_x/attempt_0/0/stderr.log | none_y/attempt_0/0/stderr.log",
        "a.log a_rank1.log | b_rank0.log b_rank1.log | c/node0.log c/node1.log",
        "rank0_first.log rank1_first.log | rank0_second.log rank1_second.log",
        "log.txt log.txt.rank1 | out/1/rank.0/stderr out/1/rank.1/stdout",
        "run-20240301_101500-a/files/output.log run-20240301_101500-a/logs/debug.log",
        "a.log a.log-20240301.gz a.log.1 a.log.2.zst | b.txt b.txt.1 | c.out.gz",
        "p.h.u.log.FATAL.20141025-153659.7 p.h.u.log.INFO.20141025-153657.7",
        "eval_20240301.log | lora_rank16.log | lora_rank8.log | train_20240301.log",
        "a_10000.out | a_seed_12345.out | b_10000.out | b_seed_12345.out",
        "a.stderr.log a.stdout.log | b.resnet.1.log | b.resnet.2.log",
        "bert_143022.log | gpt_143022.log",
        "a_987650.log | b_987650.log | c_12500.out | d_12500.out",
        "448838-0.log 448838-1.log | 448839-0.log | job128-00.out job128-01.out",
        "train-448838.0.out train-448838.1.out | train-448839.0.out",
        "submitit/44_0_log.err submitit/44_0_log.out train.log",
        "submitit/44_0_log.err | submitit/45_0_log.err | train.log",
        "slurm-50.out | submitit/44_0_log.err",
        "a.log | b.log | submitit/44_0_log.err",
        ".submitit/44_0/44_0_0_log.err 0/app.log | .submitit/44_1/44_1_0_log.err 1/app.log",
        "log | nohup.out | nohup1.out | train.txt",
    };
    for (size_t i = 0; i < ARRAY_COUNT(layouts); i++) {
        void *scratch = NULL;
        assert_int_equal(enter_scratch(&scratch), 0);
        make_files(scratch, layouts[i]);
        assert_jobs(LIST("."), NULL, false, layouts[i]);
        scratch_free(scratch);
    }
}

static void names_jobs_apart(void **state) {
    make_files(*state, "a.err a.out a/workerlog.0 a/workerlog.1 b.log slurm-7.err slurm-7.out "
                       "\xD1\xB5\xC1.log \xD1\xB5\xC2.log");
    assert_jobs(LIST("./"), NULL, true,
                "%D1%B5%C1.log | %D1%B5%C2.log | a | a* | b.log | slurm-7*");
}

static void leaves_out_what_is_no_log(void **state) {
    make_files(*state, "train.log .git/HEAD checkpoints/notes out/checkpoint-500/x data/train.txt "
                       "src/a.txt model.pt loss.png train.py config.json report.md "
                       "events.out.tfevents.1.h requirements.txt");
    assert_int_equal(mkfifo("pipe.log", 0600), 0);
    assert_int_equal(symlink("/dev/zero", "device.log"), 0);
    assert_jobs(LIST("."), NULL, false, "train.log");
    assert_jobs(LIST("data", "train.py"), NULL, false, "data/train.txt | train.py");
}

static void finds_logs_among_data_and_checkpoints(void **state) {
    make_files(*state,
               "checkpoints/exp1/train.log checkpoints/exp1/args.txt src/nohup.out "
               "data/logs/a.txt samples/1.txt samples/log.png venv/a.log a.ipynb data/b.ipynb");
    assert_jobs(LIST("."), NULL, false,
                "a.ipynb | checkpoints/exp1/train.log | data/logs/a.txt | src/nohup.out");
}

static void finds_each_file_once_and_ends_in_a_loop(void **state) {
    make_files(*state, "other.log job/run/train.log elsewhere/b.log");
    assert_int_equal(symlink("run", "job/newest"), 0);
    assert_int_equal(symlink("run/train.log", "job/a.log"), 0);
    assert_int_equal(symlink("../..", "job/run/up"), 0);
    assert_int_equal(symlink("self", "job/self"), 0);
    assert_int_equal(symlink("../elsewhere", "job/linked"), 0);
    assert_int_equal(symlink("../job", "elsewhere/back"), 0);
    const char *expected = "job/linked/b.log | job/run/train.log";
    assert_jobs(LIST("job"), NULL, false, expected);
    assert_jobs(LIST("job//", "./job/run/train.log", "job/run", "job"), NULL, false, expected);
}

static void excludes_by_name_or_by_path(void **state) {
    make_files(*state, "logs/a.log logs/old/b.log logs/new/c.txt logs/new/d.log");
    assert_jobs(LIST("logs"), LIST("old", "*.txt"), false, "logs/a.log | logs/new/d.log");
    assert_jobs(LIST("logs"), LIST("./logs/new/*", "old/"), false, "logs/a.log");
    assert_jobs(LIST("logs/a.log", "logs/old"), LIST("a.*"), false, "logs/old/b.log");
}

#define IN_SCRATCH(test) cmocka_unit_test_setup_teardown(test, enter_scratch, scratch_teardown)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(groups_files_as_their_owners_would),
        IN_SCRATCH(names_jobs_apart),
        IN_SCRATCH(leaves_out_what_is_no_log),
        IN_SCRATCH(finds_logs_among_data_and_checkpoints),
        IN_SCRATCH(finds_each_file_once_and_ends_in_a_loop),
        IN_SCRATCH(excludes_by_name_or_by_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
