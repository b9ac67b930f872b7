/** The literals of many patterns, dealt between the search for long ones and that for short. */
#ifndef PREFILTER_INDEX_H
#define PREFILTER_INDEX_H

#include "base/arena.h"
#include "prefilter/long_search.h"
#include "prefilter/prefilter.h"
#include "prefilter/short_search.h"

struct needles {
    struct needle *items;
    size_t count;
};

/** Immutable once made. A needle's owner is the number of its candidate. */
struct prefilter_index {
    struct arena arena;
    struct needles long_needles;
    struct needles short_needles;
    struct long_index *longs;
    struct short_index shorts;
    /** The candidates that have no literal, and so may match anything. */
    size_t *unfiltered;
    size_t unfiltered_count;
};

/**
 * Index the candidates from number `first` up to `end`; `is_for_bulk` is as for long_index_new().
 * Returns NULL when out of memory.
 */
struct prefilter_index *prefilter_index_new(const struct candidate *candidates, size_t first,
                                            size_t end, enum prefilter_mode mode, bool is_for_bulk);
void prefilter_index_free(struct prefilter_index *index);

/** Set the bit in `haystack->owners` of each candidate that may match in its text. */
void prefilter_index_mark(const struct prefilter_index *index, const struct haystack *haystack);

#endif
