#include "match/sieve.h"

#include "base/array.h"
#include "match/sieve_index.h"

#include <pthread.h>
#include <stdlib.h>

enum {
    /** The two searches take turns on this much, so that neither runs far past the other's find. */
    TURN_BYTES = 2048,
};

/** The index of the rules for exceptions only, which a healthy log never needs. */
struct lazy_index {
    pthread_mutex_t lock;
    struct sieve_index *index;
};

struct sieve {
    enum sieve_mode mode;
    /** Those for every line, then from `line_count` on those for exceptions only. */
    struct candidate *candidates;
    size_t line_count;
    size_t count;
    struct sieve_index *lines;
    struct lazy_index *exceptions;
};

struct sieve_search {
    const struct sieve *sieve;
    /** NULL until it is first needed. */
    const struct sieve_index *exceptions;
    /** The sieve's short literals for every line, and the watched one. */
    struct short_index shorts;
    struct needle watched;
    char watched_bytes[SIEVE_WATCH_MAX_BYTES];
    /** A bit for each candidate that is still to be taken. Those before `word` are all clear. */
    size_t word;
    uint64_t bits[];
};

static size_t word_count(const struct sieve *sieve) {
    return sieve->count / OWNERS_PER_WORD + 1;
}

/** Append one candidate like `model` for each pattern. */
static bool add_candidates(struct sieve *sieve, struct patterns patterns, struct candidate model) {
    for (size_t i = 0; i < patterns.count; i++) {
        struct candidate *grown = array_grow(sieve->candidates, sieve->count, sizeof(*grown));
        if (!grown) {
            return false;
        }
        model.pattern = patterns.items[i];
        sieve->candidates = grown;
        sieve->candidates[sieve->count++] = model;
    }
    return true;
}

static bool add_rules(struct sieve *sieve, const struct rulebook *book, bool exception_only) {
    for (size_t i = 0; i < rulebook_rule_count(book); i++) {
        const struct rule *rule = rulebook_rule(book, i);
        struct candidate model = {.rule = rule, .marker = MARKER_COUNT};
        if (rule->exception_only == exception_only &&
            !add_candidates(sieve, rule->patterns, model)) {
            return false;
        }
    }
    return true;
}

static bool list_candidates(struct sieve *sieve, const struct rulebook *book) {
    for (enum marker marker = 0; marker < MARKER_FIRST_PASSIVE; marker++) {
        struct candidate model = {.marker = marker};
        if (!add_candidates(sieve, rulebook_markers(book, marker), model)) {
            return false;
        }
    }
    if (!add_rules(sieve, book, false)) {
        return false;
    }
    sieve->line_count = sieve->count;
    return add_rules(sieve, book, true);
}

static struct lazy_index *lazy_index_new(void) {
    struct lazy_index *lazy = calloc(1, sizeof(*lazy));
    if (lazy && pthread_mutex_init(&lazy->lock, NULL) != 0) {
        free(lazy);
        return NULL;
    }
    return lazy;
}

struct sieve *sieve_new(const struct rulebook *book, enum sieve_mode mode) {
    struct sieve *sieve = calloc(1, sizeof(*sieve));
    if (!sieve) {
        return NULL;
    }
    sieve->mode = mode;
    sieve->exceptions = lazy_index_new();
    if (sieve->exceptions && list_candidates(sieve, book)) {
        sieve->lines = sieve_index_new(sieve->candidates, 0, sieve->line_count, mode);
    }
    if (!sieve->lines) {
        sieve_free(sieve);
        return NULL;
    }
    return sieve;
}

void sieve_free(struct sieve *sieve) {
    if (!sieve) {
        return;
    }
    if (sieve->exceptions) {
        pthread_mutex_destroy(&sieve->exceptions->lock);
        sieve_index_free(sieve->exceptions->index);
        free(sieve->exceptions);
    }
    sieve_index_free(sieve->lines);
    free(sieve->candidates);
    free(sieve);
}

/** NULL when out of memory. */
static const struct sieve_index *exception_index(const struct sieve *sieve) {
    struct lazy_index *lazy = sieve->exceptions;
    pthread_mutex_lock(&lazy->lock);
    if (!lazy->index) {
        lazy->index =
            sieve_index_new(sieve->candidates, sieve->line_count, sieve->count, sieve->mode);
    }
    const struct sieve_index *index = lazy->index;
    pthread_mutex_unlock(&lazy->lock);
    return index;
}

struct sieve_search *sieve_search_new(const struct sieve *sieve) {
    struct sieve_search *search = calloc(1, sizeof(*search) + word_count(sieve) * sizeof(uint64_t));
    if (!search) {
        return NULL;
    }
    search->sieve = sieve;
    search->shorts = sieve->lines->shorts;
    return search;
}

void sieve_search_free(struct sieve_search *search) {
    free(search);
}

void sieve_watch(struct sieve_search *search, struct span literal) {
    literal = span_head(literal, SIEVE_WATCH_MAX_BYTES);
    memcpy(search->watched_bytes, literal.data, literal.length);
    search->watched = (struct needle){.text = {search->watched_bytes, literal.length}};
    short_index_set_extra(&search->shorts, &search->watched);
}

const char *sieve_find(const struct sieve_search *search, struct span text) {
    const struct sieve_index *lines = search->sieve->lines;
    if (lines->unfiltered_count > 0) {
        return text.length > 0 ? text.data : NULL;
    }
    struct sightings sightings = {.text = text};
    for (size_t from = 0; from < text.length; from += TURN_BYTES) {
        size_t to = text.length - from < TURN_BYTES ? text.length : from + TURN_BYTES;
        size_t found = short_index_search(&search->shorts, &sightings, from, to);
        found = long_index_search(lines->longs, &sightings, from, found);
        if (found < to) {
            return text.data + found;
        }
    }
    return NULL;
}

static void mark_exception_candidates(struct sieve_search *search,
                                      const struct sightings *sightings) {
    const struct sieve *sieve = search->sieve;
    if (!search->exceptions) {
        search->exceptions = exception_index(sieve);
    }
    if (search->exceptions) {
        sieve_index_mark(search->exceptions, sightings);
        return;
    }
    /* With no memory for the index, trying every pattern is slower but just as right. */
    for (size_t i = sieve->line_count; i < sieve->count; i++) {
        sightings_mark(sightings, i);
    }
}

void sieve_choose(struct sieve_search *search, struct span line, bool exception_only) {
    struct sightings sightings = {line, search->bits};
    search->word = 0;
    if (exception_only) {
        mark_exception_candidates(search, &sightings);
    } else {
        sieve_index_mark(search->sieve->lines, &sightings);
    }
}

const struct candidate *sieve_take(struct sieve_search *search) {
    for (size_t word = search->word; word < word_count(search->sieve); word++) {
        uint64_t bits = search->bits[word];
        if (bits != 0) {
            search->bits[word] = bits & (bits - 1);
            search->word = word;
            size_t index = word * OWNERS_PER_WORD + (size_t)__builtin_ctzll(bits);
            return &search->sieve->candidates[index];
        }
    }
    return NULL;
}
