#include "prefilter/kernel.h"

#include <assert.h>

#if defined(__x86_64__)
#include <immintrin.h>
#elif defined(__AARCH64EL__)
#include <arm_neon.h>
#endif

/* The tables stay in registers only if the loop over a window is written out. */
#define UNROLLED _Pragma("GCC unroll 8")

void kernel_table_allow(struct kernel_table *table, unsigned key, unsigned bucket) {
    uint8_t bit = (uint8_t)(1U << bucket);
    table->by_key[key] |= bit;
    table->by_low_bits[key & 0xfU] |= bit;
    table->by_high_bits[key >> 2U] |= bit;
}

void kernel_tables_clear(struct kernel_tables *tables, unsigned bucket) {
    uint8_t *entries = (uint8_t *)tables;
    for (size_t i = 0; i < sizeof(*tables); i++) {
        entries[i] &= (uint8_t) ~(1U << bucket);
    }
}

unsigned kernel_tables_test(const struct kernel_tables *tables, const char *at) {
    unsigned buckets = UINT8_MAX;
    UNROLLED for (size_t i = 0; i < KERNEL_PAIRS; i++) {
        buckets &= tables->places[i].by_key[kernel_key(at[i], at[i + 1])];
    }
    return buckets;
}

static size_t kernel_portable(const struct kernel_tables *tables, const char *blocks, size_t count,
                              uint64_t *places) {
    for (size_t block = 0; block < count; block++, blocks += KERNEL_BLOCK_BYTES) {
        uint64_t found = 0;
        for (size_t i = 0; i < KERNEL_BLOCK_BYTES; i++) {
            if (kernel_tables_test(tables, blocks + i) != 0) {
                found |= (uint64_t)1 << i;
            }
        }
        if (found != 0) {
            *places = found;
            return block;
        }
    }
    return count;
}

#if defined(__x86_64__)

#define AVX2 __attribute__((target("avx2")))

static inline AVX2 __m256i look_up_avx2(const uint8_t table[16], __m256i numbers) {
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)table)),
                               numbers & _mm256_set1_epi8(0xf));
}

/** A bit for each of 32 places. */
static inline AVX2 uint64_t test_avx2(const struct kernel_tables *tables, const char *at) {
    __m256i buckets = _mm256_set1_epi8(-1);
    UNROLLED for (size_t i = 0; i < KERNEL_PAIRS; i++) {
        __m256i first = _mm256_loadu_si256((const void *)(at + i));
        __m256i second = _mm256_loadu_si256((const void *)(at + i + 1));
        __m256i keys = _mm256_add_epi8(first, _mm256_add_epi8(second, second));
        buckets &= look_up_avx2(tables->places[i].by_low_bits, keys) &
                   look_up_avx2(tables->places[i].by_high_bits, _mm256_srli_epi16(keys, 2));
    }
    return ~(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(buckets, _mm256_setzero_si256()));
}

static AVX2 size_t kernel_avx2(const struct kernel_tables *tables, const char *blocks, size_t count,
                               uint64_t *places) {
    for (size_t block = 0; block < count; block++, blocks += KERNEL_BLOCK_BYTES) {
        uint64_t found = test_avx2(tables, blocks) | test_avx2(tables, blocks + 32) << 32;
        if (found != 0) {
            *places = found;
            return block;
        }
    }
    return count;
}

#define AVX512 __attribute__((target("avx512bw,avx512vbmi,avx512vbmi2")))

static inline AVX512 __m512i keys_of(__m512i first, __m512i second) {
    return _mm512_add_epi8(first, _mm512_add_epi8(second, second));
}

static inline AVX512 __m512i look_up_avx512(const struct kernel_table *table, __m512i keys) {
    return _mm512_permutexvar_epi8(keys, _mm512_loadu_si512(table->by_key));
}

/* A load that straddles cache lines is slow, so two are made and the other places shifted in. */
static AVX512 size_t kernel_avx512(const struct kernel_tables *tables, const char *blocks,
                                   size_t count, uint64_t *places) {
    static_assert(KERNEL_PAIRS == 5, "each place is written out");
    for (size_t block = 0; block < count; block++, blocks += KERNEL_BLOCK_BYTES) {
        __m512i words = _mm512_loadu_si512(blocks);
        __m512i next_words = _mm512_loadu_si512(blocks + sizeof(uint64_t));
        __m512i keys = keys_of(words, _mm512_shrdi_epi64(words, next_words, 8));
        __m512i next_keys = keys_of(next_words, _mm512_srli_epi64(next_words, 8));
        __m512i buckets =
            look_up_avx512(&tables->places[0], keys) &
            look_up_avx512(&tables->places[1], _mm512_shrdi_epi64(keys, next_keys, 8)) &
            look_up_avx512(&tables->places[2], _mm512_shrdi_epi64(keys, next_keys, 16)) &
            look_up_avx512(&tables->places[3], _mm512_shrdi_epi64(keys, next_keys, 24)) &
            look_up_avx512(&tables->places[4], _mm512_shrdi_epi64(keys, next_keys, 32));
        uint64_t found = _mm512_test_epi8_mask(buckets, buckets);
        if (found != 0) {
            *places = found;
            return block;
        }
    }
    return count;
}

static prefilter_kernel *const kernels[] = {kernel_portable, kernel_avx2, kernel_avx512};

size_t prefilter_kernel_count(void) {
    if (!__builtin_cpu_supports("avx2")) {
        return 1;
    }
    return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vbmi") &&
                   __builtin_cpu_supports("avx512vbmi2")
               ? 3
               : 2;
}

#elif defined(__AARCH64EL__)

/** The buckets at each of 16 places. */
static inline uint8x16_t test_neon(const struct kernel_tables *tables, const char *at) {
    uint8x16_t buckets = vdupq_n_u8(UINT8_MAX);
    UNROLLED for (size_t i = 0; i < KERNEL_PAIRS; i++) {
        uint8x16_t first = vld1q_u8((const uint8_t *)at + i);
        uint8x16_t second = vld1q_u8((const uint8_t *)at + i + 1);
        uint8x16_t keys = (first + second + second) & vdupq_n_u8(KERNEL_KEYS - 1);
        buckets &= vqtbl4q_u8(vld1q_u8_x4(tables->places[i].by_key), keys);
    }
    return buckets;
}

static size_t kernel_neon(const struct kernel_tables *tables, const char *blocks, size_t count,
                          uint64_t *places) {
    const uint8x16_t lane_bits = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    for (size_t block = 0; block < count; block++, blocks += KERNEL_BLOCK_BYTES) {
        uint8x16_t bits[4];
        UNROLLED for (size_t i = 0; i < 4; i++) {
            uint8x16_t buckets = test_neon(tables, blocks + 16 * i);
            bits[i] = vtstq_u8(buckets, buckets) & lane_bits;
        }
        /* Adding neighbours three times gathers the bits of each eight lanes in one byte. */
        uint8x16_t sums = vpaddq_u8(vpaddq_u8(bits[0], bits[1]), vpaddq_u8(bits[2], bits[3]));
        uint64_t found = vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(sums, sums)), 0);
        if (found != 0) {
            *places = found;
            return block;
        }
    }
    return count;
}

static prefilter_kernel *const kernels[] = {kernel_portable, kernel_neon};

size_t prefilter_kernel_count(void) {
    return 2;
}

#else

static prefilter_kernel *const kernels[] = {kernel_portable};

size_t prefilter_kernel_count(void) {
    return 1;
}

#endif

prefilter_kernel *prefilter_kernel_at(size_t index) {
    return kernels[index];
}
