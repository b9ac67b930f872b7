#include "scan/scan.h"

#include "base/limits.h"
#include "base/system.h"
#include "files/job_files.h"
#include "match/memo.h"
#include "report/format.h"
#include "scan/pool.h"

#include <stdlib.h>
#include <sys/stat.h>

/** What one thread keeps from job to job. */
struct worker {
    struct regex *regex;
    struct memo *memo;
};

struct scan {
    const struct dlt_rules *rules;
    const struct report_sink *sink;
    struct scan_choice choice;
    /** The groups of this shard. */
    const struct group **groups;
    size_t count;
    struct worker workers[LIMIT_THREADS];
};

/** A null pointer to one means that memory ran out. */
struct result {
    /** NULL for a group that is too old, or has no log. */
    struct dlt_report *report;
    struct buffer json;
    /** Lines on the files that were no logs. */
    struct buffer left_out;
};

/** A file whose time cannot be read counts as recent, so that its trouble is reported. */
static bool is_recent(const struct group *group, int64_t since) {
    for (size_t i = 0; i < group->file_count; i++) {
        struct stat status;
        const struct walk_file *file = &group->files[i];
        if (since <= 0 || file->error != 0 || stat(file->path, &status) != 0 ||
            status.st_mtime >= since) {
            return true;
        }
    }
    return false;
}

static bool diagnose(const struct scan *scan, struct worker *worker, const struct group *group,
                     struct result *result) {
    struct job_reader reader = {.job = dlt_job_new(scan->rules, group->name),
                                .book = scan->rules->book,
                                .regex = worker->regex,
                                .lenient = true,
                                .omissions.is_verbose = scan->choice.is_verbose};
    if (!reader.job) {
        return false;
    }
    job_inherit_memo(reader.job, worker->memo);
    bool ok = job_read_files(&reader, group->files, group->file_count, NULL);
    if (ok && reader.log_count > 0) {
        result->report = dlt_job_diagnose(reader.job);
        ok = result->report != NULL;
    }
    worker->memo = job_free_but_memo(reader.job);
    omissions_tell(&reader.omissions, &result->left_out);
    if (result->report && scan->sink->wants_json) {
        write_json_report(&result->json, result->report, (struct style){0});
    }
    return ok && !result->json.failed && !result->left_out.failed;
}

static void release_result(void *item) {
    struct result *result = item;
    if (result) {
        dlt_report_free(result->report);
        buffer_release(&result->json);
        buffer_release(&result->left_out);
        free(result);
    }
}

static void *work(void *context, size_t index, unsigned thread) {
    struct scan *scan = context;
    const struct group *group = scan->groups[index];
    struct worker *worker = &scan->workers[thread];
    worker->regex = worker->regex ? worker->regex : regex_new(scan->rules->use_jit);
    struct result *result = worker->regex ? calloc(1, sizeof(*result)) : NULL;
    if (result && is_recent(group, scan->choice.since) && !diagnose(scan, worker, group, result)) {
        release_result(result);
        return NULL;
    }
    return result;
}

static bool run_out_of_memory(const struct report_sink *sink) {
    sink->trouble(sink->context, "out of memory");
    return false;
}

static bool deliver(void *context, size_t index, void *item) {
    const struct scan *scan = context;
    const struct report_sink *sink = scan->sink;
    const struct result *result = item;
    if (!result) {
        return run_out_of_memory(sink);
    }
    sink->remark(sink->context, buffer_span(&result->left_out));
    if (result->report && !sink->take(sink->context, result->report, buffer_span(&result->json))) {
        return false;
    }
    sink->advance(sink->context, index + 1, scan->count);
    return true;
}

static unsigned default_threads(void) {
    unsigned processors = system_processors();
    return processors < LIMIT_SCAN_DEFAULT_THREADS ? processors : LIMIT_SCAN_DEFAULT_THREADS;
}

bool scan_groups(const struct dlt_rules *rules, const struct grouping *grouping,
                 struct scan_choice choice, const struct report_sink *sink) {
    struct scan scan = {.rules = rules, .sink = sink, .choice = choice};
    scan.groups = calloc(grouping->count + 1, sizeof(const struct group *));
    if (!scan.groups) {
        return run_out_of_memory(sink);
    }
    for (size_t i = 0; i < grouping->count; i++) {
        const struct group *group = &grouping->groups[i];
        if (choice.shard_count == 0 || group->hash % choice.shard_count == choice.shard) {
            scan.groups[scan.count++] = group;
        }
    }
    sink->advance(sink->context, 0, scan.count);
    struct pool_task task = {scan.count, &scan, work, deliver, release_result};
    bool ok = pool_run(&task, choice.threads > 0 ? choice.threads : default_threads());
    for (size_t i = 0; i < LIMIT_THREADS; i++) {
        regex_free(scan.workers[i].regex);
        memo_free(scan.workers[i].memo);
    }
    free(scan.groups);
    return ok;
}
