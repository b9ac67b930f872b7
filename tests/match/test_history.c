#include "match/history.h"

#include "base/limits.h"
#include "support/random.h"
#include "support/testing.h"

static void what_is_kept_is_the_end_of_all_blocks(void **state) {
    (void)state;
    for (uint64_t trial = 0; trial < 50; trial++) {
        uint64_t seed = trial;
        struct history history = {0};
        struct buffer log = {0};
        for (size_t blocks = 0; blocks < 8; blocks++) {
            size_t start = log.length;
            size_t longest = random_below(&seed, 2) ? 1000 : (size_t)2 * LIMIT_LOOKBACK_BYTES;
            for (size_t end = start + random_below(&seed, longest); log.length <= end;) {
                buffer_printf(&log, "at %zu\n", log.length);
            }
            history_enter(&history, span_skip(buffer_span(&log), start));
            history_leave(&history);
            struct span kept = buffer_span(&history.older);
            assert_true(kept.length == log.length || kept.length > LIMIT_LOOKBACK_BYTES);
            assert_int_equal(span_compare(kept, span_tail(buffer_span(&log), kept.length)), 0);
        }
        history_release(&history);
        buffer_release(&log);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_kept_is_the_end_of_all_blocks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
