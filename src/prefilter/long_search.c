#include "prefilter/long_search.h"

#include "prefilter/literals.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>

#define GRAM_BYTES sizeof(uint64_t)
#define STRIDE ((size_t)4)
static_assert(GRAM_BYTES + STRIDE - 1 == LITERAL_LONG_BYTES, "a literal holds STRIDE grams");

enum {
    /** With some 6,000 grams, about one probe in 5,000 gets past the filter by chance. */
    FILTER_BITS = 15,
    CHAIN_BITS = 13,
    CENSUS_BITS = 16,
    /** A gram counts as this many bits less of a surprise for each needle that holds it. */
    BITS_PER_HOLDER = 2,
    MOST_HOLDERS = 8,
    /** Probes between two tests of the loop's bound. */
    UNROLLED = 8,
};

/** Entry N is one of the grams of needle N / STRIDE. A link is N + 1, or 0 for none. */
struct entry {
    uint64_t gram;
    /** Where the gram starts in its needle. */
    uint32_t start;
    uint32_t next;
};

/** How many needles hold each gram, by its hash. What many rules say, many logs do too. */
struct census {
    uint8_t holders[1 << CENSUS_BITS];
};

struct long_index {
    const struct needle *needles;
    /** A Bloom filter: a hash's top bits pick a word, from which its low bits have been cleared. */
    uint32_t filter[1 << FILTER_BITS];
    uint32_t chains[1 << CHAIN_BITS];
    struct entry entries[];
};

/** Setting bit 5 of each byte makes both cases of a letter alike. */
static uint64_t gram_at(const char *at) {
    uint64_t gram = 0;
    memcpy(&gram, at, sizeof(gram));
    return gram | 0x2020202020202020U;
}

static uint64_t hash_of(uint64_t gram) {
    return gram * 0x9e3779b97f4a7c15U;
}

static bool passes_filter(const struct long_index *index, const char *at) {
    uint64_t hash = hash_of(gram_at(at));
    return (index->filter[hash >> (64 - FILTER_BITS)] & (uint32_t)hash) == 0;
}

static uint8_t *holders_of(struct census *census, const char *gram) {
    return &census->holders[hash_of(gram_at(gram)) >> (64 - CENSUS_BITS)];
}

static void count_grams(struct census *census, const struct needle *needle) {
    struct span text = span_head(needle->text, NEEDLE_WEIGHED_BYTES);
    for (size_t start = 0; start + GRAM_BYTES <= text.length; start++) {
        uint8_t *holders = holders_of(census, text.data + start);
        *holders = (uint8_t)(*holders + (*holders < MOST_HOLDERS));
    }
}

static void add_entry(struct long_index *index, size_t entry, size_t start) {
    uint64_t gram = gram_at(index->needles[entry / STRIDE].text.data + start);
    uint64_t hash = hash_of(gram);
    uint32_t *chain = &index->chains[hash >> (64 - CHAIN_BITS)];
    index->filter[hash >> (64 - FILTER_BITS)] &= ~(uint32_t)hash;
    index->entries[entry] = (struct entry){gram, (uint32_t)start, *chain};
    *chain = (uint32_t)entry + 1;
}

/** For each way in which the needle can lie against the probes, add its rarest gram. */
static void add_rarest_grams(struct long_index *index, size_t number, struct census *census) {
    const struct needle *needle = &index->needles[number];
    uint16_t sums[NEEDLE_WEIGHED_BYTES + 1];
    size_t length = needle_weigh(needle, sums);
    for (size_t phase = 0; phase < STRIDE; phase++) {
        size_t rarest = phase;
        int most = INT_MIN;
        for (size_t start = phase; start + GRAM_BYTES <= length; start += STRIDE) {
            int bits = sums[start + GRAM_BYTES] - sums[start] -
                       BITS_PER_HOLDER * *holders_of(census, needle->text.data + start);
            rarest = bits > most ? start : rarest;
            most = bits > most ? bits : most;
        }
        add_entry(index, number * STRIDE + phase, rarest);
    }
}

static bool add_needles_with_care(struct long_index *index, size_t count) {
    struct census *census = calloc(1, sizeof(*census));
    if (!census) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        count_grams(census, &index->needles[i]);
    }
    for (size_t i = 0; i < count; i++) {
        add_rarest_grams(index, i, census);
    }
    free(census);
    return true;
}

/** Many messages start alike, so their last grams are taken. */
static void add_needles_in_haste(struct long_index *index, size_t count) {
    for (size_t entry = 0; entry < count * STRIDE; entry++) {
        size_t length = index->needles[entry / STRIDE].text.length;
        add_entry(index, entry, length - GRAM_BYTES - entry % STRIDE);
    }
}

struct long_index *long_index_new(const struct needle *needles, size_t count, bool is_for_bulk) {
    struct long_index *index = malloc(sizeof(*index) + count * STRIDE * sizeof(struct entry));
    if (!index) {
        return NULL;
    }
    index->needles = needles;
    memset(index->filter, 0xff, sizeof(index->filter));
    memset(index->chains, 0, sizeof(index->chains));
    if (!is_for_bulk) {
        add_needles_in_haste(index, count);
    } else if (!add_needles_with_care(index, count)) {
        free(index);
        return NULL;
    }
    return index;
}

void long_index_free(struct long_index *index) {
    free(index);
}

/** Try every needle that has the gram at `place`. Returns whether the search is over. */
static bool try_chain(const struct long_index *index, const struct haystack *haystack,
                      size_t place) {
    uint64_t gram = gram_at(haystack->text.data + place);
    for (uint32_t link = index->chains[hash_of(gram) >> (64 - CHAIN_BITS)]; link != 0;
         link = index->entries[link - 1].next) {
        const struct entry *entry = &index->entries[link - 1];
        if (entry->gram == gram &&
            needle_try(&index->needles[(link - 1) / STRIDE], place - entry->start, haystack)) {
            return true;
        }
    }
    return false;
}

/** The first probe from `at` that passes the filter; if none before `end` does, one past that. */
static const char *next_probe(const struct long_index *index, const char *at, const char *end) {
    for (; end - at >= (ptrdiff_t)(UNROLLED * STRIDE); at += UNROLLED * STRIDE) {
#pragma GCC unroll UNROLLED
        for (size_t i = 0; i < UNROLLED; i++) {
            if (__builtin_expect(passes_filter(index, at + i * STRIDE), false)) {
                return at + i * STRIDE;
            }
        }
    }
    while (at < end && !passes_filter(index, at)) {
        at += STRIDE;
    }
    return at;
}

size_t long_index_search(const struct long_index *index, const struct haystack *haystack,
                         size_t from, size_t to) {
    struct span text = haystack->text;
    size_t gram_count = text.length < GRAM_BYTES ? 0 : text.length - GRAM_BYTES + 1;
    size_t end = to < gram_count ? to : gram_count;
    for (size_t place = from; place < end; place += STRIDE) {
        place = (size_t)(next_probe(index, text.data + place, text.data + end) - text.data);
        if (place < end && try_chain(index, haystack, place)) {
            return place;
        }
    }
    return to;
}
