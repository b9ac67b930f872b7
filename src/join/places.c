/**
 * Who holds up whom, by stacks. A rank in a collective waits, and so does a large majority at any
 * one line, since a wait for a GPU shows wherever its result is needed. The rest are the culprits.
 */
#include "base/array.h"
#include "join/parts.h"

enum {
    /** Fewer at one line may as well be stuck on the same file or lock. */
    SMALLEST_CROWD = 3
};

struct observations {
    struct observation *items;
    size_t count;
};

static int compare_sources(const struct observation *a, const struct observation *b) {
    int order = compare_names(a->source.file, b->source.file);
    return order != 0 ? order : COMPARE(a->source.line, b->source.line);
}

static int compare_by_pid(const void *left, const void *right) {
    const struct observation *a = left;
    const struct observation *b = right;
    const int order[] = {COMPARE(a->pid, b->pid), compare_names(a->host, b->host),
                         COMPARE(a->rank, b->rank), compare_sources(a, b)};
    return first_difference(order, ARRAY_COUNT(order));
}

static int compare_by_rank(const void *left, const void *right) {
    const struct observation *a = left;
    const struct observation *b = right;
    return a->rank != b->rank ? COMPARE(a->rank, b->rank) : compare_by_pid(a, b);
}

/** py-spy shortens the paths that faulthandler gives whole. */
static const char *base_name(const char *path) {
    const char *slash = path ? strrchr(path, '/') : NULL;
    return slash ? slash + 1 : path;
}

static int compare_by_place(const void *left, const void *right) {
    const struct observation *a = left;
    const struct observation *b = right;
    const int order[] = {COMPARE(a->code.line, b->code.line),
                         compare_names(base_name(a->code.file), base_name(b->code.file)),
                         a->code.file ? 0 : compare_names(a->channel, b->channel)};
    return first_difference(order, ARRAY_COUNT(order));
}

static bool is_suspended(const struct observation *observation) {
    return observation->state == 'T';
}

static bool is_held_by_data(const struct observation *observation) {
    return observation->activity == ACTIVITY_AWAITS_LOADER ||
           observation->activity == ACTIVITY_LOADING;
}

static bool is_worker_or_launcher(const struct observation *observation) {
    return observation->activity == ACTIVITY_BUSY_WORKER ||
           observation->activity == ACTIVITY_IDLE_WORKER ||
           observation->activity == ACTIVITY_LAUNCHER;
}

/** Add what a later observation of the same process tells. */
static void merge(struct observation *into, const struct observation *later) {
    struct observation earlier = *into;
    const struct observation *stack = later->activity ? later : &earlier;
    const struct observation *state = later->state ? later : &earlier;
    *into = *stack;
    into->state = state->state;
    into->channel = state->channel;
    into->source = is_suspended(state) || !stack->activity ? state->source : stack->source;
    into->pid = later->pid > 0 ? later->pid : earlier.pid;
    into->parent = later->parent > 0 ? later->parent : earlier.parent;
    into->rank = later->rank >= 0 ? later->rank : earlier.rank;
    into->host = later->host ? later->host : earlier.host;
}

static bool is_same_process(const struct observation *a, const struct observation *b) {
    return a->pid > 0 && a->pid == b->pid && (!a->host || a->host == b->host) &&
           (a->rank < 0 || b->rank < 0 || a->rank == b->rank);
}

static bool is_same_rank(const struct observation *a, const struct observation *b) {
    return a->rank >= 0 && a->rank == b->rank;
}

static void merge_all(struct observations *all, int (*compare)(const void *, const void *),
                      bool (*is_same)(const struct observation *, const struct observation *)) {
    size_t kept = 0;
    array_sort(all->items, all->count, sizeof(struct observation), compare);
    for (size_t i = 0; i < all->count; i++) {
        if (kept > 0 && is_same(&all->items[kept - 1], &all->items[i])) {
            merge(&all->items[kept - 1], &all->items[i]);
        } else {
            all->items[kept++] = all->items[i];
        }
    }
    all->count = kept;
}

static int compare_with_parent(const void *item, const void *key) {
    const struct observation *a = item;
    const struct observation *child = key;
    return a->pid != child->parent ? COMPARE(a->pid, child->parent)
                                   : compare_names(a->host, child->host);
}

/** Among observations that are sorted by pid. */
static struct observation *find_parent(struct observations all, const struct observation *child) {
    size_t at = array_lower_bound(child, all.items, all.count, sizeof(*child), compare_with_parent);
    bool found = child->parent > 0 && at < all.count && all.items[at].pid == child->parent;
    return found ? &all.items[at] : NULL;
}

/** Let a process that waits for its loader stand where the worker that holds it up does. */
static void follow_loader_waits(struct observations all) {
    for (const struct observation *at = all.items; at < all.items + all.count; at++) {
        struct observation *parent = find_parent(all, at);
        bool holds_up = at->activity == ACTIVITY_BUSY_WORKER || is_suspended(at);
        if (parent && holds_up && parent->activity == ACTIVITY_AWAITS_LOADER && at->code.file) {
            parent->code = at->code;
            parent->source = at->source;
        }
    }
}

static struct observations keep_ranks(struct join *join, struct observations all) {
    struct observations ranks = {arena_alloc(&join->arena, all.count, sizeof(struct observation)),
                                 0};
    for (const struct observation *at = all.items; ranks.items && at < all.items + all.count;
         at++) {
        const struct observation *parent = find_parent(all, at);
        bool is_helper = is_worker_or_launcher(at) || (parent && is_same_rank(parent, at) &&
                                                       parent->activity != ACTIVITY_LAUNCHER);
        if (!is_helper && (at->rank >= 0 || at->is_own_code || at->activity > ACTIVITY_BUSY)) {
            ranks.items[ranks.count++] = *at;
        }
    }
    return ranks;
}

/** Where there are stacks, a process that has none says nothing unless it is suspended. */
static void prefer_stacks(struct observations *ranks) {
    bool has_stack = false;
    size_t kept = 0;
    for (size_t i = 0; i < ranks->count; i++) {
        has_stack |= ranks->items[i].activity != ACTIVITY_UNKNOWN;
    }
    for (size_t i = 0; i < ranks->count; i++) {
        if (!has_stack || ranks->items[i].activity || is_suspended(&ranks->items[i])) {
            ranks->items[kept++] = ranks->items[i];
        }
    }
    ranks->count = kept;
}

static struct observations gather_observations(struct join *join) {
    const struct dossier *dossier = join->dossier;
    struct observations all = {
        arena_alloc(&join->arena, dossier->observation_count, sizeof(struct observation)), 0};
    if (!all.items) {
        return all;
    }
    for (size_t i = 0; i < dossier->observation_count; i++) {
        if (is_of_last_moments(join, &dossier->observations[i].source)) {
            struct observation seen = dossier->observations[i];
            seen.rank = seen.rank < 0 && !join->job->several_nodes ? seen.local_rank : seen.rank;
            all.items[all.count++] = seen;
        }
    }
    merge_all(&all, compare_by_pid, is_same_process);
    follow_loader_waits(all);
    struct observations ranks = keep_ranks(join, all);
    merge_all(&ranks, compare_by_rank, is_same_rank);
    prefer_stacks(&ranks);
    return ranks;
}

static bool is_in_wait(const struct observation *observation) {
    return !is_suspended(observation) && observation->activity >= ACTIVITY_COLLECTIVE &&
           observation->activity <= ACTIVITY_DEVICE;
}

struct census {
    size_t suspended;
    size_t in_wait;
    bool has_peer_wait;
    /** One of those at the place that more than half share, and their number; or NULL and 0. */
    const struct observation *majority;
    size_t majority_count;
    /** Whether all are faulthandler's in a log, as any crash prints them. */
    bool may_be_crash;
};

static struct census take_census(struct observations ranks) {
    struct census census = {.may_be_crash = true};
    array_sort(ranks.items, ranks.count, sizeof(struct observation), compare_by_place);
    const struct observation *middle = &ranks.items[ranks.count / 2];
    for (const struct observation *at = ranks.items; at < ranks.items + ranks.count; at++) {
        census.suspended += is_suspended(at);
        census.in_wait += is_in_wait(at);
        census.has_peer_wait |= at->activity == ACTIVITY_PEER;
        census.majority_count += compare_by_place(at, middle) == 0;
        census.may_be_crash &= at->source.log && at->pid <= 0;
    }
    census.majority = 2 * census.majority_count > ranks.count ? middle : NULL;
    return census;
}

static bool is_with_majority(const struct census *census, const struct observation *observation) {
    return census->majority && compare_by_place(observation, census->majority) == 0;
}

static bool is_waiting(const struct census *census, const struct observation *observation) {
    bool is_crowd = census->in_wait == 0 || census->majority_count >= SMALLEST_CROWD;
    bool has_own_reason = is_held_by_data(observation) || is_suspended(observation);
    return is_in_wait(observation) ||
           (is_crowd && !has_own_reason && is_with_majority(census, observation));
}

static struct stance stance_of(const struct join *join, const struct observation *observation,
                               enum posture posture) {
    if (is_suspended(observation)) {
        posture = POSTURE_SUSPENDED;
    } else if (is_held_by_data(observation)) {
        posture = observation->activity == ACTIVITY_LOADING ? POSTURE_LOADING : POSTURE_UNFED;
    }
    int32_t rank = observation->rank;
    return (struct stance){
        .rank =
            rank >= 0 ? rank : find_by_pid(join, observation->pid, observation->host).origin.rank,
        .posture = posture,
        .operation = observation->operation,
        .sequence = UNKNOWN_NUMBER,
        .code = observation->code,
        .host = observation->host,
    };
}

static void set_stances(struct theory *theory, const struct join *join, struct observations ranks,
                        const struct census *census) {
    size_t waiting = 0;
    bool is_one_place = census->majority_count == ranks.count;
    for (size_t i = 0; i < ranks.count; i++) {
        waiting += is_waiting(census, &ranks.items[i]);
    }
    for (const struct observation *at = ranks.items; at < ranks.items + ranks.count; at++) {
        bool waits = is_in_wait(at) || (!is_one_place && is_waiting(census, at));
        struct stance stance = stance_of(join, at, waits ? POSTURE_WAITING : POSTURE_BUSY);
        /* The stages of a pipeline wait at different lines by design. */
        if (waiting == ranks.count && census->majority && !census->has_peer_wait &&
            !is_with_majority(census, at)) {
            stance.posture = at->operation ? POSTURE_ODD : POSTURE_STALLED;
        }
        stance.is_blamed = census->suspended > 0 && census->suspended < ranks.count
                               ? is_suspended(at)
                               : !is_one_place && waiting > 0 && stance.posture != POSTURE_WAITING;
        /* Once the others have timed out and gone, the one that they waited for stands alone. */
        stance.is_blamed |= ranks.count == 1 && at->activity && !is_in_wait(at) &&
                            stance.rank >= 0 && stance.rank == join->culprit && died_waiting(join);
        if (theory->count == 0 || (stance.is_blamed && !theory->focus.is_blamed)) {
            theory->focus = stance;
            theory->source = at->source;
        }
        theory->stances[theory->count++] = stance;
    }
}

struct theory theory_of_stacks(struct join *join) {
    struct observations ranks = gather_observations(join);
    struct theory theory = {.stances =
                                arena_alloc(&join->arena, ranks.count, sizeof(struct stance))};
    if (ranks.count == 0 || join->arena.failed) {
        return (struct theory){0};
    }
    struct census census = take_census(ranks);
    /* The sort below moves what the census points to. */
    struct observation majority = census.majority ? *census.majority : (struct observation){0};
    census.majority = census.majority ? &majority : NULL;
    array_sort(ranks.items, ranks.count, sizeof(struct observation), compare_by_rank);
    set_stances(&theory, join, ranks, &census);
    sort_stances(&theory);
    if (theory.focus.is_blamed && (!census.may_be_crash || (join->is_dead && census.in_wait > 0))) {
        theory.trigger = theory.focus.posture == POSTURE_ODD ? TRIGGER_MISMATCH : TRIGGER_STRAGGLER;
    } else if (!census.may_be_crash && theory.focus.code.file) {
        theory.trigger = TRIGGER_STANDSTILL;
    }
    return theory.trigger ? theory : (struct theory){0};
}
