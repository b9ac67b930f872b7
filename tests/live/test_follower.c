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

/** A follower, the job that it feeds, and what was seen on the way. */
struct scene {
    struct dlt_rules *rules;
    struct dlt_job *job;
    struct follower *follower;
    struct onlooker onlooker;
};

static struct scene scene_open(const char **paths) {
    struct scene scene = {.rules = dlt_rules_load(NULL, NULL, NULL)};
    assert_non_null(scene.rules);
    scene.job = dlt_job_new(scene.rules, "job");
    scene.follower = follower_new(scene.rules, paths, FOLLOW_ALL);
    return scene;
}

static bool scene_read(struct scene *scene) {
    return follower_read(scene->follower, scene->job, observe, &scene->onlooker);
}

static void scene_release(struct scene *scene) {
    buffer_release(&scene->onlooker.seen);
    follower_free(scene->follower);
    dlt_job_free(scene->job);
    dlt_rules_free(scene->rules);
}

static void append_to(const char *path, const char *text) {
    FILE *file = fopen(path, "a");
    assert_non_null(file);
    assert_true(fputs(text, file) >= 0);
    assert_int_equal(fclose(file), 0);
}

static void truncation_during_a_read_is_noticed(void **state) {
    const char *paths[] = {scratch_write(*state, "train.log", "the first run\n"), NULL};
    struct scene scene = scene_open(paths);
    scene.onlooker.victim = paths[0];

    assert_true(scene_read(&scene));
    for (int i = 0; i < 30; i++) {
        append_to(paths[0], i % 2 == 0 ? "one\n" : "other\n");
        assert_true(scene_read(&scene));
        assert_false(scene_read(&scene));
    }
    assert_contains(scene.onlooker.seen.data, "the first run\none\nother\none\n");
    assert_int_equal(scene.onlooker.seen.length,
                     strlen("the first run\n") + 15 * strlen("one\nother\n"));

    scene_release(&scene);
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
    struct scene scene = scene_open(paths);

    assert_true(scene_read(&scene));
    assert_int_equal(count_files(scene.job), 1);
    follower_close(scene.follower, scene.job, observe, &scene.onlooker);
    assert_int_equal(count_files(scene.job), 2);

    scene_release(&scene);
}

static void a_log_that_only_the_last_walk_finds_is_observed(void **state) {
    /* So many other files make it rest between walks. */
    for (int i = 0; i < 2000; i++) {
        char name[32];
        assert_true(snprintf(name, sizeof(name), "%d.png", i) > 0);
        scratch_write(*state, name, "");
    }
    const char *paths[] = {scratch_root(*state), NULL};
    struct scene scene = scene_open(paths);

    assert_false(scene_read(&scene));
    scratch_write(*state, "train.log", "the last word\n");
    assert_false(scene_read(&scene));
    follower_close(scene.follower, scene.job, observe, &scene.onlooker);
    assert_string_equal(buffer_span(&scene.onlooker.seen).data, "the last word\n");

    scene_release(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(truncation_during_a_read_is_noticed),
        FOLDER_TEST(an_empty_file_costs_no_log_until_the_end),
        FOLDER_TEST(a_log_that_only_the_last_walk_finds_is_observed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
