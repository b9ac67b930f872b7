#include "prefilter/short_search.h"

#include <stdlib.h>

enum {
    /** The last bucket is kept for the extra needle. */
    EXTRA_BUCKET = KERNEL_BUCKETS - 1,
    /** What a kernel reads for one block. */
    BLOCK_REACH = KERNEL_BLOCK_BYTES + KERNEL_OVERRUN_BYTES,
};

/** What a needle or a bucket allows: for each pair in a window, a bit for each key. */
struct allowance {
    uint64_t keys[KERNEL_PAIRS];
};

static void choose_window(struct needle *needle) {
    uint16_t sums[NEEDLE_WEIGHED_BYTES + 1];
    size_t length = needle_weigh(needle, sums);
    int most = 0;
    needle->window = 0;
    for (uint32_t start = 0; start + KERNEL_WINDOW_BYTES <= length; start++) {
        int bits = sums[start + KERNEL_WINDOW_BYTES] - sums[start];
        needle->window = bits > most ? start : needle->window;
        most = bits > most ? bits : most;
    }
}

static struct allowance allowance_of(const struct needle *needle) {
    struct span window = span_skip(needle->text, needle->window);
    struct allowance allowance;
    for (size_t i = 0; i < KERNEL_PAIRS; i++) {
        allowance.keys[i] = UINT64_MAX;
        if (i + 1 < window.length) {
            unsigned key = kernel_key(window.data[i], window.data[i + 1]);
            /* The second byte's case is doubled out of the key. */
            unsigned other = needle->caseless ? key ^ ('a' - 'A') : key;
            allowance.keys[i] = (uint64_t)1 << key | (uint64_t)1 << other;
        }
    }
    return allowance;
}

static struct allowance unite(struct allowance one, struct allowance other) {
    for (size_t i = 0; i < KERNEL_PAIRS; i++) {
        one.keys[i] |= other.keys[i];
    }
    return one;
}

/** In proportion to how often a whole window is allowed. */
static uint64_t pass_rate(struct allowance allowance) {
    uint64_t rate = 1;
    for (size_t i = 0; i < KERNEL_PAIRS; i++) {
        rate *= (uint64_t)__builtin_popcountll(allowance.keys[i]);
    }
    return rate;
}

/** Put the needle into the bucket where it lets the fewest more windows through. */
static void deal(struct allowance buckets[EXTRA_BUCKET], struct allowance needle) {
    unsigned best = 0;
    uint64_t least = UINT64_MAX;
    for (unsigned bucket = 0; bucket < EXTRA_BUCKET; bucket++) {
        uint64_t more = pass_rate(unite(buckets[bucket], needle)) - pass_rate(buckets[bucket]);
        best = more < least ? bucket : best;
        least = more < least ? more : least;
    }
    buckets[best] = unite(buckets[best], needle);
}

static void allow(struct kernel_tables *tables, struct allowance allowance, unsigned bucket) {
    for (size_t i = 0; i < KERNEL_PAIRS; i++) {
        for (uint64_t keys = allowance.keys[i]; keys != 0; keys &= keys - 1) {
            kernel_table_allow(&tables->places[i], (unsigned)__builtin_ctzll(keys), bucket);
        }
    }
}

static int compare_lengths(const void *one, const void *other) {
    size_t first = ((const struct needle *)one)->text.length;
    size_t second = ((const struct needle *)other)->text.length;
    return (first > second) - (first < second);
}

/** Both cases of a letter hash alike. */
static size_t hash_of(const char *window) {
    return (((unsigned char)window[0] | 0x20U) * 27 + ((unsigned char)window[1] | 0x20U)) %
           SHORT_HASHES;
}

static size_t needle_hash(const struct needle *needle) {
    return needle->text.length > 1 ? hash_of(needle->text.data + needle->window) : SHORT_HASHES;
}

static int compare_hashes(const void *one, const void *other) {
    return (int)needle_hash(one) - (int)needle_hash(other);
}

void short_index_init(struct short_index *index, prefilter_kernel *kernel, struct needle *needles,
                      size_t count) {
    *index = (struct short_index){.kernel = kernel, .needles = needles};
    if (count == 0) {
        return;
    }
    /* The shortest spoil a bucket most, so they get the first choice. */
    qsort(needles, count, sizeof(*needles), compare_lengths);
    struct allowance buckets[EXTRA_BUCKET] = {0};
    for (size_t i = 0; i < count; i++) {
        choose_window(&needles[i]);
        if (needles[i].text.length > 1) {
            deal(buckets, allowance_of(&needles[i]));
        }
        index->hash_starts[needle_hash(&needles[i]) + 1]++;
    }
    for (unsigned bucket = 0; bucket < EXTRA_BUCKET; bucket++) {
        allow(&index->tables, buckets[bucket], bucket);
    }
    qsort(needles, count, sizeof(*needles), compare_hashes);
    for (size_t hash = 0; hash <= SHORT_HASHES; hash++) {
        index->hash_starts[hash + 1] += index->hash_starts[hash];
    }
}

void short_index_set_extra(struct short_index *index, struct needle *needle) {
    kernel_tables_clear(&index->tables, EXTRA_BUCKET);
    choose_window(needle);
    allow(&index->tables, allowance_of(needle), EXTRA_BUCKET);
    index->extra = needle;
}

/* Each of these tries needles whose windows are at `place`, and says whether the search is over. */

static bool try_range(const struct needle *needles, size_t first, size_t end,
                      const struct haystack *haystack, size_t place) {
    for (size_t i = first; i < end; i++) {
        if (needle_try(&needles[i], place - needles[i].window, haystack)) {
            return true;
        }
    }
    return false;
}

static bool try_window(const struct short_index *index, const char *window,
                       const struct haystack *haystack, size_t place) {
    unsigned buckets = kernel_tables_test(&index->tables, window);
    const uint32_t *alike = &index->hash_starts[hash_of(window)];
    return buckets != 0 &&
           (try_range(index->needles, alike[0], alike[1], haystack, place) ||
            (buckets >> EXTRA_BUCKET && try_range(index->extra, 0, 1, haystack, place)));
}

/** Search `count` blocks, which are the text from offset `from` or a padded copy of it. */
static size_t search_blocks(const struct short_index *index, const struct haystack *haystack,
                            const char *blocks, size_t count, size_t from, size_t to) {
    for (size_t block = 0; block < count; block++) {
        uint64_t places = 0;
        block += index->kernel(&index->tables, blocks + block * KERNEL_BLOCK_BYTES, count - block,
                               &places);
        for (; places != 0; places &= places - 1) {
            size_t offset = block * KERNEL_BLOCK_BYTES + (size_t)__builtin_ctzll(places);
            if (from + offset < to && try_window(index, blocks + offset, haystack, from + offset)) {
                return from + offset;
            }
        }
    }
    return to;
}

/** A needle of one byte has no pair for a kernel to test. */
static size_t search_single(const struct needle *needle, const struct haystack *haystack,
                            size_t from, size_t to) {
    const char *text = haystack->text.data;
    const int bytes[] = {*needle->text.data, *needle->text.data ^ ('a' - 'A')};
    for (size_t i = 0; i <= needle->caseless; i++) {
        const char *found = memchr(text + from, bytes[i], to - from);
        to = found && needle_try(needle, (size_t)(found - text), haystack) ? (size_t)(found - text)
                                                                           : to;
    }
    return to;
}

static size_t blocks_for(size_t bytes) {
    return (bytes + KERNEL_BLOCK_BYTES - 1) / KERNEL_BLOCK_BYTES;
}

size_t short_index_search(const struct short_index *index, const struct haystack *haystack,
                          size_t from, size_t to) {
    for (size_t i = index->hash_starts[SHORT_HASHES]; i < index->hash_starts[SHORT_HASHES + 1];
         i++) {
        to = search_single(&index->needles[i], haystack, from, to);
    }
    struct span rest = span_skip(haystack->text, from);
    size_t readable = rest.length < BLOCK_REACH ? 0 : blocks_for(rest.length - BLOCK_REACH + 1);
    size_t count = blocks_for(to - from) < readable ? blocks_for(to - from) : readable;
    size_t found = search_blocks(index, haystack, rest.data, count, from, to);
    from += count * KERNEL_BLOCK_BYTES;
    if (found < to || from >= to) {
        return found;
    }
    /* Less than a block's reach is left, and a kernel would read past it. */
    char padded[KERNEL_BLOCK_BYTES + BLOCK_REACH] = {0};
    rest = span_skip(haystack->text, from);
    memcpy(padded, rest.data, rest.length);
    return search_blocks(index, haystack, padded, blocks_for(to - from), from, to);
}
