/** The report as JUnit XML: the job is one test case, and the text report is its failure. */
#include "report/format.h"
#include "report/markup.h"

static void append_attribute(struct buffer *out, const char *name, const char *value) {
    buffer_printf(out, " %s=\"", name);
    markup_escape(out, span_of(value));
    buffer_putc(out, '"');
}

/** End an open tag, and fill and close its element. */
static void finish_with_text(struct buffer *out, const char *element,
                             const struct dlt_report *report, struct style style) {
    struct buffer text = {0};
    write_text_report(&text, report, (struct style){.verbose = style.verbose});
    buffer_putc(out, '>');
    markup_escape(out, buffer_span(&text));
    buffer_printf(out, "</%s>\n", element);
    out->failed |= text.failed;
    buffer_release(&text);
}

/** Nothing goes in <system-out>, where CI servers act on "[[ATTACHMENT|path]]". */
static void write_result(struct buffer *out, const struct dlt_report *report, struct style style) {
    if (report->diagnosis) {
        buffer_puts(out, "      <failure");
        append_attribute(out, "type", report->diagnosis->cause);
        append_attribute(out, "message", report->diagnosis->finding.title);
        finish_with_text(out, "failure", report, style);
    } else if (report->outcome == DLT_UNKNOWN) {
        buffer_puts(out, "      <skipped message=\"No way to tell\"");
        finish_with_text(out, "skipped", report, style);
    }
}

void write_junit_report(struct buffer *out, const struct dlt_report *report, struct style style) {
    buffer_puts(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n");
    buffer_printf(out,
                  "  <testsuite name=\"dltriage\" tests=\"1\" failures=\"%d\" errors=\"0\" "
                  "skipped=\"%d\">\n",
                  report->outcome == DLT_FAILED, report->outcome == DLT_UNKNOWN);
    buffer_puts(out, "    <testcase classname=\"dltriage\"");
    append_attribute(out, "name", report->job ? report->job : "job");
    if (report->diagnosis && report->diagnosis->code.file) {
        append_attribute(out, "file", report->diagnosis->code.file);
    }
    buffer_puts(out, ">\n");
    write_result(out, report, style);
    buffer_puts(out, "    </testcase>\n  </testsuite>\n</testsuites>\n");
}
