#include "report/prose.h"

#include "base/text.h"

#include <inttypes.h>

#define DEFAULT_WIDTH 100
/* More ranges than this are no longer read at a glance. */
#define MOST_RANK_RANGES 6
/* A longer command is wrapped like prose: it might not fit even a line of its own. */
#define MOST_UNBROKEN_BYTES 64

size_t prose_width(struct style style) {
    return style.width > 0 ? style.width : DEFAULT_WIDTH;
}

size_t prose_column(const struct buffer *out) {
    struct span all = buffer_span(out);
    const char *newline = memrchr(all.data, '\n', all.length);
    struct span rest = newline ? span_between(newline + 1, span_end(all)) : all;
    size_t column = 0;
    for (const char *code; (code = memchr(rest.data, '\033', rest.length));) {
        const char *last = strchr(code, 'm');
        column += text_width(span_between(rest.data, code));
        rest = span_between(last ? last + 1 : span_end(all), span_end(all));
    }
    column += text_width(rest);
    return column;
}

void prose_pad(struct buffer *out, size_t column) {
    for (size_t i = prose_column(out); i < column; i++) {
        buffer_putc(out, ' ');
    }
}

void prose_tint(struct buffer *out, struct style style, enum tint tint) {
    static const char *const codes[] = {
        [TINT_STRONG] = "\033[1m",    [TINT_FAINT] = "\033[2m",    [TINT_RED] = "\033[1;31m",
        [TINT_YELLOW] = "\033[1;33m", [TINT_GREEN] = "\033[1;32m",
    };
    if (style.color) {
        buffer_puts(out, codes[tint]);
    }
}

void prose_untint(struct buffer *out, struct style style) {
    if (style.color) {
        buffer_puts(out, "\033[0m");
    }
}

void prose_tinted(struct buffer *out, struct style style, enum tint tint, const char *text) {
    prose_tint(out, style, tint);
    buffer_puts(out, text);
    prose_untint(out, style);
}

/* Take the next word, or short `command`, and the spaces before it, off the front of `text`. */
static struct span take_word(struct span *text, struct span *gap) {
    const char *start = text->data;
    while (start < span_end(*text) && *start == ' ') {
        start++;
    }
    struct span near = span_head(span_between(start, span_end(*text)), MOST_UNBROKEN_BYTES);
    const char *closing =
        span_starts_with(near, "`") ? memchr(start + 1, '`', near.length - 1) : NULL;
    const char *end = closing ? closing : start;
    while (end < span_end(*text) && *end != ' ') {
        end++;
    }
    /* Chinese has no spaces, and may be broken after any of its wide characters. */
    for (const char *at = start; !closing && at < end;) {
        struct span narrow = text_fitting(span_between(at, end), 1);
        end = narrow.length > 0 ? end : span_end(text_fitting(span_between(at, end), 2));
        at = narrow.length > 0 ? span_end(narrow) : end;
    }
    *gap = span_between(text->data, start);
    *text = span_between(end, span_end(*text));
    return span_between(start, end);
}

void prose_wrap(struct buffer *out, struct style style, size_t indent, struct span text) {
    text = span_trim(text);
    bool is_first = true;
    while (text.length > 0) {
        struct span gap;
        struct span word = take_word(&text, &gap);
        if (!is_first && prose_column(out) + gap.length + text_width(word) > prose_width(style)) {
            buffer_putc(out, '\n');
        } else {
            buffer_append(out, gap);
        }
        prose_pad(out, indent);
        buffer_append(out, word);
        is_first = false;
    }
    buffer_putc(out, '\n');
}

void prose_cut(struct buffer *out, struct span text, size_t width) {
    if (text_width(text) <= width) {
        buffer_append(out, text);
        return;
    }
    buffer_append(out, text_fitting(text, width > 3 ? width - 3 : 0));
    buffer_puts(out, "...");
}

void prose_count(struct buffer *out, int64_t count, const char *noun) {
    buffer_printf(out, "%" PRId64 " %s%s", count, noun, count == 1 ? "" : "s");
}

/* The index just past the consecutive ranks that begin at `start`. */
static size_t range_end(const int64_t *ranks, size_t count, size_t start) {
    size_t end = start + 1;
    while (end < count && ranks[end] == ranks[end - 1] + 1) {
        end++;
    }
    return end;
}

void prose_ranks(struct buffer *out, const int64_t *ranks, size_t count) {
    size_t ranges = 0;
    for (size_t i = 0; i < count; i = range_end(ranks, count, i)) {
        ranges++;
    }
    if (ranges == 0 || ranges > MOST_RANK_RANGES) {
        prose_count(out, (int64_t)count, "rank");
        return;
    }
    buffer_puts(out, count == 1 ? "rank " : "ranks ");
    for (size_t start = 0, end = 0; start < count; start = end) {
        end = range_end(ranks, count, start);
        buffer_printf(out, "%s%" PRId64, start > 0 ? ", " : "", ranks[start]);
        if (end - start > 1) {
            buffer_printf(out, "-%" PRId64, ranks[end - 1]);
        }
    }
}

void prose_place(struct buffer *out, struct evidence evidence) {
    if (!evidence.file) {
        return;
    }
    buffer_puts(out, evidence.file);
    if (evidence.line != UNKNOWN_NUMBER) {
        buffer_printf(out, ":%" PRId64, evidence.line);
    }
    if (evidence.cell > 0) {
        buffer_printf(out, " (cell %" PRId64 ")", evidence.cell);
    }
}

void prose_code_place(struct buffer *out, struct code_place code) {
    prose_place(out, (struct evidence){.file = code.file, .line = code.line});
    if (code.function) {
        buffer_printf(out, ", %s", code.function);
    }
}

void prose_library(struct buffer *out, struct library_place library) {
    if (!library.package) {
        return;
    }
    buffer_puts(out, library.package);
    if (library.version) {
        buffer_printf(out, " %s", library.version);
    }
    if (library.code.function) {
        buffer_printf(out, ", in %s", library.code.function);
    }
}

void prose_progress(struct buffer *out, struct progress progress) {
    bool has_step = progress.step != UNKNOWN_NUMBER;
    bool has_epoch = progress.epoch != UNKNOWN_NUMBER;
    if (has_step) {
        buffer_printf(out, "step %" PRId64, progress.step);
    }
    if (has_epoch) {
        buffer_printf(out, "%sepoch %" PRId64, has_step ? " in " : "", progress.epoch);
    }
    if (progress.has_loss) {
        buffer_printf(out, has_step || has_epoch ? " (loss %.4g)" : "loss %.4g", progress.loss);
    }
}

void prose_whereabouts(struct buffer *out, const struct dlt_report *report) {
    const struct diagnosis *diagnosis = report->diagnosis;
    size_t start = out->length;
    if (diagnosis->trial) {
        buffer_printf(out, "trial %s", diagnosis->trial);
    }
    if (diagnosis->rank != UNKNOWN_NUMBER) {
        buffer_printf(out, "%srank %" PRId64, diagnosis->trial ? ", " : "", diagnosis->rank);
    }
    if (diagnosis->host) {
        buffer_printf(out, "%son %s", out->length > start ? " " : "", diagnosis->host);
    }
    if (progress_is_known(report->progress)) {
        buffer_puts(out, out->length > start ? ", " : "");
        /* An epoch's number is printed when it starts, so it need not have ended. */
        buffer_puts(out, report->progress.step != UNKNOWN_NUMBER ? "after " : "after reaching ");
        prose_progress(out, report->progress);
    }
}

const char *prose_retry(enum retry retry) {
    static const char *const answers[] = {
        [RETRY_UNKNOWN] = "the log cannot tell",
        [RETRY_NO] = "no",
        [RETRY_YES] = "yes",
        [RETRY_ELSEWHERE] = "yes, on other hardware",
    };
    return answers[retry];
}
