/** What follows from another failure cannot be the answer. */
#include "verdict/passes.h"

/** A job that is told to stop raises all kinds of errors, but proof of why it was can come last. */
static void mark_after_stop(struct verdict *verdict) {
    const struct event *stop = NULL;
    for (struct ruling *at = NULL; (at = next_standing(verdict, at));) {
        const struct event *event = at->event;
        bool is_proof = event_role(event) == ROLE_CAUSE && !event_has_form(event, FORM_RAISED);
        if (event_is_stop(event)) {
            stop = event;
        } else if (stop && stop->log == event->log && !is_proof) {
            rule_on(at, FATE_CONSEQUENCE, "it came after the job was told to stop");
        }
    }
}

/** Whether one of the `others` explains it, and is not explained by it in turn. */
static bool is_explained(const struct rule *rule, const struct rule *const *others, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (rule_explains(others[i], rule) && !rule_explains(rule, others[i])) {
            return true;
        }
    }
    return false;
}

/** Apply the rulebook's `explains`, comparing each pair of rules once. */
static void mark_explained(struct verdict *verdict) {
    size_t rule_count = rulebook_rule_count(verdict->job->book);
    const struct rule **rules = arena_alloc(&verdict->arena, rule_count, sizeof(struct rule *));
    bool *explained = arena_alloc(&verdict->arena, rule_count, sizeof(bool));
    if (verdict->arena.failed) {
        return;
    }
    for (const struct ruling *at = NULL; (at = next_standing(verdict, at));) {
        rules[at->event->rule->index] = at->event->rule;
    }
    size_t count = 0;
    for (size_t i = 0; i < rule_count; i++) {
        if (rules[i]) {
            rules[count++] = rules[i];
        }
    }
    for (size_t i = 0; i < count; i++) {
        explained[rules[i]->index] = is_explained(rules[i], rules, count);
    }
    for (struct ruling *at = NULL; (at = next_standing(verdict, at));) {
        if (explained[at->event->rule->index]) {
            rule_on(at, FATE_CONSEQUENCE, "another finding explains it");
        }
    }
}

/** What has happened in one log so far. */
struct aftermath {
    const struct log_summary *log;
    /** A process exited of its own accord, with an error. */
    bool exited;
    /** The first symptom, or NULL. */
    const struct event *symptom;
};

static const char *find_precedent(const struct verdict *verdict, const struct event *event,
                                  const struct aftermath *after) {
    if (after->exited && event_has_trait(event, TRAIT_CANCEL)) {
        return "it cleaned up after a process that had already failed";
    }
    bool is_symptom = event_role(event) == ROLE_SYMPTOM;
    if ((is_symptom || event_is_generic(event)) && rank_ended(verdict, event->rank, ENDING_DIED)) {
        return "its process had already failed";
    }
    /* Another rank's own exception is news, even if it is printed after a bystander's. */
    bool maybe_same_process = after->symptom && (after->symptom->rank < 0 || event->rank < 0);
    if ((is_symptom && after->symptom) || (event_is_generic(event) && maybe_same_process)) {
        return "it came after an earlier failure";
    }
    return NULL;
}

static unsigned ending_of(const struct event *event) {
    if (event_role(event) == ROLE_SUMMARY) {
        /* In a rank's file, "the reader failed" is that rank's death, and no launcher's word. */
        bool is_own = log_rank(event->log) >= 0 && !event_has_trait(event, TRAIT_GENERIC);
        return ENDING_NAMED | (is_own ? ENDING_DIED : ENDING_REPORTED);
    }
    if (event_has_status(event) || event_is_clean_up(event)) {
        return ENDING_NAMED;
    }
    return ENDING_NAMED | ENDING_SPOKE | (event_proves_death(event) ? ENDING_DIED : 0U);
}

static void note_endings(struct verdict *verdict, const struct ruling *ruling) {
    /* What is explained, such as a victim's abort, must not make its explanation a consequence. */
    unsigned kept = ruling->fate == FATE_STANDING ? ~0U : ~(unsigned)ENDING_DIED;
    for (int32_t rank = UNKNOWN_NUMBER; (rank = event_next_rank(ruling->event, rank)) >= 0;) {
        verdict->endings[rank] |= (uint8_t)(ending_of(ruling->event) & kept);
    }
}

static void mark_aftermath(struct verdict *verdict) {
    struct aftermath after = {0};
    for (struct ruling *at = NULL; (at = next_involved(verdict, at));) {
        const struct event *event = at->event;
        after = event->log == after.log ? after : (struct aftermath){.log = event->log};
        const char *precedent = find_precedent(verdict, event, &after);
        if (at->fate == FATE_STANDING && precedent) {
            rule_on(at, FATE_CONSEQUENCE, precedent);
        }
        if (at->fate == FATE_STANDING) {
            after.symptom = event_role(event) == ROLE_SYMPTOM ? event : after.symptom;
            after.exited |= event->status.kind == STATUS_EXIT;
        }
        note_endings(verdict, at);
    }
}

void trace_consequences(struct verdict *verdict) {
    for (size_t i = 0; i < verdict->run->log_count; i++) {
        int32_t rank = log_rank(verdict->run->logs[i]);
        if (rank >= 0) {
            verdict->endings[rank] = ENDING_LOGGED;
        }
    }
    mark_after_stop(verdict);
    mark_explained(verdict);
    mark_aftermath(verdict);
}

int32_t first_silent_rank(const struct verdict *verdict, const struct event *event) {
    int32_t rank = event_next_rank(event, UNKNOWN_NUMBER);
    while (rank_ended(verdict, rank, ENDING_SPOKE)) {
        rank = event_next_rank(event, rank);
    }
    return rank;
}
