#include "model/ranks.h"

enum {
    /** No node runs more processes of one job. */
    LOCAL_RANKS = 256,
    /** In a map: the logs give this local rank more than one global rank. */
    AMBIGUOUS = -2,
};

struct rank_map {
    int32_t global[LOCAL_RANKS];
    /** Whether any local rank differs from its global one. */
    bool several_nodes;
};

static struct origin origin_of(const struct event *event) {
    bool log_has_number = event->log && origin_has_number(event->log->origin);
    return log_has_number && !origin_has_rank(event->origin) ? event->log->origin : event->origin;
}

static void learn_map(struct rank_map *map, struct event_range range) {
    map->several_nodes = false;
    for (size_t i = 0; i < LOCAL_RANKS; i++) {
        map->global[i] = UNKNOWN_NUMBER;
    }
    for (struct event **event = range.begin; event < range.end; event++) {
        struct origin origin = (*event)->origin;
        if (origin.rank >= 0 && origin.local_rank >= 0 && origin.local_rank < LOCAL_RANKS) {
            int32_t *global = &map->global[origin.local_rank];
            *global = *global == UNKNOWN_NUMBER || *global == origin.rank ? origin.rank : AMBIGUOUS;
            map->several_nodes = map->several_nodes || origin.rank != origin.local_rank;
        }
    }
}

static int32_t global_rank(int32_t local_rank, const struct rank_map *log,
                           const struct rank_map *job) {
    if (local_rank < LOCAL_RANKS && log->global[local_rank] >= 0) {
        return log->global[local_rank];
    }
    return job->several_nodes ? UNKNOWN_NUMBER : local_rank;
}

/** A task that starts a launcher holds many ranks; only without one is it a rank itself. */
static bool tasks_are_ranks(const struct job_model *job) {
    for (size_t i = 0; i < job->event_count; i++) {
        struct origin origin = origin_of(job->events[i]);
        if (origin.local_rank >= 0 ||
            (origin.rank >= 0 && origin.task >= 0 && origin.rank != origin.task)) {
            return false;
        }
    }
    return true;
}

static void count_rank(struct job_model *job, int32_t rank) {
    job->rank_count = rank < job->rank_count ? job->rank_count : rank + 1;
}

static void count_ranks(struct job_model *job) {
    for (size_t i = 0; i < job->log_count; i++) {
        count_rank(job, log_rank(job->logs[i]));
    }
    for (size_t i = 0; i < job->event_count; i++) {
        for (int32_t rank = UNKNOWN_NUMBER; (rank = event_next_rank(job->events[i], rank)) >= 0;) {
            count_rank(job, rank);
        }
    }
}

void resolve_ranks(struct job_model *job) {
    struct rank_map job_map;
    struct rank_map log_map;
    bool by_task = tasks_are_ranks(job);
    learn_map(&job_map, (struct event_range){job->events, job->events + job->event_count});
    job->several_nodes = job_map.several_nodes;
    for (struct event_range range = {0}; next_log_events(job, &range);) {
        learn_map(&log_map, range);
        for (struct event **event = range.begin; event < range.end; event++) {
            struct origin origin = origin_of(*event);
            (*event)->rank = origin.rank;
            if (origin.rank < 0 && origin.local_rank >= 0) {
                (*event)->rank = global_rank(origin.local_rank, &log_map, &job_map);
            } else if (origin.rank < 0 && by_task) {
                (*event)->rank = origin.task;
            }
        }
    }
    count_ranks(job);
}
