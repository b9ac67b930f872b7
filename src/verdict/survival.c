/** Did the job die of it, or go on? One table decides, by how it was printed and what followed. */
#include "base/array.h"
#include "verdict/passes.h"

enum gravity {
    /** A warning, a clue, or the end of a side thread. */
    GRAVITY_NOTICE,
    /** A traceback that a logger announced, or that starts below the entry point. */
    GRAVITY_CAUGHT,
    /** A message with no traceback, of an error that programs often get round; or of any other. */
    GRAVITY_ROUTINE,
    GRAVITY_GRAVE,
    GRAVITY_DEATH,
    GRAVITIES,
};

enum sequel {
    SEQUEL_NOTHING,
    /** The job says something that a living one would, but so may its script or its clean-up. */
    SEQUEL_WORD,
    /** The circumstances show that it was not this which ended the job. */
    SEQUEL_ALIBI,
    /** Work, but no more than a buffer may have held back. */
    SEQUEL_WORK,
    SEQUEL_LIFE,
    SEQUELS,
};

/* clang-format off */
static const enum fate fates[GRAVITIES][SEQUELS] = {
    /*                  nothing        word           alibi          work           life */
    [GRAVITY_NOTICE]  = {FATE_DOUBTFUL, FATE_DOUBTFUL, FATE_DOUBTFUL, FATE_SURVIVED, FATE_SURVIVED},
    [GRAVITY_CAUGHT]  = {FATE_STANDING, FATE_DOUBTFUL, FATE_DOUBTFUL, FATE_DOUBTFUL, FATE_SURVIVED},
    [GRAVITY_ROUTINE] = {FATE_STANDING, FATE_DOUBTFUL, FATE_DOUBTFUL, FATE_SURVIVED, FATE_SURVIVED},
    [GRAVITY_GRAVE]   = {FATE_STANDING, FATE_STANDING, FATE_DOUBTFUL, FATE_SURVIVED, FATE_SURVIVED},
    [GRAVITY_DEATH]   = {FATE_STANDING, FATE_STANDING, FATE_STANDING, FATE_STANDING, FATE_SURVIVED},
};
/* clang-format on */

struct grounds {
    enum sequel sequel;
    const char *reason;
};

/** What the run's proven deaths, and its logs as a whole, say of its other errors. */
struct backdrop {
    bool death;
    /** A death that has a reason or a symptom of its own. */
    const struct event *own_death;
    /** The latest report so far that a worker was lost: an error after it may be that worker's. */
    const struct event *lost_worker;
    /** Whether a process died and the job lived on, as where it runs generated code. */
    bool has_side_processes;
    /** Whether any log shows progress. */
    bool progress;
};

static const char went_on[] = "the job went on after it";

static enum gravity gravity_of(const struct event *event) {
    /* A logger prints the frames from the entry point too, if that is where it caught the error. */
    bool was_logged = event_has_form(event, FORM_LOGGED) && !event_has_form(event, FORM_FATAL);
    /* A site may call an exit a clue, but nothing can follow it for the clue to explain. */
    bool is_last_clue = !event->log && event_role(event) == ROLE_CLUE;
    if ((event_proves_death(event) && !was_logged) || is_last_clue) {
        return GRAVITY_DEATH;
    }
    if (!event_is_failure(event) || event_has_form(event, FORM_SIDE_THREAD)) {
        return GRAVITY_NOTICE;
    }
    if (event_has_form(event, FORM_RAISED)) {
        return GRAVITY_CAUGHT;
    }
    return event_has_trait(event, TRAIT_ROUTINE) ? GRAVITY_ROUTINE : GRAVITY_GRAVE;
}

/** Whether the work after it may be its own process's, and not just the other ranks'. */
static bool its_process_worked(const struct event *event) {
    struct origin own = event->origin;
    const struct origin names[] = {
        NO_ORIGIN, own, {.rank = UNKNOWN_NUMBER, .local_rank = UNKNOWN_NUMBER, .task = own.task}};
    bool worked = !origin_has_number(own);
    for (size_t i = 0; i < ARRAY_COUNT(names); i++) {
        const struct process *process = processes_find(&event->log->processes, names[i]);
        worked |= process && process->worked_at > event->last.offset;
    }
    return worked;
}

/** Whether the work after a death cannot be the dead process's own, left in its buffer. */
static bool flushed_nothing(const struct event *event) {
    if (event_has_status(event)) {
        /* A shell reports an end after the last flush, but a launcher may relay output late. */
        return !event_has_form(event, FORM_FATAL);
    }
    return event_is_crash(event) ||
           (event_has_trait(event, TRAIT_STARTUP) && !progress_is_known(event->progress));
}

static bool outlived_death(const struct event *event, const struct backdrop *backdrop) {
    struct life life = event->life_after;
    bool suffices = flushed_nothing(event) || backdrop->has_side_processes || event->recurs
                        ? life_shows_work(life) && life.work_bytes > 0
                        : life_is_sustained(life);
    return suffices && its_process_worked(event);
}

/** Whether the job's death is plainly another matter than this error, which proves none. */
static bool died_of_another(const struct event *event, const struct event *death) {
    bool other_rank =
        event->rank >= 0 && death->rank >= 0 && event->rank != death->rank && !event_is_stop(death);
    return (event_has_trait(event, TRAIT_ROUTINE) || other_rank) &&
           !rule_explains(event->rule, death->rule);
}

static const char *find_alibi(const struct event *event, const struct verdict *verdict,
                              const struct backdrop *backdrop) {
    if (verdict->run->exited_well) {
        return "the job exited with status 0";
    }
    if (verdict->run->label && event_has_form(event, FORM_LOGGED) &&
        !event_has_form(event, FORM_ENTRY)) {
        return "it ended only one trial";
    }
    bool of_worker = backdrop->lost_worker && backdrop->lost_worker->log == event->log;
    if (backdrop->own_death && !of_worker && died_of_another(event, backdrop->own_death)) {
        return "the job lived to die of something else";
    }
    return event->recurs ? "the job had lived through it before" : NULL;
}

static const char *find_word(const struct event *event, const struct backdrop *backdrop) {
    if (!event->log) {
        return NULL;
    }
    if (event->life_after.records > 0) {
        return "the job's logger went on after it";
    }
    if (event->log->shrugs_off_errors && event_is_generic(event)) {
        return "the job's processes raise such errors and go on";
    }
    /* Job scripts say "Training complete" come what may, so the error must look handled as well. */
    bool looks_handled = event_has_form(event, FORM_LOGGED) ||
                         (event_has_trait(event, TRAIT_ROUTINE) && !event_is_generic(event) &&
                          event_has_form(event, FORM_RAISED));
    if (event->log->finished_at > event->last.offset ||
        (event->log->claimed_at > event->last.offset && looks_handled)) {
        return "the job says that it finished after it";
    }
    /* Standard error often holds nothing but a survived error, and the progress is elsewhere. */
    bool elsewhere = backdrop->progress && event->log->last_run_course.progress_offset == 0;
    return elsewhere && event_has_trait(event, TRAIT_ROUTINE)
               ? "nothing shows that it ended the job, and another log shows progress"
               : NULL;
}

static struct grounds find_sequel(const struct event *event, const struct verdict *verdict,
                                  const struct backdrop *backdrop) {
    if (gravity_of(event) == GRAVITY_DEATH) {
        bool outlived = outlived_death(event, backdrop);
        return (struct grounds){outlived ? SEQUEL_LIFE : SEQUEL_NOTHING, went_on};
    }
    if (life_shows_work(event->life_after)) {
        bool is_life = life_is_sustained(event->life_after);
        return (struct grounds){is_life ? SEQUEL_LIFE : SEQUEL_WORK, went_on};
    }
    const char *reason = find_alibi(event, verdict, backdrop);
    if (reason) {
        return (struct grounds){SEQUEL_ALIBI, reason};
    }
    /* Once something shows that the job died, its words prove nothing. */
    reason = backdrop->death ? NULL : find_word(event, backdrop);
    return (struct grounds){reason ? SEQUEL_WORD : SEQUEL_NOTHING,
                            reason ? reason : "it is only a warning, or a side thread's"};
}

static void judge(struct ruling *ruling, struct verdict *verdict, const struct backdrop *backdrop) {
    const struct event *event = ruling->event;
    if (event_role(event) == ROLE_BENIGN) {
        rule_on(ruling, FATE_SURVIVED, "it is known to be harmless");
    } else if (event_has_form(event, FORM_IGNORED)) {
        rule_on(ruling, FATE_SURVIVED, "the program ignored it");
    } else {
        struct grounds found = find_sequel(event, verdict, backdrop);
        rule_on(ruling, fates[gravity_of(event)][found.sequel], found.reason);
        if (found.sequel == SEQUEL_WORD && gravity_of(event) != GRAVITY_NOTICE) {
            verdict->doubt = ruling;
        }
    }
}

static void note_death(struct backdrop *backdrop, const struct ruling *ruling) {
    const struct event *event = ruling->event;
    if (ruling->fate == FATE_SURVIVED) {
        backdrop->has_side_processes |= event->recurs;
        return;
    }
    backdrop->death = true;
    if (!backdrop->own_death && !event_is_second_hand(event)) {
        backdrop->own_death = event;
    }
}

void judge_survival(struct verdict *verdict) {
    struct backdrop backdrop = {0};
    for (size_t i = 0; i < verdict->run->log_count; i++) {
        backdrop.progress |= verdict->run->logs[i]->last_run_course.progress_offset > 0;
    }
    for (struct ruling *at = verdict->rulings; at < verdict->end; at++) {
        if (gravity_of(at->event) == GRAVITY_DEATH) {
            judge(at, verdict, &backdrop);
            note_death(&backdrop, at);
        }
    }
    for (struct ruling *at = verdict->rulings; at < verdict->end; at++) {
        if (gravity_of(at->event) != GRAVITY_DEATH) {
            judge(at, verdict, &backdrop);
        }
        if (at->fate == FATE_STANDING && event_role(at->event) == ROLE_SUMMARY) {
            backdrop.lost_worker = at->event;
        }
    }
}
