/** The search for a few dozen literals of any length, which tests every place with a kernel. */
#ifndef MATCH_SIEVE_SHORT_H
#define MATCH_SIEVE_SHORT_H

#include "match/sieve_kernel.h"
#include "match/sieve_needle.h"

#define SHORT_HASHES 256

/** It owns no memory, so a copy can be given an extra needle of its own. */
struct short_index {
    sieve_kernel *kernel;
    struct kernel_tables tables;
    /** Sorted by a hash of each window's first two bytes. Those of one byte come last. */
    const struct needle *needles;
    uint32_t hash_starts[SHORT_HASHES + 2];
    const struct needle *extra;
};

/** Index needles, which are reordered and given windows, and must outlive it. */
void short_index_init(struct short_index *index, sieve_kernel *kernel, struct needle *needles,
                      size_t count);

/** Also find this needle, in place of the last call's. */
void short_index_set_extra(struct short_index *index, struct needle *needle);

/** As long_index_search(), from any offset. */
size_t short_index_search(const struct short_index *index, const struct sightings *sightings,
                          size_t from, size_t to);

#endif
