/**
 * Watching a job while it runs.
 *
 * The calling process only passes output on, keeps time and handles signals. A child of its own
 * diagnoses and writes the report, so that no crash or stall there can reach the job:
 *
 *     job -> relay -> our own output
 *              |
 *           backlog -> analyst (a second process) <- follower <- log files
 *                         |
 *                      lookout <- arming <- the verdict, the pulse and the processes' vitals
 *                         |
 *                       policy
 *
 *     signals -> forwarder -> job        (unless the witness, a third process, got them too)
 *
 * Both functions take over the process's signals and its interval timer, so a program calls one of
 * them once, and then exits.
 */
#ifndef LIVE_LIVE_H
#define LIVE_LIVE_H

#include "dltriage/dltriage.h"
#include "live/policy.h"
#include "live/pty_use.h"
#include "rules/rule.h"

/** What is left to the program. Each function gets `context`. */
struct live_hooks {
    const void *context;
    /** The exit status that asks for a retry, or 0. Runs in the analyst. */
    int (*retry_status)(const void *context, const struct dlt_report *report);
    /** Write the report. `mid_line` is set if standard error is within a line. Runs there too. */
    bool (*write_report)(const void *context, const struct dlt_report *report, bool mid_line);
    /** Tell of trouble that does not end the watch. Runs in either process. */
    void (*warn)(const char *message);
};

/** Lists end with NULL, and times are in milliseconds. */
struct live_plan {
    /** A watch without rules only copies its streams. */
    const struct dlt_rules *rules;
    struct live_hooks hooks;
    struct patience patience;
    /** As for job_fail_on(). */
    struct names fail_on;
    /** Whether a report is to be an HTML page. */
    bool for_page;
    /** Whether the report is to list all that the folders hold besides logs. */
    bool verbose;
    /** A watch's input, where "-" is standard input; for a run, where else the job writes. */
    const char *const *paths;

    /* For live_watch() */
    bool tee;
    bool follow;
    /** The job's exit status as the user gave it, or NULL. */
    const char *exit_code;

    /* For live_run() */
    /** It must lie in this process's own arguments. */
    const char *const *command;
    int64_t kill_after;
    enum pty_use pty;
    /** Whether Python is to start with the hook of snapshot/stack_hook.h. */
    bool stacks;
    /** A shell's command that is given the report of a failure, or NULL. */
    const char *on_failure;
};

struct live_result {
    enum stop stop;
    /** The command's status as a shell gives it; 126 or 127 if it could not be started. */
    int command_status;
    /** Whether SIGINT ended it. A shell breaks off a loop only if we die of that signal too. */
    bool interrupted;
    /** Whether some of the command's output could not be written. */
    bool lost_output;
    /** DLT_UNKNOWN if the diagnosis failed. */
    enum dlt_outcome outcome;
    int retry_status;
    /** Whether a warning that `fail_on` names held to the end. */
    bool spoiled;
    /** Whether the report, and every byte that was to be copied, were written. */
    bool complete;
};

/**
 * Read pipes to their end, or follow files, until the job fails or SIGINT or SIGTERM comes; then
 * report. Returns false if it could not start.
 */
bool live_watch(const struct live_plan *plan, struct live_result *result, struct dlt_error *error);

/** Run the command, report, and stop it if the plan says so. Returns false if it did not start. */
bool live_run(const struct live_plan *plan, struct live_result *result, struct dlt_error *error);

#endif
