#include "base/array.h"
#include "base/buffer.h"
#include "base/limits.h"
#include "rules/pattern.h"
#include "support/testing.h"

#include <pthread.h>

/** Enough searches for any pattern to be given machine code. */
enum {
    MANY_SEARCHES = 200
};

struct bench {
    struct arena arena;
    struct pattern *pattern;
    struct regex *regex;
};

static struct bench bench_new(const char *source, bool use_jit) {
    struct bench bench = {.regex = regex_new(use_jit)};
    bench.pattern = pattern_new(&bench.arena, source, NULL, "owner");
    assert_non_null(bench.pattern);
    assert_non_null(bench.regex);
    return bench;
}

static void bench_release(struct bench *bench) {
    assert_false(regex_failed(bench->regex));
    regex_free(bench->regex);
    pattern_release(bench->pattern);
    arena_release(&bench->arena);
}

static bool search(const struct bench *bench, const char *subject) {
    return regex_search(bench->regex, bench->pattern, span_of(subject));
}

static struct buffer repeat(const char *text, size_t count, const char *end) {
    struct buffer out = {0};
    for (size_t i = 0; i < count; i++) {
        buffer_puts(&out, text);
    }
    buffer_puts(&out, end);
    assert_false(out.failed);
    return out;
}

static void the_answer_is_the_same_cold_and_hot(void **state) {
    (void)state;
    static const struct {
        const char *source;
        const char *subject;
        bool matches;
    } cases[] = {
        {"^\\[rank", "[rank0]", true},
        {"^\\[rank", " [rank0]", false},
        {"(?i)^error", "ERROR", true},
        {"(?i)^ERROR", "error", true},
        {"^error", "Error", false},
        {"^\\d+: |^x", "x", true},
        {"^\\d*", "none", true},
        {"^\\d*$", "", true},
        {"^a|b", "cb", true},
        {"^[^a]", "\xFF", true},
        {"^\xE9.+z", "\xE9\xFF z", true},
        {"^(?!a)", "b", true},
        {".*end", "the end", true},
        {"(*NO_JIT)b", "ab", true},
        {"(unclosed", "unclosed", false},
        {"(unclosed", "", false},
    };
    for (size_t i = 0; i < ARRAY_COUNT(cases) * 2; i++) {
        struct bench bench = bench_new(cases[i / 2].source, i % 2 == 1);
        for (int j = 0; j < MANY_SEARCHES; j++) {
            if (search(&bench, cases[i / 2].subject) != cases[i / 2].matches) {
                fail_msg("wrong answer from %s on search %d", cases[i / 2].source, j);
            }
        }
        bench_release(&bench);
    }
}

static void captures_come_in_order_and_each_name_once(void **state) {
    (void)state;
    struct bench bench =
        bench_new("(?:r(?<rank>\\d)|n(?<rank>\\d)) (x)?(?<host>\\w+)(?<host>!)?(?<gone>#)?", true);
    assert_true(search(&bench, "> n3 node! <"));
    assert_true(span_equals(regex_matched(bench.regex), "n3 node!"));
    assert_true(span_equals(regex_capture(bench.regex, "rank"), "3"));
    assert_null(regex_capture(bench.regex, "gone").data);
    assert_null(regex_capture(bench.regex, "other").data);

    struct buffer seen = {0};
    size_t cursor = 0;
    const char *name = NULL;
    for (struct span value; regex_next_capture(bench.regex, &cursor, &name, &value);) {
        buffer_printf(&seen, "%s=%.*s ", name, (int)value.length, value.data);
    }
    assert_string_equal(seen.data, "rank=3 host=node ");
    buffer_release(&seen);

    assert_false(search(&bench, "nothing"));
    assert_null(regex_capture(bench.regex, "rank").data);
    bench_release(&bench);
}

static void the_cut_of_a_long_line_is_not_its_end(void **state) {
    (void)state;
    struct bench bench = bench_new("a$|b", true);
    struct buffer line = repeat("a", LIMIT_MATCH_BYTES, "b");
    assert_false(search(&bench, line.data));
    assert_true(search(&bench, line.data + 1));
    buffer_release(&line);
    bench_release(&bench);
}

static void deep_backtracking_gets_a_larger_stack(void **state) {
    (void)state;
    struct buffer line = repeat("ab", LIMIT_MATCH_BYTES / 2, "");
    for (int use_jit = 0; use_jit < 2; use_jit++) {
        struct bench bench = bench_new("^(a|b)*$", use_jit);
        assert_true(search(&bench, line.data));
        bench_release(&bench);
    }
    buffer_release(&line);
}

static void a_runaway_is_named_and_then_retired(void **state) {
    (void)state;
    struct buffer line = repeat("a", 5000, "!");
    struct bench bench = bench_new("^(a+)+$", true);
    for (int i = 0; i < LIMIT_RUNAWAY_SEARCHES; i++) {
        assert_true(search(&bench, "aaa"));
        assert_false(search(&bench, line.data));
    }
    assert_false(search(&bench, "aaa"));
    assert_ptr_equal(regex_runaway(bench.regex, 0), bench.pattern);
    assert_null(regex_runaway(bench.regex, 1));
    bench_release(&bench);
    buffer_release(&line);
}

static void assert_refused(const char *source, const char *reason) {
    struct bench bench = bench_new(source, true);
    struct dlt_error error;
    assert_false(pattern_check(bench.pattern, &error));
    assert_contains(error.message, reason);
    bench_release(&bench);
}

static void bad_patterns_are_refused(void **state) {
    (void)state;
    assert_refused("ab)c", "character 3: unmatched closing parenthesis");
    assert_refused("(*UTF)a", "UTF");
    struct buffer source = repeat("(a)", LIMIT_PATTERN_GROUPS + 1, "");
    assert_refused(source.data, "groups");
    buffer_truncate(&source, 0);
    for (int i = 0; i <= LIMIT_CAPTURES; i++) {
        buffer_printf(&source, "(?<n%d>a)", i);
    }
    assert_refused(source.data, "named captures");
    buffer_release(&source);
}

/** Returns `pattern` if every search matched. */
static void *search_many_times(void *pattern) {
    struct regex *regex = regex_new(true);
    bool matched = regex != NULL;
    for (int i = 0; matched && i < MANY_SEARCHES; i++) {
        matched = regex_search(regex, pattern, span_of("rank 7")) &&
                  span_equals(regex_capture(regex, "rank"), "7");
    }
    regex_free(regex);
    return matched ? pattern : NULL;
}

static void threads_share_a_pattern_that_is_not_yet_compiled(void **state) {
    (void)state;
    struct bench bench = bench_new("^rank (?<rank>\\d+)", true);
    pthread_t threads[4];
    for (size_t i = 0; i < ARRAY_COUNT(threads); i++) {
        assert_int_equal(pthread_create(&threads[i], NULL, search_many_times, bench.pattern), 0);
    }
    for (size_t i = 0; i < ARRAY_COUNT(threads); i++) {
        void *result = NULL;
        assert_int_equal(pthread_join(threads[i], &result), 0);
        assert_non_null(result);
    }
    bench_release(&bench);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_answer_is_the_same_cold_and_hot),
        cmocka_unit_test(captures_come_in_order_and_each_name_once),
        cmocka_unit_test(the_cut_of_a_long_line_is_not_its_end),
        cmocka_unit_test(deep_backtracking_gets_a_larger_stack),
        cmocka_unit_test(a_runaway_is_named_and_then_retired),
        cmocka_unit_test(bad_patterns_are_refused),
        cmocka_unit_test(threads_share_a_pattern_that_is_not_yet_compiled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
