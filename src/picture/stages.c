#include "picture/stages.h"

#include "advice/findings.h"
#include "advice/wording.h"
#include "base/array.h"

/** The earliest event of a stage. */
struct opener {
    const struct event *event;
    /** Its place among the rulings. */
    size_t index;
    struct pin pin;
    bool is_cause;
    /** Where it counts as standing, for the order of the stages. */
    double turn;
};

struct stager {
    const struct subject *subject;
    const struct verdict *verdict;
    struct lanes *lanes;
    /** One for each ruling. */
    struct pin *pins;
    /** Where events stand that the axis cannot place: after all others. */
    double end;
    struct opener *openers;
    size_t opener_count;
    /** By rule: one more than its place among the openers, and later among the stages; or 0. */
    size_t *slots;
};

/** The cause has the place after all rules. */
static size_t *stage_slot(const struct stager *stager, const struct event *event) {
    return &stager->slots[is_diagnosed(stager->verdict, event)
                              ? rulebook_rule_count(stager->verdict->job->book)
                              : event->rule->index];
}

/** `earliest` is the latest time of an event before it in its log, or else the cause's. */
static struct pin pin_of(const struct stager *stager, const struct event *event, double earliest) {
    struct moment origin = stager->lanes->origin;
    if (stager->lanes->axis == AXIS_LINE) {
        return (struct pin){.at = event->log ? (double)event->line : stager->end};
    }
    if (event == stager->verdict->chosen->event) {
        return (struct pin){.is_guess = !stager->subject->report->diagnosis->time_is_exact};
    }
    if (event->time.known) {
        return (struct pin){.at = (double)moment_between(origin, event->time)};
    }
    double at = event->time_before.known ? (double)moment_between(origin, event->time_before) : 0;
    return (struct pin){.at = event->log ? fmax(at, earliest) : stager->end, .is_guess = true};
}

static void place_events(const struct stager *stager) {
    struct pin *pins = stager->pins;
    const struct ruling *first = stager->verdict->rulings;
    double earliest = 0;
    for (const struct ruling *at = first; at < stager->verdict->end; at++) {
        earliest = at > first && at[-1].event->log == at->event->log ? earliest : 0;
        pins[at - first] = pin_of(stager, at->event, earliest);
        earliest = fmax(earliest, pins[at - first].at);
    }
}

/** Times, if they set any two things apart and are surely of one clock. */
static void choose_axis(struct stager *stager) {
    const struct dlt_report *report = stager->subject->report;
    struct timing timing = report->timing;
    struct moment origin = report->diagnosis->time;
    bool may_be_timed = origin.known && is_of_one_clock(timing);
    bool is_timed = false;
    double last_time = 0;
    double last_line = 1;
    const struct log_summary *log = stager->verdict->chosen->event->log;
    bool has_several_logs = false;
    for (const struct ruling *at = stager->verdict->rulings; at < stager->verdict->end; at++) {
        if (ruling_is_involved(at) && may_be_timed && at->event->time.known) {
            int64_t seconds = moment_between(origin, at->event->time);
            is_timed |= seconds != 0;
            last_time = fmax(last_time, (double)seconds);
        }
        has_several_logs |= ruling_is_involved(at) && at->event->log && at->event->log != log;
        last_line = ruling_is_involved(at) ? fmax(last_line, (double)at->event->line) : last_line;
    }
    double progress = may_be_timed && timing.last_progress.known
                          ? (double)moment_between(origin, timing.last_progress)
                          : NOWHERE;
    /* Within one log, its lines order things better than a time that may be hours too early. */
    is_timed =
        report->diagnosis->time_is_exact ? is_timed || progress < 0 : is_timed && has_several_logs;
    stager->lanes->has_several_logs = has_several_logs;
    stager->lanes->axis = is_timed ? AXIS_TIME : AXIS_LINE;
    stager->lanes->origin = origin;
    stager->lanes->origin_is_exact = report->diagnosis->time_is_exact;
    stager->lanes->last_progress = is_timed ? progress : NOWHERE;
    stager->end = is_timed ? last_time : last_line + 1;
}

static int compare_openers(const void *left, const void *right) {
    const struct opener *a = left;
    const struct opener *b = right;
    const int order[] = {
        COMPARE(a->turn, b->turn),
        COMPARE(b->is_cause, a->is_cause),
        COMPARE(a->pin.at, b->pin.at),
        COMPARE(a->index, b->index),
    };
    return first_difference(order, ARRAY_COUNT(order));
}

/** Lines of two logs tell no order, and a launcher may print the cause last, in its summary. */
static double turn_of(const struct stager *stager, const struct ruling *ruling) {
    const struct verdict *verdict = stager->verdict;
    const struct pin *pins = stager->pins;
    const struct event *event = ruling->event;
    bool surely_follows = event->log != verdict->chosen->event->log || event_has_status(event) ||
                          event_is_stop(event) || event_role(event) == ROLE_FALLOUT ||
                          event_role(event) == ROLE_SUMMARY;
    double at = pins[ruling - verdict->rulings].at;
    return stager->lanes->axis == AXIS_LINE && surely_follows
               ? fmax(at, pins[verdict->chosen - verdict->rulings].at)
               : at;
}

static void find_openers(struct stager *stager) {
    const struct verdict *verdict = stager->verdict;
    for (const struct ruling *at = verdict->rulings; at < verdict->end; at++) {
        if (!ruling_is_involved(at)) {
            continue;
        }
        size_t *slot = stage_slot(stager, at->event);
        size_t index = (size_t)(at - verdict->rulings);
        struct opener opener = {at->event, index, stager->pins[index],
                                is_diagnosed(verdict, at->event), turn_of(stager, at)};
        *slot = *slot ? *slot : ++stager->opener_count;
        struct opener *held = &stager->openers[*slot - 1];
        if (!held->event || at == verdict->chosen ||
            (held->event != verdict->chosen->event && at->event->quote &&
             pin_is_before(opener.pin, held->pin))) {
            *held = opener;
        }
    }
    array_sort(stager->openers, stager->opener_count, sizeof(struct opener), compare_openers);
}

static struct stage stage_of(const struct stager *stager, const struct opener *opener) {
    const struct diagnosis *diagnosis = stager->subject->report->diagnosis;
    struct redactor *redactor = stager->subject->redactor;
    if (opener->is_cause) {
        return (struct stage){diagnosis->finding.title, diagnosis->finding.evidence,
                              diagnosis->time_is_exact ? diagnosis->time : (struct moment){0},
                              true};
    }
    return (struct stage){title_in_list(redactor, opener->event, true),
                          evidence_of(redactor, opener->event), opener->event->time, false};
}

/** Number the first stages, and the cause wherever it comes. */
static void list_stages(struct stager *stager) {
    struct lanes *lanes = stager->lanes;
    size_t others = 0;
    for (size_t i = 0; i < stager->opener_count; i++) {
        const struct opener *opener = &stager->openers[i];
        bool is_listed = opener->is_cause || ++others < MOST_STAGES;
        if (is_listed) {
            lanes->stages[lanes->stage_count++] = stage_of(stager, opener);
        }
        *stage_slot(stager, opener->event) = is_listed ? lanes->stage_count : 0;
    }
    lanes->stages_left_out = stager->opener_count - lanes->stage_count;
}

static void assign_stages(const struct stager *stager) {
    const struct verdict *verdict = stager->verdict;
    for (const struct ruling *at = verdict->rulings; at < verdict->end; at++) {
        size_t slot = ruling_is_involved(at) ? *stage_slot(stager, at->event) : 0;
        stager->pins[at - verdict->rulings].stage = slot > 0 ? slot - 1 : NO_STAGE;
    }
}

const struct pin *draw_stages(struct lanes *lanes, const struct subject *subject,
                              struct arena *scratch) {
    const struct verdict *verdict = subject->verdict;
    size_t slot_count = rulebook_rule_count(verdict->job->book) + 1;
    struct stager stager = {
        .subject = subject,
        .verdict = verdict,
        .lanes = lanes,
        .pins = arena_alloc(scratch, (size_t)(verdict->end - verdict->rulings), sizeof(struct pin)),
        .openers = arena_alloc(scratch, slot_count, sizeof(struct opener)),
        .slots = arena_alloc(scratch, slot_count, sizeof(size_t)),
    };
    lanes->stages = arena_alloc(subject->redactor->arena, MOST_STAGES, sizeof(struct stage));
    if (scratch->failed || !lanes->stages) {
        return NULL;
    }
    choose_axis(&stager);
    place_events(&stager);
    find_openers(&stager);
    list_stages(&stager);
    assign_stages(&stager);
    return stager.pins;
}
