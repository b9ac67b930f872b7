#include "verdict/passes.h"

struct ruling *next_ruling(const struct verdict *verdict, const struct ruling *after,
                           enum fate fate) {
    struct ruling *at = verdict->rulings + (after ? after - verdict->rulings + 1 : 0);
    while (at < verdict->end && at->fate > fate) {
        at++;
    }
    return at < verdict->end ? at : NULL;
}

bool verdict_reach(struct verdict *verdict, const struct job_model *job, const struct run *run) {
    *verdict = (struct verdict){.job = job, .run = run, .rank = UNKNOWN_NUMBER};
    verdict->rulings = arena_alloc(&verdict->arena, run->event_count, sizeof(struct ruling));
    verdict->endings = arena_alloc(&verdict->arena, (size_t)job->rank_count, 1);
    if (verdict->arena.failed) {
        return false;
    }
    verdict->end = verdict->rulings + run->event_count;
    for (size_t i = 0; i < run->event_count; i++) {
        verdict->rulings[i].event = run->events[i];
    }
    judge_survival(verdict);
    trace_consequences(verdict);
    choose_diagnosis(verdict);
    if (verdict->chosen) {
        look_for_hang(verdict);
        name_culprit(verdict);
        name_host(verdict);
    }
    return !verdict->arena.failed;
}

void verdict_release(struct verdict *verdict) {
    arena_release(&verdict->arena);
}

bool verdict_has_log_of(const struct verdict *verdict, int32_t rank) {
    return rank_ended(verdict, rank, ENDING_LOGGED);
}

struct ruling *verdict_spoiler(const struct verdict *verdict, struct names names) {
    for (struct ruling *at = verdict->rulings; at < verdict->end; at++) {
        if (event_spoils_run(at->event) && names_cover_rule(names, at->event->rule)) {
            return at;
        }
    }
    return NULL;
}

void verdict_fail_on(struct verdict *verdict, struct names names) {
    struct ruling *spoiler = verdict->chosen ? NULL : verdict_spoiler(verdict, names);
    if (spoiler) {
        rule_on(spoiler, FATE_STANDING, "--fail-on makes this warning a failure");
        verdict->witness = verdict->chosen = spoiler;
        verdict->rule = spoiler->event->rule;
        verdict->confidence = verdict->rule->confidence;
    }
}
