#include "rules/validate.h"

#include "rules/example.h"
#include "rules/validate_phrases.h"
#include "rules/yaml_fault.h"

struct validation {
    struct reader reader;
    const struct catalog *catalog;
    const struct definition *definition;
};

static const struct node *value_of(const struct validation *validation, const char *key) {
    return tree_get(validation->reader.tree, validation->definition->node, key);
}

static void check_unseen_characters(struct reader *reader, const struct node *node,
                                    const char *source) {
    if (strstr(source, NO_BREAK_SPACE)) {
        reader_fail(reader, node,
                    "the pattern holds a no-break space; type an ordinary space, "
                    "or \\xC2\\xA0 if the log has one");
    }
    bool is_spaced_out = span_starts_with(span_of(source), "(?x)");
    for (const char *byte = source; *byte; byte++) {
        if (*byte == '\n' && is_spaced_out) {
            continue;
        }
        if (*byte == '\n') {
            reader_fail(reader, node,
                        "the pattern holds a line break, but sees one line; "
                        "write it on one line, in single quotes");
        } else if (((unsigned char)*byte < ' ' && *byte != '\t') || *byte == '\x7F') {
            reader_fail(reader, node,
                        "the pattern holds the control character 0x%02X; write it in single "
                        "quotes, since in double quotes YAML itself reads escapes such as \\b",
                        (unsigned)*byte);
        }
    }
}

static void check_pattern(struct validation *validation, const struct node *node,
                          const struct pattern *pattern) {
    check_unseen_characters(&validation->reader, node, pattern_source(pattern));
    struct dlt_error reason;
    if (!pattern_check(pattern, &reason)) {
        reader_fail(&validation->reader, node, "%s", reason.message);
    }
}

static void check_patterns(struct validation *validation, const char *key,
                           struct patterns patterns) {
    struct nodes nodes = node_items(value_of(validation, key));
    for (size_t i = 0; i < patterns.count; i++) {
        check_pattern(validation, nodes_next(&nodes), patterns.items[i]);
    }
}

static void check_contexts(struct validation *validation, const struct rule *rule) {
    struct nodes after = node_items(value_of(validation, "after"));
    struct nodes not_after = node_items(value_of(validation, "not_after"));
    for (size_t i = 0; i < rule->context_count; i++) {
        bool forbidden = rule->contexts[i].need == CONTEXT_FORBIDDEN;
        const struct node *node = nodes_next(forbidden ? &not_after : &after);
        check_pattern(validation, tree_part(validation->reader.tree, node, "pattern"),
                      rule->contexts[i].pattern);
    }
}

static bool names_something(const struct catalog *catalog, const char *name) {
    if (index_find(&catalog->rules, name) || index_find(&catalog->causes, name)) {
        return true;
    }
    for (size_t i = 0; i < catalog->count; i++) {
        const struct definition *other = catalog->definitions[i];
        if (other->kind == DEFINITION_CAUSE && name_covers_cause(span_of(name), other->cause.id)) {
            return true;
        }
    }
    return false;
}

/** The list under `key` holds rules, causes and families. */
static void check_rule_names(struct validation *validation, const char *key) {
    const struct catalog *catalog = validation->catalog;
    struct nodes nodes = node_items(value_of(validation, key));
    while (nodes.count > 0 && !validation->reader.failed) {
        const struct node *node = nodes_next(&nodes);
        const char *name = read_text(&validation->reader, node);
        if (!names_something(catalog, name)) {
            bool like_cause = strchr(name, '.') && !span_starts_with(span_of(name), "site.");
            reader_fail_unknown(&validation->reader, node, "rule, cause or family", name,
                                index_names(like_cause ? &catalog->causes : &catalog->rules));
        }
    }
}

/** The user's rule for a status beats the built-in one, but two of one origin are a toss-up. */
static void check_status(struct validation *validation, const struct node *node,
                         struct status status) {
    const struct definition *definition = validation->definition;
    for (struct definition **other = validation->catalog->definitions; *other != definition;
         other++) {
        if ((*other)->kind == DEFINITION_RULE && (*other)->built_in == definition->built_in &&
            rule_lists_status(&(*other)->rule, status)) {
            reader_fail(&validation->reader, node, "the rule '%s' already stands for this status",
                        (*other)->rule.id);
        }
    }
}

static void check_statuses(struct validation *validation, const struct rule *rule) {
    struct nodes nodes = node_items(value_of(validation, "statuses"));
    for (size_t i = 0; i < rule->status_count && !validation->reader.failed; i++) {
        check_status(validation, nodes_next(&nodes), rule->statuses[i]);
    }
}

static void require(struct validation *validation, const char *key) {
    read_require(&validation->reader, validation->definition->node, value_of(validation, key), key);
}

/** These become the diagnosis in place of what they explain, even if an override is benign. */
static void check_trigger(struct validation *validation, const struct rule *rule) {
    bool rewords = rule->trigger == TRIGGER_SILENCE || rule->trigger == TRIGGER_VERSION_CLASH;
    if (rewords && rule->explains.count > 0) {
        require(validation, "cause");
    }
}

static void check_completeness(struct validation *validation, const struct rule *rule) {
    if (rule->status_count == 0 && rule->trigger == TRIGGER_NONE) {
        require(validation, "patterns");
    }
    if (rule->built_in && rule->role != ROLE_BENIGN) {
        require(validation, "explanation");
        require(validation, "hints");
    }
    if (rule->fatal && rule->role >= ROLE_CLUE) {
        reader_fail(&validation->reader, value_of(validation, "fatal"),
                    "a rule with the role '%s' is no failure, so it cannot be fatal",
                    role_name(rule->role));
    }
    if (rule->until.count > 0 && rule->role != ROLE_WARNING) {
        reader_fail(&validation->reader, value_of(validation, "until"),
                    "only a rule with the role 'warning' lasts until something");
    }
}

/** Reports put it in links as it stands, so it must be able to mean nothing else there. */
static void check_url(struct validation *validation) {
    const struct node *node = value_of(validation, "url");
    if (!node) {
        return;
    }
    const char *url = read_text(&validation->reader, node);
    if (!span_starts_with(span_of(url), "https://") && !span_starts_with(span_of(url), "http://")) {
        reader_fail(&validation->reader, node, "a url starts with https:// or http://");
    }
    for (const unsigned char *byte = (const unsigned char *)url; *byte; byte++) {
        if (*byte <= ' ' || *byte > '~' || strchr("\"'<>\\`|", *byte)) {
            reader_fail(&validation->reader, node, "in a url, write the byte 0x%02X as %%%02X",
                        *byte, *byte);
        }
    }
}

static void check_rule(struct validation *validation, const struct rule *rule) {
    check_completeness(validation, rule);
    check_trigger(validation, rule);
    check_patterns(validation, "patterns", rule->patterns);
    check_patterns(validation, "facts", rule->facts);
    check_patterns(validation, "unless", rule->unless);
    check_patterns(validation, "until", rule->until);
    check_contexts(validation, rule);
    validate_phrases(&validation->reader, validation->definition, validation->catalog);
    check_statuses(validation, rule);
}

static void check_state(struct validation *validation, const struct job_state *state) {
    const struct index *rules = &validation->catalog->rules;
    if (state->rule && !index_find(rules, state->rule)) {
        reader_fail_unknown(&validation->reader, value_of(validation, "rule"), "rule", state->rule,
                            index_names(rules));
    }
}

static void check_examples(struct validation *validation) {
    struct reader *reader = &validation->reader;
    read_examples(reader, validation->definition->node, "examples");
    struct examples misses = read_examples(reader, validation->definition->node, "near_misses");
    for (size_t i = 0; i < misses.count; i++) {
        if (misses.items[i].facts.count > 0) {
            reader_fail(reader, misses.items[i].node, "a near miss yields no facts");
        }
    }
}

bool definition_validate(const struct definition *definition, const struct catalog *catalog,
                         struct dlt_error *error) {
    struct store scratch = {0};
    struct validation validation = {
        .reader = {.tree = definition->tree, .store = &scratch, .error = error},
        .catalog = catalog,
        .definition = definition,
    };
    if (definition->kind == DEFINITION_RULE) {
        check_rule(&validation, &definition->rule);
    } else if (definition->kind == DEFINITION_MARKER) {
        check_pattern(&validation, value_of(&validation, "pattern"), definition->marker.pattern);
    } else if (definition->kind == DEFINITION_AMENDMENT) {
        check_rule_names(&validation, "rule");
        validate_phrases(&validation.reader, definition, catalog);
    } else if (definition->kind == DEFINITION_STATE) {
        check_state(&validation, &definition->state);
    }
    check_url(&validation);
    check_rule_names(&validation, "explains");
    check_examples(&validation);
    store_release(&scratch);
    return !validation.reader.failed;
}
