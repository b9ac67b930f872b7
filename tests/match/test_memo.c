#include "match/memo.h"

#include "base/limits.h"
#include "support/random.h"
#include "support/testing.h"

#include <stdio.h>

enum {
    LOOK_UPS = 40000
};

/** Texts of many lengths that differ only in their first bytes, so that many hash alike. */
static struct span text_for(char *room, size_t number) {
    size_t length = number % 7 == 0 ? LIMIT_MATCH_BYTES : 100 + number % 300;
    memset(room, 'x', length);
    assert_int_equal(snprintf(room, length, "%04zu", number), 4);
    return (struct span){room, length};
}

static void an_entry_is_blank_or_that_of_its_own_text(void **state) {
    (void)state;
    struct memo *memo = memo_new();
    char room[LIMIT_MATCH_BYTES];
    uint64_t seed = 1;
    size_t remembered = 0;
    for (size_t i = 0; i < LOOK_UPS; i++) {
        /* Every other one is among a few, and all together are far more than it has room for. */
        size_t number = 1 + random_below(&seed, i % 2 ? 5 : 5000);
        struct span text = text_for(room, number);
        struct memo_entry *entry = memo_look_up(memo, text);
        if (!entry) {
            continue;
        }
        assert_int_equal(entry->length, text.length);
        assert_memory_equal(entry->text, text.data, text.length);
        assert_true(entry->known.tried == 0 || entry->known.tried == number);
        remembered += entry->known.tried == number;
        entry->known.tried = number;
    }
    assert_in_range(remembered, LOOK_UPS / 3, LOOK_UPS * 2 / 3);
    memo_free(memo);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_entry_is_blank_or_that_of_its_own_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
