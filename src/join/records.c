/** The records of schedulers and kernels, which tell of other jobs too. */
#include "join/parts.h"

#include <ctype.h>

static bool is_same(const char *a, const char *b) {
    return a && b && strcmp(a, b) == 0;
}

/** Unlike span_has_word(), it finds "4411" in "job_4411_err", though not in "4411_7". */
static bool has_job_id(const char *text, const char *id) {
    size_t length = strlen(id);
    for (const char *at = text; (at = strstr(at, id)); at++) {
        bool goes_on = isalnum((unsigned char)at[length]) ||
                       (at[length] == '_' && isdigit((unsigned char)at[length + 1]));
        if (!goes_on && (at == text || !isalnum((unsigned char)at[-1]))) {
            return true;
        }
    }
    return false;
}

/** Whether the job's id, or the path of one of its logs, names the record. */
static bool is_named(const struct join *join, const struct scheduler_record *record) {
    if (is_same(join->job_id, record->id) || is_same(join->job_id, record->alias)) {
        return true;
    }
    /* A short number in a path is more often a rank's or a run's. */
    for (size_t i = 0; strlen(record->id) > 3 && i < join->job->log_count; i++) {
        if (has_job_id(join->job->logs[i]->name, record->id)) {
            return true;
        }
    }
    return false;
}

static bool is_slurms(const struct scheduler_record *record) {
    return record->state != NULL;
}

/** Where nothing names a record, those of one job are taken for what the user gave them as. */
static bool are_all_its_own(const struct join *join) {
    const struct dossier *dossier = join->dossier;
    const struct scheduler_record *first = dossier->records;
    for (size_t i = 0; i < dossier->record_count; i++) {
        const struct scheduler_record *record = &dossier->records[i];
        bool has_other_id =
            join->job_id && is_slurms(record) && !is_same(join->job_id, record->family);
        bool has_other_family =
            is_slurms(record) == is_slurms(first) && record->family != first->family;
        if (has_other_id || has_other_family || (is_slurms(record) && is_named(join, record))) {
            return false;
        }
    }
    return true;
}

static void set_aside(struct join *join, enum aside_kind kind, const struct statement *statement) {
    join_set_aside(join, kind, statement->source);
    join->asides[kind].cause = statement->rule->cause->id;
}

static bool was_outlived(const struct join *join, const struct scheduler_record *record) {
    struct moment time = record->end.time;
    if (record->was_restarted) {
        return join->ended_well || !time.known || !join->timing.ended.known ||
               !may_be_at_end(join, time, CLOCK_SLACK + LATE_PAUSES * join->pace_seconds, true);
    }
    return (record->is_complete && join->ended_well) ||
           !may_be_at_end(join, time, ANY_TIME_LATER, true);
}

static void take_record(struct join *join, const struct scheduler_record *record) {
    const struct rule *rule = record->end.rule;
    join->record = record;
    if (rule && was_outlived(join, record)) {
        set_aside(join, ASIDE_OUTLIVED, &record->end);
    } else if (rule) {
        join_add(join, &record->end, NO_ORIGIN, NO_PLACE);
        if (!join->is_dead && rule_has_trait(rule, TRAIT_STOP)) {
            join->stopped = record->end.time;
        }
        join->is_dead = true;
    }
}

void join_records(struct join *join) {
    const struct dossier *dossier = join->dossier;
    bool takes_all = are_all_its_own(join);
    bool is_complete = true;
    for (size_t i = 0; i < dossier->record_count; i++) {
        const struct scheduler_record *record = &dossier->records[i];
        if ((takes_all || is_named(join, record)) && !record->is_superseded) {
            take_record(join, record);
            is_complete &= record->is_complete;
        }
    }
    for (size_t i = 0; !join->record && i < dossier->record_count; i++) {
        join_set_aside(join, ASIDE_OTHER_JOB, dossier->records[i].end.source);
    }
    join->ended_well = !join->is_dead && (join->ended_well || (join->record && is_complete));
}

static bool is_owner(const struct join *join, const char *owner) {
    return is_same(owner, join->job_id) || (join->record && is_same(owner, join->record->alias));
}

/**
 * The job's own id is enough. A pid is used again within days, so its time must not speak against
 * it; a GPU is used again by the next job, so its time must speak for it.
 */
static struct identity tie_to_job(const struct join *join, const struct kernel_record *record) {
    const struct statement *statement = &record->statement;
    int64_t late = CLOCK_SLACK + (join->death ? 0 : LATE_PAUSES * join->pace_seconds);
    struct identity found = find_by_pid(join, record->pid, statement->host);
    if (found.is_found &&
        may_be_at_end(join, statement->time, join->death ? late : (int64_t)DAY, true)) {
        return found;
    }
    /* The pid in a card's own fault may be a bystander's, such as nvidia-smi's. */
    bool may_be_ours = record->pid <= 0 || rule_has_trait(statement->rule, TRAIT_HARDWARE);
    found = find_by_bus(join, record->bus, statement->host);
    if (found.is_found && may_be_ours && statement->time.known && join->timing.ended.known &&
        may_be_at_end(join, statement->time, late, false)) {
        return found;
    }
    return (struct identity){is_owner(join, record->owner), NO_ORIGIN, NULL};
}

void join_kernel_records(struct join *join) {
    const struct dossier *dossier = join->dossier;
    for (size_t i = 0; i < dossier->kernel_record_count; i++) {
        struct statement statement = dossier->kernel_records[i].statement;
        struct identity identity = tie_to_job(join, &dossier->kernel_records[i]);
        if (!identity.is_found) {
            set_aside(join, ASIDE_UNTIED_KERNEL, &statement);
        } else if (join->ended_well ||
                   !may_be_at_end(join, statement.time, ANY_TIME_LATER, statement.time.has_zone)) {
            set_aside(join, ASIDE_OUTLIVED, &statement);
        } else {
            statement.host = statement.host ? statement.host : identity.host;
            join_add(join, &statement, identity.origin, NO_PLACE);
            join->is_dead = true;
        }
    }
}
