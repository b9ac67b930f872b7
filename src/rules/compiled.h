/** A pattern's compiled forms, shared by pattern.c, which makes them, and regex.c. */
#ifndef RULES_COMPILED_H
#define RULES_COMPILED_H

#include "rules/pattern.h"

#include <pcre2.h>
#include <stdatomic.h>

struct group {
    const char *name;
    size_t number;
};

struct compiled {
    /** For the interpreter. NULL if the pattern is not valid, and then the next two say why. */
    pcre2_code *code;
    int error;
    size_t error_offset;
    /** A copy with machine code, or `code` if there can be none. NULL until it is worth making. */
    pcre2_code *_Atomic hot_code;
    /** What the interpreter has been given so far. */
    atomic_size_t work;
    /** Bit N is set if a subject that starts with byte N can match. */
    uint8_t first_bytes[32];
    /** A byte that every match holds, or -1: looking for it is cheaper than a call to PCRE2. */
    int required_byte;
    size_t group_count;
    /** The named groups, in the pattern's order. Names may repeat. */
    struct group groups[];
};

struct pattern {
    const char *source;
    const char *packed_literals;
    const char *owner;
    struct compiled *_Atomic compiled;
};

static inline bool compiled_may_start(const struct compiled *compiled, unsigned char byte) {
    return compiled->first_bytes[byte / 8] & 1U << byte % 8;
}

/** Compile it, unless some thread has. Returns NULL when out of memory. */
struct compiled *pattern_compile(const struct pattern *pattern);

/** Set `hot_code`, unless some thread has, and return it. */
const pcre2_code *compiled_make_hot(struct compiled *compiled);

#endif
