#include "advice/findings.h"

#include "advice/wording.h"
#include "base/array.h"

#include <stdlib.h>

/** The lists of a report that an event can go to. */
enum section {
    SECTION_DIAGNOSIS,
    SECTION_CONSEQUENCES,
    SECTION_SURVIVED,
    SECTION_EARLIER,
    SECTION_WARNINGS,
};

struct listed_event {
    const struct event *event;
    const char *reason;
    enum section section;
    /** Its place among the job's events. */
    size_t index;
};

/** Events that make one finding. */
struct group {
    const struct listed_event *members;
    size_t count;
};

bool is_diagnosed(const struct verdict *verdict, const struct event *event) {
    const struct event *chosen = verdict->chosen->event;
    bool same =
        event->rule == chosen->rule && (!event_is_generic(event) || event->shape == chosen->shape);
    bool quoted =
        verdict->witness != verdict->chosen && event->rule == verdict->witness->event->rule;
    return same || quoted;
}

static enum section section_of(const struct ruling *ruling, const struct verdict *verdict) {
    const struct event *event = ruling->event;
    if (!verdict->chosen || !ruling_is_involved(ruling)) {
        return event_spoils_run(event) ? SECTION_WARNINGS : SECTION_SURVIVED;
    }
    return is_diagnosed(verdict, event) ? SECTION_DIAGNOSIS : SECTION_CONSEQUENCES;
}

static int compare_listed(const void *left, const void *right) {
    const struct listed_event *a = left;
    const struct listed_event *b = right;
    const int order[] = {
        COMPARE(a->section, b->section),
        COMPARE(event_role(a->event), event_role(b->event)),
        a->event->rule == b->event->rule ? 0 : strcmp(a->event->rule->id, b->event->rule->id),
        COMPARE(a->index, b->index),
    };
    return first_difference(order, ARRAY_COUNT(order));
}

static void count_group(struct finding *finding, struct group group, struct arena *arena) {
    struct rank_set *set = NULL;
    for (const struct listed_event *at = group.members; at < group.members + group.count; at++) {
        finding->count += at->event->count;
        finding->count += at->section >= SECTION_SURVIVED ? at->event->earlier_count : 0;
        for (int32_t rank = UNKNOWN_NUMBER; (rank = event_next_rank(at->event, rank)) >= 0;) {
            arena->failed |= !rank_set_add(&set, rank);
        }
    }
    finding->ranks = list_ranks(arena, set, &finding->rank_count);
    free(set);
}

/** The first of a consequence or a warning, and the last of what was survived. */
static const struct listed_event *pick_shown(struct group group) {
    const struct listed_event *shown = group.members;
    for (const struct listed_event *at = shown + 1; at < group.members + group.count; at++) {
        bool is_later = (at->section == SECTION_SURVIVED || at->section == SECTION_EARLIER) &&
                        at->event->age == shown->event->age;
        shown = at->event->quote && (is_later || !shown->event->quote) ? at : shown;
    }
    return shown;
}

static struct finding describe(struct group group, struct redactor *redactor) {
    const struct listed_event *shown = pick_shown(group);
    struct finding finding = {
        .rule = arena_copy(redactor->arena, span_of(shown->event->rule->id)),
        .title = title_in_list(redactor, shown->event, shown->section == SECTION_CONSEQUENCES),
        .evidence = evidence_of(redactor, shown->event),
        .reason = shown->reason,
    };
    count_group(&finding, group, redactor->arena);
    return finding;
}

/** Move `group`, which starts empty at the first event, on to the next one. */
static bool next_group(struct group *group, const struct listed_event *end) {
    const struct listed_event *first = group->members + group->count;
    const struct listed_event *at = first;
    while (at < end && at->section == first->section &&
           (first->section == SECTION_DIAGNOSIS || at->event->rule == first->event->rule)) {
        at++;
    }
    *group = (struct group){first, (size_t)(at - first)};
    return first < end;
}

static void fill_lists(struct dlt_report *report, struct finding *diagnosed, struct group all,
                       struct redactor *redactor) {
    const struct listed_event *end = all.members + all.count;
    size_t total = 0;
    for (struct group group = {all.members, 0}; next_group(&group, end);) {
        total++;
    }
    struct finding *findings = arena_alloc(redactor->arena, total, sizeof(*findings));
    struct warning *warnings = arena_alloc(redactor->arena, total, sizeof(*warnings));
    for (struct group group = {all.members, 0}; findings && warnings && next_group(&group, end);) {
        enum section section = group.members->section;
        if (section == SECTION_DIAGNOSIS) {
            count_group(diagnosed, group, redactor->arena);
        } else if (section == SECTION_WARNINGS) {
            struct finding finding = describe(group, redactor);
            const char *cause =
                arena_copy(redactor->arena, span_of(group.members->event->rule->cause->id));
            warnings[report->warning_count++] =
                (struct warning){finding.rule, cause, finding.title, finding.evidence};
        } else {
            findings[report->consequence_count + report->survived_count] =
                describe(group, redactor);
            report->consequence_count += section == SECTION_CONSEQUENCES;
            report->survived_count += section != SECTION_CONSEQUENCES;
            report->earlier_finding_count += section == SECTION_EARLIER;
        }
    }
    report->consequences = findings;
    report->survived = findings ? findings + report->consequence_count : NULL;
    report->warnings = warnings;
}

void list_findings(struct dlt_report *report, struct finding *diagnosed,
                   const struct verdict *verdict, struct redactor *redactor) {
    const struct job_model *job = verdict->job;
    struct listed_event *listed = calloc(job->event_count + 1, sizeof(*listed));
    if (!listed) {
        redactor->arena->failed = true;
        return;
    }
    for (size_t i = 0; i < job->event_count; i++) {
        listed[i] =
            (struct listed_event){job->events[i], "a new run starts after it", SECTION_EARLIER, i};
        if (i < verdict->run->event_count) {
            listed[i].reason = verdict->rulings[i].reason;
            listed[i].section = section_of(&verdict->rulings[i], verdict);
        }
    }
    array_sort(listed, job->event_count, sizeof(*listed), compare_listed);
    fill_lists(report, diagnosed, (struct group){listed, job->event_count}, redactor);
    free(listed);
}
