/** A view of bytes that someone else owns. It may hold NULs and need not end in one. */
#ifndef BASE_SPAN_H
#define BASE_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

struct span {
    const char *data;
    size_t length;
};

static inline struct span span_of(const char *text) {
    return (struct span){text, strlen(text)};
}

static inline struct span span_between(const char *start, const char *end) {
    return (struct span){start, (size_t)(end - start)};
}

static inline const char *span_end(struct span span) {
    return span.data + span.length;
}

/** All but the first `count` bytes, of which there must be that many. */
static inline struct span span_skip(struct span span, size_t count) {
    return (struct span){span.data + count, span.length - count};
}

/** At most the first `count` bytes. */
static inline struct span span_head(struct span span, size_t count) {
    return (struct span){span.data, span.length < count ? span.length : count};
}

/** At most the last `count` bytes. */
static inline struct span span_tail(struct span span, size_t count) {
    return span.length > count ? span_skip(span, span.length - count) : span;
}

/** The same part of a text that was at `from`, in its copy at `to`. One with no data stays so. */
static inline struct span span_moved(struct span part, const char *from, const char *to) {
    return part.data ? (struct span){to + (part.data - from), part.length} : part;
}

static inline bool span_starts_with(struct span span, const char *prefix) {
    size_t length = strlen(prefix);
    return span.length >= length && memcmp(span.data, prefix, length) == 0;
}

static inline bool span_equals(struct span span, const char *text) {
    return span.length == strlen(text) && span_starts_with(span, text);
}

/** Without spaces and tabs at either end. */
struct span span_trim(struct span span);

/** Where `part` first stands in `span`, or NULL. */
const char *span_find(struct span span, const char *part);

/** Whether `word` stands in `span` with no letter, digit or underscore on either side. */
bool span_has_word(struct span span, struct span word);

/** Read a whole span of one to eighteen decimal digits. */
bool span_to_number(struct span span, int64_t *number);

/** A hash of the bytes, to which all numbers and all spacing look alike. */
uint64_t span_shape(struct span span);

/** Whether the two have one span_shape(). */
bool span_is_shaped_like(struct span a, struct span b);

/** Order as strcmp() does. */
static inline int span_compare(struct span a, struct span b) {
    size_t shared = a.length < b.length ? a.length : b.length;
    int order = shared > 0 ? memcmp(a.data, b.data, shared) : 0;
    return order != 0 ? order : (a.length > b.length) - (a.length < b.length);
}

#endif
