#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

bool buffer_reserve(struct buffer *buffer, size_t extra) {
    if (buffer->failed || extra > SIZE_MAX / 4 - buffer->length) {
        buffer->failed = true;
        return false;
    }
    size_t needed = buffer->length + extra + 1;
    if (needed <= buffer->capacity) {
        return true;
    }
    size_t doubled = buffer->capacity > 0 ? buffer->capacity * 2 : 64;
    size_t capacity = needed > doubled ? needed : doubled;
    char *data = realloc(buffer->data, capacity);
    if (!data) {
        buffer->failed = true;
        return false;
    }
    data[buffer->length] = '\0';
    buffer->data = data;
    buffer->capacity = capacity;
    return true;
}

void buffer_append(struct buffer *buffer, struct span bytes) {
    if (bytes.length > 0 && buffer_reserve(buffer, bytes.length)) {
        memcpy(buffer->data + buffer->length, bytes.data, bytes.length);
        buffer->length += bytes.length;
        buffer->data[buffer->length] = '\0';
    }
}

void buffer_puts(struct buffer *buffer, const char *text) {
    buffer_append(buffer, span_of(text));
}

void buffer_putc(struct buffer *buffer, char byte) {
    buffer_append(buffer, (struct span){&byte, 1});
}

void buffer_printf(struct buffer *buffer, const char *format, ...) {
    va_list arguments;
    char *text = NULL;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (length < 0) {
        buffer->failed = true;
        return;
    }
    buffer_append(buffer, (struct span){text, (size_t)length});
    free(text);
}

char *buffer_take(struct buffer *buffer) {
    char *text = NULL;
    if (buffer_reserve(buffer, 0)) {
        text = buffer->data;
        buffer->data = NULL;
    }
    buffer_release(buffer);
    return text;
}

void buffer_release(struct buffer *buffer) {
    free(buffer->data);
    *buffer = (struct buffer){0};
}
