/*
 * An import names its module, so it has one row. Python names a class or a function without its
 * package, so every package's rows for it are candidates, and the best is taken only if no other
 * as good tells a different story. docs/versions.md gives the reasons.
 */
#include "versions/clash.h"

#include "base/array.h"
#include "base/buffer.h"
#include "base/lines.h"
#include "versions/version.h"

#include <ctype.h>

enum {
    /** More than any class of the table inherits from, with its namesakes in other packages. */
    LINEAGE_CLASSES = 64,
    /** The distance of an owner that the error's class is not known to inherit from. */
    GUESSED = LINEAGE_CLASSES,
};

struct ancestor {
    const struct table_package *package;
    struct span name;
    int distance;
    /** The package of the error's class, by this line of descent. */
    const struct table_package *home;
};

struct search {
    const struct misuse *misuse;
    const struct installed *installed;
    struct arena *arena;
    /** The error's class in each package, and what those inherit from, nearest first. */
    struct ancestor lineage[LINEAGE_CLASSES];
    size_t lineage_count;
    bool lineage_traced;
    struct clash best;
    /** Lower is better. */
    int best_rank;
    bool disputed;
};

static struct span make_key(struct arena *arena, struct span left, const char *sign,
                            struct span right) {
    struct buffer key = {0};
    buffer_append(&key, left);
    buffer_puts(&key, sign);
    buffer_append(&key, right);
    const char *copy = arena_take(arena, &key);
    return span_of(copy ? copy : "");
}

static bool is_involved(const struct misuse *misuse, const struct table_package *package) {
    return span_has_word(misuse->involved, span_of(package->module));
}

/** Whether a method asked its own object for the attribute. */
static bool is_of_self(const struct misuse *misuse) {
    const char *self = span_find(misuse->source, "self.");
    while (self && misuse->function.length == 0) {
        struct span rest = span_between(self + strlen("self."), span_end(misuse->source));
        if (span_has_word(span_head(rest, misuse->name.length + 1), misuse->name)) {
            return true;
        }
        self = span_find(rest, "self.");
    }
    return false;
}

/** More than one word: `get_max_length` or `DynamicCache`, but not `_step` or `Trainer`. */
static bool is_compound(struct span name) {
    for (size_t i = 1; i + 2 < name.length; i++) {
        if (name.data[i - 1] != '_' &&
            (name.data[i] == '_' || isupper((unsigned char)name.data[i]))) {
            return true;
        }
    }
    return false;
}

static void add_ancestor(struct search *search, struct ancestor ancestor) {
    for (size_t i = 0; i < search->lineage_count; i++) {
        const struct ancestor *known = &search->lineage[i];
        if (known->package == ancestor.package && known->home == ancestor.home &&
            span_compare(known->name, ancestor.name) == 0) {
            return;
        }
    }
    if (ancestor.package && search->lineage_count < LINEAGE_CLASSES) {
        search->lineage[search->lineage_count++] = ancestor;
    }
}

static void add_bases(struct search *search, struct ancestor heir) {
    struct span key = make_key(search->arena, span_of(""), "<", heir.name);
    struct span lines = table_lines(heir.package, key, search->arena);
    for (struct span line; lines_next(&lines, &line);) {
        (void)table_next_field(&line, '\t');
        struct span name = table_next_field(&line, '\t');
        add_ancestor(search,
                     (struct ancestor){table_package_of(line), name, heir.distance + 1, heir.home});
    }
}

static void trace_lineage(struct search *search) {
    for (size_t i = 0; i < table_package_count; i++) {
        const struct table_package *package = &table_packages[i];
        add_bases(search, (struct ancestor){package, search->misuse->class_name, 0, package});
    }
    for (size_t i = 0; i < search->lineage_count; i++) {
        add_bases(search, search->lineage[i]);
    }
    search->lineage_traced = true;
}

/** How the error's class descends from a row's. */
static struct ancestor find_descent(struct search *search, const struct clash *row) {
    const struct misuse *misuse = search->misuse;
    struct ancestor found = {row->provider, row->owner, GUESSED, row->provider};
    /* Then it is the user's own `Trainer` or `Model`. */
    if (is_of_self(misuse) && !table_package_of(misuse->culprit) &&
        !is_compound(misuse->class_name)) {
        return found;
    }
    /* Python before 3.10 leaves a method's class out, but the line that makes an object has it. */
    bool is_made = misuse->class_name.length == 0 && span_equals(misuse->function, "__init__") &&
                   span_has_word(misuse->source, row->owner);
    if (is_made || span_compare(misuse->class_name, row->owner) == 0) {
        found.distance = 0;
        return found;
    }
    if (misuse->class_name.length > 0 && !search->lineage_traced) {
        trace_lineage(search);
    }
    for (size_t i = 0; i < search->lineage_count; i++) {
        const struct ancestor *ancestor = &search->lineage[i];
        if (ancestor->package == row->provider && span_compare(ancestor->name, row->owner) == 0 &&
            (found.distance == GUESSED || is_involved(misuse, ancestor->home))) {
            found = *ancestor;
        }
    }
    return found;
}

/** Whether `MyTrainer` is named as an heir of `Trainer` would be: its last word is in that. */
static bool is_named_after(struct span heir, struct span base) {
    size_t start = heir.length;
    while (start > 0 && !isupper((unsigned char)heir.data[start - 1])) {
        start--;
    }
    struct span word = span_skip(heir, start > 0 ? start - 1 : 0);
    return word.length > 1 && memmem(base.data, base.length, word.data, word.length);
}

/** Whether a class that the table lacks, or that is unnamed, may be the row's or its heir. */
static bool may_descend(const struct search *search, const struct clash *row) {
    const struct misuse *misuse = search->misuse;
    if (search->lineage_count > 0 || row->owner.length == 0 ||
        !is_involved(misuse, row->provider)) {
        return false;
    }
    /* Every class has its own `__init__`, so that the name of a base says nothing of it. */
    if (span_equals(misuse->function, "__init__")) {
        return misuse->class_name.length == 0 && is_compound(misuse->name);
    }
    if (misuse->class_name.length == 0) {
        return is_compound(misuse->function);
    }
    return (misuse->function.length > 0 || is_of_self(misuse)) &&
           is_named_after(misuse->class_name, row->owner);
}

/** Whether the names, or the traceback, set the row apart from a namesake in the user's code. */
static bool is_credible(const struct search *search, const struct clash *row,
                        const struct ancestor *descent) {
    const struct misuse *misuse = search->misuse;
    if (descent->distance == GUESSED) {
        return may_descend(search, row);
    }
    bool is_method = misuse->function.length > 0 && row->owner.length > 0;
    return is_method || is_involved(misuse, descent->home) || is_compound(misuse->class_name) ||
           is_compound(misuse->function) || is_compound(misuse->name);
}

static bool find_change(const struct misuse *misuse, struct span history, struct clash *row) {
    bool within = span_equals(misuse->culprit, row->provider->module);
    if (within && misuse->module.length > 0) {
        /* Otherwise it looks up a name that a saved model or a configuration gave it. */
        row->from_within = misuse->is_importing;
        return change_find(history, false, row->from_within ? NULL : row->installed, &row->change);
    }
    /* What the provider's own code uses, the provider has; unless it passed on the user's call. */
    row->from_within = within && !span_equals(misuse->function, "__init__") &&
                       change_find(history, !misuse->required, row->installed, &row->change) &&
                       row->change.too_new;
    return row->from_within || change_find(history, misuse->required, row->installed, &row->change);
}

/** Fill in `row`'s change. Returns false if its history cannot explain the error. */
static bool explain(const struct search *search, struct span history, struct clash *row) {
    row->installed = installed_version(search->installed, span_of(row->provider->module));
    if (find_change(search->misuse, history, row)) {
        return true;
    }
    /* A build from the way to a release may be from before any of its changes. */
    bool is_unfinished = row->installed && version_is_unfinished(span_of(row->installed));
    struct span version = span_of(row->installed ? row->installed : "");
    row->installed = NULL;
    return is_unfinished && find_change(search->misuse, history, row) &&
           version_compare(version, row->change.latest) == 0;
}

static bool is_doubtful(const struct misuse *misuse, const struct clash *row, bool guessed) {
    if (misuse->module.length > 0) {
        return false;
    }
    /* An attribute is also missing when the code that sets it has not run. */
    if (misuse->function.length == 0) {
        return guessed || (row->change.added && (row->from_within || !row->installed));
    }
    /* People miscount arguments more often than they pass a keyword that once was or will be. */
    bool is_miscount = misuse->required || isdigit((unsigned char)misuse->name.data[0]);
    return (is_miscount && misuse->culprit.length == 0) ||
           (guessed && !is_compound(misuse->function) && !is_compound(misuse->name));
}

static bool tell_the_same(const struct clash *a, const struct clash *b) {
    return a->provider == b->provider && a->change.added == b->change.added &&
           span_compare(a->change.latest, b->change.latest) == 0;
}

static void consider(struct search *search, struct span history, struct clash row) {
    const struct misuse *misuse = search->misuse;
    struct ancestor descent = {.home = row.provider};
    if (misuse->module.length == 0) {
        descent = find_descent(search, &row);
    }
    if ((misuse->module.length == 0 && !is_credible(search, &row, &descent)) ||
        !explain(search, history, &row)) {
        return;
    }
    row.doubtful = is_doubtful(misuse, &row, descent.distance == GUESSED);
    bool is_backed = is_involved(misuse, descent.home) ||
                     installed_version(search->installed, span_of(descent.home->module));
    int rank = descent.distance + (is_backed ? 0 : LINEAGE_CLASSES) +
               (descent.distance == GUESSED ? 2 * LINEAGE_CLASSES : 0);
    if (!search->best.provider || rank < search->best_rank) {
        search->best = row;
        search->best_rank = rank;
        search->disputed = false;
    } else if (rank == search->best_rank) {
        search->disputed |= !tell_the_same(&search->best, &row);
        /* Of a class and its heirs, the base has the shortest name. */
        search->best = row.owner.length < search->best.owner.length ? row : search->best;
    }
}

static void search_package(struct search *search, const struct table_package *package,
                           struct span key) {
    struct span lines = table_lines(package, key, search->arena);
    for (struct span line; lines_next(&lines, &line);) {
        (void)table_next_field(&line, '\t');
        struct clash row = {.provider = package, .owner = table_next_field(&line, '\t')};
        struct span history = table_next_field(&line, '\t');
        row.moved_to = table_next_field(&line, '\t');
        row.renamed_to = line;
        consider(search, history, row);
    }
}

/** What came in a module is gone again once that module is, or one that holds it. */
static void limit_to_life_of(struct span module, struct clash *clash, struct arena *arena) {
    for (const char *dot; (dot = memrchr(module.data, '.', module.length));) {
        struct span lines = table_lines(clash->provider, module, arena);
        struct span row = table_next_field(&lines, '\n');
        (void)table_next_field(&row, '\t');
        (void)table_next_field(&row, '\t');
        struct span history = table_next_field(&row, '\t');
        struct change end;
        if (history.length > 0 && change_find(history, false, NULL, &end) && end.too_new &&
            end.undone.length == 0) {
            clash->change.below = end.earliest;
            return;
        }
        module = span_between(module.data, dot);
    }
}

/** A name in a module may be a module itself, and then has only that row. */
static void search_module(struct search *search, const struct table_package *package) {
    const struct misuse *misuse = search->misuse;
    struct span below = span_skip(misuse->module, strlen(package->module));
    struct span module = make_key(search->arena, span_of(package->module), "", below);
    if (misuse->name.length == 0) {
        search_package(search, package, module);
    } else {
        search_package(search, package, make_key(search->arena, module, ":", misuse->name));
    }
    if (misuse->name.length > 0 && !search->best.provider) {
        search_package(search, package, make_key(search->arena, module, ".", misuse->name));
    }
    if (search->best.provider && search->best.change.below.length == 0) {
        limit_to_life_of(module, &search->best, search->arena);
    }
}

bool clash_find(const struct misuse *misuse, const struct installed *installed, struct arena *arena,
                struct clash *clash) {
    struct search search = {.misuse = misuse, .installed = installed, .arena = arena};
    if (misuse->module.length > 0) {
        const struct table_package *package = table_package_of(misuse->module);
        if (package) {
            search_module(&search, package);
        }
    } else {
        const char *sign = misuse->function.length > 0 ? "(" : ".";
        struct span key = make_key(arena, misuse->function, sign, misuse->name);
        for (size_t i = 0; i < table_package_count; i++) {
            search_package(&search, &table_packages[i], key);
        }
    }
    *clash = search.best;
    return search.best.provider && !search.disputed;
}

const struct table_package *clash_find_callee(const struct misuse *misuse, struct arena *arena) {
    if (misuse->function.length == 0) {
        return NULL;
    }
    struct span dotted = make_key(arena, span_of(""), ".", misuse->function);
    struct span call = make_key(arena, dotted, "(", span_of(""));
    const char *end = arena->failed ? NULL : span_find(misuse->source, call.data);
    if (!end) {
        return NULL;
    }
    const char *start = end;
    while (start > misuse->source.data &&
           (isalnum((unsigned char)start[-1]) || start[-1] == '_' || start[-1] == '.')) {
        start--;
    }
    return start != end ? table_package_of(span_between(start, end)) : NULL;
}
