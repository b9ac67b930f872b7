/* One job's report for a terminal: the answer first, and one screen unless it is verbose. */
#include "report/page.h"
#include "report/prose.h"
#include "report/rank_prose.h"
#include "report/run_prose.h"

#include <inttypes.h>

/* What keeps the report on one screen. Verbose reports have no such bounds. */
#define MOST_TITLE_LINES 2
#define MOST_QUOTE_LINES 3
#define MOST_PARAGRAPH_LINES 7
#define MOST_ITEM_LINES 4
#define MOST_ITEMS 3
#define MOST_RANK_GROUPS 6

#define LIST_INDENT (sizeof("Followed from it: ") - 1)

static void write_evidence(struct page *page, struct evidence evidence, struct names context,
                           size_t most_lines) {
    if (!evidence.file && !evidence.text) {
        return;
    }
    buffer_putc(page->out, '\n');
    if (evidence.file) {
        buffer_puts(page->out, "  ");
        prose_place(page->out, evidence);
        buffer_putc(page->out, '\n');
    }
    for (size_t i = 0; page->style.verbose && i < context.count; i++) {
        prose_tint(page->out, page->style, TINT_FAINT);
        buffer_puts(page->out, "  : ");
        prose_cut(page->out, span_of(context.items[i]), page_room(page, 4));
        prose_untint(page->out, page->style);
        buffer_putc(page->out, '\n');
    }
    page_quote(page, 2, evidence.text, most_lines);
}

static void write_outcome(struct page *page, const struct dlt_report *report, enum tint tint,
                          const char *outcome) {
    prose_tinted(page->out, page->style, tint, outcome);
    if (report->job_id) {
        buffer_printf(page->out, " (job %s)", report->job_id);
    }
    buffer_puts(page->out, ": ");
}

/* Put the cause and the confidence at the right of the last line, if there is room. */
static bool write_cause_beside(struct page *page, const struct diagnosis *diagnosis) {
    const char *confidence = confidence_name(diagnosis->confidence);
    size_t length = strlen(diagnosis->cause) + strlen(confidence) + strlen(",  confidence");
    size_t column = prose_column(page->out);
    size_t width = prose_width(page->style);
    if (column > 0 && column + 3 + length > width) {
        return false;
    }
    prose_pad(page->out, width > length ? width - length : 0);
    buffer_printf(page->out, "%s, %s confidence", diagnosis->cause, confidence);
    return true;
}

static void write_when(struct page *page, const struct dlt_report *report) {
    prose_when(&page->draft, report);
    if (page->draft.length > 0) {
        page_wrap(page, 0);
    }
}

static void write_headline(struct page *page, const struct dlt_report *report) {
    const struct diagnosis *diagnosis = report->diagnosis;
    write_outcome(page, report, TINT_RED, "FAILED");
    prose_tint(page->out, page->style, TINT_STRONG);
    page_draft(page, diagnosis->finding.title, MOST_TITLE_LINES);
    page_wrap_unended(page, prose_column(page->out));
    prose_untint(page->out, page->style);
    bool has_cause = write_cause_beside(page, diagnosis);

    prose_whereabouts(&page->draft, report);
    if (page->draft.length > 0) {
        buffer_putc(page->out, '\n');
        page_wrap_unended(page, 0);
    }
    if (!has_cause && !write_cause_beside(page, diagnosis)) {
        buffer_putc(page->out, '\n');
        write_cause_beside(page, diagnosis);
    }
    buffer_putc(page->out, '\n');
    write_when(page, report);
}

static void write_advice(struct page *page, const struct diagnosis *diagnosis) {
    if (diagnosis->explanation && *diagnosis->explanation) {
        buffer_putc(page->out, '\n');
        page_draft(page, diagnosis->explanation, MOST_PARAGRAPH_LINES);
        page_wrap(page, 0);
    }
    buffer_putc(page->out, '\n');
    if (diagnosis->hints.count > 0) {
        prose_tinted(page->out, page->style, TINT_STRONG, "Try");
        buffer_putc(page->out, '\n');
    }
    for (size_t i = 0; i < diagnosis->hints.count; i++) {
        buffer_printf(page->out, "  %zu. ", i + 1);
        page_draft(page, diagnosis->hints.items[i], MOST_ITEM_LINES);
        page_wrap(page, prose_column(page->out));
    }
    prose_tinted(page->out, page->style, TINT_STRONG, "Retry unchanged:");
    buffer_putc(page->out, ' ');
    prose_retry_advice(page->out, diagnosis);
    buffer_putc(page->out, '\n');
}

/* The column in which the groups' endings start. A very long list of ranks pushes its own. */
static size_t measure_groups(struct page *page, const struct rank_group *groups, size_t count) {
    size_t widest = 0;
    for (size_t i = 0; i < count; i++) {
        prose_group_ranks(&page->draft, &groups[i]);
        size_t width = page->draft.length;
        widest = width > widest && width < page_room(page, 0) / 3 ? width : widest;
        buffer_truncate(&page->draft, 0);
    }
    return 2 + widest + 3;
}

static void write_standoff(struct page *page, const struct dlt_report *report) {
    size_t count = report->rank_group_count;
    size_t shown = page->style.verbose || count < MOST_RANK_GROUPS ? count : MOST_RANK_GROUPS;
    size_t column = measure_groups(page, report->rank_groups, shown);
    buffer_putc(page->out, '\n');
    for (size_t i = 0; i < shown; i++) {
        buffer_puts(page->out, "  ");
        prose_group_ranks(&page->draft, &report->rank_groups[i]);
        page_wrap_unended(page, 2);
        buffer_putc(page->out, ' ');
        prose_pad(page->out, column);
        prose_group_ending(&page->draft, &report->rank_groups[i]);
        if (i + 1 == shown && shown < count) {
            buffer_printf(&page->draft, "; %zu more groups with --verbose", count - shown);
        }
        page_wrap(page, column);
    }
}

static void write_failure(struct page *page, const struct dlt_report *report) {
    const struct diagnosis *diagnosis = report->diagnosis;
    write_headline(page, report);
    if (report->shows_standoff) {
        write_standoff(page, report);
    }
    write_evidence(page, diagnosis->finding.evidence, diagnosis->context, MOST_QUOTE_LINES);
    if (diagnosis->code.file) {
        buffer_puts(page->out, "  in your code: ");
        prose_code_place(page->out, diagnosis->code);
        buffer_putc(page->out, '\n');
    }
    if (diagnosis->library.package) {
        buffer_puts(page->out, "  raised by ");
        prose_library(page->out, diagnosis->library);
        buffer_putc(page->out, '\n');
    }
    write_advice(page, diagnosis);
}

static void write_no_failure(struct page *page, const struct dlt_report *report) {
    bool is_unknown = report->outcome == DLT_UNKNOWN;
    write_outcome(page, report, is_unknown ? TINT_YELLOW : TINT_STRONG,
                  is_unknown ? "UNKNOWN" : "NO FAILURE FOUND");
    buffer_printf(&page->draft, "%s, ", report->job ? report->job : "the log");
    prose_extent(&page->draft, report);
    page_wrap(page, prose_column(page->out));
    if (report->doubt) {
        prose_tinted(page->out, page->style, TINT_YELLOW, "in doubt: ");
        page_draft(page, report->doubt, MOST_ITEM_LINES);
        page_wrap(page, prose_column(page->out));
    }
    if (progress_is_known(report->progress)) {
        buffer_puts(&page->draft, "last progress: ");
        prose_progress(&page->draft, report->progress);
        page_wrap(page, 0);
    }
    write_when(page, report);
    bool has_end = report->last_line.text && *report->last_line.text;
    if (has_end) {
        write_evidence(page, report->last_line, (struct names){0}, 1);
    }
    buffer_putc(page->out, '\n');
    if (has_end && !is_unknown) {
        buffer_printf(&page->draft, "The %s ends there. ",
                      report->file_count > 1 ? "longest log" : "log");
    }
    buffer_puts(&page->draft, prose_caveat(report));
    page_wrap(page, 0);
}

/* " (7 times on ranks 0-2, last at line 3120)", or as much of it as says something. */
static void draft_count_and_ranks(struct buffer *draft, const struct finding *finding,
                                  bool with_line) {
    size_t start = draft->length;
    if (finding->count > 1 && (size_t)finding->count > finding->rank_count) {
        buffer_puts(draft, " (");
        prose_count(draft, finding->count, "time");
    }
    if (finding->rank_count > 0) {
        buffer_puts(draft, draft->length > start ? " on " : " (");
        prose_ranks(draft, finding->ranks, finding->rank_count);
    }
    if (with_line && finding->evidence.line != UNKNOWN_NUMBER) {
        buffer_printf(draft, "%s%sline %" PRId64, draft->length > start ? ", " : " (",
                      finding->count > 1 ? "last at " : "", finding->evidence.line);
    }
    buffer_puts(draft, draft->length > start ? ")" : "");
}

static void write_label(struct page *page, const char *label) {
    if (label) {
        prose_tinted(page->out, page->style, TINT_STRONG, label);
    }
    prose_pad(page->out, LIST_INDENT);
}

static size_t items_shown(const struct page *page, size_t count) {
    return page->style.verbose || count < MOST_ITEMS ? count : MOST_ITEMS;
}

/* Wrap the draft as an item of a list. The last one shown says what was left out. */
static void end_item(struct page *page, size_t index, size_t count) {
    size_t shown = items_shown(page, count);
    if (index + 1 == shown && shown < count) {
        buffer_printf(&page->draft, "; %zu more with --verbose", count - shown);
    }
    page_wrap(page, LIST_INDENT);
}

static void write_finding_details(struct page *page, const struct finding *finding) {
    buffer_puts(&page->draft, finding->rule);
    if (finding->reason) {
        buffer_printf(&page->draft, ": %s", finding->reason);
    }
    page_wrap(page, LIST_INDENT + 2);
    if (finding->evidence.file) {
        prose_place(&page->draft, finding->evidence);
        page_wrap(page, LIST_INDENT + 2);
    }
    page_quote(page, LIST_INDENT + 2, finding->evidence.text, MOST_QUOTE_LINES);
}

/* As end_item(), and a verbose report goes on with the finding's details. */
static void end_finding(struct page *page, const struct finding *findings, size_t index,
                        size_t count) {
    end_item(page, index, count);
    if (page->style.verbose) {
        write_finding_details(page, &findings[index]);
    }
}

static void write_consequences(struct page *page, const struct dlt_report *report) {
    for (size_t i = 0; i < items_shown(page, report->consequence_count); i++) {
        write_label(page, i == 0 ? "Followed from it:" : NULL);
        page_draft(page, report->consequences[i].title, 1);
        draft_count_and_ranks(&page->draft, &report->consequences[i], false);
        end_finding(page, report->consequences, i, report->consequence_count);
    }
}

/* The line on earlier runs stands for their findings. */
static size_t survived_to_show(const struct page *page, const struct dlt_report *report) {
    bool is_summed_up = !page->style.verbose && report->earlier_run_count > 0;
    return report->survived_count - (is_summed_up ? report->earlier_finding_count : 0);
}

static void write_survived(struct page *page, const struct dlt_report *report) {
    const struct diagnosis *diagnosis = report->diagnosis;
    const char *label = diagnosis ? "Not the cause:" : "Set aside:";
    /* A line's number says nothing without its file. */
    bool with_line = report->file_count == 1 && !page->style.verbose;
    size_t count = survived_to_show(page, report);
    for (size_t i = 0; i < items_shown(page, count); i++) {
        const struct finding *finding = &report->survived[i];
        write_label(page, i == 0 ? label : NULL);
        page_draft(page, finding->title, 1);
        draft_count_and_ranks(&page->draft, finding, with_line);
        /* Without its reason, this would seem to contradict the diagnosis. */
        if (diagnosis && strcmp(finding->rule, diagnosis->finding.rule) == 0 && finding->reason &&
            !page->style.verbose) {
            buffer_printf(&page->draft, ": %s", finding->reason);
        }
        end_finding(page, report->survived, i, count);
    }
}

static void write_notes(struct page *page, const struct dlt_report *report) {
    /* A doubt is the first note, and stands at the top. */
    size_t first = report->doubt != NULL;
    size_t count = report->note_count - first;
    for (size_t i = 0; i < items_shown(page, count); i++) {
        write_label(page, "Note:");
        page_draft(page, report->notes[first + i].text, MOST_ITEM_LINES);
        end_item(page, i, count);
    }
}

static void write_warnings(struct page *page, const struct dlt_report *report) {
    for (size_t i = 0; i < items_shown(page, report->warning_count); i++) {
        const struct warning *warning = &report->warnings[i];
        write_label(page, "Warning:");
        page_draft(page, warning->title, MOST_TITLE_LINES);
        buffer_printf(&page->draft, " (%s)", warning->cause);
        end_item(page, i, report->warning_count);
        if (page->style.verbose) {
            write_finding_details(page,
                                  &(struct finding){warning->rule, .evidence = warning->evidence});
        }
    }
}

static void write_earlier_runs(struct page *page, const struct dlt_report *report) {
    if (report->earlier_run_count > 0) {
        write_label(page, "Earlier runs:");
        prose_earlier_runs(&page->draft, report);
        page_wrap(page, LIST_INDENT);
    }
    for (size_t i = 0; page->style.verbose && i < report->listed_run_count; i++) {
        prose_earlier_run(&page->draft, &report->earlier_runs[i]);
        page_wrap(page, LIST_INDENT + 2);
    }
}

static void write_item(struct page *page, const char *label, const char *text) {
    if (text) {
        write_label(page, label);
        buffer_puts(&page->draft, text);
        page_wrap(page, LIST_INDENT);
    }
}

static void write_reasons(struct page *page, const struct diagnosis *diagnosis) {
    write_label(page, "Rule:");
    buffer_puts(&page->draft, diagnosis->finding.rule);
    draft_count_and_ranks(&page->draft, &diagnosis->finding, false);
    page_wrap(page, LIST_INDENT);
    write_item(page, "Why this one:", diagnosis->finding.reason);
    write_item(page, "Why this rank:", diagnosis->rank_reason);
}

static void write_background(struct page *page, const struct dlt_report *report) {
    bool has_reasons = page->style.verbose && report->diagnosis;
    const char *url = report->diagnosis ? report->diagnosis->url : NULL;
    const char *checkpoint = report->diagnosis ? report->checkpoint : NULL;
    size_t items = report->consequence_count + report->survived_count + report->note_count +
                   report->warning_count + report->listed_run_count;
    if (has_reasons || url || checkpoint || items > 0) {
        buffer_putc(page->out, '\n');
    }
    write_item(page, "Resume from:", checkpoint);
    write_earlier_runs(page, report);
    write_warnings(page, report);
    write_item(page, "Read more:", url);
    if (has_reasons) {
        write_reasons(page, report->diagnosis);
    }
    write_consequences(page, report);
    write_survived(page, report);
    write_notes(page, report);
}

void write_text_report(struct buffer *out, const struct dlt_report *report, struct style style) {
    struct page page = {.out = out, .style = style};
    if (report->diagnosis) {
        write_failure(&page, report);
    } else {
        write_no_failure(&page, report);
    }
    write_background(&page, report);
    page_finish(&page);
}
