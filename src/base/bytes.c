#include "base/bytes.h"

#include <endian.h>

#if defined(__x86_64__)
#include <immintrin.h>
#endif

/* The compiler's own vectors: SSE2 on x86-64, NEON on arm64, and plain code elsewhere. */
#define WIDTH ((size_t)16)
typedef unsigned char byte_vector __attribute__((vector_size(WIDTH)));
typedef uint64_t word_vector __attribute__((vector_size(WIDTH)));

/** As many vectors as a byte can tally. */
#define TALLY_BYTES (UINT8_MAX * WIDTH)

/** Each lane is 0xff, which is also -1, where `byte` stands, and 0 elsewhere. */
static byte_vector lanes_equal(const char *at, char byte) {
    byte_vector lanes;
    memcpy(&lanes, at, WIDTH);
    return (byte_vector)(lanes == (unsigned char)byte);
}

/** For whole vectors, of TALLY_BYTES at most. It also reads the byte before `text`. */
static void count_vectors(struct span text, char byte, struct byte_count *count) {
    byte_vector all = {0};
    byte_vector doubled = {0};
#pragma GCC unroll 4
    for (const char *at = text.data; at < span_end(text); at += WIDTH) {
        byte_vector found = lanes_equal(at, byte);
        all -= found;
        doubled -= found & lanes_equal(at - 1, byte);
    }
    for (size_t lane = 0; lane < WIDTH; lane++) {
        count->all += all[lane];
        count->doubled += doubled[lane];
    }
}

struct byte_count bytes_count_portably(struct span text, char byte) {
    struct byte_count count = {text.length > 0 && text.data[0] == byte, 0};
    size_t done = 1;
    while (done + WIDTH <= text.length) {
        struct span vectors = span_head(span_skip(text, done), TALLY_BYTES);
        vectors.length -= vectors.length % WIDTH;
        count_vectors(vectors, byte, &count);
        done += vectors.length;
    }
    for (; done < text.length; done++) {
        count.all += text.data[done] == byte;
        count.doubled += text.data[done] == byte && text.data[done - 1] == byte;
    }
    return count;
}

#if defined(__x86_64__)
#define AVX2 __attribute__((target("avx2,popcnt")))
#define STEP_BYTES ((size_t)64)

/** Bit N is set if `byte` stands at `at[N]`, for STEP_BYTES. */
static inline AVX2 uint64_t places_of(const char *at, char byte) {
    __m256i wanted = _mm256_set1_epi8(byte);
    __m256i first = _mm256_cmpeq_epi8(_mm256_loadu_si256((const void *)at), wanted);
    __m256i second = _mm256_cmpeq_epi8(_mm256_loadu_si256((const void *)(at + 32)), wanted);
    return (uint32_t)_mm256_movemask_epi8(first) | (uint64_t)_mm256_movemask_epi8(second) << 32U;
}

/** For a text of STEP_BYTES or more. */
static AVX2 struct byte_count count_avx2(struct span text, char byte) {
    struct byte_count count = {0};
    uint64_t carry = 0;
    for (size_t done = 0; done < text.length; done += STEP_BYTES) {
        /* The last step starts early, so as to end with the text. */
        size_t early = text.length - done < STEP_BYTES ? STEP_BYTES - (text.length - done) : 0;
        uint64_t places = places_of(text.data + done - early, byte) >> early;
        count.all += (size_t)__builtin_popcountll(places);
        count.doubled += (size_t)__builtin_popcountll(places & (places << 1U | carry));
        carry = places >> 63U;
    }
    return count;
}
#endif

struct byte_count bytes_count(struct span text, char byte) {
#if defined(__x86_64__)
    if (text.length >= STEP_BYTES && __builtin_cpu_supports("avx2")) {
        return count_avx2(text, byte);
    }
#endif
    return bytes_count_portably(text, byte);
}

/** A vector's lanes as two numbers, each with its first lane lowest. */
struct halves {
    uint64_t first;
    uint64_t second;
};

static struct halves halves_of(byte_vector lanes) {
    word_vector words = (word_vector)lanes;
    return (struct halves){le64toh(words[0]), le64toh(words[1])};
}

static struct halves line_ends_at(const char *at) {
    return halves_of(lanes_equal(at, '\n') | lanes_equal(at, '\r'));
}

static int first_lane(struct halves lanes) {
    return __builtin_ctzll(lanes.first ? lanes.first : lanes.second) / 8 + (lanes.first ? 0 : 8);
}

static int last_lane(struct halves lanes) {
    return (lanes.second ? 15 : 7) - __builtin_clzll(lanes.second ? lanes.second : lanes.first) / 8;
}

const char *bytes_find_line_end(struct span text) {
    size_t start = 0;
    for (; text.length - start >= WIDTH; start += WIDTH) {
        struct halves ends = line_ends_at(text.data + start);
        if (ends.first | ends.second) {
            return text.data + start + first_lane(ends);
        }
    }
    for (; start < text.length; start++) {
        if (is_line_end(text.data[start])) {
            return text.data + start;
        }
    }
    return NULL;
}

const char *bytes_find_last_line_end(struct span text) {
    size_t end = text.length;
    for (; end >= WIDTH; end -= WIDTH) {
        struct halves ends = line_ends_at(text.data + end - WIDTH);
        if (ends.first | ends.second) {
            return text.data + end - WIDTH + last_lane(ends);
        }
    }
    for (; end > 0; end--) {
        if (is_line_end(text.data[end - 1])) {
            return text.data + end - 1;
        }
    }
    return NULL;
}

/** The first place from `start` where `part`'s first and last byte stand, or one near the end. */
static size_t skip_unlikely(struct span text, struct span part, size_t start) {
    size_t last = part.length - 1;
    for (; start + last + WIDTH <= text.length; start += WIDTH) {
        const char *at = text.data + start;
        struct halves likely =
            halves_of(lanes_equal(at, part.data[0]) & lanes_equal(at + last, part.data[last]));
        if (likely.first | likely.second) {
            return start + (size_t)first_lane(likely);
        }
    }
    return start;
}

/* memmem() fills a table at each call, which on one line takes longer than this whole search. */
const char *bytes_find(struct span text, struct span part) {
    for (size_t start = skip_unlikely(text, part, 0); start + part.length <= text.length;
         start = skip_unlikely(text, part, start + 1)) {
        const char *at = text.data + start;
        if (*at == part.data[0] && memcmp(at, part.data, part.length) == 0) {
            return at;
        }
    }
    return NULL;
}
