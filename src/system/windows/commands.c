/** In place of what stands on src/live and src/slurm. Here `run` never stops a job. */
#include "cli/commands.h"

#include "base/error.h"
#include "base/file.h"
#include "cli/output.h"
#include "job/job.h"
#include "live/feed.h"
#include "slurm/slurm.h"
#include "system/windows/console.h"
#include "system/windows/launch.h"
#include "system/windows/recorder.h"

#include <errno.h>

/* As with a POSIX shell. */
#define EXIT_CANNOT_RUN 126
#define EXIT_NOT_FOUND 127

/* Ctrl-C reaches the job by itself. Unlike ignoring it, a handler is not passed to the job. */
static BOOL WINAPI outlive_key(DWORD event) {
    return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

static bool set_default(const wchar_t *name, const wchar_t *value) {
    return _wgetenv(name) || SetEnvironmentVariableW(name, value) || native_failure() == 0;
}

/**
 * On a pipe Python holds its output back, which a crash loses. It also writes the system's code
 * page there, and dies of a character that it would have shown on a console.
 */
static bool prepare_python(void) {
    bool is_shown = isatty(STDOUT_FILENO);
    return set_default(L"PYTHONUNBUFFERED", L"1") &&
           (!is_shown || set_default(L"PYTHONIOENCODING", L":backslashreplace"));
}

/** Where both streams go to one place, only one pipe keeps their order. */
static size_t count_pipes(void) {
    struct stat file;
    bool is_one_file = fstat(STDOUT_FILENO, &file) == 0 && S_ISREG(file.st_mode) &&
                       file_is_open_as(&file, STDERR_FILENO);
    return is_one_file || (isatty(STDOUT_FILENO) && isatty(STDERR_FILENO)) ? 1 : 2;
}

/** Returns the process, or NULL with errno set. */
static HANDLE start_job(struct arguments command, size_t pipe_count) {
    HANDLE output = prepare_python() ? recorder_start(0, STDOUT_FILENO) : NULL;
    HANDLE errors = output && pipe_count > 1 ? recorder_start(1, STDERR_FILENO) : output;
    HANDLE process = errors ? launch(command.items[0], command.count, output, errors) : NULL;
    if (errors && errors != output) {
        CloseHandle(errors);
    }
    if (output) {
        CloseHandle(output);
    }
    return process;
}

/** Returns NULL when out of memory. The output is passed on to its end either way. */
static struct dlt_report *diagnose(struct dlt_job *job, size_t pipe_count, DWORD exit_code,
                                   struct recording *recording) {
    static const char *const names[] = {"<stdout>", "<stderr>"};
    struct stream_names streams = {.items = names, .count = pipe_count, .joined = "<output>"};
    struct intake *intake = job ? intake_new(job, streams) : NULL;
    *recording = recorder_finish(intake);
    if (!intake) {
        return NULL;
    }
    intake_close(intake);
    intake_free(intake);
    if (recording->dropped > 0) {
        add_note(job, "output-skipped", true,
                 "The first %zu bytes of output were not kept, so line numbers are too low.",
                 recording->dropped);
    }
    char status[sizeof("4294967295")];
    (void)snprintf(status, sizeof(status), "%lu", exit_code);
    dlt_job_set_exit_status(job, status);
    return dlt_job_diagnose(job);
}

static int report_on(const struct options *options, const struct dlt_rules *rules,
                     size_t pipe_count, DWORD exit_code) {
    struct dlt_job *job = dlt_job_new(rules, options->operands.items[0]);
    if (job) {
        job_runs_here(job, options->operands.items[0]);
    }
    if (job && output_has_format(options, "html")) {
        job_record(job);
    }
    struct recording recording;
    struct dlt_report *report = diagnose(job, pipe_count, exit_code, &recording);
    dlt_job_free(job);
    console_claim();
    int status = (int)exit_code;
    if (recording.mid_line && !(report && output_is_quiet(options, report))) {
        (void)fputc('\n', stderr);
    }
    if (recording.write_error != 0) {
        complain("cannot pass the output on: %s", strerror(recording.write_error));
        status = status != 0 ? status : EXIT_RUN_TROUBLE;
    }
    if (report) {
        output_report(options, report, stderr);
        status = output_exit_status(options, report, status);
    } else {
        complain("out of memory");
    }
    dlt_report_free(report);
    return status;
}

int command_run(const struct options *options, const struct dlt_rules *rules) {
    if (options->fail_on.count > 0) {
        complain("stopping a job for --fail-on needs POSIX, so it works on Linux and in WSL, "
                 "but not here");
        return EXIT_RUN_TROUBLE;
    }
    size_t pipe_count = count_pipes();
    SetConsoleCtrlHandler(outlive_key, TRUE);
    console_release();
    HANDLE process = start_job(options->operands, pipe_count);
    if (!process) {
        int reason = errno;
        console_claim();
        complain("cannot run %s: %s", options->operands.items[0], strerror(reason));
        return reason == ENOENT ? EXIT_NOT_FOUND : EXIT_CANNOT_RUN;
    }
    DWORD exit_code = EXIT_RUN_TROUBLE;
    WaitForSingleObject(process, INFINITE);
    GetExitCodeProcess(process, &exit_code);
    CloseHandle(process);
    SetConsoleCtrlHandler(outlive_key, FALSE);
    return report_on(options, rules, pipe_count, exit_code);
}

/* The options that lead to these are refused. */

int command_watch(const struct options *options, const struct dlt_rules *rules) {
    return command_diagnose(options, rules);
}

void command_copy_only(const struct options *options) {
    (void)options;
}

struct dlt_report *slurm_diagnose(const struct dlt_rules *rules, const char *id, job_filler *fill,
                                  const void *context, struct dlt_error *error) {
    (void)rules;
    (void)fill;
    (void)context;
    error_set(error, "cannot ask Slurm about job %s from Windows", id);
    return NULL;
}
