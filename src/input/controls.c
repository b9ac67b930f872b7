/* Removes escape sequences, and the control bytes that can split a message but print nothing. */
#include "base/limits.h"
#include "input/stage.h"

#if defined(__x86_64__)
#include <immintrin.h>
#endif

#define ESCAPE '\033'
#define SHIFT_IN '\017'
#define STEP_BYTES ((size_t)64)
/** A shorter block takes the portable path on every processor, which keeps that path tested. */
#define SHORT_BYTES 512

/* One loop is compiled once for each instruction set. */
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define AVX2 __attribute__((target("avx2")))

struct controls {
    struct stage stage;
    struct buffer out;
};

static bool is_control(char byte) {
    return byte == ESCAPE || byte == '\0' || byte == '\a' || byte == '\b' || byte == SHIFT_IN;
}

static bool is_between(char byte, char low, char high) {
    return byte >= low && byte <= high;
}

/*
 * The functions below need no end: a block ends in a line end, at which every sequence stops.
 */

/**
 * Skip a window title or a link's target. With no terminator it is kept, as it may be a message.
 */
static const char *skip_string(const char *start) {
    for (const char *at = start; !is_line_end(*at); at++) {
        if (*at == '\a') {
            return at + 1;
        }
        if (*at == ESCAPE) {
            return at; /* The terminator, "ESC \", is a sequence of its own. */
        }
    }
    return start;
}

/** Skip what follows an ESC, by the grammar of ECMA-48. */
static inline const char *skip_sequence(const char *at) {
    if (*at == '[') {
        do {
            at++;
        } while (is_between(*at, '0', '?'));
        return at + is_between(*at, '@', '~');
    }
    if (*at == ']') {
        return skip_string(at + 1);
    }
    while (is_between(*at, '!', '/')) {
        at++;
    }
    return at + is_between(*at, '0', '~');
}

/** Skip the control byte at `at`, with its sequence or its run. */
static inline const char *skip_control(const char *at) {
    if (*at == ESCAPE) {
        return skip_sequence(at + 1);
    }
    char byte = *at;
    while (*at == byte) {
        at++;
    }
    return at;
}

/** The offset of the first control byte among STEP_BYTES, or STEP_BYTES. */
typedef size_t step_search(const char *at);

static size_t find_control(struct span text) {
    size_t offset = 0;
    while (offset < text.length && !is_control(text.data[offset])) {
        offset++;
    }
    return offset;
}

/** The first loop has no branch, so that compilers turn it into any processor's vectors. */
static size_t search_step_portably(const char *at) {
    unsigned char found = 0;
    for (size_t i = 0; i < STEP_BYTES; i++) {
        found |= (unsigned char)((unsigned char)at[i] <= ESCAPE && !is_line_end(at[i]));
    }
    return found ? find_control((struct span){at, STEP_BYTES}) : STEP_BYTES;
}

/** Copy `lines` without their controls, a step at a time, and return the end of the copy. */
static ALWAYS_INLINE char *copy_text(struct span lines, char *to, step_search *search) {
    const char *at = lines.data;
    while (span_end(lines) - at >= (ptrdiff_t)STEP_BYTES) {
        size_t clean = search(at);
        memcpy(to, at, STEP_BYTES);
        if (clean == STEP_BYTES) {
            at += STEP_BYTES;
            to += STEP_BYTES;
        } else {
            at = skip_control(at + clean);
            to += clean;
        }
    }
    while (at < span_end(lines)) {
        if (is_control(*at)) {
            at = skip_control(at);
        } else {
            *to++ = *at++;
        }
    }
    return to;
}

static ALWAYS_INLINE bool is_clean(struct span lines, step_search *search) {
    for (; lines.length >= STEP_BYTES; lines = span_skip(lines, STEP_BYTES)) {
        if (search(lines.data) < STEP_BYTES) {
            return false;
        }
    }
    return find_control(lines) == lines.length;
}

static ALWAYS_INLINE bool pass_text(struct stage *stage, struct span lines, step_search *search) {
    struct buffer *out = &((struct controls *)stage)->out;
    if (is_clean(lines, search)) {
        return stage_pass(stage, lines);
    }
    if (buffer_reserve(out, lines.length)) {
        out->length = (size_t)(copy_text(lines, out->data, search) - out->data);
        out->data[out->length] = '\0';
    }
    return stage_flush(stage, out);
}

#if defined(__x86_64__)
/** Each control has a low nibble of its own, so one shuffle tells them all. */
static ALWAYS_INLINE AVX2 uint64_t mark_controls(const char *at) {
    const __m256i table = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 0, 0, 0, 0, 0, 0, '\a', '\b', 0, 0, ESCAPE, 0, 0, 0, SHIFT_IN));
    __m256i bytes = _mm256_loadu_si256((const __m256i *)at);
    __m256i marks = _mm256_cmpeq_epi8(_mm256_shuffle_epi8(table, bytes), bytes);
    return (uint32_t)_mm256_movemask_epi8(marks);
}

static inline AVX2 size_t search_step_avx2(const char *at) {
    uint64_t marks = mark_controls(at) | mark_controls(at + STEP_BYTES / 2) << STEP_BYTES / 2;
    return marks ? (size_t)__builtin_ctzll(marks) : STEP_BYTES;
}

static AVX2 bool pass_text_avx2(struct stage *stage, struct span lines) {
    return pass_text(stage, lines, search_step_avx2);
}
#endif

static bool controls_push(struct stage *stage, struct span lines) {
#if defined(__x86_64__)
    if (lines.length >= SHORT_BYTES && __builtin_cpu_supports("avx2")) {
        return pass_text_avx2(stage, lines);
    }
#endif
    return pass_text(stage, lines, search_step_portably);
}

static void controls_release(struct stage *stage) {
    buffer_release(&((struct controls *)stage)->out);
}

const struct stage_type controls_stage = {
    .size = sizeof(struct controls), .push = controls_push, .release = controls_release};
