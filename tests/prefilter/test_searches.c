/* The long search, and the short one with each kernel, against trying every needle everywhere. */
#include "prefilter/long_search.h"
#include "prefilter/short_search.h"

#include "prefilter/literals.h"
#include "support/random.h"
#include "support/testing.h"

#include <stdlib.h>

enum {
    NEEDLES = 40,
    NEEDLE_BYTES = NEEDLE_WEIGHED_BYTES + 8,
    ROUNDS = 800,
};

struct trial {
    char needle_bytes[NEEDLES][NEEDLE_BYTES];
    struct needle needles[NEEDLES];
    size_t count;
    /** Of the exact size, so that ASan sees a read past the end. */
    char *bytes;
    size_t length;
    /** What should be found: the needles as bits, and the first line that holds one. */
    uint64_t owners;
    size_t first_line;
};

/** Among these are pairs that differ only in the top bit, or in the bit that tells case. */
static char random_byte(uint64_t *seed) {
    static const char alphabet[] = "abAB\xe1\xc1 \0:[{z";
    return alphabet[random_below(seed, sizeof(alphabet) - 1)];
}

static void make_needles(struct trial *trial, uint64_t *seed, size_t shortest) {
    trial->count = random_below(seed, NEEDLES + 1);
    for (size_t i = 0; i < trial->count; i++) {
        size_t most = i % 2 == 0 ? NEEDLE_BYTES : NEEDLE_BYTES / 3;
        size_t length = shortest + random_below(seed, most - shortest);
        for (size_t j = 0; j < length; j++) {
            trial->needle_bytes[i][j] = random_byte(seed);
        }
        trial->needles[i] = (struct needle){.text = {trial->needle_bytes[i], length},
                                            .owner = (uint32_t)i,
                                            .caseless = random_below(seed, 3) == 0};
    }
}

/** Noise with needles in it, some with a bit changed and some cut off by the end. */
static void make_text(struct trial *trial, uint64_t *seed) {
    trial->length = 1 + random_below(seed, 400);
    trial->bytes = malloc(trial->length);
    assert_non_null(trial->bytes);
    for (size_t i = 0; i < trial->length; i++) {
        trial->bytes[i] = (char)(random_below(seed, 20) == 0 ? '\n' : random_byte(seed));
    }
    for (size_t left = trial->count > 0 ? random_below(seed, 12) : 0; left > 0; left--) {
        size_t start = random_below(seed, trial->length);
        struct span text = trial->needles[random_below(seed, trial->count)].text;
        text = span_head(text, trial->length - start);
        memcpy(trial->bytes + start, text.data, text.length);
        if (random_below(seed, 2) == 0) {
            trial->bytes[start + random_below(seed, text.length)] ^= 0x20;
        }
    }
}

static size_t line_of(const struct trial *trial, size_t offset) {
    size_t line = 0;
    for (size_t i = 0; i < offset; i++) {
        line += trial->bytes[i] == '\n';
    }
    return offset < trial->length ? line : SIZE_MAX;
}

static bool same_byte(char one, char other, bool caseless) {
    bool is_letter = (one | 0x20) >= 'a' && (one | 0x20) <= 'z';
    return one == other || (caseless && is_letter && (one ^ 0x20) == other);
}

static void search_plainly(struct trial *trial) {
    size_t first = trial->length;
    for (const struct needle *needle = trial->needles; needle < trial->needles + trial->count;
         needle++) {
        for (size_t start = 0; start + needle->text.length <= trial->length; start++) {
            size_t same = 0;
            while (
                same < needle->text.length &&
                same_byte(needle->text.data[same], trial->bytes[start + same], needle->caseless)) {
                same++;
            }
            if (same == needle->text.length) {
                trial->owners |= (uint64_t)1 << needle->owner;
                first = start < first ? start : first;
            }
        }
    }
    trial->first_line = line_of(trial, first);
}

static void make_trial(struct trial *trial, uint64_t *seed, size_t shortest) {
    *trial = (struct trial){0};
    make_needles(trial, seed, shortest);
    make_text(trial, seed);
    search_plainly(trial);
}

static void the_long_search_finds_just_what_is_there(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (size_t round = 0; round < ROUNDS; round++) {
        struct trial trial;
        make_trial(&trial, &seed, LITERAL_LONG_BYTES);
        struct long_index *index = long_index_new(trial.needles, trial.count, round % 2 == 0);
        assert_non_null(index);
        uint64_t owners = 0;
        struct haystack all = {{trial.bytes, trial.length}, &owners};
        size_t seam = random_below(&seed, trial.length) / 4 * 4;
        assert_int_equal(long_index_search(index, &all, 0, seam), seam);
        assert_int_equal(long_index_search(index, &all, seam, trial.length), trial.length);
        assert_int_equal(owners, trial.owners);
        struct haystack first = {.text = all.text};
        assert_int_equal(line_of(&trial, long_index_search(index, &first, 0, trial.length)),
                         trial.first_line);
        long_index_free(index);
        free(trial.bytes);
    }
}

static void check_kernel(prefilter_kernel *kernel) {
    uint64_t seed = 2;
    for (size_t round = 0; round < ROUNDS; round++) {
        struct trial trial;
        make_trial(&trial, &seed, 1 + round % 8);
        struct short_index index;
        size_t extras = trial.count > 0;
        short_index_init(&index, kernel, trial.needles + extras, trial.count - extras);
        if (extras > 0) {
            short_index_set_extra(&index, trial.needles);
        }
        uint64_t owners = 0;
        struct haystack all = {{trial.bytes, trial.length}, &owners};
        size_t seam = random_below(&seed, trial.length);
        assert_int_equal(short_index_search(&index, &all, 0, seam), seam);
        assert_int_equal(short_index_search(&index, &all, seam, trial.length), trial.length);
        assert_int_equal(owners, trial.owners);
        struct haystack first = {.text = all.text};
        assert_int_equal(line_of(&trial, short_index_search(&index, &first, 0, trial.length)),
                         trial.first_line);
        free(trial.bytes);
    }
}

static void every_kernel_finds_just_what_is_there(void **state) {
    (void)state;
    for (size_t i = 0; i < prefilter_kernel_count(); i++) {
        check_kernel(prefilter_kernel_at(i));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_long_search_finds_just_what_is_there),
        cmocka_unit_test(every_kernel_finds_just_what_is_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
