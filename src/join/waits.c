/**
 * Who waits for whom, by the flight recorders.
 *
 * A rank waits in its oldest unfinished call. It waits for the members of that group who have not
 * entered it, or for the other side of a send. A chain of such waits ends at the culprits: ranks
 * that are waited for, and wait for nobody. Failing those, the suspects are in turn the ranks that
 * show no wait at all, a group that is stuck among itself, and the odd rank of a circle of waits.
 */
#include "join/parts.h"

/** What is worked out for each of the roster's dumps. */
struct waiter {
    bool is_waiting;
    bool waits_for_another;
    /** Another rank has finished the collective that all have entered. */
    bool is_overtaken;
    /** A rank that waits for this one, or NULL. */
    const struct dump *awaited_by;
    /** How many wait in its group, itself included. */
    size_t company;
};

struct waits {
    struct join *join;
    const struct roster *roster;
    struct waiter *waiters;
    struct theory theory;
};

static const struct dump *dump_of(const struct waits *waits, const struct membership *membership) {
    return &waits->join->dossier->dumps[membership->dump];
}

static struct waiter *waiter_of(const struct waits *waits, const struct dump *dump) {
    return &waits->waiters[roster_find(waits->roster, dump->rank)];
}

static bool waits_here(const struct waits *waits, const struct membership *membership) {
    const struct dump *dump = dump_of(waits, membership);
    return dump->group == membership->group && dump->call.sequence > 0 &&
           waiter_of(waits, dump)->is_waiting;
}

static void follow_group(struct waits *waits, const struct membership *const *members,
                         size_t count) {
    int64_t least_entered = INT64_MAX;
    int64_t most_finished = 0;
    const struct dump *furthest = NULL;
    size_t company = 0;
    for (size_t i = 0; i < count; i++) {
        const struct dump *dump = dump_of(waits, members[i]);
        least_entered = members[i]->entered < least_entered ? members[i]->entered : least_entered;
        most_finished = members[i]->finished > most_finished ? members[i]->finished : most_finished;
        if (waits_here(waits, members[i])) {
            furthest = !furthest || dump->call.sequence > furthest->call.sequence ? dump : furthest;
            company++;
        }
    }
    for (size_t i = 0; furthest && i < count; i++) {
        const struct dump *dump = dump_of(waits, members[i]);
        struct waiter *waiter = waiter_of(waits, dump);
        waiter->awaited_by =
            members[i]->entered < furthest->call.sequence ? furthest : waiter->awaited_by;
        if (waits_here(waits, members[i])) {
            waiter->waits_for_another = least_entered < dump->call.sequence;
            waiter->is_overtaken = !waiter->waits_for_another && dump->is_unfinished &&
                                   most_finished >= dump->call.sequence;
            waiter->company = company;
        }
    }
}

/** A send and its receive that are both posted wait for nobody. */
static void follow_peer(struct waits *waits, size_t index) {
    const struct dump *dump = waits->roster->dumps[index];
    ptrdiff_t found = roster_find(waits->roster, dump->peer);
    const struct dump *peer = found >= 0 ? waits->roster->dumps[found] : NULL;
    bool is_met = peer && peer->is_unfinished && peer->peer == dump->rank &&
                  peer->call.operation != dump->call.operation;
    waits->waiters[index].waits_for_another = !is_met;
    waits->waiters[index].company = 1;
    if (peer && !is_met && !waits->waiters[found].awaited_by) {
        waits->waiters[found].awaited_by = dump;
    }
}

/** Gloo marks a call that timed out as finished, so after a timeout the last calls are waits. */
static bool follow_waits(struct waits *waits) {
    const struct roster *roster = waits->roster;
    bool timed_out = !roster->has_unfinished && died_waiting(waits->join);
    for (size_t i = 0; i < roster->count; i++) {
        waits->waiters[i].is_waiting = roster->dumps[i]->is_unfinished || timed_out;
    }
    for (size_t first = 0, end = 0; first < roster->membership_count; first = end) {
        end = roster_group_end(roster, first);
        follow_group(waits, roster->memberships + first, end - first);
    }
    bool any_waiting = false;
    for (size_t i = 0; i < roster->count; i++) {
        const struct dump *dump = roster->dumps[i];
        if (dump->is_unfinished && dump->call.sequence < 0) {
            follow_peer(waits, i);
        }
        waits->waiters[i].is_waiting = dump->is_unfinished || waits->waiters[i].waits_for_another;
        any_waiting |= waits->waiters[i].is_waiting;
    }
    return any_waiting;
}

static void blame(struct waits *waits, size_t index, enum posture posture,
                  const struct dump *call) {
    struct stance *stance = &waits->theory.stances[index];
    int32_t rank = stance->rank;
    *stance = stance_in_call(call, posture);
    stance->rank = rank;
    stance->is_blamed = true;
    if (!waits->theory.focus.is_blamed) {
        waits->theory.trigger = posture == POSTURE_ODD ? TRIGGER_MISMATCH : TRIGGER_STRAGGLER;
        waits->theory.focus = *stance;
        waits->theory.is_others_code = call->rank != rank;
        waits->theory.source = cite_dump(
            waits->join, index < waits->roster->count ? waits->roster->dumps[index] : call);
    }
    /* The line is that of the ranks who did make the call. */
    stance->code = call->rank == rank ? stance->code : NO_PLACE;
}

static void blame_ends_of_chains(struct waits *waits) {
    for (size_t i = 0; i < waits->roster->count; i++) {
        const struct waiter *waiter = &waits->waiters[i];
        if (waiter->awaited_by && !waiter->is_waiting) {
            blame(waits, i, POSTURE_ABSENT, waiter->awaited_by);
        } else if (waiter->is_overtaken) {
            blame(waits, i, POSTURE_STALLED, waits->roster->dumps[i]);
        }
    }
}

/** List the ranks that left no dump, unless they are so many that only a part was gathered. */
static void add_missing(struct waits *waits) {
    const struct roster *roster = waits->roster;
    struct theory *theory = &waits->theory;
    struct aside *aside = &waits->join->asides[ASIDE_MISSING_DUMP];
    for (int32_t rank = 0; rank < roster->world_size && !roster->has_damage; rank++) {
        if (roster_find(roster, rank) < 0) {
            aside->source.line = aside->count++ == 0 ? rank : aside->source.line;
            if (theory->count < 2 * roster->count) {
                theory->stances[theory->count++] = (struct stance){
                    rank, POSTURE_SILENT, .sequence = UNKNOWN_NUMBER, .code = NO_PLACE};
            }
        }
    }
    theory->count = aside->count < (int64_t)roster->count ? theory->count : roster->count;
}

/** All who show a wait have joined it, so what holds them up is among the rest. */
static void blame_those_unseen(struct waits *waits, const struct dump *waiter) {
    size_t unseen = 0;
    for (size_t i = 0; i < waits->theory.count; i++) {
        unseen += i >= waits->roster->count || !waits->waiters[i].is_waiting;
    }
    for (size_t i = 0; 2 * unseen < waits->theory.count && i < waits->theory.count; i++) {
        if (i >= waits->roster->count) {
            blame(waits, i, POSTURE_SILENT, waiter);
        } else if (!waits->waiters[i].is_waiting && !waits->roster->dumps[i]->call.operation) {
            blame(waits, i, POSTURE_ABSENT, waiter);
        }
    }
}

static void blame_stuck_group(struct waits *waits) {
    for (size_t i = 0; i < waits->roster->count; i++) {
        if (waits->waiters[i].awaited_by && !waits->waiters[i].waits_for_another) {
            blame(waits, i, POSTURE_STALLED, waits->roster->dumps[i]);
        }
    }
}

/** Every rank that is waited for waits itself. The odd ones have the least company. */
static void blame_circle(struct waits *waits) {
    size_t least = SIZE_MAX;
    size_t most = 0;
    for (size_t i = 0; i < waits->roster->count; i++) {
        const struct waiter *waiter = &waits->waiters[i];
        least = waiter->awaited_by && waiter->company < least ? waiter->company : least;
        most = waiter->awaited_by && waiter->company > most ? waiter->company : most;
    }
    waits->theory.trigger = most > 0 ? TRIGGER_MISMATCH : waits->theory.trigger;
    for (size_t i = 0; least < most && i < waits->roster->count; i++) {
        if (waits->waiters[i].awaited_by && waits->waiters[i].company == least) {
            blame(waits, i, POSTURE_ODD, waits->roster->dumps[i]);
        }
    }
}

static void blame_by_turns(struct waits *waits, const struct dump *waiter) {
    const struct stance *focus = &waits->theory.focus;
    blame_ends_of_chains(waits);
    if (!focus->is_blamed && !waits->roster->has_damage) {
        blame_those_unseen(waits, waiter);
    }
    bool is_whole =
        !waits->roster->has_damage && waits->join->asides[ASIDE_MISSING_DUMP].count == 0;
    if (!focus->is_blamed && is_whole) {
        blame_stuck_group(waits);
    }
    if (!focus->is_blamed && is_whole) {
        blame_circle(waits);
    }
}

struct theory theory_of_waits(struct join *join, const struct roster *roster) {
    struct waits waits = {
        .join = join,
        .roster = roster,
        .waiters = arena_alloc(&join->arena, roster->count, sizeof(struct waiter)),
        .theory.stances = arena_alloc(&join->arena, 2 * roster->count, sizeof(struct stance)),
    };
    if (join->arena.failed || !follow_waits(&waits)) {
        return (struct theory){0};
    }
    const struct dump *waiter = NULL;
    for (size_t i = 0; i < roster->count; i++) {
        bool is_waiting = waits.waiters[i].is_waiting;
        waiter = !waiter && is_waiting ? roster->dumps[i] : waiter;
        waits.theory.stances[waits.theory.count++] =
            is_waiting ? stance_in_call(roster->dumps[i], POSTURE_WAITING)
                       : (struct stance){roster->dumps[i]->rank, POSTURE_BUSY,
                                         .sequence = UNKNOWN_NUMBER, .code = NO_PLACE};
    }
    if (waiter) {
        waits.theory.trigger = TRIGGER_STANDSTILL;
        waits.theory.focus = stance_in_call(waiter, POSTURE_WAITING);
        waits.theory.source = cite_dump(join, waiter);
        add_missing(&waits);
        blame_by_turns(&waits, waiter);
    }
    sort_stances(&waits.theory);
    return waits.theory;
}
