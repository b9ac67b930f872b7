#include "rules/validate_phrases.h"

#include "rules/amendment.h"
#include "rules/condition.h"

#include <stdlib.h>

/** What the verdict adds to a rule's captures. */
static const char *const built_in_facts[] = {
    "rank",       "host",        "step",      "epoch",     "loss",   "status",
    "exception",  "silent_rank", "explained", "raised_by", "caller", "deliberate",
    "unpickling", "provider",    "assertion", "detail",    "trial",  "deaths",
    "silence",    "checkpoint",  "remedy",    "suspect",
};

/** What the version table adds to those, for TRIGGER_VERSION_CLASH. */
static const char *const clash_facts[] = {
    "name",      "place",       "position",    "release",  "removed",
    "too_new",   "installed",   "requirement", "moved_to", "renamed_to",
    "dependent", "from_within", "doubtful",    "undone",   "keyword",
};

/** What the evidence beside a log adds to those: see join/events.c and evidence/slurm.c. */
static const char *const evidence_facts[] = {
    "posture",  "watched",    "collective", "place",        "call_place",     "odd_rank",
    "odd_call", "usual_call", "odd_tensor", "usual_tensor", "resident_bytes",
};

struct phrase_check {
    struct reader *reader;
    const struct catalog *catalog;
    const struct definition *definition;
    /** The facts that its phrases may name. */
    const char **facts;
    size_t fact_count;
};

static const struct node *value_of(const struct phrase_check *check, const char *key) {
    return tree_get(check->reader->tree, check->definition->node, key);
}

static void allow_fact(struct phrase_check *check, const char *name) {
    const char **grown =
        (const char **)array_grow((void *)check->facts, check->fact_count, sizeof(char *));
    if (!grown) {
        reader_fail_memory(check->reader);
        return;
    }
    check->facts = grown;
    grown[check->fact_count++] = name;
}

static void allow_facts(struct phrase_check *check, struct names names) {
    for (size_t i = 0; i < names.count; i++) {
        allow_fact(check, names.items[i]);
    }
}

static void allow_captures(struct phrase_check *check, struct patterns patterns) {
    for (size_t i = 0; i < patterns.count; i++) {
        /* It has names only once compiled. A fault in it is its own rule's to report. */
        bool sound = pattern_check(patterns.items[i], NULL);
        const char *name = NULL;
        for (size_t j = 0; sound && (name = pattern_capture_name(patterns.items[i], j)); j++) {
            allow_fact(check, name);
        }
    }
}

static void allow_context_captures(struct phrase_check *check, const struct rule *rule,
                                   enum context_need need) {
    for (size_t i = 0; i < rule->context_count; i++) {
        if (rule->contexts[i].need == need) {
            allow_captures(check, (struct patterns){&rule->contexts[i].pattern, 1});
        }
    }
}

static struct names allowed_facts(const struct phrase_check *check) {
    return (struct names){check->facts, check->fact_count};
}

static void allow_setup_facts(struct phrase_check *check) {
    for (size_t i = 0; i < check->catalog->count; i++) {
        const struct definition *other = check->catalog->definitions[i];
        if (other->kind == DEFINITION_MARKER &&
            (other->marker.kind == MARKER_SETUP || other->marker.kind == MARKER_SETUP_FRAME)) {
            allow_captures(check, (struct patterns){&other->marker.pattern, 1});
        }
    }
}

static void check_fact(struct phrase_check *check, const struct node *node, struct span name) {
    const char *copy = arena_copy(&check->reader->store->arena, name);
    if (!copy) {
        reader_fail_memory(check->reader);
        return;
    }
    /* Learning the markers' captures compiles them, which few rules have need of. */
    if (!names_contain(allowed_facts(check), copy)) {
        allow_setup_facts(check);
    }
    if (!names_contain(allowed_facts(check), copy)) {
        reader_fail_unknown(check->reader, node, "capture or fact", copy, allowed_facts(check));
    }
}

static void check_text(struct phrase_check *check, const struct node *node, const char *text) {
    struct span rest = span_of(text);
    struct piece piece;
    while (phrase_next_piece(&rest, &piece)) {
        if (piece.kind == PIECE_FACT) {
            check_fact(check, node, piece.text);
        } else if (piece.kind == PIECE_STRAY_BRACE) {
            reader_fail(check->reader, node,
                        "a brace that is not part of a {fact} is written twice: {{ or }}");
        }
    }
}

static void check_condition(struct phrase_check *check, const struct node *node,
                            const char *condition) {
    struct span rest = span_of(condition);
    do {
        struct test test;
        const char *problem = condition_next_test(&rest, &test);
        if (problem) {
            reader_fail(check->reader, node, "bad condition: %s", problem);
            return;
        }
        check_fact(check, node, test.name);
        if (test.operand == OPERAND_FACT) {
            check_fact(check, node, test.value);
        }
    } while (rest.length > 0);
}

static void check_phrases(struct phrase_check *check, const char *key, struct phrases phrases) {
    struct nodes nodes = node_items(value_of(check, key));
    for (size_t i = 0; i < phrases.count; i++) {
        const struct node *node = nodes_next(&nodes);
        check_text(check, tree_part(check->reader->tree, node, "text"), phrases.items[i].text);
        if (phrases.items[i].when) {
            check_condition(check, tree_part(check->reader->tree, node, "when"),
                            phrases.items[i].when);
        }
    }
}

static bool has_capture(const struct pattern *pattern, struct span name) {
    const char *other = NULL;
    for (size_t i = 0; (other = pattern_capture_name(pattern, i)); i++) {
        if (span_equals(name, other) ||
            (span_equals(name, "status") && strcmp(other, "signal") == 0)) {
            return true;
        }
    }
    return false;
}

static bool every_match_captures(const struct rule *rule, struct span name) {
    for (size_t i = 0; i < rule->context_count; i++) {
        if (rule->contexts[i].need == CONTEXT_REQUIRED &&
            has_capture(rule->contexts[i].pattern, name)) {
            return true;
        }
    }
    size_t count = 0;
    while (count < rule->patterns.count && has_capture(rule->patterns.items[count], name)) {
        count++;
    }
    return count == rule->patterns.count;
}

/** Whether the fact is known however the rule is reached: by a status, a trigger or a pattern. */
static bool is_certain(const struct rule *rule, struct span name) {
    bool is_status = span_equals(name, "status");
    bool is_exception = span_equals(name, "exception");
    bool trigger_gives = rule->trigger == TRIGGER_NONE ||
                         (rule->trigger == TRIGGER_EXIT && is_status) ||
                         (rule->trigger == TRIGGER_EXCEPTION && is_exception);
    return trigger_gives && (rule->status_count == 0 || is_status) &&
           ((rule->exception_only && is_exception) || every_match_captures(rule, name));
}

static void check_last_title(struct phrase_check *check, const struct rule *rule) {
    struct nodes titles = node_items(value_of(check, "title"));
    const struct node *node = check->definition->node;
    while (titles.count > 0) {
        node = nodes_next(&titles);
    }
    const struct phrase *last = &rule->title.items[rule->title.count - 1];
    if (last->when) {
        reader_fail(check->reader, node, "the last title must always apply: drop its 'when'");
    }
    struct span rest = span_of(last->text);
    struct piece piece;
    while (phrase_next_piece(&rest, &piece)) {
        if (piece.kind == PIECE_FACT && !is_certain(rule, piece.text)) {
            reader_fail(check->reader, node,
                        "the last title must always apply, but {%.*s} may be unknown; "
                        "make 'title' a list, and end it with one that does without",
                        (int)piece.text.length, piece.text.data);
        }
    }
}

/** What its trigger gives, and what its `patterns`, `facts` and `after` capture. */
static void allow_facts_of(struct phrase_check *check, const struct rule *rule) {
    if (rule->trigger == TRIGGER_VERSION_CLASH) {
        allow_facts(check, NAMES_OF(clash_facts));
    } else if (rule->trigger >= TRIGGER_STRAGGLER) {
        allow_facts(check, NAMES_OF(evidence_facts));
    }
    allow_captures(check, rule->patterns);
    allow_captures(check, rule->facts);
    allow_context_captures(check, rule, CONTEXT_REQUIRED);
    allow_context_captures(check, rule, CONTEXT_OPTIONAL);
}

static void check_rule(struct phrase_check *check, const struct rule *rule) {
    allow_facts_of(check, rule);
    check_phrases(check, "title", rule->title);
    check_phrases(check, "explanation", rule->explanation);
    check_phrases(check, "hints", rule->hints);
    check_last_title(check, rule);
}

static bool names_a_fact(struct phrases phrases) {
    for (size_t i = 0; i < phrases.count; i++) {
        if (phrases.items[i].when || strchr(phrases.items[i].text, '{')) {
            return true;
        }
    }
    return false;
}

/** Its hints may name the facts of any rule that it covers. */
static void check_amendment(struct phrase_check *check, const struct amendment *amendment) {
    /* Learning a pattern's captures compiles it, and most amendments have no need of that. */
    size_t count = names_a_fact(amendment->hints) ? check->catalog->count : 0;
    for (size_t i = 0; i < count; i++) {
        const struct definition *other = check->catalog->definitions[i];
        if (other->kind == DEFINITION_RULE && amendment_covers(amendment, &other->rule)) {
            allow_facts_of(check, &other->rule);
            allow_context_captures(check, &other->rule, CONTEXT_FORBIDDEN);
        }
    }
    check_phrases(check, "hints", amendment->hints);
}

void validate_phrases(struct reader *reader, const struct definition *definition,
                      const struct catalog *catalog) {
    struct phrase_check check = {.reader = reader, .catalog = catalog, .definition = definition};
    allow_facts(&check, NAMES_OF(built_in_facts));
    if (definition->kind == DEFINITION_RULE) {
        check_rule(&check, &definition->rule);
    } else {
        check_amendment(&check, &definition->amendment);
    }
    free((void *)check.facts);
}
