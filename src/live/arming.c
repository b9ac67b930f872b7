#include "live/arming.h"

/** A crash may take this long to end its process, or to be read after it has. */
#define CRASH_LAG_MS 5000

enum proof {
    PROOF_NONE,
    /** It may be a quotation, or the end of a process that the others do not need. */
    PROOF_WEAK,
    PROOF_SURE,
};

/** What is known besides the event in hand. */
struct setting {
    /** Whether the job's processes can be seen, and one that may be a rank has just ended. */
    bool is_in_sight;
    bool has_lost_peer;
    /** Whether an error stands before it, and one that tells of more than another's end. */
    bool has_error;
    bool has_own_error;
    /** Whether a process died of an uncaught exception of its own. */
    bool died_of_exception;
    /** Whether a launcher that may start its workers again has reported a loss. */
    bool may_restart;
};

/** A launcher's or scheduler's word on how a process ended. */
static bool is_report(const struct event *event) {
    return event_has_status(event) && event->finder && event->finder->role == ROLE_SUMMARY &&
           (event->finder->fatal || !event_has_form(event, FORM_RAISED));
}

/** Whether its line or its log's name says which rank printed it. */
static bool is_from_rank(const struct event *event) {
    return origin_has_number(event->origin) || (event->log && log_rank(event->log) >= 0);
}

static bool is_uncaught(const struct event *event) {
    return event_has_form(event, FORM_ENTRY) && !event_has_form(event, FORM_LOGGED);
}

/** Such a launcher has seen the loss: it starts the workers again, or says that it gives up. */
static bool is_left_to_launcher(const struct event *event, struct setting setting) {
    bool may_restart = setting.may_restart || (event->log && event->log->attempt != UNKNOWN_NUMBER);
    return may_restart && !setting.has_own_error &&
           (event_role(event) == ROLE_FALLOUT || is_report(event));
}

static bool may_count(const struct ruling *ruling, const struct arming *arming) {
    const struct event *event = ruling->event;
    /* Once armed we watch for work ourselves: the model takes "waiting at step 9" for some. */
    bool is_watched = arming->is_armed && event->serial <= arming->seen;
    /* A healthy job sends SIGTERM to its own loader workers. */
    bool is_routine = event_is_clean_up(event) && !is_report(event);
    return ruling_is_involved(ruling) && event->serial > arming->outlived && !event->recurs &&
           !is_routine &&
           !event_has_form(event, FORM_WARNING | FORM_SIDE_THREAD | FORM_AMID_TEXT) &&
           (is_watched || !life_shows_work(event->life_after));
}

/** A script may let a task exit with any code, so a report of one needs an error of the task's. */
static enum proof proof_in_report(const struct event *event, struct setting setting) {
    bool suffices =
        event_has_form(event, FORM_FATAL) || setting.has_error || event->status.kind != STATUS_EXIT;
    return suffices ? PROOF_SURE : PROOF_NONE;
}

/** A job of one process ends by itself, so it matters only if it was one of several. */
static enum proof proof_in_exception(const struct event *event, struct setting setting) {
    if (!setting.is_in_sight) {
        return is_from_rank(event) ? PROOF_SURE : PROOF_NONE;
    }
    if (!setting.has_lost_peer) {
        return PROOF_NONE;
    }
    return is_from_rank(event) ? PROOF_SURE : PROOF_WEAK;
}

static enum proof proof_in_fatal(const struct event *event, struct setting setting) {
    /* A crash does not tell whether it was a rank's or a sandbox's. */
    if (event_is_crash(event)) {
        return setting.has_lost_peer || !setting.is_in_sight ? PROOF_SURE : PROOF_NONE;
    }
    if (is_from_rank(event) || event_has_form(event, FORM_ENTRY) ||
        event_role(event) != ROLE_CAUSE) {
        return PROOF_SURE;
    }
    /* What a process prints while it dies of an exception proves no more than the exception. */
    return setting.died_of_exception ? PROOF_NONE : PROOF_WEAK;
}

static enum proof proof_in(const struct event *event, struct setting setting) {
    if (is_left_to_launcher(event, setting)) {
        return PROOF_NONE;
    }
    if (is_report(event)) {
        return proof_in_report(event, setting);
    }
    if (event_has_form(event, FORM_FATAL)) {
        return proof_in_fatal(event, setting);
    }
    return is_uncaught(event) ? proof_in_exception(event, setting) : PROOF_NONE;
}

static struct setting find_setting(const struct arming *arming, const struct sighting *sighting) {
    const struct vitals *vitals = &sighting->vitals;
    int64_t since = (arming->is_armed ? arming->armed_at : sighting->time) - CRASH_LAG_MS;
    struct setting setting = {
        .is_in_sight = vitals->is_known,
        .has_lost_peer = vitals->has_lost_peer && vitals->lost_peer_at >= since,
    };
    for (const struct ruling *at = sighting->verdict->rulings; at < sighting->verdict->end; at++) {
        if (may_count(at, arming)) {
            setting.died_of_exception |=
                is_uncaught(at->event) && event_role(at->event) == ROLE_CAUSE;
            setting.may_restart |= event_has_form(at->event, FORM_MAY_RESTART);
        }
    }
    return setting;
}

static enum proof find_proof(const struct arming *arming, const struct sighting *sighting) {
    const struct verdict *verdict = sighting->verdict;
    struct setting setting = find_setting(arming, sighting);
    enum proof best = PROOF_NONE;
    for (const struct ruling *at = verdict->rulings; at < verdict->end; at++) {
        if (may_count(at, arming)) {
            enum proof proof = proof_in(at->event, setting);
            best = proof > best ? proof : best;
            bool is_error = event_role(at->event) != ROLE_SUMMARY && !event_has_status(at->event);
            setting.has_error |= is_error;
            setting.has_own_error |= is_error && event_role(at->event) != ROLE_FALLOUT;
        }
    }
    return best;
}

/** Ranks that wait in a collective spin, so to compute proves nothing against a sure death. */
static bool shows_life(const struct arming *arming, const struct sighting *sighting,
                       enum proof proof) {
    const struct vitals *vitals = &sighting->vitals;
    bool has_newcomer = vitals->computes && vitals->computer_born_at > arming->armed_at;
    return sighting->beats.news || vitals->writes || has_newcomer ||
           (vitals->computes && proof == PROOF_WEAK);
}

void arming_forget(struct arming *arming) {
    arming->outlived = arming->seen;
    arming->is_armed = false;
}

static void watch_for_life(struct arming *arming, const struct sighting *sighting) {
    if (!shows_life(arming, sighting, find_proof(arming, sighting))) {
        return;
    }
    arming->mark++;
    arming->signs_of_life++;
    arming->work_lines += sighting->beats.work_lines;
    bool has_lasted =
        arming->signs_of_life >= WORK_LINES && sighting->time - arming->armed_at > arming->grace;
    if (arming->work_lines >= WORK_LINES || has_lasted) {
        /* A failure that came with this look may have come after the work. */
        arming_forget(arming);
    }
}

uint64_t arming_look(struct arming *arming, const struct sighting *sighting) {
    if (arming->is_armed) {
        watch_for_life(arming, sighting);
    }
    bool stands = find_proof(arming, sighting) != PROOF_NONE;
    if (stands && !arming->is_armed) {
        arming->mark++;
        arming->armed_at = sighting->time;
        arming->work_lines = arming->signs_of_life = 0;
    }
    arming->is_armed = stands;
    for (const struct ruling *at = sighting->verdict->rulings; at < sighting->verdict->end; at++) {
        arming->seen = at->event->serial > arming->seen ? at->event->serial : arming->seen;
    }
    return stands ? arming->mark : 0;
}
