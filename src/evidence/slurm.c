/** Slurm's records of jobs and their steps, from sacct, scontrol or seff. */
#include "evidence/readers.h"
#include "match/stamp.h"
#include "rules/definition.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>

enum {
    /** Slurm's mark for a memory kill, cut to seven bits, stands where a signal would. */
    HIGHEST_SIGNAL = 64,
    /** As on the cluster, whatever system reads its records. */
    KILL_SIGNAL = 9,
    MEBIBYTE = 1048576,
};

/** A job's record while its steps are read. */
struct slurm_reader {
    struct document *document;
    struct scheduler_record record;
    double memory;
    /** The step that ended for lack of memory, and the last one that the script started. */
    struct statement memory_end;
    struct statement last_step;
    bool any_step_completed;
};

static struct span before(struct span text, const char *stop) {
    const char *end = span_find(text, stop);
    return end ? span_between(text.data, end) : text;
}

/** Of "CANCELLED by 1000", or "CANCELLED+" where the table cut it. */
static const struct job_state *state_of(const struct document *document, const struct value *row) {
    struct span word = before(before(value_text(value_get(row, KEY_STATE)), " "), "+");
    return rulebook_find_state(document->dossier->matcher.book, word);
}

static struct status status_of(const struct value *row) {
    const struct value *exit = value_get(row, KEY_EXIT);
    struct status status = {STATUS_NONE, 0};
    int64_t signal = value_number(value_get(value_get(exit, KEY_SIGNAL), KEY_ID));
    int64_t code = value_number(value_get(exit, KEY_CODE));
    struct span text = value_text(exit);
    if (!exit) {
        /* seff: "FAILED (exit code 137)". */
        text = before(value_text(value_get(row, KEY_STATE)), ")");
        const char *space = memrchr(text.data, ' ', text.length);
        text = space ? span_between(space + 1, span_end(text)) : span_of("");
    }
    if (signal > 0 || code > 0) {
        status = signal > 0 ? (struct status){STATUS_SIGNAL, (uint32_t)signal}
                            : (struct status){STATUS_EXIT, (uint32_t)code};
    } else if (text.length > 0 && isdigit((unsigned char)text.data[0])) {
        (void)status_parse(text, &status);
    }
    bool is_mark = status.kind == STATUS_SIGNAL && status.value > HIGHEST_SIGNAL;
    return is_mark ? (struct status){STATUS_NONE, 0} : status;
}

/** In bytes, or 0. Before Slurm 21.08 a request ends in "n" for each node; one by core is 0. */
static double size_of(const struct value *value) {
    struct span text = value_text(value);
    double size = 0;
    if (value && value->kind == VALUE_NUMBER) {
        return (double)value->number;
    }
    text.length -= text.length > 0 && span_end(text)[-1] == 'n';
    return quantity_parse(text, &size) ? size : 0;
}

/** In JSON: the memory that a job asked for, in MiB; or a step's peak, in bytes. */
static const struct value *listed_memory(const struct value *row) {
    const struct value *requested = value_get(value_get(row, KEY_RESOURCES), KEY_REQUESTED);
    struct values all = value_items(value_part(requested, KEY_PEAK));
    for (const struct value *at = all.begin; at != all.end; at++) {
        if (span_equals(value_text(value_get(at, KEY_TYPE)), "mem")) {
            return value_get(at, KEY_AMOUNT);
        }
    }
    return NULL;
}

static struct moment end_of(const struct document *document, const struct value *row) {
    const struct value *end = value_get(value_part(row, KEY_TIMES), KEY_END);
    int64_t seconds = value_number(end);
    return seconds > 0 ? moment_of_epoch(seconds)
                       : stamp_read(&document->dossier->matcher, value_text(end));
}

static struct facts facts_of(struct slurm_reader *reader, const struct value *used) {
    struct dossier *dossier = reader->document->dossier;
    struct fact *facts = arena_alloc(&dossier->arena, 2, sizeof(*facts));
    if (!facts) {
        return (struct facts){0};
    }
    facts[0] = (struct fact){"job", reader->record.id};
    char bytes[32];
    (void)snprintf(bytes, sizeof(bytes), "%.0f", size_of(used));
    facts[1] = (struct fact){"resident_bytes", dossier_name(dossier, span_of(bytes))};
    return (struct facts){facts, size_of(used) > 0 ? 2 : 1};
}

/** What a job's or a step's row says by itself. */
static struct statement read_end(struct slurm_reader *reader, const struct value *row) {
    struct dossier *dossier = reader->document->dossier;
    const struct job_state *state = state_of(reader->document, row);
    struct span nodes = value_text(value_part(value_get(row, KEY_HOST), KEY_HOST));
    bool is_one_node = !span_find(nodes, "[") && !span_find(nodes, ",") && !span_find(nodes, " ");
    struct statement end = {
        .source = document_cite(reader->document, value_get(row, KEY_STATE)),
        .facts = facts_of(reader, NULL),
        .time = end_of(reader->document, row),
        .host = is_one_node ? dossier_name(dossier, nodes) : NULL,
    };
    if (state && state->rule) {
        end.rule = rulebook_find_rule(dossier->matcher.book, state->rule);
    }
    if (!end.rule && state && state->outcome == STATE_FAILED) {
        dossier_set_status(dossier, &end, status_of(row));
    }
    return end;
}

/** Slurm's own memory kill leaves no state of its own, and a low sample disproves nothing. */
static void mind_memory(struct slurm_reader *reader, const struct value *row,
                        struct statement end) {
    const struct value *used =
        value_get(row, KEY_STEP) ? listed_memory(row) : value_get(row, KEY_USED);
    const struct value *percent = value_get(row, KEY_PERCENT);
    double share = 0;
    bool is_over = (reader->memory > 0 && size_of(used) >= reader->memory) ||
                   (quantity_parse(before(value_text(percent), "%"), &share) && share >= 100);
    if (is_over && status_equals(status_of(row), (struct status){STATUS_SIGNAL, KILL_SIGNAL})) {
        end.rule =
            rulebook_rule_for_trigger(reader->document->dossier->matcher.book, TRIGGER_OVER_MEMORY);
        end.source = document_cite(reader->document, percent ? percent : used);
        end.status = (struct status){STATUS_NONE, 0};
        end.facts = facts_of(reader, used);
    }
    if (end.rule && end.rule->role == ROLE_CAUSE) {
        reader->memory_end = end;
    }
}

/** A step is CANCELLED whenever a signal ends it, so its status says more than its state. */
static void read_step(struct slurm_reader *reader, const struct value *row, bool is_numbered) {
    struct statement end = read_end(reader, row);
    struct status status = status_of(row);
    mind_memory(reader, row, end);
    if (is_numbered) {
        end.rule = NULL;
        if (status_is_failure(status)) {
            dossier_set_status(reader->document->dossier, &end, status);
        }
        reader->any_step_completed |= !end.rule;
        reader->last_step = end;
    }
}

/** Whether a job's own row says why it ended, as a time limit does and a cancel does not. */
static bool gives_reason(const struct rule *rule, bool has_status) {
    if (!rule) {
        return false;
    }
    bool is_stop = rule_has_trait(rule, TRAIT_STOP) && !rule_has_trait(rule, TRAIT_CANCEL);
    return rule->role == ROLE_CAUSE || (is_stop && !has_status);
}

/** Add the job's record, with a step's end in place of its own if that tells more. */
static void finish_job(struct slurm_reader *reader) {
    struct scheduler_record *record = &reader->record;
    const struct rule *rule = record->end.rule;
    bool has_status = record->end.status.kind != STATUS_NONE;
    bool has_ended = rule || record->is_complete;
    bool only_failed = rule && (rule->trigger == TRIGGER_EXIT || has_status);
    if (reader->memory_end.rule && has_ended && !gives_reason(rule, has_status)) {
        record->end = reader->memory_end;
    } else if (reader->last_step.rule &&
               (only_failed || (record->is_complete && !reader->any_step_completed))) {
        record->end = reader->last_step;
    }
    if (record->id) {
        dossier_add_record(reader->document->dossier, *record);
    }
}

/** An id is a text in a table, and in JSON a number that may be wrapped. */
static void append_id(struct buffer *out, const struct value *value) {
    if (value && value->kind == VALUE_TEXT) {
        buffer_append(out, value->text);
    } else if (value_number(value) >= 0) {
        buffer_printf(out, "%" PRId64, value_number(value));
    } else {
        buffer_append(out, value_text(value));
    }
}

static const char *name_of(struct dossier *dossier, const struct value *number,
                           const struct value *task) {
    struct buffer text = {0};
    append_id(&text, number);
    if (task) {
        buffer_putc(&text, '_');
        append_id(&text, task);
    }
    const char *name = dossier_name(dossier, buffer_span(&text));
    dossier->arena.failed |= text.failed;
    buffer_release(&text);
    return name;
}

/** Either may be NULL. */
struct slurm_ids {
    /** "4411", or "4411_7" for an array's task. */
    const char *id;
    /** A task also has a number of its own. */
    const char *number;
};

static struct slurm_ids slurm_ids_of(struct dossier *dossier, const struct value *row) {
    const struct value *array = value_get(row, KEY_ARRAY);
    const struct value *task = value_get(value_part(row, KEY_ARRAY), KEY_TASK);
    task = task ? task : value_get(row, KEY_TASK);
    const char *own = name_of(dossier, value_get(row, KEY_JOB), NULL);
    if (value_number(task) >= 0 && value_number(value_part(array, KEY_JOB)) > 0) {
        return (struct slurm_ids){name_of(dossier, value_part(array, KEY_JOB), task), own};
    }
    const char *raw = name_of(dossier, value_get(row, KEY_RAW_JOB), NULL);
    return (struct slurm_ids){own ? own : raw, raw ? raw : own};
}

static void start_job(struct slurm_reader *reader, const struct value *row) {
    struct document *document = reader->document;
    struct slurm_ids ids = slurm_ids_of(document->dossier, row);
    const struct job_state *state = state_of(document, row);
    const struct value *asked = value_get(row, KEY_MEMORY);
    *reader = (struct slurm_reader){.document = document,
                                    .memory = asked ? size_of(asked)
                                                    : size_of(listed_memory(row)) * MEBIBYTE};
    if (!ids.id || !state) {
        return;
    }
    reader->record = (struct scheduler_record){
        .id = ids.id,
        .alias = ids.number,
        .family = dossier_name(document->dossier, before(before(span_of(ids.id), "_"), "+")),
        .state = state->names.items[0],
        .is_complete = state->outcome == STATE_COMPLETE,
    };
    reader->record.end = read_end(reader, row);
    mind_memory(reader, row, reader->record.end);
}

/** "4411.0", or in older JSON the bare 0. The batch script and "extern" have no number. */
static bool is_numbered(const struct value *id) {
    struct span text = value_text(id);
    const char *dot = memrchr(text.data, '.', text.length);
    text = dot ? span_between(dot + 1, span_end(text)) : text;
    return text.length > 0 ? isdigit((unsigned char)text.data[0]) != 0 : value_number(id) >= 0;
}

static void read_rows(struct slurm_reader *reader, struct values rows) {
    for (const struct value *row = rows.begin; row != rows.end; row++) {
        const struct value *id = value_get(row, KEY_JOB);
        id = id ? id : value_get(row, KEY_RAW_JOB);
        if (span_find(value_text(id), ".")) {
            read_step(reader, row, is_numbered(id));
            continue;
        }
        finish_job(reader);
        start_job(reader, row);
        struct values steps = value_items(value_get(row, KEY_STEPS));
        for (const struct value *step = steps.begin; step != steps.end; step++) {
            read_step(reader, step, is_numbered(value_get(value_get(step, KEY_STEP), KEY_ID)));
        }
    }
}

void read_slurm_records(struct document *document) {
    struct slurm_reader reader = {.document = document};
    struct values all = document_values(document);
    if (!value_get(all.begin, KEY_ITEMS)) {
        read_rows(&reader, all);
    }
    for (const struct value *at = all.begin; at != all.end; at++) {
        read_rows(&reader, value_items(value_get(at, KEY_ITEMS)));
    }
    finish_job(&reader);
}
