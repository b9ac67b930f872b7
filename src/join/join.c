#include "base/array.h"
#include "join/parts.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    /** Logs count whole seconds, so a shorter standstill cannot be told from work. */
    SHORTEST_STANDSTILL = 2,
    MOST_FACTS = 9,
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
    /* The last two places are for what the dumps and stacks show, which have a `posture`. */
    size_t room = LIMIT_JOINED_EVENTS - (facts_get(statement->facts, "posture") ? 0 : 2);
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

static int compare_stances(const void *left, const void *right) {
    return COMPARE(((const struct stance *)left)->rank, ((const struct stance *)right)->rank);
}

void sort_stances(struct theory *theory) {
    array_sort(theory->stances, theory->count, sizeof(struct stance), compare_stances);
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

static const struct event *add_theory(struct join *join, const struct theory *theory) {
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

/** A stack says what an absent rank did instead; or that it did wait, in a call that is not
 * recorded. */
static void add_stack(struct stance *stance, const struct stance *stack) {
    bool is_unseen = stance->posture == POSTURE_ABSENT || stance->posture == POSTURE_SILENT ||
                     stance->posture == POSTURE_BUSY;
    if (is_unseen && stack->operation) {
        *stance = *stack;
        stance->posture = POSTURE_WAITING;
        stance->is_blamed = false;
    } else if (is_unseen && stack->posture != POSTURE_WAITING) {
        stance->posture =
            stack->posture == POSTURE_BUSY && stance->is_blamed ? POSTURE_ABSENT : stack->posture;
    }
    stance->code = stance->code.file ? stance->code : stack->code;
    stance->host = stack->host;
}

static void add_stacks(struct theory *theory, const struct theory *stacks) {
    const struct stance *first = NULL;
    for (size_t i = 0; i < theory->count; i++) {
        struct stance *at = &theory->stances[i];
        const struct stance *stack =
            stacks->count > 0 && at->rank >= 0
                ? bsearch(at, stacks->stances, stacks->count, sizeof(*at), compare_stances)
                : NULL;
        if (stack) {
            add_stack(at, stack);
        }
        first = at->is_blamed && (!first || at->rank == theory->focus.rank) ? at : first;
    }
    if (first && (first->rank != theory->focus.rank || first->code.file)) {
        theory->focus = *first;
        theory->is_others_code = false;
        theory->source =
            stacks->focus.rank == first->rank && stacks->trigger ? stacks->source : theory->source;
    }
    theory->focus.is_blamed = first != NULL;
}

/** Whether a log was written well after the evidence, and shows no death. */
static bool went_on_after(const struct join *join, struct citation source) {
    return !join->is_dead && source.saved > 0 && join->last_written > source.saved + CLOCK_SLACK;
}

/** Whether the job was stopped, or the dumps were saved, in the midst of work. */
static bool was_at_work(const struct join *join, const struct roster *roster) {
    int64_t pause =
        join->pace_seconds > SHORTEST_STANDSTILL ? join->pace_seconds : SHORTEST_STANDSTILL - 1;
    if (join->stopped.known && join->timing.last_progress.known) {
        int64_t silence = moment_between(join->timing.last_progress, join->stopped);
        if (silence >= 0 && silence <= pause) {
            return true;
        }
    }
    struct moment last_call = {0};
    int64_t saved = 0;
    for (size_t i = 0; i < roster->count; i++) {
        last_call = moment_latest(last_call, roster->dumps[i]->last_call);
        saved = roster->dumps[i]->source.saved > saved ? roster->dumps[i]->source.saved : saved;
    }
    int64_t still = last_call.known && saved > 0 ? saved - last_call.seconds : -1;
    return !died_waiting(join) && still >= 0 && still < SHORTEST_STANDSTILL;
}

/** A rank that crashed did not hang, and a timeout may name the rank that the evidence cannot. */
static bool logs_tell_more(const struct join *join, const struct theory *theory) {
    const struct event *death = join->death;
    if (!death || event_has_trait(death, TRAIT_STOP)) {
        return false;
    }
    if (died_waiting(join)) {
        return (!theory->focus.is_blamed || stance_is_by_proc(&theory->focus)) &&
               join->culprit >= 0;
    }
    /* The abort that made a process print its stack is no crash of its own. */
    if (theory->source.log) {
        return theory->source.is_retold;
    }
    bool is_culprit = theory->focus.is_blamed && theory->focus.rank == join->culprit;
    return join->culprit >= 0 &&
           (is_culprit || !theory->focus.is_blamed || theory->focus.posture == POSTURE_SILENT);
}

/** Dumps see every node and stacks the line, so they are asked in that order. */
static struct theory theory_of_hang(struct join *join, const struct roster *roster) {
    struct theory theories[] = {theory_of_waits(join, roster), theory_of_stacks(join),
                                theory_of_laggards(join)};
    const struct theory *best = &theories[0];
    add_stacks(&theories[0], &theories[1]);
    add_stacks(&theories[2], &theories[1]);
    for (const struct theory *at = theories; at < theories + ARRAY_COUNT(theories); at++) {
        best = !best->trigger || (at->focus.is_blamed && !best->focus.is_blamed) ? at : best;
    }
    struct theory theory = *best;
    if (theory.trigger == TRIGGER_STRAGGLER && !theory.focus.is_blamed) {
        theory.trigger = TRIGGER_STANDSTILL;
    }
    if (theory.trigger && (was_at_work(join, roster) || went_on_after(join, theory.source))) {
        join_set_aside(join, ASIDE_AT_WORK, theory.source);
        return (struct theory){0};
    }
    return logs_tell_more(join, &theory) ? (struct theory){0} : theory;
}

static void join_ranks(struct join *join) {
    struct roster roster = gather_dumps(join);
    bool is_final = false;
    struct theory theory = theory_of_mismatch(join, &roster, &is_final);
    bool is_stuck = join->is_dead;
    for (size_t i = 0; i < roster.count; i++) {
        is_stuck |= roster.dumps[i]->is_unfinished && !join->ended_well;
    }
    if (theory.trigger && !(is_final && is_stuck)) {
        theory.trigger = TRIGGER_SURVIVED_MISMATCH;
        add_theory(join, &theory);
        theory = (struct theory){0};
    }
    if (!theory.trigger && !join->ended_well) {
        theory = theory_of_hang(join, &roster);
    }
    const struct event *event = theory.trigger ? add_theory(join, &theory) : NULL;
    join->standoff = (struct standoff){event, theory.stances, event ? theory.count : 0, NULL};
    for (size_t i = 0; i < join->standoff.count && !join->standoff.culprit; i++) {
        bool is_focus = theory.stances[i].is_blamed && theory.stances[i].rank == theory.focus.rank;
        join->standoff.culprit = is_focus ? &theory.stances[i] : NULL;
    }
}

static void read_logs(struct join *join) {
    const struct run *run = &join->job->runs[0];
    const struct event *death = join->death;
    join->timing = run_timing(run);
    join->is_dead = death != NULL;
    join->ended_well = !death && run->exited_well;
    for (size_t i = 0; i < run->log_count; i++) {
        const struct log_summary *log = run->logs[i];
        int64_t pace = log->last_run_course.pace_seconds;
        join->pace_seconds = pace > join->pace_seconds ? pace : join->pace_seconds;
        join->ended_well |= !death && (log->finished_at > log->last_run_offset ||
                                       log->claimed_at > log->last_run_offset);
    }
    if (death && event_has_trait(death, TRAIT_STOP)) {
        join->stopped = death->time;
    }
}

bool join_evidence(struct join *join) {
    read_logs(join);
    list_ties(join);
    join_records(join);
    join_kernel_records(join);
    join_ranks(join);
    return !join->arena.failed;
}
