#include "base/array.h"
#include "base/limits.h"
#include "rules/rulebook.h"
#include "support/testing.h"

#define HEAD "schema: 1\nrules:\n"
/** A rule's first lines: what follows is on line 5. */
#define BARE HEAD "- id: site.a\n  cause: storage.io\n"
/** A whole rule: what follows is on line 7. */
#define RULE BARE "  title: T\n  patterns: ['lost (?<path>.+)']\n"

struct refusal {
    const char *yaml;
    /** How the message goes on after the file's name. */
    const char *message;
};

static void assert_refused(struct span yaml, const char *message) {
    struct dlt_error error;
    struct rulebook *book = rulebook_load_text("site.yaml", yaml, &error);
    if (book) {
        rulebook_free(book);
        fail_msg("no error for what should give: %s", message);
    }
    assert_true(span_starts_with(span_of(error.message), "site.yaml:"));
    assert_contains(error.message, message);
}

static void assert_all_refused(const struct refusal *cases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        assert_refused(span_of(cases[i].yaml), cases[i].message);
    }
}

static void bad_yaml_is_refused(void **state) {
    (void)state;
    static const struct refusal cases[] = {
        {BARE "  title: Error: x\n", ":5:15: bad YAML: mapping values"},
        {BARE "  title: \"\\d\"\n", "write patterns in single quotes"},
        {BARE "  title: 'open\n", "from line 5"},
        {BARE "\ttitle: T\n", ":5:1: bad YAML: a tab"},
        {"```yaml\n" HEAD, ":1:1: bad YAML: a Markdown fence"},
        {"schema:\xC2\xA0 1\nrules:\n", ":1:8: bad YAML: a no-break space"},
        {BARE "  title: \xC3\xA9\x1B[0m\n", ":5:11: bad YAML: control characters"},
        {BARE "  title: caf\xE9 x\n", "save the file as UTF-8"},
        {BARE "  title: \"a\\0b\"\n", ":5:10: text may not hold a NUL"},
        {BARE "  cause: storage.io\n", ":5:3: duplicate key 'cause', first on line 4"},
        {"a: &a [*a]", ":1:4: YAML anchors, aliases and tags are not allowed"},
        {"a: *b", ":1:4: YAML anchors"},
        {"a: !!str b", ":1:4: YAML anchors"},
        {"[a]: b", ":1:1: a key must be a word"},
        {"schema: 1\n---\nschema: 1\n", ":2:1: a rule file holds one YAML document"},
    };
    assert_all_refused(cases, ARRAY_COUNT(cases));
}

static void a_bad_shape_is_refused(void **state) {
    (void)state;
    static const struct refusal cases[] = {
        {"", ":1:1: 'schema' is missing"},
        {"# nothing yet\n", ":1:1: 'schema' is missing"},
        {"- id: site.a\n", ":1:1: 'schema' is missing"},
        {"novelty: 1\nschema: 2\n", ":2:9: this version reads 'schema: 1', not '2'"},
        {"schema: 1\nrule: []\n", ":2:1: unknown key 'rule'; did you mean 'rules'?"},
        {"schema: 1\nmarkers: {prefixes: []}", ":2:11: unknown kind of marker 'prefixes'; did"},
        {"schema: 1\nmarkers: [a]", ":2:10: expected kinds of marker"},
        {"schema: 1\nmarkers: {prefix: [a]}", ":2:20: expected a marker"},
        {"schema: 1\ncauses: [{id: site.a}]", ":2:10: 'meaning' is missing"},
        {HEAD "- words", ":3:3: expected a rule"},
        {BARE "  patterns: p", ":3:3: 'title' is missing"},
        {BARE "  title: T", ":3:3: 'patterns' is missing"},
        {BARE "  title: []", ":5:10: 'title' is empty"},
        {HEAD "- {id: site.a, title: T, patterns: p}", ":3:3: 'cause' is missing"},
        {RULE "  hint: H", ":7:3: unknown key 'hint'; did you mean 'hints'?"},
        {RULE "  hints:\n  - Try this: it helps", ":8:5: put text that holds ': ' in single"},
        {RULE "  role: noise", ":7:9: unknown role 'noise'; expected cause, symptom,"},
        {RULE "  fatal: yes", ":7:10: unknown value 'yes'; expected false, true"},
        {RULE "  fatal: true\n  role: benign", ":7:10: a rule with the role 'benign'"},
        {RULE "  statuses: [0]", ":7:14: '0' is no failing exit status"},
        {RULE "  after: [{pattern: p, within: 0}]", ":7:32: 'within' is a number"},
        {RULE "  not_after: {pattern: p, optional: true}", ":7:37: 'optional' means nothing"},
        {RULE "  examples: [{log: a, facts: b}]", ":7:30: expected facts"},
        {RULE "  near_misses: [{log: a, facts: {b: c}}]", ":7:17: a near miss yields no facts"},
        {RULE "  trigger: stall", ":7:12: to reword a trigger, override"},
    };
    assert_all_refused(cases, ARRAY_COUNT(cases));
}

static void a_bad_name_is_refused(void **state) {
    (void)state;
#define NAMED(id) "- {cause: storage.io, title: T, patterns: p,\n   id: " id "}\n"
    static const struct refusal cases[] = {
        {HEAD NAMED("mine"), ":4:8: 'mine' must start with 'site.'"},
        {HEAD NAMED("site.My_Rule"), ":4:8: 'site.My_Rule' may hold only lower-case"},
        {HEAD NAMED("site."), ":4:8: 'site.' must start and end with a letter or a digit"},
        {HEAD NAMED("torch-cuda-oom"), ":4:8: 'torch-cuda-oom' is a built-in rule; add 'override"},
        {HEAD NAMED("torch-cuda-om, override: true"), "did you mean 'torch-cuda-oom'?"},
        {HEAD NAMED("torch-cuda-oom, override: true") NAMED("torch-cuda-oom, override: true"),
         ":6:8: duplicate name"},
        {RULE NAMED("site.a"), ":8:8: duplicate name 'site.a': it is taken at site.yaml:3"},
        {RULE NAMED("site.b, aliases: site.a"), ":8:25: duplicate name 'site.a'"},
        {RULE "  statuses: 77\n" NAMED("site.b, statuses: 77"), "'site.a' already stands for"},
        {"schema: 1\ncauses: [{id: gpu.assert, meaning: M}]", ":2:15: duplicate name"},
        {HEAD "- {id: site.a, cause: storage.ful, title: T, patterns: p}",
         ":3:23: unknown cause 'storage.ful'; did you mean 'storage.full'?"},
        {"schema: 1\nstates: {names: LOST, meaning: M, rule: slurm-om}", "mean 'slurm-oom'?"},
        {RULE "  explains: [gpu.*, gpus.*]", ":7:21: unknown rule, cause or family 'gpus.*'"},
    };
    assert_all_refused(cases, ARRAY_COUNT(cases));
}

static void an_override_that_its_trigger_cannot_use_is_refused(void **state) {
    (void)state;
#define OVERRIDE(id) HEAD "- {override: true, title: T, id: " id ",\n   "
    static const struct refusal cases[] = {
        {OVERRIDE("version-clash") "role: benign, explains: env.*}", ":3:3: 'cause' is missing"},
        {OVERRIDE("job-hung-until-limit") "role: benign, explains: scheduler.*}", "'cause' is"},
    };
    assert_all_refused(cases, ARRAY_COUNT(cases));
}

static void a_bad_url_or_amendment_is_refused(void **state) {
    (void)state;
#define AMEND "schema: 1\namendments:\n- "
    static const struct refusal cases[] = {
        {RULE "  url: wiki/oom", ":7:8: a url starts with https:// or http://"},
        {RULE "  url: javascript:alert(1)", ":7:8: a url starts with"},
        {RULE "  url: https://a.org/b c", ":7:8: in a url, write the byte 0x20 as %20"},
        {RULE "  url: https://a.org/\"><b>", "as %22"},
        {AMEND "{hints: H}", ":3:3: 'rule' is missing"},
        {AMEND "{rule: gpu.*}", ":3:3: an amendment needs 'hints' or a 'url'"},
        {AMEND "{rule: torch-cuda-om, hints: H}", "did you mean 'torch-cuda-oom'?"},
        {AMEND "{rule: gpu.*, url: wiki}", ":3:22: a url starts with"},
        {AMEND "{rule: gpu.*, hints: '{nonsense}'}", "unknown capture or fact 'nonsense'"},
        {AMEND "{rule: gpu.*, hints: [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q]}",
         ":3:3: amendments add more than 16 hints"},
    };
    assert_all_refused(cases, ARRAY_COUNT(cases));
}

static void a_bad_pattern_or_phrase_is_refused(void **state) {
    (void)state;
    static const struct refusal cases[] = {
        {RULE "  unless: [a, 'b(']", ":7:15: bad pattern, near its character 2: missing closing"},
        {RULE "  after: {pattern: '['}", ":7:20: bad pattern"},
        {"schema: 1\nmarkers: {prefix: {pattern: '['}}", ":2:29: bad pattern"},
        {RULE "  unless: \"\\bloss\"", ":7:11: the pattern holds the control character 0x08"},
        {RULE "  unless: |\n    loss\n", ":7:11: the pattern holds a line break"},
        {RULE "  unless: no\xC2\xA0loss", ":7:11: the pattern holds a no-break space"},
        {RULE "  hints: Copy {pth}", ":7:10: unknown capture or fact 'pth'; did you mean 'path'?"},
        {RULE "  unless: (?<x>a)\n  hints: See {x}", ":8:10: unknown capture or fact 'x'"},
        {RULE "  hints: Set {'a'}", ":7:10: a brace that is not part of a {fact}"},
        {RULE "  hints: {text: H, when: step > steps}", ":7:26: unknown capture or fact 'steps'"},
        {RULE "  hints: {text: H, when: step = 1}", ":7:26: bad condition"},
        {BARE "  patterns: p\n  title: {text: T, when: step}", ":6:10: the last title must always"},
        {BARE "  patterns: p\n  title: Rank {rank}", "{rank} may be unknown"},
        {BARE "  patterns: ['(?<x>a)', b]\n  title: Lost {x}", "{x} may be unknown"},
        {BARE "  patterns: (?<x>a)\n  statuses: 77\n  title: Lost {x}", "{x} may be unknown"},
    };
    assert_all_refused(cases, ARRAY_COUNT(cases));
}

/** `before`, and then `count` times `item` with its number and `after`. */
static void assert_many_refused(const char *before, const char *item, const char *after, int count,
                                const char *message) {
    struct buffer yaml = {0};
    buffer_puts(&yaml, before);
    for (int i = 0; i < count; i++) {
        buffer_printf(&yaml, "%s%d%s", item, i, after);
    }
    assert_refused(buffer_span(&yaml), message);
    buffer_release(&yaml);
}

static void a_file_past_a_limit_is_refused(void **state) {
    (void)state;
    assert_many_refused("", "[", ",", 40000, "nested more than");
    assert_many_refused("", "key", ": 1\n", LIMIT_RULE_FILE_KEYS + 1, "keys in one mapping");
    assert_many_refused(HEAD, "# comment ", "\n", LIMIT_RULE_FILE_BYTES / 12, "larger than");
    assert_many_refused("schema: 1\ncauses:\n", "- {meaning: M, id: site.", "}\n",
                        LIMIT_DEFINITIONS, "rules, causes and markers in all");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_yaml_is_refused),
        cmocka_unit_test(a_bad_shape_is_refused),
        cmocka_unit_test(a_bad_name_is_refused),
        cmocka_unit_test(an_override_that_its_trigger_cannot_use_is_refused),
        cmocka_unit_test(a_bad_url_or_amendment_is_refused),
        cmocka_unit_test(a_bad_pattern_or_phrase_is_refused),
        cmocka_unit_test(a_file_past_a_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
