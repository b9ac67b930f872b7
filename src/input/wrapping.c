#include "input/wrapping.h"

#include "base/text.h"

#include <ctype.h>

/** A console of the default size has 120 columns, of which PowerShell fills all but one. */
#define DEFAULT_WIDTH 119
/** Lines that agree in this many first bytes, but for digits, are lines of one series. */
#define SERIES_BYTES 8

static bool ends_in_space(struct span piece) {
    return piece.data[piece.length - 1] == ' ';
}

static bool fills(struct window window, size_t columns) {
    if (window.is_exact) {
        return columns == window.width;
    }
    return columns >= window.width && (columns == DEFAULT_WIDTH || columns == window.width);
}

bool wrapping_may_continue(struct window window, struct span piece) {
    size_t columns = text_width(piece);
    if (window.at_spaces && ends_in_space(piece)) {
        return !window.is_exact || columns <= window.width;
    }
    return fills(window, columns) || fills(window, columns + 1);
}

static struct span first_word(struct span text) {
    const char *space = memchr(text.data, ' ', text.length);
    return space ? span_between(text.data, space) : text;
}

/** Whether `text` starts as an exception's line does: "name.Name: ". */
static bool starts_with_label(struct span text) {
    struct span word = first_word(text);
    size_t name = 0;
    while (name < word.length && (isalnum((unsigned char)word.data[name]) ||
                                  word.data[name] == '.' || word.data[name] == '_')) {
        name++;
    }
    return name > 0 && name + 1 == word.length && word.data[name] == ':';
}

static bool are_of_one_series(struct span line, struct span next) {
    return line.length >= SERIES_BYTES && next.length >= SERIES_BYTES &&
           span_is_shaped_like(span_head(line, SERIES_BYTES), span_head(next, SERIES_BYTES));
}

/** One line in a hundred fills the window by chance; what follows it often shows that. */
static bool starts_anew(struct span line, struct span piece, struct span next) {
    if (span_starts_with(next, "Traceback (") || span_starts_with(next, "  File \"")) {
        return true;
    }
    /* Rich draws its boxes as wide as the window. */
    if (span_equals(span_tail(piece, strlen("╯")), "╯")) {
        return true;
    }
    bool ends_source_line = span_starts_with(line, "  ") && starts_with_label(next);
    bool is_indented =
        span_starts_with(next, "    ") && !ends_in_space(piece) && span_trim(line).length > 0;
    return ends_source_line || is_indented || are_of_one_series(line, next);
}

bool wrapping_continues(struct window window, struct span line, struct span piece,
                        struct span next) {
    size_t columns = text_width(piece);
    if (starts_anew(line, piece, next) || (window.is_exact && text_width(next) > window.width)) {
        return false;
    }
    if (window.at_spaces && ends_in_space(piece)) {
        return columns + text_width(first_word(next)) >= window.width;
    }
    return fills(window, columns) ||
           (fills(window, columns + 1) && text_fitting(next, 1).length == 0);
}
