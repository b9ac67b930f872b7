#include "base/array.h"
#include "report/format.h"
#include "report/markdown_text.h"
#include "support/testing.h"

#include <stdlib.h>

/** A failure whose every string that a log can reach is `text`, or else an ordinary one. */
static char *render_failure(report_writer *write, const char *text) {
    const char *hints[] = {text ? text : "Set PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True"};
    const int64_t ranks[] = {0, 1, 2};
    const char *file = text ? text : "train.log";
    struct diagnosis diagnosis = {
        .finding = {.rule = "torch-cuda-oom",
                    .title = text ? text : "GPU 3 ran out of memory",
                    .count = 1,
                    .evidence = {file, 48, text ? text : "CUDA out of memory", 0}},
        .cause = "memory.gpu-oom",
        .confidence = CONFIDENCE_HIGH,
        .retry = RETRY_NO,
        .rank = 3,
        .host = text,
        .code = {text ? text : "model.py", 88, text ? text : "forward"},
        .explanation = text ? text : "It asked for 2 GiB.",
        .hints = {hints, 1},
    };
    struct finding timeout = {.rule = "nccl-timeout",
                              .title = text ? text : "NCCL timeout",
                              .count = 3,
                              .ranks = ranks,
                              .rank_count = 3,
                              .evidence = {file, 50, "timeout", 0}};
    struct note note = {"truncated", text ? text : "The end is missing."};
    struct dlt_report report = {.job = file,
                                .outcome = DLT_FAILED,
                                .diagnosis = &diagnosis,
                                .consequences = &timeout,
                                .consequence_count = 1,
                                .progress = NO_PROGRESS,
                                .notes = &note,
                                .note_count = 1};
    struct buffer out = {0};
    write(&out, &report, (struct style){.color = true});
    return buffer_take(&out);
}

static char *render_outcome(report_writer *write, enum dlt_outcome outcome) {
    struct dlt_report report = {.job = "train.log",
                                .outcome = outcome,
                                .progress = NO_PROGRESS,
                                .last_line = {"train.log", 7, "saving", 0}};
    struct buffer out = {0};
    write(&out, &report, (struct style){0});
    return buffer_take(&out);
}

static size_t count_of(const char *text, const char *part) {
    size_t count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part)) {
        count++;
    }
    return count;
}

static void github_annotates_the_users_line(void **state) {
    (void)state;
    char *out = render_failure(write_github_report, NULL);
    assert_contains(out, "::error file=model.py,line=88,title=GPU 3 ran out of memory::FAILED");
    assert_contains(out, "expandable_segments:True%0A");
    assert_lacks(out, "\033");
    free(out);
}

static void github_text_is_no_command(void **state) {
    (void)state;
    char *out = render_failure(write_github_report, "::stop-commands::a,line=1 %0A ##[group]");
    assert_int_equal(count_of(out, "\n"), 1);
    assert_contains(out, "file=%3A%3Astop-commands%3A%3Aa%2Cline=1 %250A ## [group],line=88,");
    assert_lacks(out, "##[");
    free(out);
}

static void markdown_has_the_whole_answer(void **state) {
    (void)state;
    char *out = render_failure(write_markdown_report, NULL);
    assert_contains(out, "### Failed: GPU 3 ran out of memory\n");
    assert_contains(out, "- **Cause:** memory.gpu-oom (rule torch-cuda-oom), high confidence\n");
    assert_contains(out, "- **In your code:** model.py:88, forward\n");
    assert_contains(out, "`train.log:48`\n\n```text\nCUDA out of memory\n```\n");
    assert_contains(out, "1. Set PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True\n");
    assert_contains(out, "- NCCL timeout (3 times, ranks 0-2, train.log:50)\n");
    assert_contains(out, "- The end is missing.\n");
    free(out);
}

static void markdown_text_ends_no_fence_and_opens_no_tag(void **state) {
    (void)state;
    char *out = render_failure(write_markdown_report, "```` <img src=x>");
    assert_contains(out, "\n`````text\n```` <img src=x>\n`````\n");
    assert_contains(out, "\n````` ```` <img src=x>:48 `````\n");
    assert_int_equal(count_of(out, "<img") - count_of(out, "\\<img"), 2);
    free(out);
}

static void markdown_prose_renders_as_written(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"[a](b) ![c](d)", "\\[a\\](b) !\\[c\\](d)"},
        {"__init__ a_b *c* ~d~ $e$", "\\_\\_init\\_\\_ a_b \\*c\\* \\~d\\~ \\$e\\$"},
        {"\\<b> &lt; a|b", "\\\\\\<b\\> \\&lt; a\\|b"},
        {"@team #12 https://example.com", "`@team` `#12` `https://example.com`"},
        {"@a`<b>", "`` @a`<b> ``"},
        {"Run `dmesg -T | less`, then `a`", "Run `dmesg -T | less`, then `a`"},
        {"`a`<b> `c", "\\`a\\`\\<b\\> \\`c"},
        {"    - item - 1.", "\\- item - 1."},
        {"12. item", "12\\. item"},
        {"1.5 GiB", "1.5 GiB"},
    };
    for (size_t i = 0; i < ARRAY_COUNT(cases); i++) {
        struct buffer out = {0};
        markdown_text(&out, span_of(cases[i][0]));
        assert_string_equal(out.data, cases[i][1]);
        buffer_release(&out);
    }
}

static void junit_text_opens_no_tag(void **state) {
    (void)state;
    char *plain = render_failure(write_junit_report, NULL);
    char *hostile = render_failure(write_junit_report, "\"/></failure>]]><!--&x;");
    assert_contains(plain, "<failure type=\"memory.gpu-oom\" message=\"GPU 3 ran out of memory\">");
    assert_contains(hostile, "message=\"&quot;/&gt;&lt;/failure&gt;]]&gt;&lt;!--&amp;x;\"");
    assert_int_equal(count_of(hostile, "<"), count_of(plain, "<"));
    assert_int_equal(count_of(hostile, "\""), count_of(plain, "\""));
    assert_lacks(plain, "\033");
    free(plain);
    free(hostile);
}

static void only_a_failure_is_an_error(void **state) {
    (void)state;
    static const struct {
        report_writer *write;
        enum dlt_outcome outcome;
        const char *expected;
    } cases[] = {
        {write_github_report, DLT_NO_FAILURE, "::notice title=dltriage::"},
        {write_github_report, DLT_UNKNOWN, "::warning title=dltriage::"},
        {write_junit_report, DLT_NO_FAILURE, "failures=\"0\" errors=\"0\" skipped=\"0\""},
        {write_junit_report, DLT_UNKNOWN, "<skipped message="},
        {write_markdown_report, DLT_NO_FAILURE, "`train.log:7`\n\n```text\nsaving\n```\n"},
        {write_markdown_report, DLT_UNKNOWN, "### No way to tell\n"},
    };
    for (size_t i = 0; i < ARRAY_COUNT(cases); i++) {
        char *out = render_outcome(cases[i].write, cases[i].outcome);
        assert_contains(out, cases[i].expected);
        free(out);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(github_annotates_the_users_line),
        cmocka_unit_test(github_text_is_no_command),
        cmocka_unit_test(markdown_has_the_whole_answer),
        cmocka_unit_test(markdown_text_ends_no_fence_and_opens_no_tag),
        cmocka_unit_test(markdown_prose_renders_as_written),
        cmocka_unit_test(junit_text_opens_no_tag),
        cmocka_unit_test(only_a_failure_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
