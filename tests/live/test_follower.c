#include "advice/report.h"
#include "base/buffer.h"
#include "live/follower.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <stdio.h>
#include <unistd.h>

struct onlooker {
    struct buffer seen;
    /** A file to truncate in the middle of the next read, or NULL. */
    const char *victim;
};

static void observe(void *context, struct span bytes) {
    struct onlooker *onlooker = context;
    buffer_append(&onlooker->seen, bytes);
    if (onlooker->victim) {
        assert_int_equal(truncate(onlooker->victim, 0), 0);
        onlooker->victim = NULL;
    }
}

static void append_to(const char *path, const char *text) {
    FILE *file = fopen(path, "a");
    assert_non_null(file);
    assert_true(fputs(text, file) >= 0);
    assert_int_equal(fclose(file), 0);
}

static void truncation_during_a_read_is_noticed(void **state) {
    const char *paths[] = {scratch_write(*state, "train.log", "the first run\n"), NULL};
    struct dlt_rules *rules = dlt_rules_load(NULL, NULL, NULL);
    assert_non_null(rules);
    struct dlt_job *job = dlt_job_new(rules, "job");
    struct follower *follower = follower_new(rules, paths, FOLLOW_ALL);
    struct onlooker onlooker = {.victim = paths[0]};

    assert_true(follower_read(follower, job, observe, &onlooker));
    for (int i = 0; i < 30; i++) {
        append_to(paths[0], i % 2 == 0 ? "one\n" : "other\n");
        assert_true(follower_read(follower, job, observe, &onlooker));
        assert_false(follower_read(follower, job, observe, &onlooker));
    }
    assert_contains(onlooker.seen.data, "the first run\none\nother\none\n");
    assert_int_equal(onlooker.seen.length, strlen("the first run\n") + 15 * strlen("one\nother\n"));

    buffer_release(&onlooker.seen);
    follower_free(follower);
    dlt_job_free(job);
    dlt_rules_free(rules);
}

static size_t count_files(struct dlt_job *job) {
    struct dlt_report *report = dlt_job_diagnose(job);
    assert_non_null(report);
    size_t count = report->file_count;
    dlt_report_free(report);
    return count;
}

static void an_empty_file_costs_no_log_until_the_end(void **state) {
    scratch_write(*state, "workerlog.0", "starting\n");
    scratch_write(*state, "workerlog.1", "");
    const char *paths[] = {scratch_root(*state), NULL};
    struct dlt_rules *rules = dlt_rules_load(NULL, NULL, NULL);
    assert_non_null(rules);
    struct dlt_job *job = dlt_job_new(rules, "job");
    struct follower *follower = follower_new(rules, paths, FOLLOW_ALL);
    struct onlooker onlooker = {0};

    assert_true(follower_read(follower, job, observe, &onlooker));
    assert_int_equal(count_files(job), 1);
    follower_close(follower, job, observe, &onlooker);
    assert_int_equal(count_files(job), 2);

    buffer_release(&onlooker.seen);
    follower_free(follower);
    dlt_job_free(job);
    dlt_rules_free(rules);
}

static void a_log_that_only_the_last_walk_finds_is_observed(void **state) {
    /* So many other files make it rest between walks. */
    for (int i = 0; i < 2000; i++) {
        char name[32];
        assert_true(snprintf(name, sizeof(name), "%d.png", i) > 0);
        scratch_write(*state, name, "");
    }
    const char *paths[] = {scratch_root(*state), NULL};
    struct dlt_rules *rules = dlt_rules_load(NULL, NULL, NULL);
    assert_non_null(rules);
    struct dlt_job *job = dlt_job_new(rules, "job");
    struct follower *follower = follower_new(rules, paths, FOLLOW_ALL);
    struct onlooker onlooker = {0};

    assert_false(follower_read(follower, job, observe, &onlooker));
    scratch_write(*state, "train.log", "the last word\n");
    assert_false(follower_read(follower, job, observe, &onlooker));
    follower_close(follower, job, observe, &onlooker);
    assert_string_equal(buffer_span(&onlooker.seen).data, "the last word\n");

    buffer_release(&onlooker.seen);
    follower_free(follower);
    dlt_job_free(job);
    dlt_rules_free(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(truncation_during_a_read_is_noticed),
        FOLDER_TEST(an_empty_file_costs_no_log_until_the_end),
        FOLDER_TEST(a_log_that_only_the_last_walk_finds_is_observed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
