#include "base/span.h"

#include <ctype.h>

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\t';
}

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

struct span span_trim(struct span span) {
    while (span.length > 0 && is_blank(span.data[0])) {
        span = span_skip(span, 1);
    }
    while (span.length > 0 && is_blank(span.data[span.length - 1])) {
        span.length--;
    }
    return span;
}

const char *span_find(struct span span, const char *part) {
    return span.length > 0 ? memmem(span.data, span.length, part, strlen(part)) : NULL;
}

static bool is_word_byte(char byte) {
    return isalnum((unsigned char)byte) || byte == '_';
}

bool span_has_word(struct span span, struct span word) {
    for (size_t at = 0; word.length > 0 && at + word.length <= span.length; at++) {
        size_t end = at + word.length;
        if ((at == 0 || !is_word_byte(span.data[at - 1])) &&
            memcmp(span.data + at, word.data, word.length) == 0 &&
            (end == span.length || !is_word_byte(span.data[end]))) {
            return true;
        }
    }
    return false;
}

bool span_to_number(struct span span, int64_t *number) {
    if (span.length == 0 || span.length > 18) {
        return false;
    }
    int64_t value = 0;
    for (size_t i = 0; i < span.length; i++) {
        if (!is_digit(span.data[i])) {
            return false;
        }
        value = value * 10 + (span.data[i] - '0');
    }
    *number = value;
    return true;
}

static bool gives_shape(char byte) {
    return !is_digit(byte) && !is_blank(byte);
}

bool span_is_shaped_like(struct span a, struct span b) {
    for (size_t i = 0, j = 0;; i++, j++) {
        while (i < a.length && !gives_shape(a.data[i])) {
            i++;
        }
        while (j < b.length && !gives_shape(b.data[j])) {
            j++;
        }
        if (i == a.length || j == b.length || a.data[i] != b.data[j]) {
            return i == a.length && j == b.length;
        }
    }
}

uint64_t span_shape(struct span span) {
    uint64_t hash = 0xcbf29ce484222325U; /* FNV-1a */
    for (size_t i = 0; i < span.length; i++) {
        if (gives_shape(span.data[i])) {
            hash = (hash ^ (unsigned char)span.data[i]) * 0x100000001b3U;
        }
    }
    return hash;
}
