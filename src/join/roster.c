/** Which dumps are the last run's: their default names are shared by all of a user's jobs. */
#include "base/array.h"
#include "evidence/retell.h"
#include "join/parts.h"

static const struct dump *find_newest(const struct join *join) {
    const struct dump *newest = NULL;
    for (size_t i = 0; i < join->dossier->dump_count; i++) {
        const struct dump *dump = &join->dossier->dumps[i];
        if (!dump->is_damaged && is_of_last_moments(join, &dump->source) &&
            (!newest || dump->last_call.seconds > newest->last_call.seconds)) {
            newest = dump;
        }
    }
    return newest;
}

static bool is_stale(const struct join *join, const struct dump *dump, const struct dump *newest) {
    bool has_other_size = newest->world_size > 0 &&
                          (dump->rank >= newest->world_size ||
                           (dump->world_size > 0 && dump->world_size != newest->world_size));
    bool ended_before = dump->last_call.known && newest->settled.known &&
                        moment_between(dump->last_call, newest->settled) > CLOCK_SLACK;
    /* A dump's clock is UTC. Only a near match can show that the log's is another. */
    int64_t soon = CLOCK_SLACK + LATE_PAUSES * join->pace_seconds;
    bool has_end = join->death && join->death->time.known;
    bool is_in_time = may_be_at_end(join, newest->last_call, soon, true) ||
                      (!has_end && may_be_at_end(join, newest->last_call, ANY_TIME_LATER, false));
    return has_other_size || ended_before || !is_in_time;
}

/** Of two dumps of one rank the newer comes first; a retelling in a log has no time. */
static int compare_dumps(const void *left, const void *right) {
    const struct dump *a = *(const struct dump *const *)left;
    const struct dump *b = *(const struct dump *const *)right;
    const int order[] = {COMPARE(a->rank, b->rank),
                         COMPARE(b->last_call.seconds, a->last_call.seconds), COMPARE(b, a)};
    return first_difference(order, ARRAY_COUNT(order));
}

static int compare_memberships(const void *left, const void *right) {
    const struct membership *a = *(const struct membership *const *)left;
    const struct membership *b = *(const struct membership *const *)right;
    return a->group == b->group ? COMPARE(a->dump, b->dump) : strcmp(a->group, b->group);
}

static void list_dumps(struct join *join, struct roster *roster, const struct dump *newest) {
    const struct dossier *dossier = join->dossier;
    size_t count = 0;
    for (const struct dump *at = dossier->dumps; at < dossier->dumps + dossier->dump_count; at++) {
        if (at->is_damaged || at->rank < 0) {
            roster->has_damage = true;
            if (!at->is_damaged) {
                join_set_aside(join, ASIDE_UNRANKED_DUMP, at->source);
            }
        } else if (is_of_last_moments(join, &at->source) && is_stale(join, at, newest)) {
            join_set_aside(join, ASIDE_STALE_DUMP, at->source);
        } else if (is_of_last_moments(join, &at->source)) {
            roster->dumps[count++] = at;
        }
    }
    array_sort((void *)roster->dumps, count, sizeof(struct dump *), compare_dumps);
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || roster->dumps[i]->rank != roster->dumps[roster->count - 1]->rank) {
            roster->has_unfinished |= roster->dumps[i]->is_unfinished;
            roster->dumps[roster->count++] = roster->dumps[i];
        }
    }
}

/** Each rank of the world is looked for, so a size that no job can have is taken for none. */
static int64_t world_size_of(const struct join *join, const struct dump *newest) {
    int64_t size = newest->world_size > 0 ? newest->world_size : join->job->world_size;
    return size <= LIMIT_RANK + 1 ? size : UNKNOWN_NUMBER;
}

struct roster gather_dumps(struct join *join) {
    const struct dossier *dossier = join->dossier;
    const struct dump *newest = find_newest(join);
    struct roster roster = {
        .dumps = arena_alloc(&join->arena, dossier->dump_count, sizeof(struct dump *)),
        .memberships =
            arena_alloc(&join->arena, dossier->membership_count, sizeof(struct membership *)),
    };
    if (!newest || join->arena.failed) {
        return roster;
    }
    list_dumps(join, &roster, newest);
    roster.world_size = world_size_of(join, newest);
    for (size_t i = 0; i < dossier->membership_count; i++) {
        const struct dump *dump = &dossier->dumps[dossier->memberships[i].dump];
        ptrdiff_t index = roster_find(&roster, dump->rank);
        if (index >= 0 && roster.dumps[index] == dump) {
            roster.memberships[roster.membership_count++] = &dossier->memberships[i];
        }
    }
    array_sort((void *)roster.memberships, roster.membership_count, sizeof(struct membership *),
               compare_memberships);
    for (size_t i = 0; !newest->call.operation && i < roster.count; i++) {
        join_set_aside(join, ASIDE_EMPTY_DUMP, roster.dumps[i]->source);
    }
    return roster;
}

size_t roster_group_end(const struct roster *roster, size_t first) {
    size_t end = first;
    while (end < roster->membership_count &&
           roster->memberships[end]->group == roster->memberships[first]->group) {
        end++;
    }
    return end;
}

static int compare_with_rank(const void *dump, const void *rank) {
    return COMPARE((*(const struct dump *const *)dump)->rank, *(const int32_t *)rank);
}

ptrdiff_t roster_find(const struct roster *roster, int32_t rank) {
    size_t at = array_lower_bound(&rank, (const void *)roster->dumps, roster->count,
                                  sizeof(struct dump *), compare_with_rank);
    return at < roster->count && roster->dumps[at]->rank == rank ? (ptrdiff_t)at : -1;
}

struct citation cite_dump(struct join *join, const struct dump *dump) {
    struct citation source = dump->source;
    if (!source.text) {
        struct buffer text = {0};
        retell_dump(&text, dump);
        source.text = arena_take(&join->arena, &text);
    }
    return source;
}

struct stance stance_in_call(const struct dump *dump, enum posture posture) {
    return (struct stance){
        .rank = dump->rank,
        .posture = posture,
        .operation = dump->call.operation,
        .sequence = dump->call.operation ? dump->call.sequence : UNKNOWN_NUMBER,
        .group = dump->label,
        .code = dump->call.code,
    };
}
