#include "match/opening.h"

#include <ctype.h>

enum {
    OPENING_TRIES = 10,
    /** A ruler or a box is no opening line: such lines come again and again. */
    OPENING_LETTERS = 10,
};

bool opening_is_sought(const struct opening *opening) {
    return opening->tries < OPENING_TRIES;
}

void opening_give_up(struct opening *opening) {
    opening->tries = OPENING_TRIES;
}

static struct span longest_stretch_without_digits(struct span text) {
    struct span longest = span_head(text, 0);
    size_t start = 0;
    for (size_t i = 0; i <= text.length; i++) {
        if (i == text.length || isdigit((unsigned char)text.data[i])) {
            struct span stretch = span_trim((struct span){text.data + start, i - start});
            longest = stretch.length > longest.length ? stretch : longest;
            start = i + 1;
        }
    }
    return longest;
}

static size_t count_letters(struct span text) {
    size_t letters = 0;
    for (size_t i = 0; i < text.length; i++) {
        letters += isalpha((unsigned char)text.data[i]) != 0;
    }
    return letters;
}

void opening_observe(struct opening *opening, struct matcher *matcher, const struct line *line,
                     bool ordinary) {
    struct span stretch = longest_stretch_without_digits(line->body);
    opening->tries++;
    /* What introduces a traceback comes again with the next one. */
    if (!ordinary || matcher_marks(matcher, MARKER_SIDE_THREAD, line->body) ||
        matcher_marks(matcher, MARKER_IGNORED, line->body)) {
        return;
    }
    if (matcher_marks(matcher, MARKER_PROGRESS, line->body)) {
        /* The start of the run is not in this log; what follows comes round in every epoch. */
        opening_give_up(opening);
    } else if (stretch.length >= PREFILTER_WATCH_MIN_BYTES &&
               count_letters(stretch) >= OPENING_LETTERS) {
        /* The end of a stretch is rarer than its start, which is often a path or a log level. */
        struct span literal = span_tail(stretch, PREFILTER_WATCH_MAX_BYTES);
        memcpy(opening->literal, literal.data, literal.length);
        prefilter_watch(matcher->search, literal);
        buffer_append(&opening->text, line->body);
        opening->stream = line_stream(line);
        opening->is_programs = matcher_marks(matcher, MARKER_WARNING, line->body);
        opening_give_up(opening);
    }
}

bool opening_recurs(const struct opening *opening, const struct line *line) {
    return opening->literal[0] && span_is_shaped_like(line->body, buffer_span(&opening->text)) &&
           line_stream(line) == opening->stream && span_find(line->body, opening->literal);
}

void opening_release(struct opening *opening) {
    buffer_release(&opening->text);
}
