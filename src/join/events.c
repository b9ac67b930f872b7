/** What the join has found, as events for the verdict and facts for their rules. */
#include "join/parts.h"

#include <inttypes.h>

enum {
    MOST_FACTS = 9,
    /** The last places among the events are kept for these: a mismatch, and a hang. */
    MOST_THEORIES = 2,
};

/** The values of the fact `posture`. */
static const char *const posture_names[] = {
    [POSTURE_WAITING] = "waiting", [POSTURE_ABSENT] = "absent",       [POSTURE_STALLED] = "stalled",
    [POSTURE_ODD] = "odd",         [POSTURE_BUSY] = "busy",           [POSTURE_LOADING] = "loading",
    [POSTURE_UNFED] = "unfed",     [POSTURE_SUSPENDED] = "suspended", [POSTURE_SILENT] = "silent",
};

static const char *or_empty(const char *text) {
    return text ? text : "";
}

/** The log that stands for a file of evidence. Returns NULL when out of memory. */
static struct log_summary *log_for(struct join *join, const char *file) {
    for (size_t i = 0; i < join->log_count; i++) {
        if (strcmp(join->logs[i]->name, file) == 0) {
            return join->logs[i];
        }
    }
    struct log_summary *log = arena_alloc(&join->arena, 1, sizeof(*log));
    char *name = arena_copy(&join->arena, span_of(file));
    if (!log || !name) {
        return NULL;
    }
    *log = (struct log_summary){.name = name,
                                .origin = NO_ORIGIN,
                                .attempt = join->job->runs[0].attempt,
                                .world_size = UNKNOWN_NUMBER,
                                .course = NO_COURSE};
    join->logs[join->log_count++] = log;
    return log;
}

struct event *join_add(struct join *join, const struct statement *statement, struct origin origin,
                       struct place code) {
    bool is_theory = facts_get(statement->facts, "posture") != NULL;
    size_t room = LIMIT_JOINED_EVENTS - (is_theory ? 0 : MOST_THEORIES);
    if (join->event_count >= room) {
        return NULL;
    }
    struct log_summary *log = log_for(join, statement->source.file);
    struct event *event = arena_alloc(&join->arena, 1, sizeof(*event));
    struct quote *quote = arena_alloc(&join->arena, 1, sizeof(*quote));
    if (!log || !event || !quote) {
        return NULL;
    }
    struct position position = {.offset = (int64_t)++join->event_count};
    *quote = blank_quote;
    quote->text = or_empty(statement->source.text);
    quote->host = or_empty(statement->host);
    quote->code = (struct place){or_empty(code.file), or_empty(code.function), code.line};
    quote->captures = statement->facts;
    *event = (struct event){
        .rule = statement->rule,
        .form = statement->rule->role < ROLE_CLUE ? FORM_FATAL : 0,
        .origin = origin,
        .sequence = UNKNOWN_NUMBER,
        .peer_rank = UNKNOWN_NUMBER,
        .status = statement->status,
        .line = statement->source.line,
        .time = statement->time,
        .progress = NO_PROGRESS,
        .count = 1,
        .first = position,
        .last = position,
        .quote = quote,
        .next = log->events,
    };
    log->events = event;
    return event;
}

struct fact_maker {
    struct join *join;
    struct fact *items;
    size_t count;
    struct buffer text;
};

/** Add the maker's `text`, if there is any, and empty it. */
static void add_fact(struct fact_maker *maker, const char *name) {
    const char *value = arena_copy(&maker->join->arena, buffer_span(&maker->text));
    if (maker->items && value && value[0]) {
        maker->items[maker->count++] = (struct fact){name, value};
    }
    buffer_truncate(&maker->text, 0);
}

/** Name only what differs from `other`: "barrier", "Half", "32x4". */
static void add_call(struct fact_maker *maker, const char *name, const struct call *call,
                     const struct call *other) {
    if (call->operation != other->operation) {
        buffer_puts(&maker->text, call->operation);
    } else {
        buffer_puts(&maker->text, or_empty(call->type != other->type ? call->type : call->shape));
    }
    add_fact(maker, name);
}

static struct facts facts_of(struct join *join, const struct theory *theory) {
    const struct stance *focus = &theory->focus;
    struct fact_maker maker = {
        join, arena_alloc(&join->arena, MOST_FACTS, sizeof(struct fact)), 0, {0}};
    buffer_puts(&maker.text, posture_names[focus->posture]);
    add_fact(&maker, "posture");
    buffer_puts(&maker.text, theory->source.is_retold ? "yes" : "");
    add_fact(&maker, "watched");
    buffer_puts(&maker.text,
                or_empty(theory->usual_call ? theory->usual_call->operation : focus->operation));
    if (maker.text.length > 0 && focus->sequence >= 0) {
        buffer_printf(&maker.text, " %" PRId64, focus->sequence);
    }
    add_fact(&maker, "collective");
    if (focus->code.file) {
        buffer_printf(&maker.text, "%s:%" PRId64, basename(focus->code.file), focus->code.line);
        add_fact(&maker, theory->is_others_code ? "call_place" : "place");
    }
    if (focus->is_blamed && focus->rank >= 0 && theory->odd_call) {
        buffer_printf(&maker.text, "%" PRId32, focus->rank);
        add_fact(&maker, "odd_rank");
    }
    if (theory->odd_call && theory->usual_call) {
        bool is_same_call = theory->odd_call->operation == theory->usual_call->operation;
        add_call(&maker, is_same_call ? "odd_tensor" : "odd_call", theory->odd_call,
                 theory->usual_call);
        add_call(&maker, is_same_call ? "usual_tensor" : "usual_call", theory->usual_call,
                 theory->odd_call);
    }
    join->arena.failed |= maker.text.failed;
    buffer_release(&maker.text);
    return (struct facts){maker.items, maker.count};
}

const struct event *join_add_theory(struct join *join, const struct theory *theory) {
    struct origin origin = NO_ORIGIN;
    origin.rank = theory->focus.is_blamed ? theory->focus.rank : UNKNOWN_NUMBER;
    struct statement statement = {
        .source = theory->source,
        .rule = rulebook_rule_for_trigger(join->job->book, theory->trigger),
        .facts = facts_of(join, theory),
        .host = theory->focus.is_blamed ? theory->focus.host : NULL,
    };
    return join_add(join, &statement, origin, theory->focus.code);
}
