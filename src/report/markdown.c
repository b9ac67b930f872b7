/** The report as Markdown, for a bug report or a CI summary. */
#include "report/markdown_text.h"
#include "report/prose.h"
#include "report/rank_prose.h"
#include "report/run_prose.h"

/** Append what was worded in `draft` in the given way, and release it. */
static void append_draft(struct buffer *out, void (*append)(struct buffer *, struct span),
                         struct buffer *draft) {
    append(out, buffer_span(draft));
    out->failed |= draft->failed;
    buffer_release(draft);
}

static void write_item(struct buffer *out, const char *label, struct buffer *draft) {
    if (draft->length > 0 || draft->failed) {
        buffer_printf(out, "- **%s:** ", label);
        append_draft(out, markdown_text, draft);
        buffer_putc(out, '\n');
    }
    buffer_release(draft);
}

static void write_job(struct buffer *out, const struct dlt_report *report) {
    struct buffer draft = {0};
    buffer_puts(&draft, report->job ? report->job : "");
    if (report->job_id) {
        buffer_printf(&draft, " (id %s)", report->job_id);
    }
    write_item(out, "Job", &draft);
}

static void write_quote(struct buffer *out, struct evidence evidence) {
    struct buffer draft = {0};
    if (evidence.file) {
        buffer_putc(out, '\n');
        prose_place(&draft, evidence);
        append_draft(out, markdown_code, &draft);
        buffer_putc(out, '\n');
    }
    if (evidence.text) {
        buffer_putc(out, '\n');
        buffer_printf(&draft, "%s\n", evidence.text);
        append_draft(out, markdown_block, &draft);
    }
}

static void write_advice(struct buffer *out, const struct diagnosis *diagnosis) {
    if (diagnosis->explanation) {
        buffer_putc(out, '\n');
        markdown_text(out, span_of(diagnosis->explanation));
        buffer_putc(out, '\n');
    }
    for (size_t i = 0; i < diagnosis->hints.count; i++) {
        buffer_printf(out, "%s%zu. ", i == 0 ? "\n**Try**\n\n" : "", i + 1);
        markdown_text(out, span_of(diagnosis->hints.items[i]));
        buffer_putc(out, '\n');
    }
}

static void write_run(struct buffer *out, const struct dlt_report *report) {
    struct buffer draft = {0};
    prose_when(&draft, report);
    write_item(out, "When", &draft);
    buffer_puts(&draft, report->diagnosis && report->checkpoint ? report->checkpoint : "");
    write_item(out, "Resume from", &draft);
    prose_earlier_runs(&draft, report);
    write_item(out, "Earlier runs", &draft);
    for (size_t i = 0; i < report->warning_count; i++) {
        buffer_printf(&draft, "%s (%s)", report->warnings[i].title, report->warnings[i].cause);
        write_item(out, "Warning", &draft);
    }
}

static void write_failure(struct buffer *out, const struct dlt_report *report) {
    const struct diagnosis *diagnosis = report->diagnosis;
    buffer_puts(out, "### Failed: ");
    markdown_text(out, span_of(diagnosis->finding.title));
    buffer_puts(out, "\n\n");
    write_job(out, report);

    struct buffer draft = {0};
    buffer_printf(&draft, "%s (rule %s), %s confidence", diagnosis->cause, diagnosis->finding.rule,
                  confidence_name(diagnosis->confidence));
    write_item(out, "Cause", &draft);
    prose_whereabouts(&draft, report);
    write_item(out, "Where", &draft);
    for (size_t i = 0; report->shows_standoff && i < report->rank_group_count; i++) {
        prose_group_ranks(&draft, &report->rank_groups[i]);
        buffer_putc(&draft, ' ');
        prose_group_ending(&draft, &report->rank_groups[i]);
        write_item(out, "Seen", &draft);
    }
    if (diagnosis->code.file) {
        prose_code_place(&draft, diagnosis->code);
        write_item(out, "In your code", &draft);
    }
    buffer_puts(&draft, diagnosis->library.package ? diagnosis->library.package : "");
    write_item(out, "Raised by", &draft);
    write_run(out, report);
    prose_retry_advice(&draft, diagnosis);
    write_item(out, "Retry unchanged", &draft);
    if (diagnosis->url) {
        buffer_printf(out, "- **Read more:** <%s>\n", diagnosis->url);
    }
    write_quote(out, diagnosis->finding.evidence);
    write_advice(out, diagnosis);
}

static void write_no_failure(struct buffer *out, const struct dlt_report *report) {
    buffer_printf(out, "### %s\n\n",
                  report->outcome == DLT_UNKNOWN ? "No way to tell" : "No failure found");
    write_job(out, report);
    struct buffer draft = {0};
    buffer_puts(&draft, report->doubt ? report->doubt : "");
    write_item(out, "In doubt", &draft);
    prose_progress(&draft, report->progress);
    write_item(out, "Last progress", &draft);
    write_run(out, report);
    if (report->last_line.text) {
        buffer_puts(out, "\n**The log ends with**\n");
        write_quote(out, report->last_line);
    }
}

static void write_findings(struct buffer *out, const char *heading, const struct finding *findings,
                           size_t count) {
    if (count > 0) {
        buffer_printf(out, "\n**%s**\n\n", heading);
    }
    for (size_t i = 0; i < count; i++) {
        struct buffer draft = {0};
        buffer_printf(&draft, "%s (", findings[i].title);
        prose_count(&draft, findings[i].count, "time");
        if (findings[i].rank_count > 0) {
            buffer_puts(&draft, ", ");
            prose_ranks(&draft, findings[i].ranks, findings[i].rank_count);
        }
        if (findings[i].evidence.file) {
            buffer_puts(&draft, ", ");
            prose_place(&draft, findings[i].evidence);
        }
        buffer_putc(&draft, ')');
        buffer_puts(out, "- ");
        append_draft(out, markdown_text, &draft);
        buffer_putc(out, '\n');
    }
}

static void write_notes(struct buffer *out, const struct dlt_report *report) {
    /* A doubt is the first note, and stands at the top. */
    size_t first = report->doubt != NULL;
    for (size_t i = first; i < report->note_count; i++) {
        buffer_puts(out, i == first ? "\n**Notes**\n\n- " : "- ");
        markdown_text(out, span_of(report->notes[i].text));
        buffer_putc(out, '\n');
    }
}

void write_markdown_report(struct buffer *out, const struct dlt_report *report,
                           struct style style) {
    (void)style;
    if (report->diagnosis) {
        write_failure(out, report);
    } else {
        write_no_failure(out, report);
    }
    write_findings(out, "Followed from it", report->consequences, report->consequence_count);
    write_findings(out, report->diagnosis ? "Not the cause" : "Set aside", report->survived,
                   report->survived_count);
    write_notes(out, report);
}
