#include "slurm/tasks.h"

#include "base/array.h"
#include "base/buffer.h"
#include "base/error.h"
#include "base/limits.h"
#include "base/lines.h"
#include "slurm/query.h"

#include <search.h>
#include <stdlib.h>

/** Between the columns that hold the user's own text, in which sacct's usual bar may stand. */
#define SEPARATOR "\x1F"
#define PLACE_COLUMNS "--format=JobID,JobName,User,NodeList,WorkDir"

struct finder {
    struct slurm_job *job;
    /** A tsearch() tree of tasks in the job's arena, and the same as a list. */
    void *tree;
    struct slurm_task **list;
    size_t count;
};

/** Take what stands before `separator` off `rest`, and that too. */
static struct span take_until(struct span *rest, const char *separator) {
    const char *end = span_find(*rest, separator);
    struct span part = end ? span_between(rest->data, end) : *rest;
    *rest = span_skip(*rest, part.length + (end ? strlen(separator) : 0));
    return part;
}

static struct span before(struct span text, const char *separator) {
    return take_until(&text, separator);
}

/** "4411_9" comes before "4411_10". */
static int compare_tasks(const void *left, const void *right) {
    struct span a = ((const struct slurm_task *)left)->id;
    struct span b = ((const struct slurm_task *)right)->id;
    return a.length != b.length ? COMPARE(a.length, b.length) : span_compare(a, b);
}

static struct slurm_task *known_task(const struct finder *finder, struct span id) {
    struct slurm_task *const *known =
        tfind(&(struct slurm_task){.id = id}, &finder->tree, compare_tasks);
    return known ? *known : NULL;
}

/** Returns NULL when out of memory. */
static struct slurm_task *task_for(struct finder *finder, struct span id) {
    struct arena *arena = &finder->job->arena;
    struct slurm_task *task = known_task(finder, id);
    if (task) {
        return task;
    }
    struct slurm_task **list =
        array_grow((void *)finder->list, finder->count, sizeof(struct slurm_task *));
    finder->list = list ? list : finder->list;
    task = list ? arena_alloc(arena, 1, sizeof(*task)) : NULL;
    if (task) {
        const struct span none = span_of("");
        *task = (struct slurm_task){id,   none, none, 0,    none, none, none,
                                    none, none, none, none, none, none};
    }
    if (!task || !tsearch(task, &finder->tree, compare_tasks)) {
        arena->failed = true;
        return NULL;
    }
    return finder->list[finder->count++] = task;
}

/** The rest of the line after " KEY=". */
static struct span line_after(struct span description, const char *key) {
    const char *at = span_find(description, key);
    return at ? before(span_between(at + strlen(key), span_end(description)), "\n") : span_of("");
}

static struct span word_after(struct span description, const char *key) {
    return before(line_after(description, key), " ");
}

static struct span id_in(struct arena *arena, struct span description) {
    struct span head = before(description, " JobName=");
    bool is_task = span_find(head, " ArrayTaskId=");
    struct span whole = word_after(head, is_task ? " ArrayJobId=" : " HetJobId=");
    if (whole.length == 0) {
        return word_after(head, "JobId=");
    }
    struct buffer id = {0};
    buffer_append(&id, whole);
    buffer_putc(&id, is_task ? '_' : '+');
    buffer_append(&id, word_after(head, is_task ? " ArrayTaskId=" : " HetJobOffset="));
    const char *kept = arena_take(arena, &id);
    return span_of(kept ? kept : "");
}

static void take_descriptions(struct finder *finder, struct span text) {
    while (span_starts_with(text, "JobId=")) {
        const char *next = span_find(text, "\nJobId=");
        struct span own = span_between(text.data, next ? next + 1 : span_end(text));
        struct slurm_task *task = task_for(finder, id_in(&finder->job->arena, own));
        text = span_skip(text, own.length);
        if (task) {
            int64_t restarts = 0;
            (void)span_to_number(word_after(own, " Restarts="), &restarts);
            task->description = own;
            task->number = word_after(own, "JobId=");
            task->state = word_after(own, " JobState=");
            task->runs = (size_t)restarts + 1;
            task->name = line_after(own, " JobName=");
            task->user = before(word_after(own, " UserId="), "(");
            task->node = word_after(own, " BatchHost=");
            task->folder = line_after(own, " WorkDir=");
            task->output = line_after(own, " StdOut=");
            task->errors = line_after(own, " StdErr=");
        }
    }
}

/** Each run has a row of its own, which those of its steps follow. */
static void take_rows(struct finder *finder, struct span text) {
    struct slurm_task *task = NULL;
    struct span line;
    if (lines_next(&text, &line)) {
        finder->job->header = span_between(line.data, text.data);
    }
    while (lines_next(&text, &line)) {
        struct span cells = line;
        struct span id = take_until(&cells, "|");
        if (!span_find(id, ".") && (task = task_for(finder, id))) {
            task->rows = line;
            struct span number = take_until(&cells, "|");
            if (task->description.length == 0) {
                task->number = number;
                task->state = before(take_until(&cells, "|"), " ");
                task->runs++;
            }
        }
        if (task) {
            task->rows = span_between(task->rows.data, text.data);
        }
    }
}

static void take_places(const struct finder *finder, struct span text, bool has_files) {
    for (struct span cells; lines_next(&text, &cells);) {
        struct slurm_task *task = known_task(finder, take_until(&cells, SEPARATOR));
        if (task && task->description.length == 0) {
            task->name = take_until(&cells, SEPARATOR);
            task->user = take_until(&cells, SEPARATOR);
            struct span nodes = take_until(&cells, SEPARATOR);
            task->node = span_head(nodes, span_find(nodes, "[") ? 0 : before(nodes, ",").length);
            task->folder = take_until(&cells, SEPARATOR);
            task->submit_line = take_until(&cells, SEPARATOR);
            task->output = has_files ? take_until(&cells, SEPARATOR) : task->output;
            task->errors = has_files ? take_until(&cells, SEPARATOR) : task->errors;
        }
    }
}

/** sacct has SubmitLine from 21.08 and StdOut from 24.05, and refuses a column that it lacks. */
static void ask_for_places(const struct finder *finder, const char *id) {
    static const char *const columns[] = {PLACE_COLUMNS ",SubmitLine,StdOut,StdErr",
                                          PLACE_COLUMNS ",SubmitLine", PLACE_COLUMNS};
    static const char delimiter[] = "--delimiter=" SEPARATOR;
    struct answer answer = {.was_refused = true};
    for (size_t i = 0; answer.was_refused && i < ARRAY_COUNT(columns); i++) {
        const char *words[] = {"sacct", "-XPn", delimiter, columns[i], "-j", id, NULL};
        answer = query(&finder->job->arena, words, LIMIT_SLURM_WAIT_MS);
        take_places(finder, answer.text, i == 0);
    }
}

static void list_tasks(struct finder *finder, const char *id) {
    struct slurm_job *job = finder->job;
    for (size_t i = 0; i < finder->count; i++) {
        if (finder->list[i]->description.length == 0) {
            ask_for_places(finder, id);
            break;
        }
    }
    job->tasks = arena_alloc(&job->arena, finder->count, sizeof(*job->tasks));
    for (size_t i = 0; job->tasks && i < finder->count; i++) {
        job->tasks[job->task_count++] = *finder->list[i];
    }
    array_sort(job->tasks, job->task_count, sizeof(*job->tasks), compare_tasks);
}

bool slurm_job_find(struct slurm_job *job, const char *id, struct dlt_error *error) {
    static const char columns[] =
        "--format=JobID,JobIDRaw,State,ExitCode,End,ReqMem,MaxRSS,NodeList";
    struct finder finder = {.job = job};
    struct answer control = query(
        &job->arena, (const char *[]){"scontrol", "show", "job", id, NULL}, LIMIT_SLURM_WAIT_MS);
    struct answer account =
        query(&job->arena, (const char *[]){"sacct", "-DP", columns, "-j", id, NULL},
              LIMIT_SLURM_WAIT_MS);
    job->accounting_trouble = account.trouble;
    take_descriptions(&finder, control.text);
    take_rows(&finder, account.text);
    list_tasks(&finder, id);
    tdestroy(finder.tree, arena_leave);
    free((void *)finder.list);
    if (job->arena.failed) {
        return error_out_of_memory(error);
    }
    bool has_answered = !account.trouble || control.was_refused || account.was_refused;
    return job->task_count > 0 ||
           error_set(error, "%s job %s (%s; %s); give the path of its log instead",
                     has_answered ? "Slurm does not know" : "cannot ask Slurm about", id,
                     control.trouble ? control.trouble : "scontrol: no record",
                     account.trouble ? account.trouble : "sacct: no record");
}

void slurm_job_release(struct slurm_job *job) {
    arena_release(&job->arena);
}

struct span slurm_stored_script(struct slurm_job *job, const struct slurm_task *task) {
    const char *id = arena_copy(&job->arena, task->id);
    const char *words[] = {"sacct", "--batch-script", "-j", id, NULL};
    struct span text = id ? query(&job->arena, words, LIMIT_SLURM_WAIT_MS).text : span_of("");
    const char *start = span_find(text, "#!");
    return start ? span_between(start, span_end(text)) : span_of("");
}
