/**
 * The search for any number of long literals, at a cost that does not depend on the number.
 *
 * It hashes the gram, of eight bytes, at every fourth place. Each literal has four of its grams in
 * the index, so chosen that wherever the literal stands, one of them starts at such a place.
 */
#ifndef PREFILTER_LONG_SEARCH_H
#define PREFILTER_LONG_SEARCH_H

#include "prefilter/needle.h"

/** Immutable, and safe to share between threads. */
struct long_index;

/**
 * Index needles of LITERAL_LONG_BYTES or more, which must outlive it. One that `is_for_bulk` takes
 * longer to make, and is stopped less often by ordinary text. Returns NULL when out of memory.
 */
struct long_index *long_index_new(const struct needle *needles, size_t count, bool is_for_bulk);
void long_index_free(struct long_index *index);

/**
 * Search from offset `from`, a multiple of four, up to `to`. Returns an offset inside the needle
 * that ended the search, or else `to`. Searches of adjoining ranges miss nothing at the seam.
 */
size_t long_index_search(const struct long_index *index, const struct haystack *haystack,
                         size_t from, size_t to);

#endif
