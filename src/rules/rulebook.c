#include "rules/rulebook.h"

#include "base/error.h"
#include "base/suggest.h"
#include "rules/amendment.h"
#include "rules/sources.h"
#include "rules/validate.h"

#include <stdlib.h>
#include <strings.h>

/** A part of the catalog, as an array with room for all of it. */
struct rule_list {
    const struct rule **items;
    size_t count;
};

struct rulebook {
    struct sources sources;
    struct catalog catalog;
    struct rule_list rules;
    /** Those with statuses, the user's first. */
    struct rule_list status_rules;
    const struct rule **by_trigger;
    const struct cause **causes;
    size_t cause_count;
    struct patterns markers[MARKER_COUNT];
};

static bool validate_user_files(const struct catalog *catalog, struct dlt_error *error) {
    for (size_t i = 0; i < catalog->count; i++) {
        const struct definition *definition = catalog->definitions[i];
        if (!definition->built_in && !definition_validate(definition, catalog, error)) {
            return false;
        }
    }
    return true;
}

static const char *nearest_in(const struct index *index, const char *name) {
    struct names names = index_names(index);
    return suggest_nearest(name, names.items, names.count);
}

static bool ignore_rule(struct catalog *catalog, const char *id, struct dlt_error *error) {
    struct definition *definition = index_find(&catalog->rules, id);
    if (definition && definition->rule.trigger == TRIGGER_NONE) {
        definition->ignored = true;
        return true;
    }
    if (definition) {
        return error_set(error,
                         "cannot ignore '%s': it words failures that no pattern shows, "
                         "so it can only be overridden",
                         id);
    }
    if (index_find(&catalog->causes, id)) {
        return error_set(error,
                         "cannot ignore '%s': it is a cause, not a rule; "
                         "'dltriage explain %s' lists its rules",
                         id, id);
    }
    const char *nearest = nearest_in(&catalog->rules, id);
    return nearest ? error_set(error, "no rule '%s' to ignore; did you mean '%s'?", id, nearest)
                   : error_set(error, "no rule '%s' to ignore; see 'dltriage rules list'", id);
}

static void list_rules_and_causes(struct rulebook *book) {
    for (size_t i = 0; i < book->catalog.count; i++) {
        struct definition *definition = book->catalog.definitions[i];
        if (definition->kind == DEFINITION_CAUSE) {
            book->causes[book->cause_count++] = &definition->cause;
        } else if (definition->kind == DEFINITION_RULE && !definition->ignored) {
            definition->rule.index = book->rules.count;
            book->rules.items[book->rules.count++] = &definition->rule;
        }
    }
}

static void list_status_rules(struct rulebook *book, bool built_in) {
    for (size_t i = 0; i < book->rules.count; i++) {
        const struct rule *rule = book->rules.items[i];
        if (rule->built_in == built_in && rule->status_count > 0) {
            book->status_rules.items[book->status_rules.count++] = rule;
        }
    }
}

static void list_trigger_rules(struct rulebook *book) {
    for (size_t i = 0; i < book->rules.count; i++) {
        const struct rule *rule = book->rules.items[i];
        if (rule->trigger != TRIGGER_NONE) {
            book->by_trigger[rule->trigger] = rule;
        }
    }
}

/** Write each marker of that origin where `next` says for its kind. */
static void list_markers(const struct catalog *catalog, bool built_in,
                         const struct pattern **next[MARKER_COUNT]) {
    for (size_t i = 0; i < catalog->count; i++) {
        const struct definition *definition = catalog->definitions[i];
        if (definition->kind == DEFINITION_MARKER && definition->built_in == built_in) {
            *next[definition->marker.kind]++ = definition->marker.pattern;
        }
    }
}

static bool arrange_markers(struct rulebook *book) {
    struct catalog *catalog = &book->catalog;
    for (size_t i = 0; i < catalog->count; i++) {
        if (catalog->definitions[i]->kind == DEFINITION_MARKER) {
            book->markers[catalog->definitions[i]->marker.kind].count++;
        }
    }
    const struct pattern **next[MARKER_COUNT];
    for (size_t kind = 0; kind < MARKER_COUNT; kind++) {
        next[kind] = (const struct pattern **)arena_alloc(
            &catalog->store.arena, book->markers[kind].count, sizeof(struct pattern *));
        if (!next[kind]) {
            return false;
        }
        book->markers[kind].items = next[kind];
    }
    list_markers(catalog, false, next);
    list_markers(catalog, true, next);
    return true;
}

static bool arrange(struct rulebook *book) {
    struct arena *arena = &book->catalog.store.arena;
    size_t most = book->catalog.count;
    book->rules.items = (const struct rule **)arena_alloc(arena, most, sizeof(struct rule *));
    book->status_rules.items =
        (const struct rule **)arena_alloc(arena, most, sizeof(struct rule *));
    book->by_trigger =
        (const struct rule **)arena_alloc(arena, trigger_names.count, sizeof(struct rule *));
    book->causes = (const struct cause **)arena_alloc(arena, most, sizeof(struct cause *));
    if (arena->failed) {
        return false;
    }
    list_rules_and_causes(book);
    list_status_rules(book, false);
    list_status_rules(book, true);
    list_trigger_rules(book);
    return arrange_markers(book);
}

/** Takes `sources`, even on failure. */
static struct rulebook *assemble(struct sources *sources, const char *const *ignored,
                                 struct dlt_error *error) {
    struct rulebook *book = calloc(1, sizeof(*book));
    if (!book) {
        sources_release(sources);
        error_out_of_memory(error);
        return NULL;
    }
    book->sources = *sources;
    bool sound = catalog_fill(&book->catalog, sources, error) &&
                 validate_user_files(&book->catalog, error) &&
                 amendments_apply(&book->catalog, error);
    for (size_t i = 0; sound && ignored && ignored[i]; i++) {
        sound = ignore_rule(&book->catalog, ignored[i], error);
    }
    if (!sound || !(arrange(book) || error_out_of_memory(error))) {
        rulebook_free(book);
        return NULL;
    }
    return book;
}

struct rulebook *rulebook_load(const char *const *paths, const char *const *ignored,
                               struct dlt_error *error) {
    struct sources sources = {0};
    for (size_t i = 0; paths && paths[i]; i++) {
        if (!sources_add_path(&sources, paths[i], error)) {
            sources_release(&sources);
            return NULL;
        }
    }
    return assemble(&sources, ignored, error);
}

struct rulebook *rulebook_load_text(const char *name, struct span yaml, struct dlt_error *error) {
    struct sources sources = {0};
    return sources_add_text(&sources, name, yaml, error) ? assemble(&sources, NULL, error) : NULL;
}

void rulebook_free(struct rulebook *book) {
    if (book) {
        catalog_release(&book->catalog);
        sources_release(&book->sources);
        free(book);
    }
}

size_t rulebook_rule_count(const struct rulebook *book) {
    return book->rules.count;
}

const struct rule *rulebook_rule(const struct rulebook *book, size_t index) {
    return book->rules.items[index];
}

size_t rulebook_cause_count(const struct rulebook *book) {
    return book->cause_count;
}

const struct cause *rulebook_cause(const struct rulebook *book, size_t index) {
    return book->causes[index];
}

const struct rule *rulebook_find_rule(const struct rulebook *book, const char *id) {
    const struct definition *definition = index_find(&book->catalog.rules, id);
    return definition && !definition->ignored ? &definition->rule : NULL;
}

const struct cause *rulebook_find_cause(const struct rulebook *book, const char *id) {
    const struct definition *definition = index_find(&book->catalog.causes, id);
    return definition ? &definition->cause : NULL;
}

const struct rule *rulebook_rule_for_status(const struct rulebook *book, struct status status) {
    for (size_t i = 0; i < book->status_rules.count; i++) {
        if (rule_lists_status(book->status_rules.items[i], status)) {
            return book->status_rules.items[i];
        }
    }
    return NULL;
}

static bool is_called(const struct job_state *state, struct span name) {
    for (size_t i = 0; i < state->names.count; i++) {
        const char *own = state->names.items[i];
        if (strlen(own) == name.length && strncasecmp(own, name.data, name.length) == 0) {
            return true;
        }
    }
    return false;
}

const struct job_state *rulebook_find_state(const struct rulebook *book, struct span name) {
    for (size_t i = book->catalog.count; i-- > 0;) {
        const struct definition *definition = book->catalog.definitions[i];
        if (definition->kind == DEFINITION_STATE && is_called(&definition->state, name)) {
            return &definition->state;
        }
    }
    return NULL;
}

const struct rule *rulebook_rule_for_trigger(const struct rulebook *book, enum trigger trigger) {
    return book->by_trigger[trigger];
}

const struct rule *rulebook_rule_for_ending(const struct rulebook *book, struct status status) {
    const struct rule *rule = rulebook_rule_for_status(book, status);
    return rule && rule->role < ROLE_CLUE ? rule : rulebook_rule_for_trigger(book, TRIGGER_EXIT);
}

struct patterns rulebook_markers(const struct rulebook *book, enum marker marker) {
    return book->markers[marker];
}

bool rulebook_search_marker(const struct rulebook *book, struct regex *regex, enum marker marker,
                            struct span subject) {
    return patterns_search(book->markers[marker], regex, subject);
}

const char *rulebook_suggest(const struct rulebook *book, const char *name) {
    const char *const nearest[] = {nearest_in(&book->catalog.rules, name),
                                   nearest_in(&book->catalog.causes, name)};
    return suggest_nearest(name, nearest, 2);
}

const struct catalog *rulebook_catalog(const struct rulebook *book) {
    return &book->catalog;
}
