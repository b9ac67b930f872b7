/**
 * The inner loop of the search for short literals, once for each kind of processor.
 *
 * Needles are dealt into eight buckets, one for each bit of a byte. For each pair of neighbouring
 * bytes in a window, a table gives the buckets that allow it there. A bucket that every place
 * allows is worth a closer look. With single bytes, the needles of a bucket would mix into common
 * words.
 */
#ifndef PREFILTER_KERNEL_H
#define PREFILTER_KERNEL_H

#include "base/span.h"

#define KERNEL_BUCKETS 8
#define KERNEL_PAIRS 5
#define KERNEL_WINDOW_BYTES (KERNEL_PAIRS + 1)
#define KERNEL_KEYS 64
/** A kernel tests the windows that start at this many places at once. */
#define KERNEL_BLOCK_BYTES 64
/** It reads so far past its last block. */
#define KERNEL_OVERRUN_BYTES 8

/** The buckets that allow each pair of bytes at one place. */
struct kernel_table {
    uint8_t by_key[KERNEL_KEYS];
    /** By a key's lowest and highest four bits, for AVX2, which looks up only sixteen entries. */
    uint8_t by_low_bits[16];
    uint8_t by_high_bits[16];
};

struct kernel_tables {
    struct kernel_table places[KERNEL_PAIRS];
};

static inline unsigned kernel_key(char first, char second) {
    return ((unsigned char)first + 2U * (unsigned char)second) % KERNEL_KEYS;
}

void kernel_table_allow(struct kernel_table *table, unsigned key, unsigned bucket);

/** Forget what one bucket allowed. */
void kernel_tables_clear(struct kernel_tables *tables, unsigned bucket);

/** The buckets that allow the window at `at`, as bits. */
unsigned kernel_tables_test(const struct kernel_tables *tables, const char *at);

/**
 * The number of the first of `count` blocks in which a bucket may allow a window, or else `count`.
 * Bit N of `*places` is set if that window may start at byte N of the block.
 */
typedef size_t prefilter_kernel(const struct kernel_tables *tables, const char *blocks,
                                size_t count, uint64_t *places);

/** The kernels that this processor can run, from the portable one at 0 to the fastest. */
size_t prefilter_kernel_count(void);
prefilter_kernel *prefilter_kernel_at(size_t index);

#endif
