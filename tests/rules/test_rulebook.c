#include "rules/rulebook.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <unistd.h>

#define HEAD "schema: 1\nrules:\n"
#define RULE(id, more) "- {id: " id ", cause: storage.io, title: T, patterns: [abc]" more "}\n"

static struct rulebook *load(const char *yaml) {
    struct dlt_error error;
    struct rulebook *book = rulebook_load_text("site.yaml", span_of(yaml), &error);
    if (!book) {
        fail_msg("%s", error.message);
    }
    return book;
}

static const struct rule *find(const struct rulebook *book, const char *id) {
    const struct rule *rule = rulebook_find_rule(book, id);
    assert_non_null(rule);
    return rule;
}

static void every_key_is_read(void **state) {
    (void)state;
    struct rulebook *book = load(
        HEAD "- {id: site.a, aliases: site.b, cause: gpu.hardware, role: symptom, fatal: true,\n"
             "   in: exception, fallback: true, confidence: low, retry: no, patterns: [p, q],\n"
             "   unless: u, facts: '(?<x>f)', statuses: [77, SIGPWR], explains: [gpu.*],\n"
             "   not_after: {pattern: n, within: 3},\n"
             "   after: [{pattern: r}, {pattern: o, optional: true}],\n"
             "   title: ['{x}', T], explanation: E, hints: [{text: H, when: x > 1}]}\n");
    const struct rule *rule = find(book, "site.b");
    assert_string_equal(rule->id, "site.a");
    assert_ptr_equal(rulebook_rule(book, rule->index), rule);
    assert_ptr_equal(rule->cause, rulebook_find_cause(book, "gpu.hardware"));
    assert_int_equal(rule->cause->traits, TRAIT_HARDWARE);
    assert_true(rule->fatal && rule->exception_only && rule->fallback && !rule->built_in);
    assert_int_equal(rule->role, ROLE_SYMPTOM);
    assert_int_equal(rule->confidence, CONFIDENCE_LOW);
    assert_int_equal(rule->retry, RETRY_NO);
    assert_string_equal(pattern_source(rule->patterns.items[1]), "q");
    assert_string_equal(pattern_owner(rule->unless.items[0]), "site.a");
    assert_int_equal(rule->context_count, 3);
    assert_true(rule->contexts[0].need == CONTEXT_REQUIRED && rule->contexts[0].within == 20);
    assert_int_equal(rule->contexts[1].need, CONTEXT_OPTIONAL);
    assert_true(rule->contexts[2].need == CONTEXT_FORBIDDEN && rule->contexts[2].within == 3);
    assert_ptr_equal(rulebook_rule_for_status(book, (struct status){STATUS_EXIT, 77}), rule);
    assert_null(rulebook_rule_for_status(book, (struct status){STATUS_SIGNAL, 77}));
    assert_string_equal(rule->hints.items[0].when, "x > 1");
    rulebook_free(book);
}

static void defaults_follow_role_and_cause(void **state) {
    (void)state;
    struct rulebook *book = load(HEAD RULE("site.a", "") RULE("site.b", ", fallback: true") RULE(
        "site.c", ", role: clue") RULE("site.d", ", role: summary, fallback: true"));
    assert_int_equal(find(book, "site.a")->retry, RETRY_YES);
    assert_int_equal(find(book, "site.a")->confidence, CONFIDENCE_HIGH);
    assert_int_equal(find(book, "site.b")->confidence, CONFIDENCE_MEDIUM);
    assert_int_equal(find(book, "site.c")->confidence, CONFIDENCE_MEDIUM);
    assert_int_equal(find(book, "site.d")->confidence, CONFIDENCE_LOW);
    rulebook_free(book);
}

static void the_closest_amendment_leads(void **state) {
    (void)state;
    struct rulebook *book = load(
        HEAD RULE("site.a", ", aliases: site.alias, hints: Own, url: 'https://a.org/own'")
            RULE("site.b", "") "amendments:\n"
                               "- {rule: storage.*, hints: Family, url: 'https://a.org/family'}\n"
                               "- {rule: storage.io, hints: [First, Second]}\n"
                               "- {rule: site.alias, hints: Rule, url: 'https://a.org/rule'}\n"
                               "- {rule: [storage.io, gpu.*], hints: Third}\n"
                               "- {rule: gpu.hardware, hints: {text: 'On {host}', when: xid}}\n");
    static const char *const expected[] = {"Rule", "First", "Second", "Third", "Family", "Own"};
    const struct rule *rule = find(book, "site.a");
    assert_int_equal(rule_hint_count(rule), 6);
    for (size_t i = 0; i < rule_hint_count(rule); i++) {
        assert_string_equal(rule_hint(rule, i)->text, expected[i]);
    }
    assert_string_equal(rule->url, "https://a.org/rule");
    assert_string_equal(find(book, "site.b")->url, "https://a.org/family");
    assert_int_equal(find(book, "torch-cuda-oom")->site_hints.count, 0);
    rulebook_free(book);
}

static void an_amendment_may_name_what_a_trigger_gives(void **state) {
    (void)state;
    struct rulebook *book = load("schema: 1\namendments:\n"
                                 "- {rule: rank-hung, hints: 'Trace {collective}'}\n"
                                 "- {rule: version-clash, hints: 'Ask for {requirement}'}\n");
    assert_int_equal(find(book, "rank-hung")->site_hints.count, 1);
    assert_int_equal(find(book, "version-clash")->site_hints.count, 1);
    rulebook_free(book);
}

static void a_site_cause_needs_no_entry(void **state) {
    (void)state;
    struct rulebook *book = load(HEAD "- {id: site.a, cause: site.bare, title: T, patterns: p}\n"
                                      "- {id: site.b, cause: site.full, title: T, patterns: p}\n"
                                      "causes: [{id: site.full, meaning: M, retry: elsewhere}]");
    assert_ptr_equal(find(book, "site.a")->cause, rulebook_find_cause(book, "site.bare"));
    assert_int_equal(find(book, "site.a")->retry, RETRY_UNKNOWN);
    assert_int_equal(find(book, "site.b")->retry, RETRY_ELSEWHERE);
    rulebook_free(book);
}

static void names_cover_ids_aliases_causes_and_families(void **state) {
    (void)state;
    struct rulebook *book = load(HEAD RULE("site.a", ", aliases: site.b"));
    static const char *const names[] = {"site.a", "site.b",  "storage.io", "storage.*",
                                        "site.c", "storage", "stor.*",     "storage.full"};
    for (size_t i = 0; i < 8; i++) {
        assert_int_equal(names_cover_rule((struct names){&names[i], 1}, find(book, "site.a")),
                         i < 4);
    }
    rulebook_free(book);
}

static void an_override_keeps_the_place_and_the_trigger(void **state) {
    (void)state;
    struct rulebook *plain = load(HEAD);
    const struct rule *old = rulebook_rule_for_trigger(plain, TRIGGER_STALL);
    struct buffer yaml = {0};
    buffer_printf(&yaml, HEAD "- {id: %s, override: true, cause: site.x, title: Mine}", old->id);
    struct rulebook *book = load(yaml.data);
    const struct rule *rule = rulebook_rule_for_trigger(book, TRIGGER_STALL);
    assert_string_equal(rule->title.items[0].text, "Mine");
    assert_int_equal(rule->index, old->index);
    assert_int_equal(rulebook_rule_count(book), rulebook_rule_count(plain));
    buffer_release(&yaml);
    rulebook_free(book);
    rulebook_free(plain);
}

static void every_trigger_has_a_rule_that_cannot_be_ignored(void **state) {
    (void)state;
    struct rulebook *book = load(HEAD);
    for (enum trigger trigger = TRIGGER_NONE + 1; trigger < trigger_names.count; trigger++) {
        const struct rule *rule = rulebook_rule_for_trigger(book, trigger);
        assert_non_null(rule);
        struct dlt_error error;
        assert_null(rulebook_load(NULL, (const char *const[]){rule->id, NULL}, &error));
        assert_contains(error.message, "overridden");
    }
    rulebook_free(book);
}

static void the_users_markers_and_statuses_come_first(void **state) {
    (void)state;
    struct rulebook *book = load(
        HEAD RULE("site.a", ", statuses: 137") "markers: {secret: [{pattern: aa}, {pattern: bb}]}");
    assert_string_equal(rulebook_rule_for_status(book, (struct status){STATUS_SIGNAL, 9})->id,
                        "site.a");
    struct patterns markers = rulebook_markers(book, MARKER_SECRET);
    assert_true(markers.count > 2);
    assert_string_equal(pattern_source(markers.items[0]), "aa");
    assert_string_equal(pattern_source(markers.items[1]), "bb");
    assert_string_equal(pattern_owner(markers.items[1]), "secret");
    rulebook_free(book);
}

static void a_folder_gives_its_rule_files_once_and_in_order(void **state) {
    const char *second = scratch_write(*state, "b.yml", HEAD RULE("site.b", ", explains: site.a"));
    scratch_write(*state, "a.yaml", HEAD RULE("site.a", ""));
    scratch_write(*state, ".a.yaml", "an editor's: copy: [");
    scratch_write(*state, "README", "not: rules: [");
    const char *const paths[] = {scratch_root(*state), second, NULL};
    struct rulebook *book = rulebook_load(paths, NULL, NULL);
    assert_non_null(book);
    assert_int_equal(find(book, "site.a")->index + 2, rulebook_rule_count(book));
    assert_int_equal(find(book, "site.b")->index + 1, rulebook_rule_count(book));
    rulebook_free(book);
}

static void an_ignored_rule_is_gone(void **state) {
    const char *const paths[] = {
        scratch_write(*state, "a.yaml",
                      HEAD RULE("site.first", ", aliases: site.old, statuses: 77")
                          RULE("site.last", ", explains: site.first")),
        NULL};
    struct dlt_error error;
    struct rulebook *book = rulebook_load(paths, (const char *const[]){"site.old", NULL}, &error);
    assert_non_null(book);
    assert_null(rulebook_find_rule(book, "site.first"));
    assert_null(rulebook_rule_for_status(book, (struct status){STATUS_EXIT, 77}));
    assert_int_equal(find(book, "site.last")->index + 1, rulebook_rule_count(book));
    rulebook_free(book);

    assert_null(rulebook_load(paths, (const char *const[]){"site.frist", NULL}, &error));
    assert_contains(error.message, "did you mean 'site.first'?");
    assert_null(rulebook_load(paths, (const char *const[]){"storage.io", NULL}, &error));
    assert_contains(error.message, "a cause, not a rule");
}

static void an_unreadable_path_is_named(void **state) {
    const char *link = scratch_path(*state, "gone.yaml");
    assert_int_equal(symlink("nowhere", link), 0);
    struct dlt_error error;
    assert_null(rulebook_load((const char *const[]){scratch_root(*state), NULL}, NULL, &error));
    assert_contains(error.message, "gone.yaml: No such file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_is_read),
        cmocka_unit_test(defaults_follow_role_and_cause),
        cmocka_unit_test(the_closest_amendment_leads),
        cmocka_unit_test(an_amendment_may_name_what_a_trigger_gives),
        cmocka_unit_test(a_site_cause_needs_no_entry),
        cmocka_unit_test(names_cover_ids_aliases_causes_and_families),
        cmocka_unit_test(an_override_keeps_the_place_and_the_trigger),
        cmocka_unit_test(every_trigger_has_a_rule_that_cannot_be_ignored),
        cmocka_unit_test(the_users_markers_and_statuses_come_first),
        FOLDER_TEST(a_folder_gives_its_rule_files_once_and_in_order),
        FOLDER_TEST(an_ignored_rule_is_gone),
        FOLDER_TEST(an_unreadable_path_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
