/**
 * A growing string. Start from `{0}`.
 *
 * A failed allocation sets `failed` and makes every later append do nothing, so a writer checks
 * once, at the end.
 */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "base/span.h"

struct buffer {
    /** NULL until the first append, and NUL-terminated from then on. */
    char *data;
    size_t length;
    size_t capacity;
    bool failed;
};

/** Make room for `extra` more bytes and a NUL. */
bool buffer_reserve(struct buffer *buffer, size_t extra);

void buffer_append(struct buffer *buffer, struct span bytes);
void buffer_puts(struct buffer *buffer, const char *text);
void buffer_putc(struct buffer *buffer, char byte);
void buffer_printf(struct buffer *buffer, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/** Cut it to at most `length` bytes, keeping the memory. */
static inline void buffer_truncate(struct buffer *buffer, size_t length) {
    if (length < buffer->length) {
        buffer->length = length;
        buffer->data[length] = '\0';
    }
}

/** The contents, valid until the next change. `data` is never NULL and ends in a NUL. */
static inline struct span buffer_span(const struct buffer *buffer) {
    return (struct span){buffer->data ? buffer->data : "", buffer->length};
}

/** Hand the string over, to be given to free(), and reset. Returns NULL if an append failed. */
char *buffer_take(struct buffer *buffer);

/** Free the memory and reset. */
void buffer_release(struct buffer *buffer);

#endif
