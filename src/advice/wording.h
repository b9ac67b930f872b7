/** An event in the words of its rule. A failure to allocate sets the redactor's `arena->failed`. */
#ifndef ADVICE_WORDING_H
#define ADVICE_WORDING_H

#include "advice/redactor.h"

/** Facts in the making, in the report's arena. The first of a name stays. */
struct fact_list {
    struct redactor *redactor;
    struct fact *items;
    size_t count;
};

/** A list with room for the event's own facts, and for all that a verdict works out. */
struct fact_list fact_list_for(struct redactor *redactor, const struct event *event);

/** Both strings are safe to show, and outlive the report. A NULL or empty value adds nothing. */
void fact_list_add(struct fact_list *list, const char *name, const char *value);

/** A negative count adds nothing. */
void fact_list_add_count(struct fact_list *list, const char *name, int64_t count);

/** Add the event's status and captures, and then `progress`. Returns the finished facts. */
struct facts fact_list_finish(struct fact_list *list, const struct event *event,
                              struct progress progress);

/** The event's text, which is empty if it could not be kept. */
const struct quote *quote_of(const struct event *event);

struct evidence evidence_of(struct redactor *redactor, const struct event *event);

struct code_place code_place_of(struct redactor *redactor, struct place place);

/** The ranks of `set` in ascending order, in `arena`. Sets `*count`, to 0 when out of memory. */
const int64_t *list_ranks(struct arena *arena, const struct rank_set *set, size_t *count);

/** The rule's title; what its cause means if the facts that the title names were not kept. */
const char *title_of(struct redactor *redactor, const struct rule *rule, struct facts facts);

/** The title of an event that is not the diagnosis. `explained`: another event caused it. */
const char *title_in_list(struct redactor *redactor, const struct event *event, bool explained);

/** A copy that is safe to show, or NULL if `text` is NULL or empty. */
const char *quote_or_null(struct redactor *redactor, const char *text);

/** "45 s", "12 min", "3 h 20 min", "23 h", "2 days 4 h". */
void append_duration(struct buffer *out, int64_t seconds);

/** Move `text` into the report's arena, and release it. */
const char *keep_text(struct redactor *redactor, struct buffer *text);

#endif
