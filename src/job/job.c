#include "base/array.h"
#include "base/limits.h"
#include "job/state.h"
#include "match/memo.h"

#include <stdlib.h>

struct dlt_job *dlt_job_new(const struct dlt_rules *rules, const char *name) {
    struct dlt_job *job = calloc(1, sizeof(*job));
    if (!job) {
        return NULL;
    }
    job->rules = rules;
    job->tools.book = rules->book;
    job->tools.prefilter = rules->prefilter;
    job->tools.regex = regex_new(rules->use_jit);
    job->tools.dossier.matcher = (struct matcher){.book = rules->book, .regex = job->tools.regex};
    job->tools.dossier.prefilter = rules->prefilter;
    job->tools.memo = rules->plain ? NULL : memo_new();
    job->tools.budget.quoted =
        arena_alloc(&job->arena, rulebook_rule_count(rules->book), sizeof(bool));
    job->name = arena_copy(&job->arena, span_of(name ? name : "<job>"));
    if (!job->tools.regex || job->arena.failed) {
        dlt_job_free(job);
        return NULL;
    }
    return job;
}

void dlt_job_free(struct dlt_job *job) {
    if (!job) {
        return;
    }
    for (size_t i = 0; i < job->log_count; i++) {
        log_free(job->logs[i]);
    }
    recordings_free(job->recordings);
    log_summary_release(&job->outside);
    dossier_release(&job->tools.dossier);
    regex_free(job->tools.regex);
    memo_free(job->tools.memo);
    arena_release(&job->arena);
    free(job->logs);
    free(job->notes);
    free(job);
}

struct memo *job_free_but_memo(struct dlt_job *job) {
    /* A search that was cut short is remembered as no match, and the next job must hear of it. */
    bool is_sound = !regex_runaway(job->tools.regex, 0) && !job_is_out_of_memory(job);
    struct memo *memo = is_sound ? job->tools.memo : NULL;
    job->tools.memo = is_sound ? NULL : job->tools.memo;
    dlt_job_free(job);
    return memo;
}

void job_inherit_memo(struct dlt_job *job, struct memo *memo) {
    if (memo) {
        memo_free(job->tools.memo);
        job->tools.memo = memo;
    }
}

bool job_is_out_of_memory(const struct dlt_job *job) {
    return job->arena.failed || job->tools.budget.out_of_memory || regex_failed(job->tools.regex) ||
           job->tools.dossier.arena.failed ||
           (job->recordings && job->recordings->budget.out_of_memory);
}

void job_set_id(struct dlt_job *job, const char *id) {
    job->id = id ? arena_copy(&job->arena, span_of(id)) : NULL;
}

const char *job_id(const struct dlt_job *job) {
    return job->id;
}

void job_fail_on(struct dlt_job *job, struct names names) {
    job->fail_on = names;
}

void job_record(struct dlt_job *job) {
    job->recordings = recordings_new(job->tools.book);
    job->arena.failed |= !job->recordings;
}

void job_listen(struct dlt_job *job, struct pulse *pulse) {
    job->tools.pulse = pulse;
}

void job_add_note(struct dlt_job *job, const char *code, const char *text, bool unread) {
    job->unread = job->unread || unread;
    if (job->note_count == LIMIT_JOB_NOTES) {
        job->notes_left_out++;
        return;
    }
    struct note *notes = array_grow(job->notes, job->note_count, sizeof(*notes));
    if (!notes) {
        job->arena.failed = true;
        return;
    }
    job->notes = notes;
    notes[job->note_count++] = (struct note){arena_copy(&job->arena, span_of(code)),
                                             arena_copy(&job->arena, span_of(text))};
}

static void add_outside_event(struct dlt_job *job, const struct rule *rule, struct status status,
                              struct span text) {
    struct event_table events = {.summary = &job->outside, .budget = &job->tools.budget};
    struct draft draft = {0};
    struct line nowhere = {.origin = NO_ORIGIN};
    draft_begin(&draft, &nowhere, (struct position){0});
    draft.event.rule = rule;
    draft.event.form = FORM_FATAL;
    draft.event.status = status;
    buffer_append(&draft.text, text);
    event_table_record(&events, &draft);
    event_table_release(&events);
    draft_release(&draft);
}

void job_add_failure(struct dlt_job *job, enum trigger trigger, const char *text) {
    add_outside_event(job, rulebook_rule_for_trigger(job->tools.book, trigger),
                      (struct status){STATUS_NONE, 0}, span_of(text));
}

bool dlt_job_set_exit_status(struct dlt_job *job, const char *status) {
    struct status parsed;
    if (!status || !status_parse(span_of(status), &parsed)) {
        return false;
    }
    job->exited_well = !status_is_failure(parsed);
    if (job->exited_well) {
        return true;
    }
    const struct rule *rule = rulebook_rule_for_ending(job->tools.book, parsed);
    struct buffer text = {0};
    buffer_puts(&text, "the job ended with ");
    status_append_name(&text, parsed);
    add_outside_event(job, rule, parsed, buffer_span(&text));
    job->arena.failed |= text.failed;
    buffer_release(&text);
    return true;
}
