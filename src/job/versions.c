/** Where a job's versions are found: in its logs, beside them, and in its environment. */
#include "job/state.h"
#include "versions/table.h"

#include <glob.h>
#include <stdlib.h>
#include <unistd.h>

void job_runs_here(struct dlt_job *job, const char *program) {
    job->program = program;
}

/** `folder` and then `name`, in `path`. */
static const char *join(struct buffer *path, struct span folder, const char *name) {
    buffer_truncate(path, 0);
    buffer_append(path, folder);
    buffer_puts(path, name);
    return path->failed ? "" : buffer_span(path).data;
}

static bool exists(struct buffer *path, struct span folder, const char *name) {
    return access(join(path, folder, name), F_OK) == 0;
}

/** With its last slash. */
static struct span folder_of(const char *path) {
    const char *slash = strrchr(path, '/');
    return span_between(path, slash ? slash + 1 : path);
}

/** W&B lists what is installed. A project's own file of that name lists only what should be. */
static void read_beside(struct installed *installed, const char *log, struct buffer *path) {
    if (exists(path, folder_of(log), "wandb-metadata.json")) {
        installed_read_freeze(installed, join(path, folder_of(log), "requirements.txt"));
    }
}

/** The site-packages folder of an event's innermost frame, if the file is on this machine. */
static bool read_site_of_frame(struct installed *installed, const struct event *event,
                               struct buffer *path) {
    const char *file = event->quote ? event->quote->library.file : "";
    const char *site = strstr(file, "-packages/");
    site = site ? site : strstr(file, "-packages\\");
    if (!site || access(file, F_OK) != 0) {
        return false;
    }
    installed_read_site(installed, join(path, span_between(file, site), "-packages"));
    return true;
}

/** The folder that the shell would start `program` from, or an empty one. */
static struct span find_on_path(const char *program, struct buffer *path) {
    const char *folders = getenv("PATH");
    for (struct span rest = span_of(folders ? folders : ""); rest.length > 0;) {
        struct span folder = table_next_field(&rest, ':');
        join(path, folder, "/");
        buffer_puts(path, program);
        if (!path->failed && access(buffer_span(path).data, X_OK) == 0) {
            return folder;
        }
    }
    return span_of("");
}

/** Any other program, such as bash, srun or conda, may start another environment than its own. */
static void read_site_of_python(struct installed *installed, const char *program,
                                struct buffer *path) {
    struct span bin = strchr(program, '/') ? folder_of(program) : find_on_path(program, path);
    if (!span_starts_with(span_of(basename(program)), "python") || bin.length == 0 ||
        !(exists(path, bin, "/../pyvenv.cfg") || exists(path, bin, "/../conda-meta"))) {
        return;
    }
    glob_t sites;
    if (glob(join(path, bin, "/../lib/python3*/site-packages"), 0, NULL, &sites) == 0) {
        installed_read_site(installed, sites.gl_pathv[0]);
    }
    globfree(&sites);
}

/** If the failure has no frame in a package, its launcher's traceback may. */
static void read_environment(struct installed *installed, const char *program,
                             const struct verdict *verdict, struct buffer *path) {
    bool is_found = read_site_of_frame(installed, verdict->witness->event, path);
    for (const struct ruling *at = verdict->chosen; !is_found && at < verdict->end; at++) {
        is_found = read_site_of_frame(installed, at->event, path);
    }
    if (!is_found) {
        read_site_of_python(installed, program, path);
    }
}

static void read_log(struct installed *installed, const struct log_summary *summary,
                     struct buffer *path) {
    installed_merge(installed, &summary->installed);
    if (summary->is_on_disk) {
        read_beside(installed, summary->name, path);
    }
}

void job_find_versions(const struct dlt_job *job, struct judgement *judgement) {
    const struct verdict *verdict = &judgement->verdict;
    const struct event *failure = verdict->witness->event;
    if (!failure->quote || !failure->log) {
        return;
    }
    struct installed *installed = &judgement->model.installed;
    const char *raised_by = facts_get(failure->quote->captures, "raised_by");
    installed->wanted = raised_by ? raised_by : "";
    struct buffer path = {0};
    /* What is noted later counts, so the surest comes last. */
    for (size_t i = 0; i < verdict->run->log_count; i++) {
        if (verdict->run->logs[i] != failure->log) {
            read_log(installed, verdict->run->logs[i], &path);
        }
    }
    read_log(installed, failure->log, &path);
    if (job->program) {
        read_environment(installed, job->program, verdict, &path);
    }
    installed->failed |= path.failed;
    buffer_release(&path);
}
