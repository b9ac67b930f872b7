#include "report/page.h"

#include "base/text.h"

#include <ctype.h>

size_t page_room(const struct page *page, size_t indent) {
    const size_t least = 20;
    size_t width = prose_width(page->style);
    return width > indent + least ? width - indent : least;
}

void page_draft(struct page *page, const char *text, size_t lines) {
    size_t most = page->style.verbose ? SIZE_MAX : lines * page_room(page, 0);
    prose_cut(&page->draft, span_of(text ? text : ""), most);
}

void page_wrap(struct page *page, size_t indent) {
    prose_wrap(page->out, page->style, indent, buffer_span(&page->draft));
    buffer_truncate(&page->draft, 0);
}

void page_wrap_unended(struct page *page, size_t indent) {
    page_wrap(page, indent);
    buffer_truncate(page->out, page->out->length - 1);
}

void page_put(struct page *page) {
    buffer_append(page->out, buffer_span(&page->draft));
    buffer_truncate(&page->draft, 0);
}

void page_make_safe(struct page *page) {
    struct buffer safe = {.failed = page->draft.failed};
    text_append_safe(&safe, span_trim(buffer_span(&page->draft)));
    buffer_release(&page->draft);
    page->draft = safe;
}

void page_heading(struct page *page, enum tint tint, const char *heading) {
    buffer_putc(page->out, '\n');
    prose_tinted(page->out, page->style, tint, heading);
    buffer_putc(page->out, '\n');
}

/* Unlike prose, log text is broken even inside a word: it may have no spaces at all. */
static struct span fitting_part(struct span text, size_t width) {
    struct span part = text_fitting(text, width);
    if (part.length == text.length) {
        return part;
    }
    const char *space = memrchr(part.data, ' ', part.length + 1);
    return space && space > part.data + part.length / 3 ? span_between(part.data, space) : part;
}

void page_quote(struct page *page, size_t indent, const char *text, size_t lines) {
    struct span rest = span_of(text ? text : "");
    size_t width = page_room(page, indent + 2);
    for (size_t line = 1; rest.length > 0; line++) {
        bool is_last = line == lines && !page->style.verbose;
        struct span part = is_last ? rest : fitting_part(rest, width);
        prose_pad(page->out, indent);
        prose_tinted(page->out, page->style, TINT_FAINT, "| ");
        prose_cut(page->out, part, width);
        buffer_putc(page->out, '\n');
        rest = span_trim(span_skip(rest, part.length));
    }
}

/**
 * Whether the last byte of `text` completes the start of a CI runner's command: "::" that opens a
 * line, or anywhere GitHub's "##[", Azure's "##vso[" and TeamCity's like.
 */
static bool opens_command(struct span text) {
    char last = text.data[--text.length];
    if (last == '[') {
        while (text.length > 0 && islower((unsigned char)span_end(text)[-1])) {
            text.length--;
        }
        return span_equals(span_tail(text, 2), "##");
    }
    if (last != ':' || !span_equals(span_tail(text, 1), ":")) {
        return false;
    }
    do {
        text.length--;
    } while (span_equals(span_tail(text, 1), " "));
    return text.length == 0 || span_end(text)[-1] == '\n';
}

/** Runners have no escape, so a space goes into each command, once lines have been wrapped. */
static void disarm_commands(struct buffer *out) {
    struct buffer disarmed = {.failed = out->failed};
    for (size_t i = 0; i < out->length; i++) {
        buffer_puts(&disarmed, opens_command((struct span){out->data, i + 1}) ? " " : "");
        buffer_putc(&disarmed, out->data[i]);
    }
    buffer_release(out);
    *out = disarmed;
}

void page_finish(struct page *page) {
    page->out->failed |= page->draft.failed;
    buffer_release(&page->draft);
    disarm_commands(page->out);
}
