/** The rank that failed first. */
#include "verdict/passes.h"

static void blame(struct verdict *verdict, int32_t rank, const char *reason) {
    if (verdict->rank == UNKNOWN_NUMBER && rank >= 0) {
        verdict->rank = rank;
        verdict->rank_reason = reason;
    }
}

/** The one rank whose last collective is behind that of every other that tells its own. */
static int32_t lagging_rank(const struct verdict *verdict) {
    const struct event *lowest = NULL;
    for (const struct ruling *at = NULL; (at = next_involved(verdict, at));) {
        if (at->event->sequence >= 0 && (!lowest || at->event->sequence < lowest->sequence)) {
            lowest = at->event;
        }
    }
    bool any_ahead = false;
    for (const struct ruling *at = NULL; lowest && (at = next_involved(verdict, at));) {
        const struct event *event = at->event;
        bool is_another = event->rank != lowest->rank || event_next_rank(event, event->rank) >= 0;
        if (is_another && event->sequence == lowest->sequence) {
            return UNKNOWN_NUMBER;
        }
        any_ahead |= is_another && event->sequence >= 0;
    }
    return any_ahead ? lowest->rank : UNKNOWN_NUMBER;
}

/** The one rank of several whose ending has none of these bits, if all the others' have. */
static int32_t only_rank_without(const struct verdict *verdict, unsigned endings) {
    const struct job_model *job = verdict->job;
    int64_t size = job->world_size > job->rank_count ? job->world_size : job->rank_count;
    int32_t found = UNKNOWN_NUMBER;
    for (int32_t rank = 0; size > 1 && rank < size; rank++) {
        if (!rank_ended(verdict, rank, endings)) {
            if (found != UNKNOWN_NUMBER) {
                return UNKNOWN_NUMBER;
            }
            found = rank;
        }
    }
    return found;
}

static void blame_reported_rank(struct verdict *verdict) {
    for (const struct ruling *at = NULL; (at = next_involved(verdict, at));) {
        /* A report of a crash goes to the rule for its signal; one of SIGTERM is only clean-up. */
        if (event_role(at->event) == ROLE_SUMMARY || event_role(at->event) == ROLE_SYMPTOM) {
            blame(verdict, first_silent_rank(verdict, at->event),
                  "the launcher reports that it died first");
        }
    }
}

/** The ranks that time out, or lose a peer, are not to blame. */
static void blame_for_wait(struct verdict *verdict) {
    for (const struct ruling *at = NULL; (at = next_involved(verdict, at));) {
        blame(verdict, at->event->peer_rank, "another rank says that it waited for this one");
    }
    blame(verdict, lagging_rank(verdict), "its last collective is behind the others'");
    int32_t silent = only_rank_without(verdict, ENDING_SPOKE);
    /* A gap in the numbers of the logs at hand shows only that one of them is missing. */
    if (silent < verdict->job->world_size ||
        rank_ended(verdict, silent, ENDING_LOGGED | ENDING_NAMED)) {
        blame(verdict, silent, "it alone reported nothing");
    }
}

static void blame_for_failure(struct verdict *verdict) {
    static const char named[] = "the line, its prefix or its file names it";
    const struct event *chosen = verdict->chosen->event;
    /* Of the ranks that a launcher reports alike, those with an error of their own were victims. */
    blame(verdict, first_silent_rank(verdict, chosen), named);
    blame(verdict, chosen->rank, named);
    for (const struct ruling *at = NULL; (at = next_involved(verdict, at));) {
        if (at->event->rule->cause == chosen->rule->cause) {
            blame(verdict, at->event->rank, "the same failure is reported for it");
        }
    }
    blame_reported_rank(verdict);
}

/** A launcher stops the others when one rank has died. */
static void blame_for_clean_up(struct verdict *verdict) {
    const struct event *chosen = verdict->chosen->event;
    blame_reported_rank(verdict);
    int32_t unstopped = only_rank_without(verdict, ENDING_NAMED);
    if (rank_ended(verdict, unstopped, ENDING_LOGGED)) {
        blame(verdict, unstopped, "its log alone ends without the signal");
    }
    verdict->silent_rank = verdict->rank >= 0;
    if (event_has_status(chosen) && origin_has_number(chosen->origin)) {
        blame(verdict, chosen->rank, "the launcher reports that it died first");
    }
}

static void blame_for_standoff(struct verdict *verdict) {
    const struct stance *culprit = verdict->job->standoff.culprit;
    bool is_guess = culprit && stance_is_vague(culprit);
    blame(verdict, verdict->chosen->event->rank,
          is_guess ? "it alone is not seen to wait"
                   : "the dumps or stacks show that it held up the others");
    if (is_guess && verdict->confidence == CONFIDENCE_HIGH) {
        verdict->confidence = CONFIDENCE_MEDIUM;
    }
}

void name_culprit(struct verdict *verdict) {
    const struct event *chosen = verdict->chosen->event;
    bool is_wait = event_has_trait(chosen, TRAIT_BYSTANDER);
    if (chosen == verdict->job->standoff.event) {
        blame_for_standoff(verdict);
    } else if (event_is_clean_up(chosen)) {
        blame_for_clean_up(verdict);
    } else if (!event_has_trait(chosen, TRAIT_STOP)) {
        if (is_wait) {
            blame_for_wait(verdict);
        } else {
            blame_for_failure(verdict);
        }
        verdict->silent_rank = (is_wait || event_has_status(chosen)) &&
                               !rank_ended(verdict, verdict->rank, ENDING_SPOKE);
    }
}
