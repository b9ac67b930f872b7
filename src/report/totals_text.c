/* The totals of many jobs for a terminal: two screens at most, unless they are verbose. */
#include "base/text.h"
#include "report/page.h"
#include "report/totals_prose.h"

#include <inttypes.h>
#include <strings.h>

#define INDENT 2
#define GAP 2
#define COUNT_COLUMNS 6
#define CAUSE_COLUMNS 23
/* A chart with more rows than this has two columns. */
#define TALL_CHART 12

/* End the line with the draft, cut to fit unless the report is verbose. */
static void finish_line(struct page *page) {
    size_t room = page_room(page, prose_column(page->out));
    prose_cut(page->out, buffer_span(&page->draft), page->style.verbose ? SIZE_MAX : room);
    buffer_putc(page->out, '\n');
    buffer_truncate(&page->draft, 0);
}

static void write_more(struct page *page, int64_t count) {
    if (count > 0) {
        totals_more(&page->draft, count);
        page_wrap(page, INDENT);
    }
}

/* A path is cut in the middle: its start tells the folder, and its end the job. */
static void write_job_name(struct page *page, const char *name, size_t width) {
    struct span whole = span_of(name);
    size_t length = text_width(whole);
    if (length > width && !page->style.verbose) {
        size_t head = width / 3;
        buffer_append(page->out, text_fitting(whole, head));
        buffer_puts(page->out, "...");
        whole = span_skip(whole, text_fitting(whole, length - (width - head - 3)).length);
    }
    buffer_append(page->out, whole);
}

/* The layout that both lists of jobs share. */
struct columns {
    /* The folder that all of the jobs are in, where their whole names would not fit. */
    struct span folder;
    size_t job;
    size_t cause;
};

static size_t widest(size_t so_far, const char *text) {
    size_t width = text_width(span_of(text));
    return width > so_far ? width : so_far;
}

static struct span shared_folder(struct span folder, const char *job) {
    size_t length = 0;
    for (size_t i = 0; i < folder.length && folder.data[i] == job[i]; i++) {
        length = job[i] == '/' ? i + 1 : length;
    }
    return span_head(folder, length);
}

static void fit_failures(const struct page *page, const struct totals *totals,
                         const struct failures *failures, struct columns *columns) {
    size_t shown = totals_failures_shown(totals, failures, page->style);
    for (size_t i = 0; i < shown; i++) {
        const char *job = failures->items[i]->job;
        columns->folder = shared_folder(columns->folder.data ? columns->folder : span_of(job), job);
        columns->job = widest(columns->job, job);
        columns->cause = widest(columns->cause, failures->items[i]->cause);
    }
}

static struct columns fit_columns(const struct page *page, const struct totals *totals) {
    const size_t most = prose_width(page->style) / 3;
    struct columns columns = {.job = 0};
    fit_failures(page, totals, &totals->crashed, &columns);
    fit_failures(page, totals, &totals->stopped, &columns);
    if (columns.job <= most || page->style.verbose) {
        columns.folder = span_of("");
    }
    columns.job -= text_width(columns.folder);
    size_t widest_job = page->style.verbose ? prose_width(page->style) : most;
    columns.job = columns.job < widest_job ? columns.job : widest_job;
    columns.cause = columns.cause < CAUSE_COLUMNS ? columns.cause : CAUSE_COLUMNS;
    return columns;
}

/* "rank 2" need not stand before "Rank 2 died first". */
static bool title_says(const char *title, struct span words) {
    return strncasecmp(title, words.data, words.length) == 0 && title[words.length] == ' ';
}

static void write_failure(struct page *page, const struct failure *failure,
                          struct columns columns) {
    prose_pad(page->out, INDENT);
    write_job_name(page, failure->job + columns.folder.length, columns.job);
    buffer_putc(page->out, ' ');
    prose_pad(page->out, INDENT + columns.job + GAP);
    prose_tinted(page->out, page->style, TINT_FAINT, failure->cause);
    buffer_putc(page->out, ' ');
    prose_pad(page->out, INDENT + columns.job + GAP + columns.cause + GAP);
    totals_whereabouts(&page->draft, failure);
    if (title_says(failure->title, buffer_span(&page->draft))) {
        buffer_truncate(&page->draft, 0);
    }
    buffer_printf(&page->draft, "%s%s", page->draft.length > 0 ? ": " : "", failure->title);
    finish_line(page);
}

static void write_failures(struct page *page, const struct totals *totals,
                           const struct failures *failures, enum tint tint, const char *heading) {
    if (failures->total == 0) {
        return;
    }
    struct columns columns = fit_columns(page, totals);
    buffer_putc(page->out, '\n');
    prose_tinted(page->out, page->style, tint, heading);
    buffer_puts(page->out, columns.folder.length > 0 ? ", in " : "");
    buffer_append(page->out, columns.folder);
    buffer_putc(page->out, '\n');
    size_t shown = totals_failures_shown(totals, failures, page->style);
    for (size_t i = 0; i < shown; i++) {
        write_failure(page, failures->items[i], columns);
    }
    write_more(page, failures->total - (int64_t)shown);
}

static void write_bar(struct page *page, const struct totals *totals, const struct tally *cause,
                      size_t column, size_t width, enum tint tint) {
    prose_pad(page->out, column);
    buffer_printf(page->out, "%*" PRId64 "  %-*s ", COUNT_COLUMNS, cause->count, CAUSE_COLUMNS,
                  cause->name);
    prose_tint(page->out, page->style, tint);
    totals_bar(page->out, totals, cause->count, width);
    prose_untint(page->out, page->style);
}

static void write_chart(struct page *page, const struct totals *totals, struct tallies causes,
                        enum tint tint, const char *heading) {
    if (causes.count == 0) {
        return;
    }
    const size_t label = COUNT_COLUMNS + GAP + CAUSE_COLUMNS + 1;
    size_t half = prose_width(page->style) / 2;
    bool is_wide = half > label + 5;
    size_t rows = is_wide && causes.count > TALL_CHART ? (causes.count + 1) / 2 : causes.count;
    size_t bar = is_wide ? half - label : 12;
    page_heading(page, TINT_STRONG, heading);
    for (size_t i = 0; i < rows; i++) {
        write_bar(page, totals, causes.items[i], 0, bar, tint);
        if (rows + i < causes.count) {
            write_bar(page, totals, causes.items[rows + i], half, bar, tint);
        }
        buffer_putc(page->out, '\n');
    }
}

static void write_fingerprint(struct page *page, const struct tally *tally) {
    const size_t indent = COUNT_COLUMNS + GAP;
    const struct failure *example = tally->example;
    buffer_printf(page->out, "%*" PRId64 "  ", COUNT_COLUMNS, tally->count);
    buffer_printf(&page->draft, "%s (", example->title);
    totals_jobs(&page->draft, tally, page->style);
    buffer_putc(&page->draft, ')');
    page_wrap(page, indent);
    if (example->quote) {
        prose_pad(page->out, indent);
        prose_tinted(page->out, page->style, TINT_FAINT, "| ");
        buffer_puts(&page->draft, example->quote);
        finish_line(page);
    }
    if (example->hints.count > 0) {
        buffer_printf(&page->draft, "Try: %s", example->hints.items[0]);
        page_wrap(page, indent);
    }
}

static void write_fingerprints(struct page *page, const struct totals *totals) {
    struct tallies all = totals->fingerprints;
    size_t shown = totals_fingerprints_shown(totals, page->style);
    if (shown > 0) {
        page_heading(page, TINT_STRONG, HEADING_IDENTICAL);
    }
    for (size_t i = 0; i < shown; i++) {
        write_fingerprint(page, all.items[i]);
    }
    write_more(page, (int64_t)(all.count - shown));
}

static void write_hosts(struct page *page, const struct totals *totals) {
    struct tallies hosts = totals->hosts;
    size_t shown = totals_hosts_shown(totals, page->style);
    if (shown > 0) {
        page_heading(page, TINT_RED, HEADING_HOSTS);
    }
    for (size_t i = 0; i < shown; i++) {
        const struct tally *host = hosts.items[i];
        buffer_printf(page->out, "%*" PRId64 "  ", COUNT_COLUMNS, host->count);
        buffer_printf(&page->draft, "%s: %s", host->name, host->example->title);
        finish_line(page);
    }
    write_more(page, (int64_t)(hosts.count - shown));
    totals_exclude_option(&page->draft, totals);
    if (page->draft.length > 0) {
        buffer_printf(page->out, "  To keep jobs off them: sbatch %s\n", page->draft.data);
        buffer_truncate(&page->draft, 0);
    }
}

void write_text_totals(struct buffer *out, const struct totals *totals, struct style style) {
    struct page page = {.out = out, .style = style};
    totals_headline(&page.draft, totals);
    page_wrap(&page, 0);
    write_failures(&page, totals, &totals->crashed, TINT_RED, HEADING_CRASHED);
    write_failures(&page, totals, &totals->stopped, TINT_YELLOW, HEADING_STOPPED);
    write_chart(&page, totals, totals->crashed.causes, TINT_RED, HEADING_CRASH_CAUSES);
    write_chart(&page, totals, totals->stopped.causes, TINT_YELLOW, HEADING_STOP_CAUSES);
    write_fingerprints(&page, totals);
    write_hosts(&page, totals);
    if (totals->crashed.total + totals->stopped.total > 0) {
        buffer_putc(out, '\n');
        totals_retry(&page.draft, totals);
        page_wrap(&page, 0);
    }
    page_finish(&page);
}
