#include "advice/setup.h"

#include "advice/remedy.h"
#include "base/array.h"
#include "rules/fact_set.h"

static void add_fact(struct fact_list *list, struct fact fact) {
    if (!facts_get((struct facts){list->items, list->count}, fact.name)) {
        fact_list_add(list, arena_copy(list->redactor->arena, span_of(fact.name)),
                      redactor_quote(list->redactor, span_of(fact.value)));
    }
}

/** Add a set's facts, or only count them if `list` is NULL. */
static size_t take_set(struct fact_list *list, struct span set) {
    size_t count = 0;
    for (struct fact fact; fact_set_next(&set, &fact); count++) {
        if (list) {
            add_fact(list, fact);
        }
    }
    return count;
}

static size_t take_sets(struct fact_list *list, const struct verdict *verdict) {
    size_t count = take_set(list, quote_of(verdict->witness->event)->setup);
    for (size_t i = 0; i < verdict->run->log_count; i++) {
        count += take_set(list, buffer_span(&verdict->run->logs[i]->setup));
    }
    return count;
}

/** The package whose line failed; or its caller, if it is one that all others are built on. */
static const char *find_suspect(struct redactor *redactor, const struct quote *quote) {
    static const char *const inside_out[] = {"raised_by", "caller"};
    for (size_t i = 0; i < ARRAY_COUNT(inside_out); i++) {
        const char *package = facts_get(quote->captures, inside_out[i]);
        if (package && !rulebook_search_marker(redactor->book, redactor->regex, MARKER_FOUNDATION,
                                               span_of(package))) {
            return quote_or_null(redactor, package);
        }
    }
    return NULL;
}

struct facts with_setup(struct facts facts, const struct verdict *verdict,
                        struct redactor *redactor) {
    /* The two are `remedy` and `suspect`. */
    size_t room = facts.count + 2 + take_sets(NULL, verdict);
    struct fact_list list = {redactor, arena_alloc(redactor->arena, room, sizeof(struct fact)), 0};
    if (!list.items) {
        return facts;
    }
    for (; list.count < facts.count; list.count++) {
        list.items[list.count] = facts.items[list.count];
    }
    fact_list_add(&list, "remedy", find_remedy(redactor, quote_of(verdict->witness->event)));
    fact_list_add(&list, "suspect", find_suspect(redactor, quote_of(verdict->witness->event)));
    take_sets(&list, verdict);
    return (struct facts){list.items, list.count};
}
