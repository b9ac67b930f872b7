/** One literal that the prefilter searches for, and what both of its searches do with one. */
#ifndef PREFILTER_NEEDLE_H
#define PREFILTER_NEEDLE_H

#include "base/span.h"

struct needle {
    struct span text;
    /** Where in `text` the bytes start that the search for short literals looks for first. */
    uint32_t window;
    /** The caller's own number. */
    uint32_t owner;
    bool caseless;
};

#define OWNERS_PER_WORD 64

/** Where a search reports the needles that it finds. */
struct haystack {
    /** The whole text: a needle counts only if all of it stands in here. */
    struct span text;
    /** A bit for each `owner`. If NULL, the search ends at the first needle instead. */
    uint64_t *owners;
};

static inline void haystack_mark(const struct haystack *haystack, size_t owner) {
    haystack->owners[owner / OWNERS_PER_WORD] |= (uint64_t)1 << (owner % OWNERS_PER_WORD);
}

#define NEEDLE_WEIGHED_BYTES 40

/**
 * Set `sums[N]` to the bits of surprise in the needle's first N bytes, for N up to the number
 * returned. The run of bytes with the most is the one that a log is least likely to hold.
 */
size_t needle_weigh(const struct needle *needle, uint16_t sums[NEEDLE_WEIGHED_BYTES + 1]);

/** Report the needle if it stands at `start` in the text. Returns whether the search is over. */
bool needle_try(const struct needle *needle, size_t start, const struct haystack *haystack);

#endif
