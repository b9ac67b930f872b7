/** An event: what a process said, or what was said of it, that a rule knows. */
#ifndef MODEL_EVENT_H
#define MODEL_EVENT_H

#include "model/life.h"
#include "model/origin.h"
#include "model/rank_set.h"
#include "rules/rule.h"

/** How it was printed, as bits. */
enum form {
    /** It is the exception of a traceback. */
    FORM_RAISED = 1 << 0,
    /** That traceback starts at the program's entry point. */
    FORM_ENTRY = 1 << 1,
    /** It proves that a process died or cannot go on. */
    FORM_FATAL = 1 << 2,
    /** The program said that it ignored it. */
    FORM_IGNORED = 1 << 3,
    FORM_SIDE_THREAD = 1 << 4,
    FORM_WARNING = 1 << 5,
    /** A logger announced its traceback, so the program may have caught it. */
    FORM_LOGGED = 1 << 6,
    /** A warning whose `until` has come, since the match before or since this one. */
    FORM_AFTER_PAUSE = 1 << 7,
    FORM_OVER = 1 << 8,
    /** A fatal message that may only be quoted; see match/mention.h. */
    FORM_AMID_TEXT = 1 << 9,
    /** A launcher's report, after which it may start its workers again. */
    FORM_MAY_RESTART = 1 << 10,
};

/** A frame of a stack. Its strings are empty if there is none. */
struct place {
    const char *file;
    const char *function;
    int64_t line;
};

/** The text of an event, as the log had it: not yet masked or made safe. One allocation. */
struct quote {
    size_t size;
    const char *text;
    /** The lines before, each ended by '\n'. */
    const char *context;
    /** Empty if unknown. */
    const char *host;
    /** The innermost frame of the user's own code. */
    struct place code;
    /** The innermost frame of all, if it is a library's. */
    struct place library;
    /** The source line of the innermost of those two, if the traceback shows it. */
    const char *source;
    /** Every installed package in the traceback, each followed by a space. */
    const char *packages;
    /** The lines of an exception's message after `text`, each followed by a newline. */
    const char *sequel;
    /** What `setup_frame` markers captured in the traceback, as in rules/fact_set.h. */
    struct span setup;
    struct facts captures;
};

/** All of its strings are empty. */
extern const struct quote blank_quote;

/**
 * The matches of one rule, in one wording, by one process in one run. In a very large job, the
 * ranks that say the same thing share one.
 *
 * When it matches again after the job went on, the event starts over: everything but
 * `earlier_count` and `recurs` describes the newest burst.
 */
struct event {
    const struct rule *rule;
    /** NULL if it was found by a status or a trigger. */
    const struct pattern *pattern;
    /** The rule that has that pattern. */
    const struct rule *finder;
    unsigned form;
    struct origin origin;
    /** If it is shared: the origin_job_number() of each process, the first one's too. */
    struct rank_set *sharers;
    /** Its rank's last collective, and the rank that it waited for; or UNKNOWN_NUMBER. */
    int64_t sequence;
    int32_t peer_rank;
    struct status status;
    /** Whether the job went on after the burst before. */
    bool recurs;
    /** The physical line of the quote. */
    int64_t line;
    /** The notebook's cell that put it out, or 0. */
    int64_t cell;
    struct position first;
    struct position last;
    /** The time on its own line, or on the logger's record that announced it. */
    struct moment time;
    /** The last time on an ordinary line before it. */
    struct moment time_before;
    struct progress progress;
    int64_t count;
    int64_t earlier_count;
    uint64_t shape;
    /** How many matches of the whole job were seen up to its last one: the order of arrival. */
    uint64_t serial;
    /** NULL once the job's budget for text is spent. */
    struct quote *quote;
    struct event *next;
    struct event *next_in_bucket;

    /* job_model_build() sets the rest. */

    /** NULL for a failure that no log shows. */
    const struct log_summary *log;
    /** The global rank of its process, as well as can be told, or UNKNOWN_NUMBER. */
    int32_t rank;
    /** How many runs came after its own. */
    int32_t age;
    /** What its log shows of the rest of its run. */
    struct life life_after;
};

static inline enum role event_role(const struct event *event) {
    return event->rule->role;
}

static inline bool event_has_form(const struct event *event, unsigned forms) {
    return (event->form & forms) != 0;
}

static inline bool event_has_trait(const struct event *event, unsigned traits) {
    return rule_has_trait(event->rule, traits);
}

static inline bool event_is_generic(const struct event *event) {
    return rule_is_generic(event->rule);
}

/** Whether it is a parent's report of how a process ended, rather than that process's own word. */
static inline bool event_has_status(const struct event *event) {
    return event->status.kind != STATUS_NONE;
}

/** Whether it could fail a job at all. */
static inline bool event_is_failure(const struct event *event) {
    return event_role(event) < ROLE_CLUE && !event_has_form(event, FORM_IGNORED | FORM_WARNING);
}

/** Whether it shows that a process ended, rather than that an error was printed. */
static inline bool event_proves_death(const struct event *event) {
    bool ended = event_has_form(event, FORM_FATAL | FORM_ENTRY) || event_has_status(event);
    return ended && event_role(event) < ROLE_CLUE && !event_has_form(event, FORM_IGNORED);
}

/** Whether it ended the job from outside: a cancel, a time limit, Ctrl-C. */
static inline bool event_is_stop(const struct event *event) {
    return event_role(event) == ROLE_SYMPTOM && event_has_trait(event, TRAIT_STOP);
}

/** Whether it is a process's last word or its shell's, such as "Segmentation fault". */
static inline bool event_is_crash(const struct event *event) {
    return event_role(event) == ROLE_SYMPTOM && !event_has_form(event, FORM_RAISED) &&
           !event_has_trait(event, TRAIT_STOP | TRAIT_BYSTANDER);
}

/** Whether it is the signal that a launcher or a parent sends to clean up. */
static inline bool event_is_clean_up(const struct event *event) {
    return event_role(event) == ROLE_FALLOUT && event_has_trait(event, TRAIT_STOP);
}

/** Whether it tells only that something else failed: a launcher's report, a peer's complaint. */
static inline bool event_is_second_hand(const struct event *event) {
    return event_role(event) == ROLE_FALLOUT || event_role(event) == ROLE_SUMMARY ||
           event_has_trait(event, TRAIT_BYSTANDER);
}

/** Walk the global ranks of its processes: start from UNKNOWN_NUMBER, which also ends them. */
static inline int32_t event_next_rank(const struct event *event, int32_t rank) {
    if (event->sharers && event->rank == origin_job_number(event->origin)) {
        return rank_set_next(event->sharers, rank);
    }
    return rank < event->rank ? event->rank : UNKNOWN_NUMBER;
}

#endif
