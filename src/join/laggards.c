/** NCCL's RAS finds ranks behind in any busy job. It is a hang once the counts stand still. */
#include "base/array.h"
#include "join/parts.h"

static int compare_findings(const struct laggard *a, const struct laggard *b) {
    const int order[] = {
        COMPARE(a->pid, b->pid),
        COMPARE(a->rank, b->rank),
        COMPARE((uintptr_t)a->communicator, (uintptr_t)b->communicator),
        COMPARE((uintptr_t)a->operation, (uintptr_t)b->operation),
        COMPARE(a->launched, b->launched),
    };
    return first_difference(order, ARRAY_COUNT(order));
}

static int compare_laggards(const void *left, const void *right) {
    const struct laggard *a = left;
    const struct laggard *b = right;
    int order = compare_findings(a, b);
    return order != 0 ? order : COMPARE(a->query, b->query);
}

/** Keep what the last query found and an earlier one too, or what needs no second query. */
static size_t keep_lasting(struct join *join, struct laggard *all) {
    const struct dossier *dossier = join->dossier;
    bool is_single = dossier->query_count == 1;
    size_t count = dossier->laggard_count;
    memcpy(all, dossier->laggards, count * sizeof(*all));
    array_sort(all, count, sizeof(*all), compare_laggards);
    size_t kept = 0;
    struct laggard before = {.query = SIZE_MAX};
    for (size_t i = 0; i < count; i++) {
        struct laggard laggard = all[i];
        bool recurs = before.query < laggard.query && compare_findings(&before, &laggard) == 0;
        if (laggard.query == dossier->query_count &&
            (recurs || laggard.is_unreachable || (is_single && died_waiting(join)))) {
            all[kept++] = laggard;
        } else if (is_single) {
            join_set_aside(join, ASIDE_SINGLE_QUERY, laggard.source);
        }
        before = laggard;
    }
    return kept;
}

static struct stance stance_of(const struct join *join, const struct laggard *laggard) {
    struct identity identity = find_by_pid(join, laggard->pid, NULL);
    return (struct stance){
        .rank = laggard->is_world && laggard->rank >= 0 ? laggard->rank : identity.origin.rank,
        .posture = laggard->is_unreachable ? POSTURE_SILENT : POSTURE_ABSENT,
        .is_blamed = laggard->rank >= 0 || laggard->pid > 0,
        .operation = laggard->operation,
        .sequence = laggard->is_unreachable ? UNKNOWN_NUMBER : laggard->launched + 1,
        .code = NO_PLACE,
        .host = identity.host,
    };
}

/** How much speaks against the process of `all[first]`. Its findings end at `*end`. */
static size_t weigh(const struct laggard *all, size_t count, size_t first, size_t *end) {
    const struct laggard *laggard = &all[first];
    for (*end = first + 1; *end < count && laggard->pid > 0 && all[*end].pid == laggard->pid;) {
        ++*end;
    }
    if (laggard->is_unreachable) {
        return count + 1;
    }
    /* A rank that waits for the culprit in one communicator is behind in the others only. */
    return laggard->pid > 0 ? *end - first : 0;
}

struct theory theory_of_laggards(struct join *join) {
    size_t count = join->dossier->laggard_count;
    struct laggard *all = arena_alloc(&join->arena, count, sizeof(*all));
    struct theory theory = {.stances = arena_alloc(&join->arena, count, sizeof(struct stance))};
    count = count > 0 && !join->arena.failed ? keep_lasting(join, all) : 0;
    size_t most = 0;
    for (size_t first = 0, end = 0; first < count; first = end) {
        size_t weight = weigh(all, count, first, &end);
        most = weight > most ? weight : most;
    }
    for (size_t first = 0, end = 0; first < count; first = end) {
        if (weigh(all, count, first, &end) < most) {
            continue;
        }
        struct stance stance = stance_of(join, &all[first]);
        if (!theory.trigger || (theory.focus.rank < 0 && stance.rank >= 0)) {
            theory.trigger = stance.is_blamed ? TRIGGER_STRAGGLER : TRIGGER_STANDSTILL;
            theory.trigger = all[first].is_unreachable ? TRIGGER_UNREACHABLE : theory.trigger;
            theory.focus = stance;
            theory.source = all[first].source;
        }
        theory.stances[theory.count++] = stance;
    }
    sort_stances(&theory);
    return theory;
}
