#include "report/html/view.h"

#include "base/arena.h"
#include "base/limits.h"
#include "base/text.h"
#include "report/markup.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    /** The markup around one value of a long list, on average and with some to spare. */
    MARKUP_BYTES = 16,
    /** For the template itself, and the few values that follow a list that has filled the page. */
    RESERVE_BYTES = 400000,
    /** The longest path. Only a saved report that was tampered with has a longer text. */
    TEXT_BYTES = 4096,
    /** More of one word than this may be broken, so that it fits a phone. */
    LONGEST_OPTION = 24,
};

/** What the values of one view share. */
struct view_store {
    struct arena arena;
    struct buffer draft;
    size_t page_bytes;
};

struct view {
    struct view_store *store;
    const char *name;
    const char *text;
    struct view *first_part;
    struct view *last_part;
    struct view *next;
};

static void view_store_free(struct view_store *store) {
    arena_release(&store->arena);
    buffer_release(&store->draft);
    free(store);
}

struct view *view_new(void) {
    struct view_store *store = calloc(1, sizeof(*store));
    struct view *view = store ? arena_alloc(&store->arena, 1, sizeof(*view)) : NULL;
    if (view) {
        view->store = store;
        view_text(view, "version", DLTRIAGE_VERSION);
    } else if (store) {
        view_store_free(store);
    }
    return view;
}

struct view *view_add(struct view *view, const char *name) {
    struct view *part = view ? arena_alloc(&view->store->arena, 1, sizeof(*part)) : NULL;
    if (part) {
        *part = (struct view){.store = view->store, .name = name};
        *(view->last_part ? &view->last_part->next : &view->first_part) = part;
        view->last_part = part;
        view->store->page_bytes += MARKUP_BYTES;
    }
    return part;
}

void view_flag(struct view *view, const char *name, bool holds) {
    view_add(holds ? view : NULL, name);
}

static void add_text(struct view *view, const char *name, struct span text) {
    struct view *part = text.length > 0 ? view_add(view, name) : NULL;
    if (!part) {
        return;
    }
    part->text = arena_copy(&view->store->arena, text);
    for (size_t i = 0; i < text.length; i++) {
        const char *markup = text.data[i] == '`' ? "</code>" : markup_entity(text.data[i]);
        view->store->page_bytes += markup ? strlen(markup) : 1;
    }
}

void view_text(struct view *view, const char *name, const char *text) {
    add_text(view, name, text_head(span_of(text ? text : ""), TEXT_BYTES));
}

void view_printf(struct view *view, const char *name, const char *format, ...) {
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (length >= 0) {
        view_text(view, name, text);
        free(text);
    } else if (view) {
        view->store->arena.failed = true;
    }
}

struct buffer *view_draft(struct view *view) {
    static _Thread_local struct buffer nowhere = {.failed = true};
    if (!view) {
        return &nowhere;
    }
    buffer_truncate(&view->store->draft, 0);
    return &view->store->draft;
}

void view_keep(struct view *view, const char *name) {
    view_text(view, name, view ? view->store->draft.data : NULL);
}

void view_list(struct view *view, const char *name, struct names texts) {
    for (size_t i = 0; view_has_room(view, i, texts.count, SIZE_MAX); i++) {
        view_text(view, name, texts.items[i]);
    }
}

void view_take(struct view *view, const char *name, struct buffer *buffer) {
    view_draft(view)->failed |= buffer->failed;
    add_text(view, name, buffer_span(buffer));
    buffer_release(buffer);
}

void view_counted(struct view *view, const char *name, int64_t count, const char *noun) {
    struct buffer *draft = view_draft(view);
    int64_t unit = 1;
    while (count / unit >= 1000) {
        unit *= 1000;
    }
    buffer_printf(draft, "%" PRId64, count / unit);
    while ((unit /= 1000) > 0) {
        buffer_printf(draft, ",%03" PRId64, count / unit % 1000);
    }
    if (noun) {
        buffer_printf(draft, " %s%s", noun, count == 1 ? "" : "s");
    }
    view_keep(view, name);
}

void view_count(struct view *view, const char *name, int64_t count) {
    view_counted(view, name, count, NULL);
}

void view_rest(struct view *view, const char *name, int64_t count, size_t shown) {
    if (count > (int64_t)shown) {
        view_count(view, name, count - (int64_t)shown);
    }
}

void view_share(struct view *view, const char *name, double part, double whole) {
    /* As integers, since a program that links the library may have a locale with decimal commas. */
    long hundredths = whole > 0 ? lround(fmin(fmax(part / whole, 0), 1) * 10000) : 0;
    view_printf(view, name, "%ld.%02ld%%", hundredths / 100, hundredths % 100);
}

bool view_has_room(const struct view *view, size_t shown, size_t count, size_t most) {
    return shown < count && shown < most && view &&
           view->store->page_bytes < LIMIT_PAGE_BYTES - RESERVE_BYTES;
}

/** A browser would break a line after an option's dashes. */
static void append_words(struct buffer *out, struct span text) {
    for (const char *dashes; (dashes = span_find(text, " --"));) {
        const char *end = dashes + 1;
        while (end < span_end(text) && end - dashes <= LONGEST_OPTION &&
               (*end == '-' || islower((unsigned char)*end))) {
            end++;
        }
        markup_escape(out, span_between(text.data, dashes + 1));
        buffer_puts(out, "<span class=\"option\">");
        markup_escape(out, span_between(dashes + 1, end));
        buffer_puts(out, "</span>");
        text = span_between(end, span_end(text));
    }
    markup_escape(out, text);
}

static void append_prose(struct buffer *out, const char *text) {
    for (const char *opening, *closing;
         (opening = strchr(text, '`')) && (closing = strchr(opening + 1, '`'));) {
        append_words(out, span_between(text, opening));
        buffer_puts(out, "<code>");
        append_words(out, span_between(opening + 1, closing));
        buffer_puts(out, "</code>");
        text = closing + 1;
    }
    append_words(out, span_of(text));
}

/** The first value of that name, from `part` on. */
static const struct view *find_part(const struct view *part, struct span name) {
    while (part && !span_equals(name, part->name)) {
        part = part->next;
    }
    return part;
}

static void fill_slot(struct buffer *out, const struct view *view, struct span name) {
    bool is_prose = span_starts_with(name, "prose:");
    name = span_skip(name, is_prose ? strlen("prose:") : 0);
    const struct view *value = span_equals(name, ".") ? view : find_part(view->first_part, name);
    const char *text = value && value->text ? value->text : "";
    if (is_prose) {
        append_prose(out, text);
    } else {
        markup_escape(out, span_of(text));
    }
}

/** Take what stands before `mark`, and the mark, off `text`; with no mark, all of it. */
static struct span take_until(struct span *text, const char *mark) {
    const char *found = memmem(text->data, text->length, mark, strlen(mark));
    struct span taken = found ? span_between(text->data, found) : *text;
    *text = span_skip(*text, taken.length + (found ? strlen(mark) : 0));
    return taken;
}

static void fill_slots(struct buffer *out, const struct view *view, struct span text) {
    for (buffer_append(out, take_until(&text, "{{")); text.length > 0;
         buffer_append(out, take_until(&text, "{{"))) {
        fill_slot(out, view, take_until(&text, "}}"));
    }
}

/** Take the inside of the block of that name, and its closing mark, off the front of `template`. */
static struct span take_block(struct span *template, struct span name) {
    struct span block = {template->data, 0};
    for (int depth = 1; depth > 0 && template->length > 0;) {
        block = span_between(block.data, span_end(take_until(template, "<!--")));
        struct span mark = take_until(template, "-->");
        if (mark.length > 0 && span_compare(span_skip(mark, 1), name) == 0) {
            depth += mark.data[0] == '/' ? -1 : 1;
        }
    }
    return block;
}

/* NOLINTNEXTLINE(misc-no-recursion): it goes as deep as the blocks of our own templates. */
static void fill(struct buffer *out, const struct view *view, struct span template) {
    for (fill_slots(out, view, take_until(&template, "<!--")); template.length > 0;
         fill_slots(out, view, take_until(&template, "<!--"))) {
        char kind = template.data[0];
        struct span name = span_skip(take_until(&template, "-->"), 1);
        struct span block = take_block(&template, name);
        const struct view *part = find_part(view->first_part, name);
        if (kind == (part ? '?' : '^')) {
            fill(out, view, block);
        }
        for (; kind == '#' && part; part = find_part(part->next, name)) {
            fill(out, part, block);
        }
    }
}

void view_render(struct buffer *out, struct view *view, const char *template) {
    if (!view) {
        out->failed = true;
        return;
    }
    fill(out, view, span_of(template));
    out->failed |= view->store->arena.failed || view->store->draft.failed;
    view_store_free(view->store);
}
