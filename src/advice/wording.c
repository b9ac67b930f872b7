#include "advice/wording.h"

#include <inttypes.h>

enum {
    /** More than the facts that docs/rules.md lists besides a rule's captures. */
    BUILT_IN_FACTS = 48
};

const struct quote *quote_of(const struct event *event) {
    return event->quote ? event->quote : &blank_quote;
}

const char *keep_text(struct redactor *redactor, struct buffer *text) {
    return arena_take(redactor->arena, text);
}

const char *quote_or_null(struct redactor *redactor, const char *text) {
    return text && text[0] ? redactor_quote(redactor, span_of(text)) : NULL;
}

struct fact_list fact_list_for(struct redactor *redactor, const struct event *event) {
    size_t room = quote_of(event)->captures.count + BUILT_IN_FACTS;
    return (struct fact_list){redactor, arena_alloc(redactor->arena, room, sizeof(struct fact)), 0};
}

void fact_list_add(struct fact_list *list, const char *name, const char *value) {
    if (list->items && name && value && value[0] &&
        !facts_get((struct facts){list->items, list->count}, name)) {
        list->items[list->count++] = (struct fact){name, value};
    }
}

void fact_list_add_count(struct fact_list *list, const char *name, int64_t count) {
    struct buffer text = {0};
    if (count >= 0) {
        buffer_printf(&text, "%" PRId64, count);
        fact_list_add(list, name, keep_text(list->redactor, &text));
    }
}

struct facts fact_list_finish(struct fact_list *list, const struct event *event,
                              struct progress progress) {
    struct redactor *redactor = list->redactor;
    const struct quote *quote = quote_of(event);
    struct buffer text = {0};
    if (event_has_status(event)) {
        status_append_name(&text, event->status);
        fact_list_add(list, "status", keep_text(redactor, &text));
    }
    for (size_t i = 0; i < quote->captures.count; i++) {
        const struct fact *capture = &quote->captures.items[i];
        /* The line's own rank and host may be a bystander's. */
        if (strcmp(capture->name, "rank") != 0 && strcmp(capture->name, "host") != 0) {
            fact_list_add(list, arena_copy(redactor->arena, span_of(capture->name)),
                          redactor_capture(redactor, capture->value, quote->text));
        }
    }
    fact_list_add_count(list, "step", progress.step);
    fact_list_add_count(list, "epoch", progress.epoch);
    if (progress.has_loss) {
        buffer_printf(&text, "%g", progress.loss);
        fact_list_add(list, "loss", keep_text(redactor, &text));
    }
    return (struct facts){list->items, list->count};
}

struct evidence evidence_of(struct redactor *redactor, const struct event *event) {
    const char *text = redactor_quote(redactor, span_of(quote_of(event)->text));
    if (!event->log) {
        return (struct evidence){.line = UNKNOWN_NUMBER, .text = text};
    }
    return (struct evidence){redactor_name(redactor, span_of(event->log->name)), event->line, text,
                             event->cell};
}

struct code_place code_place_of(struct redactor *redactor, struct place place) {
    return (struct code_place){quote_or_null(redactor, place.file), place.line,
                               quote_or_null(redactor, place.function)};
}

const int64_t *list_ranks(struct arena *arena, const struct rank_set *set, size_t *count) {
    size_t size = 0;
    for (int32_t rank = UNKNOWN_NUMBER; (rank = rank_set_next(set, rank)) >= 0;) {
        size++;
    }
    int64_t *ranks = arena_alloc(arena, size, sizeof(*ranks));
    *count = 0;
    for (int32_t rank = UNKNOWN_NUMBER; ranks && (rank = rank_set_next(set, rank)) >= 0;) {
        ranks[(*count)++] = rank;
    }
    return ranks;
}

const char *title_of(struct redactor *redactor, const struct rule *rule, struct facts facts) {
    const char *title = redactor_phrases(redactor, rule->title, facts, false);
    const char *meaning = rule->cause ? rule->cause->meaning : NULL;
    return title ? title : redactor_name(redactor, span_of(meaning ? meaning : "A known message"));
}

const char *title_in_list(struct redactor *redactor, const struct event *event, bool explained) {
    struct fact_list list = fact_list_for(redactor, event);
    struct facts captures = quote_of(event)->captures;
    fact_list_add(&list, "explained", explained ? "yes" : NULL);
    struct facts facts = fact_list_finish(
        &list, event, event_role(event) == ROLE_WARNING ? event->progress : NO_PROGRESS);
    /* A finding stands for many ranks, so it names one only if its title cannot do without. */
    const char *title = redactor_phrases(redactor, event->rule->title, facts, false);
    if (title) {
        return title;
    }
    fact_list_add(&list, "rank", quote_or_null(redactor, facts_get(captures, "rank")));
    fact_list_add(&list, "host", quote_or_null(redactor, facts_get(captures, "host")));
    return title_of(redactor, event->rule, (struct facts){list.items, list.count});
}

void append_duration(struct buffer *out, int64_t seconds) {
    static const struct {
        int64_t seconds;
        const char *name;
    } units[] = {{DAY, "days"}, {HOUR, "h"}, {MINUTE, "min"}, {1, "s"}};
    size_t unit = 0;
    while (units[unit].seconds > 1 && seconds < 2 * units[unit].seconds) {
        unit++;
    }
    int64_t size = units[unit].seconds;
    /* Past ten of a unit, the next one adds nothing that a reader wants. */
    int64_t finer = size > MINUTE && seconds < 10 * size ? units[unit + 1].seconds : size;
    seconds = (seconds + finer / 2) / finer * finer;
    buffer_printf(out, "%" PRId64 " %s", seconds / size, units[unit].name);
    if (seconds % size > 0) {
        buffer_printf(out, " %" PRId64 " %s", seconds % size / finer, units[unit + 1].name);
    }
}
