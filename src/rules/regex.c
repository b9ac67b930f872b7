/* The `regex` half of pattern.h: running patterns. */
#include "base/array.h"
#include "base/limits.h"
#include "rules/compiled.h"

#include <stdlib.h>

enum {
    /** JIT costs about as much as interpreting this many bytes, which most patterns never see. */
    JIT_AFTER_BYTES = 4096,
    /** What a call to the interpreter costs by itself, in the same coin. */
    CALL_COST_BYTES = 32,
    JIT_STACK_START_BYTES = 65536,
};

struct runaway {
    const struct pattern *pattern;
    unsigned searches;
};

struct regex {
    pcre2_match_data *match;
    pcre2_match_context *context;
    /** NULL until a search outgrows the 32 KiB that PCRE2 takes from the thread's stack. */
    pcre2_jit_stack *stack;
    bool use_jit;
    bool failed;
    /* The last search. `set_count` is 0 unless it matched. */
    const struct compiled *compiled;
    const char *subject;
    const size_t *offsets;
    size_t set_count;

    struct runaway *runaways;
    size_t runaway_count;
};

struct regex *regex_new(bool use_jit) {
    struct regex *regex = calloc(1, sizeof(*regex));
    if (!regex) {
        return NULL;
    }
    regex->use_jit = use_jit;
    regex->match = pcre2_match_data_create(LIMIT_PATTERN_GROUPS + 1, NULL);
    regex->context = pcre2_match_context_create(NULL);
    if (!regex->match || !regex->context) {
        regex_free(regex);
        return NULL;
    }
    regex->offsets = pcre2_get_ovector_pointer(regex->match);
    pcre2_set_match_limit(regex->context, LIMIT_MATCH_STEPS);
    pcre2_set_heap_limit(regex->context, LIMIT_MATCH_MEMORY_BYTES / 1024);
    return regex;
}

void regex_free(struct regex *regex) {
    if (!regex) {
        return;
    }
    pcre2_match_data_free(regex->match);
    pcre2_match_context_free(regex->context);
    pcre2_jit_stack_free(regex->stack);
    free(regex->runaways);
    free(regex);
}

static struct runaway *find_runaway(const struct regex *regex, const struct pattern *pattern) {
    for (size_t i = 0; i < regex->runaway_count; i++) {
        if (regex->runaways[i].pattern == pattern) {
            return &regex->runaways[i];
        }
    }
    return NULL;
}

static bool is_retired(const struct regex *regex, const struct pattern *pattern) {
    const struct runaway *runaway = find_runaway(regex, pattern);
    return runaway && runaway->searches >= LIMIT_RUNAWAY_SEARCHES;
}

static void count_runaway(struct regex *regex, const struct pattern *pattern) {
    struct runaway *known = find_runaway(regex, pattern);
    if (known) {
        known->searches++;
        return;
    }
    struct runaway *grown = array_grow(regex->runaways, regex->runaway_count, sizeof(*grown));
    if (!grown) {
        regex->failed = true;
        return;
    }
    regex->runaways = grown;
    grown[regex->runaway_count++] = (struct runaway){pattern, 1};
}

static bool may_match(const struct compiled *compiled, struct span subject) {
    return subject.length == 0 || compiled_may_start(compiled, (unsigned char)subject.data[0]);
}

static const pcre2_code *choose_code(const struct regex *regex, struct compiled *compiled,
                                     size_t length) {
    if (!regex->use_jit) {
        return compiled->code;
    }
    const pcre2_code *hot_code = atomic_load_explicit(&compiled->hot_code, memory_order_acquire);
    if (hot_code) {
        return hot_code;
    }
    size_t cost = length + CALL_COST_BYTES;
    size_t work = atomic_fetch_add_explicit(&compiled->work, cost, memory_order_relaxed) + cost;
    return work < JIT_AFTER_BYTES ? compiled->code : compiled_make_hot(compiled);
}

static int run(struct regex *regex, const pcre2_code *code, struct span subject) {
    /* Where a line was cut short, `$` must not match. */
    uint32_t options = subject.length > LIMIT_MATCH_BYTES ? PCRE2_NOTEOL : 0;
    size_t length = span_head(subject, LIMIT_MATCH_BYTES).length;
    /* On a short line, pcre2_match()'s checks of its arguments cost as much as the search. */
    if (code != regex->compiled->code) {
        return pcre2_jit_match(code, (PCRE2_SPTR)regex->subject, length, 0, options, regex->match,
                               regex->context);
    }
    return pcre2_match(code, (PCRE2_SPTR)regex->subject, length, 0, options, regex->match,
                       regex->context);
}

static int run_on_larger_stack(struct regex *regex, const pcre2_code *code, struct span subject) {
    regex->stack = pcre2_jit_stack_create(JIT_STACK_START_BYTES, LIMIT_MATCH_MEMORY_BYTES, NULL);
    if (!regex->stack) {
        return PCRE2_ERROR_NOMEMORY;
    }
    pcre2_jit_stack_assign(regex->context, NULL, regex->stack);
    return run(regex, code, subject);
}

/** Kept out of line, so that a search that fails at its first byte saves no registers. */
__attribute__((noinline)) static bool search(struct regex *regex, const struct pattern *pattern,
                                             struct compiled *compiled, struct span subject) {
    compiled = compiled ? compiled : pattern_compile(pattern);
    regex->failed |= !compiled;
    if (!compiled || !compiled->code || is_retired(regex, pattern)) {
        return false;
    }
    if (compiled->required_byte >= 0 &&
        (subject.length == 0 || !memchr(subject.data, compiled->required_byte, subject.length))) {
        return false;
    }
    regex->compiled = compiled;
    regex->subject = subject.data ? subject.data : "";
    const pcre2_code *code = choose_code(regex, compiled, subject.length);
    int result = run(regex, code, subject);
    if (result == PCRE2_ERROR_JIT_STACKLIMIT && !regex->stack) {
        result = run_on_larger_stack(regex, code, subject);
    }
    if (result >= 0) {
        /* 0 is a match with more groups than there is room for. */
        regex->set_count = result > 0 ? (size_t)result : LIMIT_PATTERN_GROUPS + 1;
    } else if (result == PCRE2_ERROR_NOMEMORY) {
        regex->failed = true;
    } else if (result != PCRE2_ERROR_NOMATCH) {
        count_runaway(regex, pattern);
    }
    return result >= 0;
}

bool regex_search(struct regex *regex, const struct pattern *pattern, struct span subject) {
    struct compiled *compiled = atomic_load_explicit(&pattern->compiled, memory_order_acquire);
    regex->set_count = 0;
    if (compiled && !may_match(compiled, subject)) {
        return false;
    }
    return search(regex, pattern, compiled, subject);
}

bool regex_may_start(struct regex *regex, const struct pattern *pattern, struct span head) {
    const struct compiled *compiled = atomic_load(&pattern->compiled);
    regex->set_count = 0;
    return !compiled || !compiled->code ||
           (may_match(compiled, head) &&
            pcre2_match(compiled->code, (PCRE2_SPTR)head.data, head.length, 0, PCRE2_PARTIAL_HARD,
                        regex->match, regex->context) != PCRE2_ERROR_NOMATCH);
}

static struct span group_value(const struct regex *regex, size_t number) {
    if (number >= regex->set_count || regex->offsets[2 * number] == PCRE2_UNSET) {
        return (struct span){NULL, 0};
    }
    size_t start = regex->offsets[2 * number];
    size_t end = regex->offsets[2 * number + 1];
    /* Before PCRE2 10.38, \K in a look-ahead can put the start after the end. */
    return (struct span){regex->subject + start, end > start ? end - start : 0};
}

struct span regex_matched(const struct regex *regex) {
    return group_value(regex, 0);
}

/** The first group of that name that is set, or NULL. */
static const struct group *find_group(const struct regex *regex, const char *name) {
    for (size_t i = 0; regex->set_count > 0 && i < regex->compiled->group_count; i++) {
        const struct group *group = &regex->compiled->groups[i];
        if (group->name[0] == name[0] && group_value(regex, group->number).data &&
            strcmp(group->name, name) == 0) {
            return group;
        }
    }
    return NULL;
}

struct span regex_capture(const struct regex *regex, const char *name) {
    const struct group *group = find_group(regex, name);
    return group ? group_value(regex, group->number) : (struct span){NULL, 0};
}

bool regex_next_capture(const struct regex *regex, size_t *cursor, const char **name,
                        struct span *value) {
    while (regex->set_count > 0 && *cursor < regex->compiled->group_count) {
        const struct group *group = &regex->compiled->groups[(*cursor)++];
        if (group_value(regex, group->number).data && find_group(regex, group->name) == group) {
            *name = group->name;
            *value = group_value(regex, group->number);
            return true;
        }
    }
    return false;
}

const struct pattern *regex_runaway(const struct regex *regex, size_t index) {
    return index < regex->runaway_count ? regex->runaways[index].pattern : NULL;
}

bool regex_failed(const struct regex *regex) {
    return regex->failed;
}
