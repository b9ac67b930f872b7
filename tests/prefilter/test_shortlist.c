/* A shortlist must give the very match that trying each pattern in turn gives. */
#include "prefilter/shortlist.h"

#include "base/array.h"
#include "base/buffer.h"
#include "rules/rulebook.h"
#include "rules/tree.h"
#include "support/random.h"
#include "support/testing.h"

/** Returns whether anything matched. */
static bool assert_same_match(struct shortlist *shortlist, struct patterns patterns,
                              struct regex *regex, struct span text) {
    bool matches = patterns_search(patterns, regex, text);
    struct span expected = regex_matched(regex);
    assert_int_equal(shortlist_search(shortlist, regex, text), matches);
    if (matches) {
        assert_ptr_equal(regex_matched(regex).data, expected.data);
        assert_int_equal(regex_matched(regex).length, expected.length);
    }
    return matches;
}

/** Try every text of the built-in rule files, examples among them, and count the matches. */
static size_t try_built_in_texts(struct patterns patterns, struct regex *regex) {
    struct shortlist *shortlist = shortlist_new(patterns);
    assert_non_null(shortlist);
    size_t matches = 0;
    for (size_t i = 0; i < built_in_tree_count; i++) {
        const struct tree *tree = &built_in_trees[i];
        for (const char *text = tree->texts; text < tree->texts + tree->texts_size;
             text += strlen(text) + 1) {
            matches += assert_same_match(shortlist, patterns, regex, span_of(text));
        }
    }
    shortlist_free(shortlist);
    return matches;
}

static void every_kind_matches_as_it_does_without_one(void **state) {
    (void)state;
    struct rulebook *book = rulebook_load(NULL, NULL, NULL);
    struct regex *regex = regex_new(true);
    for (enum marker marker = MARKER_FIRST_PASSIVE; marker < MARKER_COUNT; marker++) {
        struct patterns patterns = rulebook_markers(book, marker);
        assert_true(try_built_in_texts(patterns, regex) >= patterns.count);
    }
    regex_free(regex);
    rulebook_free(book);
}

/** Add `count` patterns to a kind, and find each by a word of its own. */
static void try_added_patterns(int count) {
    struct buffer text = {0};
    buffer_puts(&text, "schema: 1\nmarkers:\n  bar_end:\n");
    for (int i = 0; i < count; i++) {
        buffer_printf(&text, "    - pattern: '(?i)zorble%d!'\n", i);
    }
    struct rulebook *book = rulebook_load_text("test.yaml", buffer_span(&text), NULL);
    assert_non_null(book);
    struct patterns patterns = rulebook_markers(book, MARKER_BAR_END);
    struct shortlist *shortlist = shortlist_new(patterns);
    struct regex *regex = regex_new(false);
    for (int i = 0; i <= count; i++) {
        buffer_truncate(&text, 0);
        buffer_printf(&text, "a Zorble%d!", i);
        assert_int_equal(assert_same_match(shortlist, patterns, regex, buffer_span(&text)),
                         i < count);
    }
    regex_free(regex);
    shortlist_free(shortlist);
    rulebook_free(book);
    buffer_release(&text);
}

static void a_kind_may_have_more_patterns_than_there_is_room_for(void **state) {
    (void)state;
    for (int count = 45; count <= 70; count++) {
        try_added_patterns(count);
    }
}

/** Each of these looks at, or past, the place where a text's head ends. */
static const char *const far_sighted[] = {
    "^a{4}$",         "^a{4}\\b",      "^a{4}\\B",        "^a{4}(?!b)",
    "^(?=.*b$)a",     "^(?!a*$)a",     "^a++b",           "^(?>a*)(?<=a{5})",
    "^(a+)b\\1",      "\\A(?i)A{3}.B", "^a{3}\\Kab",      "^[ab]{2}.*+(?<=b )",
    "^a{4}\\z|^b{5}", "(?s).*a b",     "^(?(?=a{5})a|b)",
};

static void a_head_rules_out_no_pattern_that_would_match(void **state) {
    (void)state;
    struct regex *regex = regex_new(true);
    uint64_t seed = 1;
    for (size_t i = 0; i < ARRAY_COUNT(far_sighted); i++) {
        struct arena arena = {0};
        struct pattern *pattern = pattern_new(&arena, far_sighted[i], NULL, "test");
        struct patterns patterns = {(const struct pattern *[]){pattern}, 1};
        struct shortlist *shortlist = shortlist_new(patterns);
        size_t matches = 0;
        for (size_t round = 0; round < 3000; round++) {
            char bytes[8];
            for (size_t j = 0; j < sizeof(bytes); j++) {
                bytes[j] = "aaab "[random_below(&seed, 5)];
            }
            struct span text = {bytes, random_below(&seed, sizeof(bytes) + 1)};
            matches += assert_same_match(shortlist, patterns, regex, text);
        }
        assert_true(matches > 0);
        shortlist_free(shortlist);
        pattern_release(pattern);
        arena_release(&arena);
    }
    regex_free(regex);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_matches_as_it_does_without_one),
        cmocka_unit_test(a_head_rules_out_no_pattern_that_would_match),
        cmocka_unit_test(a_kind_may_have_more_patterns_than_there_is_room_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
