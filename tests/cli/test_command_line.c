/* Options, errors and exit statuses, through the program itself. */
#include "base/array.h"
#include "support/process.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

/* A shell line, run with $T naming a scratch folder, and what must come of it. */
struct expectation {
    const char *line;
    int status;
    const char *part;
};

static struct process run_in(struct scratch *scratch, struct expectation expected) {
    struct process process =
        process_shell(NULL, "T='%s'; %s", scratch_root(scratch), expected.line);
    if (process.status != expected.status) {
        print_error("%s\n", expected.line);
    }
    assert_status(&process, expected.status);
    return process;
}

static void assert_prints(struct scratch *scratch, const struct expectation *cases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        struct process process = run_in(scratch, cases[i]);
        assert_contains(process.out, cases[i].part);
        assert_string_equal(process.err, "");
        process_release(&process);
    }
}

static void assert_complains(struct scratch *scratch, const struct expectation *cases,
                             size_t count) {
    for (size_t i = 0; i < count; i++) {
        struct process process = run_in(scratch, cases[i]);
        assert_contains(process.err, cases[i].part);
        assert_true(span_starts_with(span_of(process.err), "dltriage: "));
        assert_string_equal(strchr(process.err, '\n'), "\n");
        process_release(&process);
    }
}

static void bad_usage_gets_one_line(void **state) {
    static const struct expectation cases[] = {
        {"dltriage --verbos", 2, "did you mean '--verbose'?"},
        {"dltriage --fromat=json", 2, "'--fromat'; did you mean '--format'?"},
        {"dltriage -Z", 2, "unknown option '-Z'"},
        {"dltriage $'--\\e[2J\\n'", 2, "unknown option '--\uFFFD[2J\uFFFD'"},
        {"dltriage scna logs", 2, "did you mean 'dltriage scan'?"},
        {"dltriage help scan", 2, "did you mean 'dltriage --help'?"},
        {"dltriage version", 2, "did you mean 'dltriage --version'?"},
        {"dltriage explain 'the flux is low'", 2, "no rule knows this message"},
        {"mkdir -p $T/r/below; dltriage rules check $T/r", 2, "no rules to check"},
        {"dltriage rules", 2, "rules list|check"},
        {"dltriage explain", 2, "usage: dltriage explain"},
        {"dltriage scan", 2, "usage: dltriage scan"},
        {"dltriage --format", 2, "--format needs a value"},
        {"dltriage --format --verbose", 2, "--format needs a value"},
        {"dltriage --verbose=1", 2, "takes no value"},
        {"dltriage --format csv", 2, "text, json, markdown, github, junit or html, not 'csv'"},
        {"dltriage scan --format junit .", 2, "markdown, csv or html, not 'junit'"},
        {"dltriage --report json", 2, "FORMAT:FILE"},
        {"dltriage --report json:-", 2, "FORMAT:FILE"},
        {"dltriage --report json:$T/a --report text:$T/a", 2, "twice"},
        {"dltriage scan --report json:$T/a --report csv:$T/a .", 2, "twice"},
        {"dltriage --color yes", 2, "auto, always or never"},
        {"dltriage --shard 0/2", 2, "option of 'dltriage scan'"},
        {"dltriage scan --tee .", 2, "not an option of 'dltriage scan'"},
        {"dltriage scan --shard 2/2 .", 2, "I/N"},
        {"dltriage scan --jobs 0 .", 2, "a number from 1"},
        {"dltriage --exit-code soon", 2, "an exit status"},
        {"dltriage --retry-status 256", 2, "from 1 to 255"},
        {"dltriage --retry-on yes", 2, "needs --retry-status"},
        {"dltriage --retry-status 9 --retry-on yes,gpu.hardwear", 2, "'gpu.hardware'?"},
        {"dltriage --retry-status 9 --retry-on 'gpu.*,'", 2, "--retry-on takes"},
        {"dltriage --stall 0", 2, "a duration"},
        {"dltriage --grace 5ms", 2, "a duration"},
        {"dltriage --grace 1e3", 2, "a duration"},
        {"dltriage --grace 99999999999999999999d", 2, "a duration"},
        {"dltriage --ignore torch-cuda-om", 2, "torch-cuda-oom"},
    };
    assert_complains(*state, cases, ARRAY_COUNT(cases));
}

static void trouble_under_run_is_not_the_jobs_status(void **state) {
    static const struct expectation cases[] = {
        {"dltriage run", 125, "usage: dltriage run"},
        {"dltriage --bogus run -- true", 125, "unknown option"},
        {"dltriage run --rules $T/none.yaml -- true", 125, "none.yaml"},
        {"dltriage run --log $T/new --report text:$T/new -- true", 125, "would overwrite"},
        {"dltriage run --report text:$T/out -- true >$T/out", 125, "would overwrite"},
    };
    assert_complains(*state, cases, ARRAY_COUNT(cases));
}

static void options_are_read_as_people_write_them(void **state) {
    static const struct expectation cases[] = {
        {"dltriage --version", 0, "dltriage " DLTRIAGE_VERSION "\n"},
        {"dltriage -h", 0, "Usage: dltriage [OPTIONS]"},
        {"dltriage scan --help", 0, "--shard I/N"},
        {"dltriage run --help", 0, "--stall-progress DURATION\n"},
        {"dltriage samples/healthy.log --format=json", 0, "\"outcome\":\"no-failure\""},
        {"dltriage --format json - <samples/gpu-oom.log", 1, "\"outcome\":\"failed\""},
        {"dltriage </dev/null", 2, "UNKNOWN"},
        {"dltriage --exit-code 0 samples/healthy.log", 0, "NO FAILURE FOUND"},
        {"echo hi | dltriage --exit-code -9", 1, "process.killed"},
        {"echo hi | dltriage --exit-code -1073740791", 1, "process.abort"},
        {"dltriage explain -9", 0, "SIGKILL"},
        {"dltriage --color never rules list", 0, "memory.gpu-oom"},
        {"dltriage run echo --version --bogus 2>/dev/null", 0, "--version --bogus"},
        {"cd $T; echo hi >scan; dltriage -- scan", 0, "NO FAILURE FOUND: scan"},
        {"NO_COLOR=1 dltriage --color always samples/gpu-oom.log", 1, "\033[1;31mFAILED"},
    };
    assert_prints(*state, cases, ARRAY_COUNT(cases));
}

static void own_rules_decide_the_retry_status(void **state) {
    scratch_write(*state, "site.yaml",
                  "schema: 1\nrules:\n"
                  "  - {id: site.a, cause: gpu.hardware, patterns: [the card melted], title: A}\n"
                  "  - {id: site.b, cause: gpu.hardware, patterns: [the card smells], title: B,\n"
                  "     confidence: low}\n"
                  "  - {id: site.c, cause: process.interrupted, patterns: [stopped by hand],\n"
                  "     title: C}\n");
#define TRIAGE " | DLTRIAGE_RULES=:$T/site.yaml: dltriage --retry-status 75"
    static const struct expectation cases[] = {
        {"echo the card melted" TRIAGE, 75, "FAILED: A"},
        {"echo the card melted" TRIAGE " --retry-on yes", 1, "FAILED: A"},
        {"echo the card melted" TRIAGE " --retry-on 'yes, gpu.*'", 75, "FAILED: A"},
        {"echo the card melted" TRIAGE " --retry-on gpu.hardware", 75, "FAILED: A"},
        {"echo the card melted" TRIAGE " --ignore site.a", 0, "NO FAILURE"},
        {"echo the card smells" TRIAGE, 1, "FAILED: B"},
        {"echo stopped by hand" TRIAGE " --retry-on 'process.*'", 1, "FAILED: C"},
    };
    assert_prints(*state, cases, ARRAY_COUNT(cases));
}

static void failed_reads_and_writes_get_one_line(void **state) {
    static const struct expectation cases[] = {
        {"dltriage $T/none.log", 2, "none.log: No such file"},
        {"dltriage samples/gpu-oom.log >/dev/full", 2, "No space left"},
        {"dltriage samples/gpu-oom.log >&-", 2, "cannot write"},
        {"dltriage --help >/dev/full", 2, "No space left"},
        {"exec 3> >(:); wait $!; dltriage samples/gpu-oom.log >&3", 2, "Broken pipe"},
        {"dltriage samples/healthy.log --report json:$T/none/report", 2, "none/report"},
    };
    assert_complains(*state, cases, ARRAY_COUNT(cases));
}

static void every_report_file_is_written(void **state) {
    static const struct expectation cases[] = {
        {"dltriage samples/gpu-oom.log --color always --report json:$T/none/a --report "
         "text:$T/b:c --report json:$T/d &>/dev/null; head -c 7 $T/b:c; head -c 9 $T/d",
         0, "FAILED:{\"schema\""},
    };
    assert_prints(*state, cases, ARRAY_COUNT(cases));
}

static void a_log_is_never_overwritten(void **state) {
    const char *log = scratch_write(*state, "job/train.log", "step 1\n");
    static const struct expectation cases[] = {
        {"dltriage $T/job/train.log --report text:$T/job/train.log", 2, "would overwrite"},
        {"ln -s job/train.log $T/link; dltriage $T/job/* --report text:$T/link", 2, "would overw"},
        {"dltriage --report text:$T/job/train.log <$T/job/train.log", 2, "would overwrite"},
        {"dltriage $T/job --report text:$T/job/train.log", 2, "would overwrite"},
        {"dltriage scan $T/job --report text:$T/job/train.log", 2, "would overwrite"},
    };
    assert_complains(*state, cases, ARRAY_COUNT(cases));
    char *text = read_whole_file(log);
    assert_string_equal(text, "step 1\n");
    free(text);
}

static void a_terminal_on_standard_input_gets_help(void **state) {
    (void)state;
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(terminal >= 0 && unlockpt(terminal) == 0);
    struct process process = process_shell(NULL, "dltriage <%s", ptsname(terminal));
    assert_status(&process, 2);
    assert_contains(process.out, "Usage: dltriage");
    process_release(&process);
    close(terminal);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(bad_usage_gets_one_line),
        FOLDER_TEST(trouble_under_run_is_not_the_jobs_status),
        FOLDER_TEST(options_are_read_as_people_write_them),
        FOLDER_TEST(own_rules_decide_the_retry_status),
        FOLDER_TEST(failed_reads_and_writes_get_one_line),
        FOLDER_TEST(every_report_file_is_written),
        FOLDER_TEST(a_log_is_never_overwritten),
        cmocka_unit_test(a_terminal_on_standard_input_gets_help),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
