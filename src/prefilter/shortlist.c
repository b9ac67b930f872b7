#include "prefilter/shortlist.h"

#include "prefilter/pattern_literals.h"
#include "prefilter/short_search.h"

#include <stdlib.h>

enum {
    /** The search for short literals slows down past a few dozen. */
    MOST_NEEDLES = 48,
    HEAD_BITS = 10,
};

/** The first bytes of a text, and the patterns that they leave in the running. */
struct head {
    uint32_t bytes;
    bool is_known;
    uint64_t patterns;
};

/** A set of patterns is one word, so a kind with OWNERS_PER_WORD or more has them all run. */
struct shortlist {
    struct patterns patterns;
    /** Those that are tied to the start. Lines start in few ways, so each way is tried once. */
    uint64_t anchored;
    struct head heads[1 << HEAD_BITS];
    /** Of the others, those that cannot match without one of their needles. */
    uint64_t with_needles;
    struct short_index index;
    struct needle needles[MOST_NEEDLES];
    size_t needle_count;
    /** Holds the needles' text. */
    struct arena arena;
};

/** A pattern whose literals are too common or too many, or cannot be had, gets none. */
static void add_needles(struct shortlist *shortlist, uint32_t owner) {
    struct literals literals;
    if (!pattern_literals(shortlist->patterns.items[owner], &shortlist->arena, &literals) ||
        literals_shortest(literals) < LITERAL_USEFUL_BYTES ||
        literals.count > MOST_NEEDLES - shortlist->needle_count) {
        return;
    }
    shortlist->with_needles |= (uint64_t)1 << owner;
    for (size_t i = 0; i < literals.count; i++) {
        shortlist->needles[shortlist->needle_count++] = (struct needle){
            .text = literals.items[i], .owner = owner, .caseless = literals.caseless};
    }
}

struct shortlist *shortlist_new(struct patterns patterns) {
    struct shortlist *shortlist = calloc(1, sizeof(*shortlist));
    if (!shortlist) {
        return NULL;
    }
    shortlist->patterns = patterns;
    for (uint32_t i = 0; i < patterns.count && i < OWNERS_PER_WORD; i++) {
        if (pattern_is_anchored(patterns.items[i])) {
            shortlist->anchored |= (uint64_t)1 << i;
        } else {
            add_needles(shortlist, i);
        }
    }
    short_index_init(&shortlist->index, prefilter_kernel_at(prefilter_kernel_count() - 1),
                     shortlist->needles, shortlist->needle_count);
    return shortlist;
}

void shortlist_free(struct shortlist *shortlist) {
    if (shortlist) {
        arena_release(&shortlist->arena);
        free(shortlist);
    }
}

static uint64_t choose_by_head(struct shortlist *shortlist, struct regex *regex, const char *text) {
    uint32_t bytes = 0;
    memcpy(&bytes, text, sizeof(bytes));
    struct head *head = &shortlist->heads[bytes * 0x9E3779B1U >> (32 - HEAD_BITS)];
    if (head->is_known && head->bytes == bytes) {
        return head->patterns;
    }
    *head = (struct head){bytes, true, 0};
    for (size_t i = 0; i < shortlist->patterns.count; i++) {
        bool may_match =
            !(shortlist->anchored >> i & 1U) || regex_may_start(regex, shortlist->patterns.items[i],
                                                                (struct span){text, sizeof(bytes)});
        head->patterns |= (uint64_t)may_match << i;
    }
    return head->patterns;
}

static uint64_t choose(struct shortlist *shortlist, struct regex *regex, struct span text) {
    uint64_t chosen = shortlist->anchored ? choose_by_head(shortlist, regex, text.data)
                                          : ((uint64_t)1 << shortlist->patterns.count) - 1;
    uint64_t seen = 0;
    if (shortlist->with_needles) {
        short_index_search(&shortlist->index, &(struct haystack){text, &seen}, 0, text.length);
    }
    return chosen & (seen | ~shortlist->with_needles);
}

bool shortlist_search(struct shortlist *shortlist, struct regex *regex, struct span text) {
    struct patterns patterns = shortlist->patterns;
    if (text.length < sizeof(uint32_t) || patterns.count >= OWNERS_PER_WORD) {
        return patterns_search(patterns, regex, text);
    }
    for (uint64_t chosen = choose(shortlist, regex, text); chosen != 0; chosen &= chosen - 1) {
        if (regex_search(regex, patterns.items[__builtin_ctzll(chosen)], text)) {
            return true;
        }
    }
    return false;
}
