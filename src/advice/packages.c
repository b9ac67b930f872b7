#include "advice/packages.h"

#include "versions/clash.h"
#include "versions/version.h"

#include <ctype.h>

static void add_text(struct fact_list *facts, const char *name, struct span text) {
    if (text.length > 0) {
        fact_list_add(facts, name, redactor_quote(facts->redactor, text));
    }
}

static void add_flag(struct fact_list *facts, const char *name, bool is_set) {
    fact_list_add(facts, name, is_set ? "yes" : NULL);
}

static struct span capture(const struct regex *regex, const char *name) {
    struct span value = regex_capture(regex, name);
    return value.data ? value : span_of("");
}

static struct span fact_or_empty(const struct quote *quote, const char *name) {
    const char *value = facts_get(quote->captures, name);
    return span_of(value ? value : "");
}

static void add_statement(struct fact_list *facts, const struct quote *quote) {
    struct regex *regex = facts->redactor->regex;
    if (quote->source[0] && rulebook_search_marker(facts->redactor->book, regex, MARKER_STATEMENT,
                                                   span_of(quote->source))) {
        add_flag(facts, "deliberate", capture(regex, "deliberate").length > 0);
        add_flag(facts, "unpickling", capture(regex, "unpickling").length > 0);
    }
}

static bool read_misuse(struct redactor *redactor, const struct quote *quote,
                        struct misuse *misuse) {
    struct regex *regex = redactor->regex;
    /* A lazy importer puts the error that it caught on its message's second line. */
    if (!rulebook_search_marker(redactor->book, regex, MARKER_MISUSE, span_of(quote->text)) &&
        !rulebook_search_marker(redactor->book, regex, MARKER_MISUSE, span_of(quote->sequel))) {
        return false;
    }
    struct span field = capture(regex, "field");
    *misuse = (struct misuse){
        .module = capture(regex, "module"),
        .name = field.length > 0 ? field : capture(regex, "name"),
        .class_name = capture(regex, "class"),
        .function = field.length > 0 ? span_of("__init__") : capture(regex, "function"),
        .successor = capture(regex, "successor"),
        .required = capture(regex, "required").length > 0,
        .source = span_of(quote->source),
        .is_importing = strcmp(quote->library.function, "<module>") == 0 ||
                        span_has_word(span_of(quote->source), span_of("import")),
        .culprit = fact_or_empty(quote, "raised_by"),
        .involved = span_of(quote->packages),
    };
    return true;
}

/** `Accelerator`, `Trainer.log()`, `torch.load()` or `torch.cuda`; NULL for the package itself. */
static const char *word_place(struct redactor *redactor, const struct misuse *misuse,
                              const struct clash *clash) {
    struct buffer text = {0};
    if (misuse->name.length > 0 && span_find(misuse->module, ".")) {
        buffer_append(&text, misuse->module);
    }
    buffer_append(&text, clash->owner);
    if (misuse->function.length > 0 && !span_equals(misuse->function, "__init__")) {
        buffer_puts(&text, clash->owner.length > 0 ? "." : "");
        buffer_append(&text, misuse->function);
        buffer_puts(&text, "()");
    }
    return quote_or_null(redactor, keep_text(redactor, &text));
}

/** `1.0`; or `5.4-5.6.2` if the table lacks the releases between, unless they are patches. */
static const char *word_release(struct redactor *redactor, const struct change *change) {
    struct buffer text = {0};
    buffer_append(&text, change->earliest);
    if (!version_is_in_series(change->latest, change->earliest)) {
        buffer_putc(&text, '-');
        buffer_append(&text, change->latest);
    }
    return keep_text(redactor, &text);
}

/** As pip takes it: `peft>=0.5,<0.10`. */
static const char *word_requirement(struct redactor *redactor, const struct clash *clash) {
    struct buffer text = {0};
    buffer_append(&text, table_package_name(clash->provider));
    if (clash->change.at_least.length > 0) {
        buffer_puts(&text, ">=");
        buffer_append(&text, clash->change.at_least);
    }
    if (clash->change.below.length > 0) {
        buffer_puts(&text, clash->change.at_least.length > 0 ? ",<" : "<");
        buffer_append(&text, clash->change.below);
    }
    return keep_text(redactor, &text);
}

/** The package that counts on another release: the last before the provider's own frames. */
static struct span find_dependent(const struct quote *quote, const struct clash *clash) {
    struct span raised_by = fact_or_empty(quote, "raised_by");
    return span_equals(raised_by, clash->provider->module) ? fact_or_empty(quote, "caller")
                                                           : raised_by;
}

static const char *kind_of(const struct misuse *misuse) {
    if (misuse->module.length > 0) {
        return "import";
    }
    return misuse->function.length > 0 ? "call" : "attribute";
}

/** The table removes a rule's doubt about the reason, but none about whether the job died of it. */
static enum confidence confidence_of(const struct rule *rule, const struct clash *clash,
                                     const struct verdict *verdict) {
    bool is_sure = !clash->doubtful && verdict->confidence == verdict->rule->confidence &&
                   event_proves_death(verdict->chosen->event);
    return is_sure || rule->confidence < CONFIDENCE_MEDIUM ? rule->confidence : CONFIDENCE_MEDIUM;
}

static void add_clash(struct fact_list *facts, const struct misuse *misuse,
                      const struct clash *clash) {
    struct redactor *redactor = facts->redactor;
    bool is_position = misuse->name.length > 0 && isdigit((unsigned char)misuse->name.data[0]);
    add_text(facts, "provider", table_package_name(clash->provider));
    add_text(facts, is_position ? "position" : "name",
             misuse->name.length > 0 ? misuse->name : misuse->module);
    fact_list_add(facts, "place", word_place(redactor, misuse, clash));
    fact_list_add(facts, "release", word_release(redactor, &clash->change));
    add_flag(facts, "keyword", misuse->function.length > 0 && !is_position && !misuse->required);
    add_flag(facts, "removed", !clash->change.added);
    add_flag(facts, "too_new", clash->change.too_new);
    add_flag(facts, "doubtful", clash->doubtful);
    fact_list_add(facts, "from_within", clash->from_within ? kind_of(misuse) : NULL);
    fact_list_add(facts, "installed", quote_or_null(redactor, clash->installed));
    fact_list_add(facts, "requirement", word_requirement(redactor, clash));
    add_text(facts, "undone", clash->change.undone);
    if (!clash->change.added) {
        add_text(facts, "moved_to", clash->moved_to);
        add_text(facts, "renamed_to",
                 misuse->successor.length > 0 ? misuse->successor : clash->renamed_to);
    }
}

struct package_view consult_packages(struct fact_list *facts, const struct verdict *verdict) {
    struct redactor *redactor = facts->redactor;
    const struct installed *installed = &verdict->job->installed;
    const struct quote *quote = quote_of(verdict->witness->event);
    struct package_view view = {verdict->rule, verdict->confidence,
                                .raised_by = facts_get(quote->captures, "raised_by")};
    view.version = view.raised_by ? installed_version(installed, span_of(view.raised_by)) : NULL;
    add_statement(facts, quote);

    const struct rule *rule = rulebook_rule_for_trigger(redactor->book, TRIGGER_VERSION_CLASH);
    struct misuse misuse;
    if (!names_contain(rule->explains, verdict->rule->id) ||
        !read_misuse(redactor, quote, &misuse)) {
        return view;
    }
    struct clash clash;
    /* A site that has replaced the rule wants its own words. */
    if (verdict->rule->built_in && clash_find(&misuse, installed, redactor->arena, &clash)) {
        add_clash(facts, &misuse, &clash);
        add_text(facts, "dependent", find_dependent(quote, &clash));
        view.rule = rule;
        view.confidence = confidence_of(rule, &clash, verdict);
    }
    const struct table_package *callee = clash_find_callee(&misuse, redactor->arena);
    add_text(facts, "provider",
             callee ? span_of(callee->module) : table_next_field(&misuse.module, '.'));
    return view;
}
