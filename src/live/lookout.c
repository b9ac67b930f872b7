#include "live/lookout.h"

#include "job/job.h"

static bool awaits_work(const struct lookout *lookout) {
    const struct assignment *assignment = lookout->assignment;
    return assignment->follower && assignment->plan->follow && lookout->has_looked &&
           lookout->work_lines < WORK_LINES;
}

/** The first look reads what the files held already, which shows nothing of today's job. */
static void note_work(struct lookout *lookout) {
    if (awaits_work(lookout)) {
        lookout->work_lines += lookout->pulse.beats.work_lines;
        if (!awaits_work(lookout)) {
            follower_disown_past(lookout->assignment->follower);
        }
    }
    lookout->has_looked = true;
}

/** The pulse reads every line, so it is taken only while something hangs on it. */
static void listen_if_needed(struct lookout *lookout) {
    bool is_needed = awaits_work(lookout) || lookout->arming.is_armed ||
                     lookout->assignment->plan->patience.stall_progress > 0;
    lookout->pulse.beats = (struct beats){0};
    job_listen(lookout->job, is_needed ? &lookout->pulse : NULL);
}

void lookout_start(struct lookout *lookout, const struct assignment *assignment,
                   struct dlt_job *job) {
    *lookout = (struct lookout){assignment, job, .arming.grace = assignment->plan->patience.grace};
    listen_if_needed(lookout);
}

void lookout_release(struct lookout *lookout) {
    pulse_release(&lookout->pulse);
    surveyor_release(&lookout->surveyor);
}

static uint64_t fatal_mark(struct lookout *lookout, struct sighting sighting, bool skipped) {
    const struct assignment *assignment = lookout->assignment;
    if (assignment->starter > 0) {
        surveyor_look(&lookout->surveyor, assignment->starter, &assignment->strangers,
                      sighting.time);
        sighting.vitals = lookout->surveyor.vitals;
    }
    uint64_t mark = arming_look(&lookout->arming, &sighting);
    if (skipped) {
        arming_forget(&lookout->arming);
    }
    return skipped ? 0 : mark;
}

struct news lookout_look(struct lookout *lookout, int64_t time, bool skipped) {
    const struct live_plan *plan = lookout->assignment->plan;
    /* What was not read may have been the job's work. */
    struct news news = {.progressed = lookout->pulse.beats.progress || skipped};
    note_work(lookout);
    struct judgement judgement = {0};
    if ((plan->patience.fail_fast || plan->patience.stops_spoiled) &&
        job_judge(lookout->job, &judgement)) {
        const struct ruling *spoiler = verdict_spoiler(&judgement.verdict, plan->fail_on);
        struct sighting sighting = {time, &judgement.verdict, .beats = lookout->pulse.beats};
        news.spoiled_mark = spoiler && !skipped ? (uint64_t)spoiler->event->first.offset + 1 : 0;
        news.fatal_mark = plan->patience.fail_fast ? fatal_mark(lookout, sighting, skipped) : 0;
    }
    judgement_release(&judgement);
    listen_if_needed(lookout);
    return news;
}

void lookout_seek_reason(struct lookout *lookout) {
    struct follower *follower = lookout->assignment->follower;
    struct judgement judgement = {0};
    if (follower && job_judge(lookout->job, &judgement) &&
        (!judgement.verdict.chosen || event_role(judgement.verdict.chosen->event) != ROLE_CAUSE)) {
        follower_recall_past(follower);
    }
    judgement_release(&judgement);
}

bool lookout_saw_wait(struct lookout *lookout) {
    struct judgement judgement = {0};
    bool is_wait = job_judge(lookout->job, &judgement) && judgement.verdict.chosen &&
                   event_has_trait(judgement.verdict.chosen->event, TRAIT_BYSTANDER);
    judgement_release(&judgement);
    return is_wait;
}

const struct rule *lookout_spoiler(struct lookout *lookout) {
    struct names names = lookout->assignment->plan->fail_on;
    struct judgement judgement = {0};
    bool judged = names.count > 0 && job_judge(lookout->job, &judgement);
    const struct ruling *spoiler = judged ? verdict_spoiler(&judgement.verdict, names) : NULL;
    const struct rule *rule = spoiler ? spoiler->event->rule : NULL;
    judgement_release(&judgement);
    return rule;
}
