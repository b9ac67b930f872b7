#include "base/span.h"

#include "support/random.h"
#include "support/testing.h"

static struct span random_text(char *bytes, size_t most, uint64_t *seed) {
    size_t length = random_below(seed, most + 1);
    for (size_t i = 0; i < length; i++) {
        bytes[i] = "a:07 \t"[random_below(seed, 6)];
    }
    return (struct span){bytes, length};
}

static void numbers_and_spacing_give_no_shape(void **state) {
    (void)state;
    assert_true(span_is_shaped_like(span_of("step 9: ok"), span_of(" step  120:ok 3")));
    assert_false(span_is_shaped_like(span_of("step 9: ok"), span_of("step 9: ok!")));
    assert_false(span_is_shaped_like(span_of("step 9: ok"), span_of("Step 9: ok")));
}

static void texts_are_shaped_alike_if_their_shapes_are_equal(void **state) {
    (void)state;
    uint64_t seed = 1;
    size_t alike = 0;
    for (size_t round = 0; round < 5000; round++) {
        char bytes[2][6];
        struct span a = random_text(bytes[0], sizeof(bytes[0]), &seed);
        struct span b = random_text(bytes[1], sizeof(bytes[1]), &seed);
        assert_int_equal(span_is_shaped_like(a, b), span_shape(a) == span_shape(b));
        alike += span_is_shaped_like(a, b);
    }
    assert_in_range(alike, 500, 4500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_and_spacing_give_no_shape),
        cmocka_unit_test(texts_are_shaped_alike_if_their_shapes_are_equal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
