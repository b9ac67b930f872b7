/*
 * Turns the no-break spaces of a log that was pasted through a web page, mail or chat back into
 * spaces. A log with none in its opening is spared the rest of the search.
 */
#include "base/limits.h"
#include "input/stage.h"

#define NO_BREAK_SPACE "\xC2\xA0"

struct spaces {
    struct stage stage;
    size_t searched;
    bool is_paste;
    struct buffer out;
};

/** Its first byte is rare, and one byte is found much sooner than two. */
static const char *find_space(struct span text) {
    for (const char *at; (at = memchr(text.data, NO_BREAK_SPACE[0], text.length));) {
        text = span_between(at + 1, span_end(text));
        if (text.length > 0 && *text.data == NO_BREAK_SPACE[1]) {
            return at;
        }
    }
    return NULL;
}

static bool spaces_push(struct stage *stage, struct span lines) {
    struct spaces *spaces = (struct spaces *)stage;
    struct span opening = span_head(lines, LIMIT_PASTE_BYTES - spaces->searched);
    spaces->searched += opening.length;
    spaces->is_paste = spaces->is_paste || find_space(opening);
    if (!spaces->is_paste) {
        return stage_pass(stage, lines);
    }
    for (const char *found; (found = find_space(lines));) {
        buffer_append(&spaces->out, span_between(lines.data, found));
        buffer_putc(&spaces->out, ' ');
        lines = span_between(found + strlen(NO_BREAK_SPACE), span_end(lines));
    }
    buffer_append(&spaces->out, lines);
    return stage_flush(stage, &spaces->out);
}

static void spaces_release(struct stage *stage) {
    buffer_release(&((struct spaces *)stage)->out);
}

const struct stage_type spaces_stage = {
    .size = sizeof(struct spaces), .push = spaces_push, .release = spaces_release};
