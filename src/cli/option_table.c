#include "cli/option_table.h"

#include "base/array.h"
#include "base/suggest.h"

#define DIAGNOSE (1U << COMMAND_DIAGNOSE)
#define RUN (1U << COMMAND_RUN)
#define SCAN (1U << COMMAND_SCAN)
#define ONE_JOB (DIAGNOSE | RUN)
#define MANY_JOBS (SCAN | 1U << COMMAND_SUMMARIZE)
#define REPORTING (ONE_JOB | MANY_JOBS)
#define ALL (~0U)

#define FIELD(name) offsetof(struct options, name)

static const char *const job_formats[] = {"text",  "json", "markdown", "github",
                                          "junit", "html", NULL};
static const char *const total_formats[] = {"text", "json", "markdown", "csv", "html", NULL};

const char *const when_names[] = {"auto", "always", "never", NULL};

const struct command_spec command_specs[] = {
    [COMMAND_DIAGNOSE] = {"", "[PATH...]", VALUE_PATHS, 0, job_formats,
                          "Say why a job died. The PATHs, files or folders, are one job's logs; "
                          "none, or -, is standard input"},
    [COMMAND_RUN] = {"run", "-- COMMAND...", VALUE_COMMAND, 1, job_formats,
                     "Run a job, pass its output on, diagnose it, and stop it if it hangs"},
    [COMMAND_SCAN] = {"scan", "PATH...", VALUE_PATHS, 1, total_formats,
                      "Diagnose many jobs, then total them by cause and host"},
    [COMMAND_SUMMARIZE] = {"summarize", "[FILE...]", VALUE_PATHS, 0, total_formats,
                           "Total the JSON lines of earlier scans"},
    [COMMAND_EXPLAIN] = {"explain", "WHAT", VALUE_TOPIC, 1, NULL,
                         "Explain a message, rule, cause, exit code, Slurm state or Xid"},
    [COMMAND_RULES_LIST] = {"rules list", "[PATH...]", VALUE_PATHS, 0, NULL, "List the rules"},
    [COMMAND_RULES_CHECK] = {"rules check", "[PATH...]", VALUE_PATHS, 0, NULL,
                             "Validate rule files and run their examples"},
    {0},
};

const struct option_spec option_specs[] = {
    {"--format", "FORMAT", VALUE_FORMAT, REPORTING, FIELD(format), "The report's format"},
    {"--report", "FORMAT:FILE", VALUE_REPORT, REPORTING, FIELD(reports),
     "Also write the report to FILE"},
    {"--verbose", NULL, VALUE_NONE, ALL, FIELD(verbose), "Show everything, with the reasons"},
    {"--quiet", NULL, VALUE_NONE, ONE_JOB, FIELD(quiet),
     "Print no report when there is neither a failure nor a warning"},
    {"--job", "ID", VALUE_JOB_ID, DIAGNOSE, FIELD(job),
     "A Slurm job, whose logs and record scontrol and sacct are asked for; PATHs add to them"},
    {"--exit-code", "STATUS", VALUE_JOB_STATUS, DIAGNOSE, FIELD(exit_code),
     "The job's exit status, such as 137, -9, SIGKILL or 0xC0000005; any but 0 means that it "
     "failed"},
    {"--retry-status", "N", VALUE_OWN_STATUS, ONE_JOB, FIELD(retry_status),
     "Exit with N when a retry may mend the failure"},
    {"--retry-on", "LIST", VALUE_RETRY_LIST, ONE_JOB, FIELD(retry_on),
     "The retry values, causes or families (gpu.*) that earn --retry-status; "
     "default " DEFAULT_RETRY_ON},
    {"--fail-on", "LIST", VALUE_WARNING_LIST, ONE_JOB, FIELD(fail_on_list),
     "The warnings that count as a failure, by cause or rule, such as numerics.nan"},
    {"--tee", NULL, VALUE_NONE, DIAGNOSE, FIELD(tee),
     "Copy the input to standard output, unchanged; the report goes to standard error"},
    {"--follow", NULL, VALUE_NONE, DIAGNOSE, FIELD(follow),
     "Keep reading growing files until the job fails"},
    {"--fail-fast", NULL, VALUE_NONE, ONE_JOB, FIELD(fail_fast),
     "End once a fatal failure has stood for the grace time"},
    {"--grace", "DURATION", VALUE_DURATION, ONE_JOB, FIELD(grace), "The grace time; default 60s"},
    {"--stall", "DURATION", VALUE_POSITIVE_DURATION, ONE_JOB, FIELD(stall),
     "End, reporting a hang, after this long with no output"},
    {"--stall-progress", "DURATION", VALUE_POSITIVE_DURATION, ONE_JOB, FIELD(stall_progress),
     "The same after this long with no progress, whatever else is printed"},
    {"--log", "PATH", VALUE_PATHS, RUN, FIELD(logs),
     "A file or folder that the job writes to; what is added counts as its output"},
    {"--kill-after", "DURATION", VALUE_DURATION, RUN, FIELD(kill_after),
     "The time from TERM to KILL when stopping the job; default 60s"},
    {"--pty", "WHEN", VALUE_PTY, RUN, FIELD(pty),
     "When to give the job a terminal to write to; auto is for each stream that is one"},
    {"--stacks", NULL, VALUE_NONE, RUN, FIELD(stacks),
     "Prepare the job's Python processes, so that their stacks can be taken before a stop"},
    {"--on-failure", "COMMAND", VALUE_SHELL_COMMAND, RUN, FIELD(on_failure),
     "Run this in a shell, with the JSON report as its input, before a stop or after a failure"},
    {"--cause", "LIST", VALUE_CAUSES, MANY_JOBS, FIELD(causes),
     "Take only jobs that failed of these causes or families (gpu.*)"},
    {"--host", "LIST", VALUE_HOSTS, MANY_JOBS, FIELD(hosts),
     "Take only jobs that failed on these hosts (gpu-017, gpu-1*)"},
    {"--since", "DURATION", VALUE_POSITIVE_DURATION, SCAN, FIELD(since),
     "Take only jobs written to that recently"},
    {"--exclude", "GLOB", VALUE_GLOBS, SCAN, FIELD(excluded), "Leave out these paths"},
    {"--jobs", "N", VALUE_THREADS, SCAN, FIELD(jobs), "The number of threads"},
    {"--shard", "I/N", VALUE_SHARD, SCAN, FIELD(shard), "Take only share I, from 0, of N"},
    {"--rules", "PATH", VALUE_PATHS, ALL, FIELD(rules), "Add a rule file, or a folder of them"},
    {"--ignore", "RULE", VALUE_RULE_IDS, ALL, FIELD(ignored), "Switch a rule off"},
    {"--color", "WHEN", VALUE_COLOR, ALL, FIELD(color), "When to colour text"},
    {"--help", NULL, VALUE_NONE, ALL, FIELD(help), "Show help"},
    {"--version", NULL, VALUE_NONE, ALL, FIELD(version), "Show the version"},
    {0},
};

const char *option_nearest(const char *name, enum command command) {
    const char *names[ARRAY_COUNT(option_specs)];
    for (size_t i = 0; i < ARRAY_COUNT(names); i++) {
        names[i] = option_suits(&option_specs[i], command) ? option_specs[i].name : NULL;
    }
    return suggest_nearest(name, names, ARRAY_COUNT(names));
}

const char *command_nearest(const char *name) {
    const char *names[COMMAND_COUNT] = {0};
    for (size_t i = COMMAND_DIAGNOSE + 1; i < COMMAND_COUNT; i++) {
        names[i] = command_specs[i].name;
    }
    return suggest_nearest(name, names, COMMAND_COUNT);
}
