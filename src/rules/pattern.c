#include "rules/pattern.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/text.h"
#include "rules/compiled.h"

#include <ctype.h>
#include <pthread.h>
#include <stdlib.h>

/** Taken twice in a pattern's life at most, so one for all is enough. */
static pthread_mutex_t compile_lock = PTHREAD_MUTEX_INITIALIZER;

struct pattern *pattern_new(struct arena *arena, const char *source, const char *packed_literals,
                            const char *owner) {
    struct pattern *pattern = arena_alloc(arena, 1, sizeof(*pattern));
    if (pattern) {
        pattern->source = source;
        pattern->packed_literals = packed_literals;
        pattern->owner = owner;
        atomic_init(&pattern->compiled, NULL);
    }
    return pattern;
}

void pattern_release(struct pattern *pattern) {
    struct compiled *compiled = atomic_load(&pattern->compiled);
    if (!compiled) {
        return;
    }
    pcre2_code *hot_code = atomic_load(&compiled->hot_code);
    if (hot_code != compiled->code) {
        pcre2_code_free(hot_code);
    }
    pcre2_code_free(compiled->code);
    free(compiled);
}

const char *pattern_packed_literals(const struct pattern *pattern) {
    return pattern->packed_literals;
}

const char *pattern_source(const struct pattern *pattern) {
    return pattern->source;
}

const char *pattern_owner(const struct pattern *pattern) {
    return pattern->owner;
}

static uint32_t number_of(const pcre2_code *code, uint32_t what) {
    uint32_t number = 0;
    return pcre2_pattern_info(code, what, &number) == 0 ? number : 0;
}

static const uint8_t *table_of(const pcre2_code *code, uint32_t what) {
    const uint8_t *table = NULL;
    return pcre2_pattern_info(code, what, (void *)&table) == 0 ? table : NULL;
}

static bool is_anchored(const pcre2_code *code) {
    return number_of(code, PCRE2_INFO_ALLOPTIONS) & PCRE2_ANCHORED;
}

static void allow_first_byte(struct compiled *compiled, uint32_t byte) {
    compiled->first_bytes[byte / 8] |= (uint8_t)(1U << byte % 8);
}

static void find_first_bytes(struct compiled *compiled) {
    const pcre2_code *code = compiled->code;
    bool anchored = is_anchored(code);
    const uint8_t *bitmap = table_of(code, PCRE2_INFO_FIRSTBITMAP);
    if (anchored && number_of(code, PCRE2_INFO_FIRSTCODETYPE) == 1) {
        /* PCRE2 does not tell whether this byte's case matters. */
        uint32_t byte = number_of(code, PCRE2_INFO_FIRSTCODEUNIT);
        allow_first_byte(compiled, byte);
        allow_first_byte(compiled, byte ^ (uint32_t)('a' - 'A'));
    } else if (anchored && bitmap) {
        memcpy(compiled->first_bytes, bitmap, sizeof(compiled->first_bytes));
    } else {
        memset(compiled->first_bytes, UINT8_MAX, sizeof(compiled->first_bytes));
    }
}

static void find_required_byte(struct compiled *compiled) {
    int byte = (int)number_of(compiled->code, PCRE2_INFO_LASTCODEUNIT);
    /* A letter's case may not matter, and a space or a digit rules out too few lines. */
    bool usable =
        number_of(compiled->code, PCRE2_INFO_LASTCODETYPE) == 1 && byte != ' ' && !isalnum(byte);
    compiled->required_byte = usable ? byte : -1;
}

static int compare_groups(const void *left, const void *right) {
    return (int)((const struct group *)left)->number - (int)((const struct group *)right)->number;
}

static void list_groups(struct compiled *compiled) {
    const uint8_t *entry = table_of(compiled->code, PCRE2_INFO_NAMETABLE);
    size_t entry_size = number_of(compiled->code, PCRE2_INFO_NAMEENTRYSIZE);
    for (size_t i = 0; entry && i < compiled->group_count; i++, entry += entry_size) {
        compiled->groups[i].number = (size_t)entry[0] << 8U | entry[1];
        compiled->groups[i].name = (const char *)entry + 2;
    }
    qsort(compiled->groups, compiled->group_count, sizeof(struct group), compare_groups);
}

static struct compiled *compile(const char *source) {
    int error = 0;
    size_t offset = 0;
    pcre2_code *code =
        pcre2_compile((PCRE2_SPTR)source, PCRE2_ZERO_TERMINATED,
                      PCRE2_NEVER_UTF | PCRE2_NEVER_UCP | PCRE2_DUPNAMES, &error, &offset, NULL);
    size_t group_count = code ? number_of(code, PCRE2_INFO_NAMECOUNT) : 0;
    struct compiled *compiled = calloc(1, sizeof(*compiled) + group_count * sizeof(struct group));
    if (!compiled || (!code && error == PCRE2_ERROR_HEAP_FAILED)) {
        pcre2_code_free(code);
        free(compiled);
        return NULL;
    }
    compiled->code = code;
    compiled->error = error;
    compiled->error_offset = offset;
    compiled->group_count = group_count;
    if (code) {
        find_first_bytes(compiled);
        find_required_byte(compiled);
        list_groups(compiled);
    }
    return compiled;
}

struct compiled *pattern_compile(const struct pattern *pattern) {
    struct compiled *compiled = atomic_load(&pattern->compiled);
    if (compiled) {
        return compiled;
    }
    pthread_mutex_lock(&compile_lock);
    compiled = atomic_load(&pattern->compiled);
    if (!compiled) {
        compiled = compile(pattern->source);
        /* It is const only to its users: pattern_new() made it writable. */
        atomic_store(&((struct pattern *)pattern)->compiled, compiled);
    }
    pthread_mutex_unlock(&compile_lock);
    return compiled;
}

bool pattern_is_anchored(const struct pattern *pattern) {
    const struct compiled *compiled = pattern_compile(pattern);
    return compiled && compiled->code && is_anchored(compiled->code);
}

/** JIT reports success, and makes nothing, for a pattern that starts with (*NO_JIT). */
static bool has_machine_code(const pcre2_code *code) {
    size_t size = 0;
    return pcre2_pattern_info(code, PCRE2_INFO_JITSIZE, &size) == 0 && size > 0;
}

const pcre2_code *compiled_make_hot(struct compiled *compiled) {
    pthread_mutex_lock(&compile_lock);
    pcre2_code *code = atomic_load(&compiled->hot_code);
    if (!code) {
        /* JIT changes the code that it is given, which other threads may be running. */
        code = pcre2_code_copy(compiled->code);
        if (!code || pcre2_jit_compile(code, PCRE2_JIT_COMPLETE) != 0 || !has_machine_code(code)) {
            pcre2_code_free(code);
            code = compiled->code;
        }
        atomic_store(&compiled->hot_code, code);
    }
    pthread_mutex_unlock(&compile_lock);
    return code;
}

static bool is_first_of_its_name(const struct compiled *compiled, size_t index) {
    size_t first = 0;
    while (strcmp(compiled->groups[first].name, compiled->groups[index].name) != 0) {
        first++;
    }
    return first == index;
}

const char *pattern_capture_name(const struct pattern *pattern, size_t index) {
    const struct compiled *compiled = atomic_load(&pattern->compiled);
    size_t seen = 0;
    for (size_t i = 0; compiled && i < compiled->group_count; i++) {
        if (is_first_of_its_name(compiled, i) && seen++ == index) {
            return compiled->groups[i].name;
        }
    }
    return NULL;
}

static bool refuse_syntax(const struct pattern *pattern, const struct compiled *compiled,
                          struct dlt_error *error) {
    PCRE2_UCHAR reason[128] = "";
    pcre2_get_error_message(compiled->error, reason, sizeof(reason));
    /* PCRE2's offset is at the fault for some errors, and just past it for others. */
    struct span source = span_of(pattern->source);
    size_t place = text_width(span_head(source, compiled->error_offset + 1));
    return error_set(error, "bad pattern, near its character %zu: %s", place, (const char *)reason);
}

bool pattern_check(const struct pattern *pattern, struct dlt_error *error) {
    const struct compiled *compiled = pattern_compile(pattern);
    if (!compiled) {
        return error_out_of_memory(error);
    }
    if (!compiled->code) {
        return refuse_syntax(pattern, compiled, error);
    }
    if (number_of(compiled->code, PCRE2_INFO_CAPTURECOUNT) > LIMIT_PATTERN_GROUPS) {
        return error_set(error,
                         "the pattern has more than %d groups; write (?:...) for those "
                         "that need not capture",
                         LIMIT_PATTERN_GROUPS);
    }
    if (pattern_capture_name(pattern, LIMIT_CAPTURES)) {
        return error_set(error, "the pattern has more than %d named captures", LIMIT_CAPTURES);
    }
    return true;
}
