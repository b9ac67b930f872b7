#include "base/bytes.h"

#include "support/random.h"
#include "support/testing.h"

#include <stdlib.h>

/** Of the exact size, so that ASan sees a read past the end. */
static char *filled(size_t length, char byte) {
    char *bytes = malloc(length);
    assert_non_null(bytes);
    return memset(bytes, byte, length);
}

static void assert_count(struct span text, char byte, struct byte_count expected) {
    struct byte_count count = bytes_count(text, byte);
    assert_int_equal(count.all, expected.all);
    assert_int_equal(count.doubled, expected.doubled);
}

static void counts_runs_longer_than_a_lane_can_tally(void **state) {
    (void)state;
    for (size_t length = 1; length < 20000; length += 61) {
        char *bytes = filled(length, '\xe9');
        struct span text = {bytes, length};
        bytes[length / 2] = '\n';
        size_t runs = (size_t)(bytes[0] != '\n') + (bytes[length - 1] != '\n');
        assert_count(text, '\xe9', (struct byte_count){length - 1, length - 1 - runs});
        assert_count(text, '\n', (struct byte_count){1, 0});
        free(bytes);
    }
}

static void counts_at_every_length(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (size_t length = 1; length < 400; length++) {
        char *bytes = filled(length, 'x');
        struct byte_count expected = {0};
        for (size_t i = 0; i < length; i++) {
            if (random_below(&seed, 2) == 0) {
                bytes[i] = '\n';
                expected.all++;
                expected.doubled += i > 0 && bytes[i - 1] == '\n';
            }
        }
        assert_count((struct span){bytes, length}, '\n', expected);
        free(bytes);
    }
}

/** One at a time through the first few vectors, and in growing strides beyond. */
static size_t stride_at(size_t distance) {
    return distance < 70 ? 1 : distance / 2;
}

static void finds_line_ends_at_every_place(void **state) {
    (void)state;
    for (size_t length = 1; length < 1200; length += stride_at(length)) {
        char *bytes = filled(length, 'x');
        struct span text = {bytes, length};
        assert_null(bytes_find_line_end(text));
        assert_null(bytes_find_last_line_end(text));
        for (size_t first = 0; first < length; first++) {
            for (size_t last = first; last < length; last += stride_at(last - first)) {
                memset(bytes, 'x', length);
                bytes[first] = '\r';
                bytes[last] = '\n';
                assert_ptr_equal(bytes_find_line_end(text), bytes + first);
                assert_ptr_equal(bytes_find_last_line_end(text), bytes + last);
            }
        }
        free(bytes);
    }
}

static void takes_an_empty_span(void **state) {
    (void)state;
    struct span nothing = {0};
    assert_int_equal(bytes_count(nothing, '\n').all, 0);
    assert_null(bytes_find_line_end(nothing));
    assert_null(bytes_find_last_line_end(nothing));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_runs_longer_than_a_lane_can_tally),
        cmocka_unit_test(counts_at_every_length),
        cmocka_unit_test(finds_line_ends_at_every_place),
        cmocka_unit_test(takes_an_empty_span),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
