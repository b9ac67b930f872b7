#include "prefilter/literals.h"

#include "base/array.h"
#include "prefilter/packed_literals.h"
#include "rules/tree.h"
#include "support/random.h"
#include "support/testing.h"

#include <pcre2.h>

/** `expected` is the literals with '|' between them, after "(?i)" if they are caseless. */
static void assert_literals(const char *source, const char *expected) {
    struct arena arena = {0};
    struct literals literals;
    assert_true(literals_derive(source, &arena, &literals));
    struct buffer joined = {0};
    buffer_puts(&joined, literals.caseless && literals.count > 0 ? "(?i)" : "");
    for (size_t i = 0; i < literals.count; i++) {
        buffer_puts(&joined, i > 0 ? "|" : "");
        buffer_append(&joined, literals.items[i]);
    }
    assert_string_equal(buffer_span(&joined).data, expected);
    buffer_release(&joined);
    arena_release(&arena);
}

static void takes_the_longest_required_text(void **state) {
    (void)state;
    assert_literals("^CUDA out of memory$", "CUDA out of memory");
    assert_literals("rank (?<rank>\\d+) timed out after \\d+", " timed out after ");
    assert_literals("(?<class>\\w+Error): ", "Error: ");
    assert_literals("Killed by (?:the kernel )*OOM", "Killed by ");
    assert_literals("^(?=.*no space left)(?!.*will retry in a moment)", "no space left");
}

static void prefers_the_reported_match_to_a_short_context(void **state) {
    (void)state;
    assert_literals("Error: .*?\\K(?:nan|inf)", "nan|inf");
    assert_literals("Error: .*?\\K\\d+%", "Error: ");
    assert_literals("watchdog caught .*\\Knan", "watchdog caught ");
    assert_literals("Error: \\Kbad nan", "Error: bad nan");
}

static void expands_small_choices_to_lengthen_literals(void **state) {
    (void)state;
    assert_literals("out[ -]of[ -]memory",
                    "out of memory|out of-memory|out-of memory|out-of-memory");
    assert_literals("bad colou?r code", "bad colour code|bad color code");
    assert_literals("NCCL (?:error \\d+|failure)", "NCCL error |NCCL failure");
    assert_literals("(?:torch\\.)?OutOfMemoryError", "OutOfMemoryError");
    assert_literals("Killed|Aborted", "Killed|Aborted");
    assert_literals("={3} crashed ={2,}", "=== crashed ==");
}

static void reads_escapes_quoting_and_bytes(void **state) {
    (void)state;
    assert_literals("a\\.b\\(\\x41\\x{42}\\t\\)", "a.b(AB\t)");
    assert_literals("\\Q(a|b)*\\E+c", "(a|b)*");
    assert_literals("dict\\[{key}\\]", "dict[{key}]");
    assert_literals("(?i)bus error", "(?i)bus error");
    assert_literals("\xe6\xae\xb5\xe9\x94\x99?", "\xe6\xae\xb5\xe9\x94");
    assert_literals("first line\\nsecond", "first line");
}

static void gives_nothing_when_in_doubt(void **state) {
    (void)state;
    const char *const sources[] = {
        "",          "\\d+",         "error|",    "(?:error)?",    "(?x)an error", "(e)rror\\1",
        "(*UTF)err", "e(*ACCEPT)rr", "error{,2}", "error{1, 2}",   "error\\E?",    "(?#c)error",
        "error(",    "error)",       "error[a",   "error\\",       "error\\pL",    "error\\Q\\E?",
        "(e)(?1)rr", "(?(?=e)e)rr",  "error\\x4", "error[\\Qa\\E]"};
    for (size_t i = 0; i < ARRAY_COUNT(sources); i++) {
        assert_literals(sources[i], "");
    }
}

static void survives_huge_patterns(void **state) {
    (void)state;
    const char *const pieces[] = {"(", "a|", "\\.", "[ab]", "(?:a{16}){16}"};
    const size_t shortest[] = {0, 0, 40, 4, 40};
    for (size_t i = 0; i < ARRAY_COUNT(pieces); i++) {
        struct buffer source = {0};
        for (size_t copy = 0; copy < 5000; copy++) {
            buffer_puts(&source, pieces[i]);
        }
        struct arena arena = {0};
        struct literals literals;
        assert_true(literals_derive(source.data, &arena, &literals));
        assert_in_range(literals_shortest(literals), shortest[i], shortest[i] * 4);
        arena_release(&arena);
        buffer_release(&source);
    }
}

/** Pieces of syntax thrown together. Whatever PCRE2 accepts of that is a fair test. */
static void make_pattern(uint64_t *seed, struct buffer *source) {
    static const char *const pieces[] = {
        "a",      "b",         "ab",    "ba",       "aab", "A",     "-",     "]",     "{",
        "}",      "(",         "(",     "(?:",      "(?:", ")",     ")",     ")",     ")",
        "|",      "|",         "?",     "?",        "*",   "+",     "{2}",   "{0}",   "{1,2}",
        "{2,}",   "{,1}",      "{0,1}", "[",        "[^",  "[ab]",  "[a-b]", "[]a]",  "[a-]",
        "[\\]b]", "[:alpha:]", ".",     "^",        "$",   "\\b",   "\\w",   "\\-",   "\\x61",
        "\\Q",    "\\E",       "\\K",   "\\1",      "\\",  "(?i)",  "(?i:",  "(?-i)", "(?=",
        "(?!",    "(?<=",      "(?<!",  "(?>",      "(?|", "(?<n>", "(?x)",  " ",     "(ab|b)",
        "(a|)",   "(b+a)",     "(a.b)", "(*ACCEPT)"};
    buffer_truncate(source, 0);
    for (size_t count = 1 + random_below(seed, 8); count > 0; count--) {
        buffer_puts(source, pieces[random_below(seed, ARRAY_COUNT(pieces))]);
    }
}

static void make_subject(uint64_t *seed, char *subject, size_t size) {
    static const char alphabet[] = "aaaaaabbbbbbAB-]{} ";
    size_t length = random_below(seed, size);
    for (size_t i = 0; i < length; i++) {
        subject[i] = alphabet[random_below(seed, sizeof(alphabet) - 1)];
    }
    subject[length] = '\0';
}

static bool holds_one(const char *subject, struct literals literals) {
    for (size_t i = 0; i < literals.count; i++) {
        struct span literal = literals.items[i];
        for (const char *at = subject; *at != '\0'; at++) {
            if ((literals.caseless ? strncasecmp : strncmp)(at, literal.data, literal.length) ==
                0) {
                return true;
            }
        }
    }
    return false;
}

/** Returns how many matches bore the literals out. */
static size_t check_pattern(uint64_t *seed, const char *source, pcre2_match_data *match) {
    struct arena arena = {0};
    struct literals literals;
    assert_true(literals_derive(source, &arena, &literals));
    int error = 0;
    size_t offset = 0;
    pcre2_code *code =
        pcre2_compile((PCRE2_SPTR)source, PCRE2_ZERO_TERMINATED, 0, &error, &offset, NULL);
    size_t matches = 0;
    for (size_t i = 0; code && literals.count > 0 && i < 60; i++) {
        char subject[12];
        make_subject(seed, subject, sizeof(subject));
        if (pcre2_match(code, (PCRE2_SPTR)subject, strlen(subject), 0, 0, match, NULL) >= 0) {
            matches++;
            if (!holds_one(subject, literals)) {
                fail_msg("/%s/ matches \"%s\", which holds none of its literals", source, subject);
            }
        }
    }
    pcre2_code_free(code);
    arena_release(&arena);
    return matches;
}

static void whatever_pcre2_matches_holds_a_literal(void **state) {
    (void)state;
    uint64_t seed = 1;
    struct buffer source = {0};
    pcre2_match_data *match = pcre2_match_data_create(1, NULL);
    assert_non_null(match);
    size_t matches = 0;
    for (size_t i = 0; i < 100000; i++) {
        make_pattern(&seed, &source);
        matches += check_pattern(&seed, source.data, match);
    }
    assert_true(matches > 100000);
    pcre2_match_data_free(match);
    buffer_release(&source);
}

static void assert_unpacks_to(const char *packed, const char *source) {
    struct arena arena = {0};
    struct literals expected;
    struct literals unpacked;
    assert_true(literals_derive(source, &arena, &expected));
    assert_true(literals_unpack(packed, &arena, &unpacked));
    assert_int_equal(unpacked.caseless, expected.caseless);
    assert_int_equal(unpacked.count, expected.count);
    for (size_t i = 0; i < expected.count; i++) {
        assert_int_equal(span_compare(unpacked.items[i], expected.items[i]), 0);
    }
    arena_release(&arena);
}

static void the_build_packs_what_would_be_derived(void **state) {
    (void)state;
    size_t count = 0;
    for (const struct tree *tree = built_in_trees; tree < built_in_trees + built_in_tree_count;
         tree++) {
        for (const struct node *node = tree->nodes; node < tree->nodes + tree->nodes->extent;
             node++) {
            if (tree_literals(tree, node)) {
                assert_unpacks_to(tree_literals(tree, node), tree_text(tree, node));
                count++;
            }
        }
    }
    assert_true(count > 500);
}

static void a_literal_with_a_nul_is_not_packed(void **state) {
    (void)state;
    struct buffer out = {0};
    struct span items[] = {span_of("plain"), {"a\0b", 3}};
    assert_false(literals_pack((struct literals){items, ARRAY_COUNT(items), false}, &out));
    assert_int_equal(out.length, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(takes_the_longest_required_text),
        cmocka_unit_test(prefers_the_reported_match_to_a_short_context),
        cmocka_unit_test(expands_small_choices_to_lengthen_literals),
        cmocka_unit_test(reads_escapes_quoting_and_bytes),
        cmocka_unit_test(gives_nothing_when_in_doubt),
        cmocka_unit_test(survives_huge_patterns),
        cmocka_unit_test(whatever_pcre2_matches_holds_a_literal),
        cmocka_unit_test(the_build_packs_what_would_be_derived),
        cmocka_unit_test(a_literal_with_a_nul_is_not_packed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
