#include "scan/saved_report.h"

#include "base/error.h"
#include "base/text.h"
#include "report/format.h"

#include <cJSON.h>
#include <errno.h>
#include <inttypes.h>
#include <time.h>

static const cJSON *member(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

/** The file may have been edited, so its text is made safe again. NULL for what is no string. */
static const char *keep_text(struct arena *arena, const cJSON *value) {
    if (!cJSON_IsString(value)) {
        return NULL;
    }
    struct buffer safe = {0};
    text_append_safe(&safe, span_of(value->valuestring));
    return arena_take(arena, &safe);
}

static const char *text_at(struct arena *arena, const cJSON *object, const char *key) {
    return keep_text(arena, member(object, key));
}

static const char *text_or(struct arena *arena, const cJSON *object, const char *key,
                           const char *fallback) {
    const char *text = text_at(arena, object, key);
    return text ? text : fallback;
}

static bool says(const cJSON *object, const char *key, const char *word) {
    const char *text = cJSON_GetStringValue(member(object, key));
    return text && strcmp(text, word) == 0;
}

static int64_t number_at(const cJSON *object, const char *key) {
    const cJSON *value = member(object, key);
    bool fits = cJSON_IsNumber(value) && value->valuedouble >= 0 && value->valuedouble < 0x1p63;
    return fits ? (int64_t)value->valuedouble : UNKNOWN_NUMBER;
}

static struct moment moment_at(const cJSON *object, const char *key) {
    const char *text = cJSON_GetStringValue(member(object, key));
    struct tm face = {0};
    const char *zone = text ? strptime(text, "%Y-%m-%dT%H:%M:%S", &face) : NULL;
    struct moment moment = zone ? moment_of(face, true) : (struct moment){0};
    if (zone && (*zone == '+' || *zone == '-') && strptime(zone + 1, "%H:%M", &face)) {
        moment.has_zone = true;
        moment.zone = (int16_t)((*zone == '-' ? -1 : 1) * (face.tm_hour * 60 + face.tm_min));
    }
    return moment;
}

static struct timing read_timing(const cJSON *json) {
    return (struct timing){
        .started = moment_at(json, "started"),
        .last_progress = moment_at(json, "last_progress"),
        .ended = moment_at(json, "ended"),
        .silent_seconds = number_at(json, "silent_seconds"),
    };
}

static struct names read_hints(struct arena *arena, const cJSON *array) {
    const char **hints = arena_alloc(arena, (size_t)cJSON_GetArraySize(array), sizeof(*hints));
    size_t count = 0;
    for (const cJSON *hint = hints && array ? array->child : NULL; hint; hint = hint->next) {
        hints[count] = keep_text(arena, hint);
        count += hints[count] != NULL;
    }
    return (struct names){hints, count};
}

/** A word from a later release counts as the weakest one. */
static void read_judgement(struct diagnosis *diagnosis, const cJSON *json) {
    for (enum confidence level = CONFIDENCE_LOW; level <= CONFIDENCE_HIGH; level++) {
        if (says(json, "confidence", confidence_name(level))) {
            diagnosis->confidence = level;
        }
    }
    for (enum retry retry = RETRY_UNKNOWN; retry <= RETRY_ELSEWHERE; retry++) {
        if (says(json, "retry", retry_name(retry))) {
            diagnosis->retry = retry;
        }
    }
}

/** Totals ask only which facts are known, so a number's value is not kept. */
static struct facts read_facts(struct arena *arena, const cJSON *object) {
    struct fact *facts = arena_alloc(arena, (size_t)cJSON_GetArraySize(object), sizeof(*facts));
    size_t count = 0;
    for (const cJSON *fact = facts && cJSON_IsObject(object) ? object->child : NULL; fact;
         fact = fact->next) {
        const char *value = keep_text(arena, fact);
        facts[count++] =
            (struct fact){arena_copy(arena, span_of(fact->string)), value ? value : ""};
    }
    return (struct facts){facts, count};
}

static const struct diagnosis *read_diagnosis(struct arena *arena, const struct rulebook *book,
                                              const cJSON *json) {
    struct diagnosis *diagnosis = arena_alloc(arena, 1, sizeof(*diagnosis));
    const char *id = text_at(arena, json, "cause");
    if (!diagnosis || !id) {
        return NULL;
    }
    const struct cause *cause = rulebook_find_cause(book, id);
    const cJSON *evidence = member(json, "evidence");
    *diagnosis = (struct diagnosis){
        .finding.rule = text_or(arena, json, "rule", id),
        .finding.title = text_or(arena, json, "title", id),
        .finding.evidence = {text_at(arena, evidence, "file"), number_at(evidence, "line"),
                             text_at(arena, evidence, "text"), number_at(evidence, "cell")},
        .cause = id,
        .cause_traits = cause ? cause->traits : 0,
        .rank = number_at(json, "rank"),
        .host = text_at(arena, json, "host"),
        .facts = read_facts(arena, member(json, "facts")),
        .time = moment_at(json, "time"),
        .explanation = text_at(arena, json, "explanation"),
        .hints = read_hints(arena, member(json, "hints")),
    };
    read_judgement(diagnosis, json);
    return diagnosis;
}

static void read_files(struct dlt_report *report, const cJSON *array) {
    struct arena *arena = &report->arena;
    struct report_file *files =
        arena_alloc(arena, (size_t)cJSON_GetArraySize(array), sizeof(*files));
    for (const cJSON *file = files && array ? array->child : NULL; file; file = file->next) {
        struct moment modified = moment_at(file, "modified");
        files[report->file_count++] = (struct report_file){
            text_or(arena, file, "path", ""), number_at(file, "bytes"), number_at(file, "lines"),
            modified.known ? modified.seconds : UNKNOWN_NUMBER};
    }
    report->files = files;
}

static void read_notes(struct dlt_report *report, const cJSON *array) {
    struct arena *arena = &report->arena;
    struct note *notes = arena_alloc(arena, (size_t)cJSON_GetArraySize(array), sizeof(*notes));
    for (const cJSON *note = notes && array ? array->child : NULL; note; note = note->next) {
        notes[report->note_count++] =
            (struct note){text_or(arena, note, "code", ""), text_or(arena, note, "text", "")};
    }
    report->notes = notes;
}

static bool read_outcome(struct dlt_report *report, const cJSON *json) {
    for (enum dlt_outcome outcome = DLT_NO_FAILURE; outcome <= DLT_UNKNOWN; outcome++) {
        if (says(json, "outcome", outcome_name(outcome))) {
            report->outcome = outcome;
            return true;
        }
    }
    return false;
}

static bool read_report(struct dlt_report *report, const struct rulebook *book, const cJSON *json,
                        struct dlt_error *error) {
    int64_t schema = number_at(json, "schema");
    if (schema > REPORT_SCHEMA) {
        return error_set(error, "schema %" PRId64 " is newer than this dltriage, which reads %d",
                         schema, REPORT_SCHEMA);
    }
    report->job = text_at(&report->arena, json, "job");
    report->job_id = text_at(&report->arena, json, "job_id");
    bool has_outcome = read_outcome(report, json);
    if (report->outcome == DLT_FAILED) {
        report->diagnosis = read_diagnosis(&report->arena, book, member(json, "diagnosis"));
    }
    report->progress.step = number_at(member(json, "progress"), "step");
    report->timing = read_timing(member(json, "timing"));
    report->owner = text_at(&report->arena, json, "owner");
    read_files(report, member(json, "files"));
    read_notes(report, member(json, "notes"));
    if (report->arena.failed) {
        return error_out_of_memory(error);
    }
    if (schema < 1 || !report->job || !has_outcome) {
        return error_set(error, "this is not a report: it needs a schema, a job and an outcome");
    }
    return report->diagnosis || report->outcome != DLT_FAILED ||
           error_set(error, "the job failed, but its diagnosis has no cause");
}

/** cJSON lets these through, though JSON does not. */
static bool has_control_byte(struct span line) {
    for (size_t i = 0; i < line.length; i++) {
        if ((unsigned char)line.data[i] < ' ' && line.data[i] != '\t') {
            return true;
        }
    }
    return false;
}

bool saved_report_read(struct dlt_report *report, const struct rulebook *book, struct span line,
                       struct dlt_error *error) {
    *report = (struct dlt_report){.progress = NO_PROGRESS};
    line = span_trim(line);
    const char *end = NULL;
    errno = 0;
    cJSON *json = cJSON_ParseWithLengthOpts(line.data, line.length, &end, false);
    if (!json && errno == ENOMEM) {
        return error_out_of_memory(error);
    }
    bool ok = json && end == span_end(line) && !has_control_byte(line)
                  ? read_report(report, book, json, error)
                  : error_set(error, "the line is damaged: it is not one whole JSON object");
    cJSON_Delete(json);
    return ok;
}
