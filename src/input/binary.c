/*
 * Refuses a file whose opening is dense with control bytes that text does not use. Random bytes
 * have over 8% of them. NULs and invalid UTF-8 do not count, as both occur in real logs.
 */
#include "base/limits.h"
#include "input/stage.h"

#define TOLERATED_PERCENT 4
/** So few prove nothing, however short the file. */
#define TOLERATED_COUNT 3
/** In UTF-16, the characters of boxes and bars are this byte and, often, a control byte. */
#define BOX_PAGE 0x25

enum byte_kind {
    BYTE_PLAIN,
    BYTE_STRANGE,
    BYTE_BOX_PAGE
};

struct binary_check {
    struct stage stage;
    size_t sampled;
    size_t strange;
    /** Of the byte before; plain once that has been paired off. */
    enum byte_kind last;
    bool has_nuls;
    struct buffer out;
};

static bool is_strange(unsigned char byte) {
    bool terminals_use_it = (byte >= '\a' && byte <= 0x0F) || byte == 0x1B;
    return (byte < ' ' && !terminals_use_it) || byte == 0x7F;
}

static bool judge(struct binary_check *check, size_t sample_size) {
    if (check->strange > TOLERATED_COUNT &&
        check->strange * 100 > sample_size * TOLERATED_PERCENT) {
        return stage_refuse(&check->stage, INPUT_BINARY, "this is a binary file, not a log");
    }
    return true;
}

/** NULs are a hole in a file, or half of UTF-16 that has no byte order mark. */
static bool pass_without_nuls(struct binary_check *check, struct span bytes) {
    if (!memchr(bytes.data, '\0', bytes.length)) {
        return stage_pass(&check->stage, bytes);
    }
    check->has_nuls = true;
    bool ok = true;
    while (ok && bytes.length > 0) {
        struct span slice = span_head(bytes, LIMIT_LINE_BYTES);
        struct buffer *out = &check->out;
        bytes = span_skip(bytes, slice.length);
        if (buffer_reserve(out, slice.length)) {
            size_t length = 0;
            for (size_t i = 0; i < slice.length; i++) {
                out->data[length] = slice.data[i];
                length += slice.data[i] != '\0';
            }
            out->data[length] = '\0';
            out->length = length;
        }
        ok = stage_flush(&check->stage, out);
    }
    return ok;
}

/** A strange byte on either side of BOX_PAGE does not count. */
static void sample(struct binary_check *check, unsigned char byte) {
    enum byte_kind kind = is_strange(byte) ? BYTE_STRANGE : BYTE_PLAIN;
    kind = byte == BOX_PAGE ? BYTE_BOX_PAGE : kind;
    bool is_pair = kind != BYTE_PLAIN && check->last != BYTE_PLAIN && kind != check->last;
    check->sampled++;
    check->strange += kind == BYTE_STRANGE;
    check->strange -= is_pair;
    check->last = is_pair ? BYTE_PLAIN : kind;
}

/** It does not stop early, so that compilers turn it into vectors. NULs count as strange. */
static bool has_strange_byte(struct span bytes) {
    unsigned char found = 0;
    for (size_t i = 0; i < bytes.length; i++) {
        found |= is_strange((unsigned char)bytes.data[i]);
    }
    return found != 0;
}

static void sample_opening(struct binary_check *check, struct span bytes) {
    struct span opening = span_head(bytes, LIMIT_SNIFF_BYTES - check->sampled);
    /* Plain text is only counted, but for its last byte, which may pair off with the next. */
    if (opening.length > 0 && check->last == BYTE_PLAIN && !has_strange_byte(opening)) {
        check->sampled += opening.length - 1;
        bytes = span_skip(bytes, opening.length - 1);
    }
    for (size_t i = 0; i < bytes.length && check->sampled < LIMIT_SNIFF_BYTES; i++) {
        if (bytes.data[i] != '\0') {
            sample(check, (unsigned char)bytes.data[i]);
        }
    }
}

static bool binary_push(struct stage *stage, struct span bytes) {
    struct binary_check *check = (struct binary_check *)stage;
    sample_opening(check, bytes);
    return judge(check, LIMIT_SNIFF_BYTES) && pass_without_nuls(check, bytes);
}

static bool binary_finish(struct stage *stage) {
    struct binary_check *check = (struct binary_check *)stage;
    if (check->has_nuls && check->sampled == 0) {
        return stage_refuse(stage, INPUT_BINARY,
                            "this is a binary file of nothing but NUL bytes, not a log");
    }
    return judge(check, check->sampled);
}

static void binary_release(struct stage *stage) {
    buffer_release(&((struct binary_check *)stage)->out);
}

const struct stage_type binary_stage = {sizeof(struct binary_check), NULL, binary_push,
                                        binary_finish, binary_release};
