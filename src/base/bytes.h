/** Searches and counts that run over every byte of a log. None reads outside its span. */
#ifndef BASE_BYTES_H
#define BASE_BYTES_H

#include "base/span.h"

static inline bool is_line_end(char byte) {
    return byte == '\n' || byte == '\r';
}

struct byte_count {
    size_t all;
    /** Those that come straight after another. */
    size_t doubled;
};

/** How often `byte` stands in `text`. */
struct byte_count bytes_count(struct span text, char byte);

/** The first '\n' or '\r', or NULL. */
const char *bytes_find_line_end(struct span text);

/** The last '\n' or '\r', or NULL. */
const char *bytes_find_last_line_end(struct span text);

#endif
