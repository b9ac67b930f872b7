#include "prefilter/prefilter.h"

#include "base/array.h"
#include "prefilter/index.h"

#include <pthread.h>
#include <stdlib.h>

enum {
    /** The two searches take turns on this much, so that neither runs far past the other's find. */
    TURN_BYTES = 2048,
};

/** The index of the rules for exceptions only, which a healthy log never needs. */
struct lazy_index {
    pthread_mutex_t lock;
    struct prefilter_index *index;
};

struct prefilter {
    enum prefilter_mode mode;
    /** Those for every line, then from `line_count` on those for exceptions only. */
    struct candidate *candidates;
    size_t line_count;
    size_t count;
    struct prefilter_index *lines;
    struct lazy_index *exceptions;
};

struct prefilter_search {
    const struct prefilter *prefilter;
    /** NULL until it is first needed. */
    const struct prefilter_index *exceptions;
    /** The prefilter's short literals for every line, and the watched one. */
    struct short_index shorts;
    struct needle watched;
    char watched_bytes[PREFILTER_WATCH_MAX_BYTES];
    /** A bit for each candidate that is still to be taken. All lie from `word` up to `end`. */
    size_t word;
    size_t end;
    uint64_t bits[];
};

static size_t word_count(const struct prefilter *prefilter) {
    return prefilter->count / OWNERS_PER_WORD + 1;
}

/** Append one candidate like `model` for each pattern. */
static bool add_candidates(struct prefilter *prefilter, struct patterns patterns,
                           struct candidate model) {
    for (size_t i = 0; i < patterns.count; i++) {
        struct candidate *grown =
            array_grow(prefilter->candidates, prefilter->count, sizeof(*grown));
        if (!grown) {
            return false;
        }
        model.pattern = patterns.items[i];
        prefilter->candidates = grown;
        prefilter->candidates[prefilter->count++] = model;
    }
    return true;
}

static bool add_rules(struct prefilter *prefilter, const struct rulebook *book,
                      bool exception_only) {
    for (size_t i = 0; i < rulebook_rule_count(book); i++) {
        const struct rule *rule = rulebook_rule(book, i);
        struct candidate model = {.rule = rule, .marker = MARKER_COUNT};
        if (rule->exception_only == exception_only &&
            !add_candidates(prefilter, rule->patterns, model)) {
            return false;
        }
    }
    return true;
}

static bool list_candidates(struct prefilter *prefilter, const struct rulebook *book) {
    for (enum marker marker = 0; marker < MARKER_FIRST_PASSIVE; marker++) {
        struct candidate model = {.marker = marker};
        if (!add_candidates(prefilter, rulebook_markers(book, marker), model)) {
            return false;
        }
    }
    if (!add_rules(prefilter, book, false)) {
        return false;
    }
    prefilter->line_count = prefilter->count;
    return add_rules(prefilter, book, true);
}

static struct lazy_index *lazy_index_new(void) {
    struct lazy_index *lazy = calloc(1, sizeof(*lazy));
    if (lazy && pthread_mutex_init(&lazy->lock, NULL) != 0) {
        free(lazy);
        return NULL;
    }
    return lazy;
}

struct prefilter *prefilter_new(const struct rulebook *book, enum prefilter_mode mode) {
    struct prefilter *prefilter = calloc(1, sizeof(*prefilter));
    if (!prefilter) {
        return NULL;
    }
    prefilter->mode = mode;
    prefilter->exceptions = lazy_index_new();
    if (prefilter->exceptions && list_candidates(prefilter, book)) {
        prefilter->lines =
            prefilter_index_new(prefilter->candidates, 0, prefilter->line_count, mode, true);
    }
    if (!prefilter->lines) {
        prefilter_free(prefilter);
        return NULL;
    }
    return prefilter;
}

void prefilter_free(struct prefilter *prefilter) {
    if (!prefilter) {
        return;
    }
    if (prefilter->exceptions) {
        pthread_mutex_destroy(&prefilter->exceptions->lock);
        prefilter_index_free(prefilter->exceptions->index);
        free(prefilter->exceptions);
    }
    prefilter_index_free(prefilter->lines);
    free(prefilter->candidates);
    free(prefilter);
}

/** NULL when out of memory. */
static const struct prefilter_index *exception_index(const struct prefilter *prefilter) {
    struct lazy_index *lazy = prefilter->exceptions;
    pthread_mutex_lock(&lazy->lock);
    if (!lazy->index) {
        lazy->index = prefilter_index_new(prefilter->candidates, prefilter->line_count,
                                          prefilter->count, prefilter->mode, false);
    }
    const struct prefilter_index *index = lazy->index;
    pthread_mutex_unlock(&lazy->lock);
    return index;
}

struct prefilter_search *prefilter_search_new(const struct prefilter *prefilter) {
    struct prefilter_search *search =
        calloc(1, sizeof(*search) + word_count(prefilter) * sizeof(uint64_t));
    if (!search) {
        return NULL;
    }
    search->prefilter = prefilter;
    search->shorts = prefilter->lines->shorts;
    return search;
}

void prefilter_search_free(struct prefilter_search *search) {
    free(search);
}

void prefilter_watch(struct prefilter_search *search, struct span literal) {
    literal = span_head(literal, PREFILTER_WATCH_MAX_BYTES);
    memcpy(search->watched_bytes, literal.data, literal.length);
    search->watched = (struct needle){.text = {search->watched_bytes, literal.length}};
    short_index_set_extra(&search->shorts, &search->watched);
}

const char *prefilter_find(const struct prefilter_search *search, struct span text) {
    const struct prefilter_index *lines = search->prefilter->lines;
    if (lines->unfiltered_count > 0) {
        return text.length > 0 ? text.data : NULL;
    }
    struct haystack haystack = {.text = text};
    for (size_t from = 0; from < text.length; from += TURN_BYTES) {
        size_t to = text.length - from < TURN_BYTES ? text.length : from + TURN_BYTES;
        size_t found = short_index_search(&search->shorts, &haystack, from, to);
        found = long_index_search(lines->longs, &haystack, from, found);
        if (found < to) {
            return text.data + found;
        }
    }
    return NULL;
}

static void mark_exception_candidates(struct prefilter_search *search,
                                      const struct haystack *haystack) {
    const struct prefilter *prefilter = search->prefilter;
    if (!search->exceptions) {
        search->exceptions = exception_index(prefilter);
    }
    if (search->exceptions) {
        prefilter_index_mark(search->exceptions, haystack);
        return;
    }
    /* With no memory for the index, trying every pattern is slower but just as right. */
    for (size_t i = prefilter->line_count; i < prefilter->count; i++) {
        haystack_mark(haystack, i);
    }
}

void prefilter_choose(struct prefilter_search *search, struct span line, bool exception_only) {
    struct haystack haystack = {line, search->bits};
    size_t seam = search->prefilter->line_count / OWNERS_PER_WORD;
    search->word = exception_only ? seam : 0;
    search->end = exception_only ? word_count(search->prefilter) : seam + 1;
    if (exception_only) {
        mark_exception_candidates(search, &haystack);
    } else {
        prefilter_index_mark(search->prefilter->lines, &haystack);
    }
}

const struct candidate *prefilter_take(struct prefilter_search *search) {
    for (size_t word = search->word; word < search->end; word++) {
        uint64_t bits = search->bits[word];
        if (bits != 0) {
            search->bits[word] = bits & (bits - 1);
            search->word = word;
            size_t index = word * OWNERS_PER_WORD + (size_t)__builtin_ctzll(bits);
            return &search->prefilter->candidates[index];
        }
    }
    return NULL;
}
