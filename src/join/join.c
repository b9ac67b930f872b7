#include "base/array.h"
#include "join/parts.h"

#include <stdlib.h>

enum {
    /** Logs count whole seconds, so a shorter standstill cannot be told from work. */
    SHORTEST_STANDSTILL = 2,
};

static int compare_stances(const void *left, const void *right) {
    return COMPARE(((const struct stance *)left)->rank, ((const struct stance *)right)->rank);
}

void sort_stances(struct theory *theory) {
    array_sort(theory->stances, theory->count, sizeof(struct stance), compare_stances);
}

/** A stack says what an absent rank did instead; or that it did wait, in an unrecorded call. */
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

static bool is_stuck(const struct join *join, const struct roster *roster) {
    return join->is_dead || (roster->has_unfinished && !join->ended_well);
}

static struct standoff make_standoff(const struct event *event, const struct theory *theory) {
    struct standoff standoff = {event, theory->stances, event ? theory->count : 0, NULL};
    for (size_t i = 0; i < standoff.count && !standoff.culprit; i++) {
        const struct stance *stance = &theory->stances[i];
        standoff.culprit = stance->is_blamed && stance->rank == theory->focus.rank ? stance : NULL;
    }
    return standoff;
}

static void join_ranks(struct join *join) {
    struct roster roster = gather_dumps(join);
    bool is_final = false;
    struct theory theory = theory_of_mismatch(join, &roster, &is_final);
    if (theory.trigger && !(is_final && is_stuck(join, &roster))) {
        theory.trigger = TRIGGER_SURVIVED_MISMATCH;
        join_add_theory(join, &theory);
        theory = (struct theory){0};
    }
    if (!theory.trigger && !join->ended_well) {
        theory = theory_of_hang(join, &roster);
    }
    join->standoff = make_standoff(theory.trigger ? join_add_theory(join, &theory) : NULL, &theory);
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
