#include "slurm/slurm.h"

#include "base/error.h"
#include "base/file.h"
#include "rules/definition.h"
#include "slurm/log_paths.h"

#include <errno.h>
#include <glob.h>
#include <sys/mman.h>
#include <unistd.h>

#define SPAN(span) (int)(span).length, (span).data

struct inquiry {
    const struct dlt_rules *rules;
    job_filler *fill;
    const void *fill_context;
    struct slurm_job slurm;
    /** The task in hand, and its job. */
    struct slurm_task *task;
    struct dlt_job *job;
    struct buffer text;
};

/** Make a note of the inquiry's `text`, and empty that. */
static void add_note(struct inquiry *inquiry, const char *code, bool unread) {
    job_add_note(inquiry->job, code, buffer_span(&inquiry->text).data, unread);
    buffer_truncate(&inquiry->text, 0);
}

/** Read a command's answer as though it had been saved beside the log. */
static bool read_record(struct dlt_job *job, const char *name, struct span header, struct span body,
                        struct dlt_error *error) {
    if (body.length == 0) {
        return true;
    }
    int descriptor = memfd_create(name, MFD_CLOEXEC);
    bool is_written =
        descriptor >= 0 &&
        pwrite(descriptor, header.data, header.length, 0) == (ssize_t)header.length &&
        pwrite(descriptor, body.data, body.length, (off_t)header.length) == (ssize_t)body.length;
    bool is_read = is_written ? job_read_descriptor(job, descriptor, name, error)
                              : error_set(error, "%s: %s", name, strerror(errno));
    if (descriptor >= 0) {
        close(descriptor);
    }
    return is_read;
}

/** Whether a file that a pattern led to can be read; if not, with a note. */
static bool is_readable_log(struct inquiry *inquiry, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || access(path, R_OK) != 0) {
        buffer_printf(&inquiry->text, "%s: %s", path, strerror(errno));
        add_note(inquiry, "unreadable", true);
        return false;
    }
    if (!S_ISREG(status.st_mode)) {
        buffer_printf(&inquiry->text, "the job's output went to %s, which is no file", path);
        add_note(inquiry, "missing-log", false);
    }
    return S_ISREG(status.st_mode);
}

static void add_matches(struct inquiry *inquiry, struct span pattern, glob_t *found, int flags) {
    struct buffer text = {0};
    slurm_append_glob(&text, inquiry->task, pattern);
    int failure = glob(buffer_span(&text).data, flags, NULL, found);
    if (failure == GLOB_NOMATCH && span_find(pattern, "%N")) {
        /* That is the host's own name, which need not be Slurm's for the node. */
        struct slurm_task anywhere = *inquiry->task;
        anywhere.node = span_of("");
        buffer_truncate(&text, 0);
        slurm_append_glob(&text, &anywhere, pattern);
        failure = glob(buffer_span(&text).data, flags, NULL, found);
    }
    if (failure != 0) {
        buffer_printf(&inquiry->text,
                      "%s: the job's log is not there; if it was moved, name it too",
                      buffer_span(&text).data);
        add_note(inquiry, "missing-log", false);
    }
    inquiry->slurm.arena.failed |= failure == GLOB_NOSPACE || text.failed;
    buffer_release(&text);
}

/** They end with NULL. Returns NULL when out of memory. */
static const char *const *find_logs(struct inquiry *inquiry) {
    struct slurm_task *task = inquiry->task;
    struct arena *arena = &inquiry->slurm.arena;
    glob_t found = {0};
    slurm_recover_patterns(&inquiry->slurm, task);
    add_matches(inquiry, task->output, &found, 0);
    if (task->errors.length > 0 && span_compare(task->errors, task->output) != 0) {
        add_matches(inquiry, task->errors, &found, GLOB_APPEND);
    }
    const char **logs = arena_alloc(arena, found.gl_pathc + 1, sizeof(char *));
    for (size_t i = 0, count = 0; logs && i < found.gl_pathc; i++) {
        if (is_readable_log(inquiry, found.gl_pathv[i])) {
            logs[count++] = arena_copy(arena, span_of(found.gl_pathv[i]));
        }
    }
    globfree(&found);
    return logs;
}

/** The order in which an array's tasks are tried. */
enum task_standing {
    TASK_FAILED,
    TASK_OPEN,
    TASK_COMPLETE,
};

static enum task_standing standing_of(const struct inquiry *inquiry,
                                      const struct slurm_task *task) {
    const struct job_state *state = rulebook_find_state(inquiry->rules->book, task->state);
    if (state && (state->rule || state->outcome == STATE_FAILED)) {
        return TASK_FAILED;
    }
    return state && state->outcome == STATE_COMPLETE ? TASK_COMPLETE : TASK_OPEN;
}

static void add_notes(struct inquiry *inquiry) {
    const struct slurm_job *slurm = &inquiry->slurm;
    const struct slurm_task *task = inquiry->task;
    if (slurm->task_count > 1) {
        size_t failed = 0;
        for (size_t i = 0; i < slurm->task_count; i++) {
            failed += standing_of(inquiry, &slurm->tasks[i]) == TASK_FAILED;
        }
        buffer_printf(
            &inquiry->text,
            "this is task %.*s, one of %zu, of which Slurm shows %zu as failed; give --job "
            "another task's id, or `dltriage scan` their logs",
            SPAN(task->id), slurm->task_count, failed);
        add_note(inquiry, "job-array", false);
    }
    if (standing_of(inquiry, task) == TASK_OPEN) {
        buffer_printf(&inquiry->text, "the job is %.*s, so this is only what it has logged so far",
                      SPAN(task->state));
        add_note(inquiry, "job-not-ended", false);
    }
    if (task->runs > 1) {
        buffer_printf(&inquiry->text, "the job was requeued; this is the last of its %zu runs",
                      task->runs);
        add_note(inquiry, "job-requeued", false);
    }
    if (slurm->accounting_trouble) {
        buffer_printf(&inquiry->text, "its steps and its use of memory are unknown (%s)",
                      slurm->accounting_trouble);
        add_note(inquiry, "no-accounting", false);
    }
}

static bool read_task(struct inquiry *inquiry, struct dlt_error *error) {
    const struct slurm_task *task = inquiry->task;
    job_set_id(inquiry->job, arena_copy(&inquiry->slurm.arena, task->id));
    add_notes(inquiry);
    const char *const *logs = find_logs(inquiry);
    if (inquiry->slurm.arena.failed || inquiry->text.failed) {
        return error_out_of_memory(error);
    }
    return inquiry->fill(inquiry->job, logs, inquiry->fill_context, error) &&
           read_record(inquiry->job, "<scontrol>", span_of(""), task->description, error) &&
           read_record(inquiry->job, "<sacct>", inquiry->slurm.header, task->rows, error);
}

static struct dlt_report *diagnose_task(struct inquiry *inquiry, struct dlt_error *error) {
    const struct slurm_task *task = inquiry->task;
    const char *name =
        arena_copy(&inquiry->slurm.arena, task->name.length > 0 ? task->name : task->id);
    inquiry->job = name ? dlt_job_new(inquiry->rules, name) : NULL;
    struct dlt_report *report = NULL;
    if (!inquiry->job ||
        (read_task(inquiry, error) && !(report = dlt_job_diagnose(inquiry->job)))) {
        error_out_of_memory(error);
    }
    dlt_job_free(inquiry->job);
    return report;
}

/** A task that Slurm calls COMPLETED may have failed too, so each is read until one has. */
static struct dlt_report *find_failure(struct inquiry *inquiry, struct dlt_error *error) {
    struct dlt_report *first = NULL;
    for (enum task_standing standing = TASK_FAILED; standing <= TASK_COMPLETE; standing++) {
        for (size_t i = 0; i < inquiry->slurm.task_count; i++) {
            inquiry->task = &inquiry->slurm.tasks[i];
            if (standing_of(inquiry, inquiry->task) != standing) {
                continue;
            }
            struct dlt_report *report = diagnose_task(inquiry, error);
            if (!report || report->outcome == DLT_FAILED) {
                dlt_report_free(first);
                return report;
            }
            if (first) {
                dlt_report_free(report);
            } else {
                first = report;
            }
        }
    }
    return first;
}

struct dlt_report *slurm_diagnose(const struct dlt_rules *rules, const char *id, job_filler *fill,
                                  const void *context, struct dlt_error *error) {
    struct inquiry inquiry = {.rules = rules, .fill = fill, .fill_context = context};
    struct dlt_report *report =
        slurm_job_find(&inquiry.slurm, id, error) ? find_failure(&inquiry, error) : NULL;
    slurm_job_release(&inquiry.slurm);
    buffer_release(&inquiry.text);
    return report;
}
