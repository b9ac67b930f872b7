#include "match/columns.h"

#include <ctype.h>

enum {
    /** With fewer marks, "loss=1" and "step=2" would be of one build. */
    NAME_MARKS = 2
};

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static size_t count_blanks(struct span text) {
    size_t count = 0;
    while (count < text.length && (text.data[count] == ' ' || text.data[count] == '\t')) {
        count++;
    }
    return count;
}

static bool closes_column(char byte, char next) {
    return next != ':' &&
           (byte == ']' || byte == '|' || byte == '>' || (byte == ':' && !is_digit(next)));
}

/** The first column of `text`, after any blanks. */
static struct span first_column(struct span text) {
    text = span_skip(text, count_blanks(text));
    size_t length = 0;
    while (length < text.length && text.data[length] != ' ' && text.data[length] != '\t' &&
           (length == 0 || !closes_column(text.data[length - 1], text.data[length]))) {
        length++;
    }
    return span_head(text, length);
}

size_t column_end(struct span text, size_t start) {
    size_t end = (size_t)(span_end(first_column(span_skip(text, start))) - text.data);
    return end + count_blanks(span_skip(text, end));
}

static bool is_calendar_word(struct span column) {
    static const char words[] = "JanFebMarAprMayJunJulAugSepOctNovDecMonTueWedThuFriSatSun";
    column = span_skip(column, column.data[0] == '[');
    return column.length == 3 && isupper((unsigned char)column.data[0]) &&
           memmem(words, sizeof(words), column.data, column.length);
}

/** The marks of a numbered name, in order, as one number; 0 for any other column. */
static uint64_t build_of(struct span column) {
    uint64_t build = 0;
    size_t marks = 0;
    bool has_digit = false;
    for (size_t i = 0; i < column.length; i++) {
        has_digit |= is_digit(column.data[i]);
        if (ispunct((unsigned char)column.data[i])) {
            build = build * 131 + (unsigned char)column.data[i];
            marks++;
        }
    }
    return has_digit && marks >= NAME_MARKS ? build : 0;
}

static bool are_alike(struct span a, struct span b) {
    if (a.length == 0 || b.length == 0) {
        return false;
    }
    if (is_digit(a.data[0]) == is_digit(b.data[0]) && span_is_shaped_like(a, b)) {
        return true;
    }
    uint64_t build = build_of(a);
    return build != 0 ? build == build_of(b) : is_calendar_word(a) && is_calendar_word(b);
}

struct overlap columns_overlap(struct span sample, struct span line) {
    struct overlap overlap = {0};
    size_t indent = count_blanks(line);
    if (count_blanks(sample) == sample.length) {
        return indent < sample.length ? overlap : (struct overlap){sample.length, sample.length};
    }
    /* Only a number is padded on its left. */
    if (indent > 0 && indent < line.length && !is_digit(line.data[indent])) {
        return overlap;
    }
    for (;;) {
        struct span ours = first_column(span_skip(sample, overlap.in_sample));
        struct span theirs = first_column(span_skip(line, overlap.in_line));
        if (!are_alike(ours, theirs)) {
            return overlap;
        }
        size_t gap = count_blanks(span_between(span_end(ours), span_end(sample)));
        struct span after = span_between(span_end(theirs), span_end(line));
        overlap.in_sample = (size_t)(span_end(ours) - sample.data) + gap;
        overlap.in_line = (size_t)(after.data - line.data) + count_blanks(span_head(after, gap));
    }
}
