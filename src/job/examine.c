#include "job/examine.h"

#include "match/hit_event.h"
#include "match/shared_prefix.h"

void examine_keep_line(struct scanner *scanner, const struct line *line, enum line_kind kind) {
    if (scanner->recording) {
        failure_lines_add(&scanner->recording->lines, &scanner->matcher.history, line, kind);
    }
}

static enum line_kind kind_in_traceback(const struct scanner *scanner, const struct line *line,
                                        const struct reading *reading) {
    const struct trace *trace = reading_has(reading, MARKER_TRACEBACK)
                                    ? traces_find(&scanner->tracebacks.traces, line)
                                    : NULL;
    /* A worker's traceback comes straight after the exception that passed it on. */
    bool is_linked = !trace || trace->link != LINK_NONE ||
                     (exception_is_open(&trace->exception) &&
                      event_role(&trace->exception.newest.event) == ROLE_SUMMARY &&
                      trace->exception.message_line + 1 == line->number);
    return is_linked ? KIND_TRACEBACK : KIND_HEADER;
}

void examine_start_run(struct scanner *scanner, enum start_sign sign, int64_t offset) {
    landmarks_interrupt(&scanner->landmarks, &scanner->timeline, offset);
    timeline_start(&scanner->timeline, sign, offset, (struct span){0});
}

/** Offer the line to the tracebacks, as tracebacks_take() does, minding an unknown prefix. */
static bool follow_tracebacks(struct scanner *scanner, const struct line *line,
                              struct reading *reading, unsigned *form) {
    bool taken = tracebacks_take(&scanner->tracebacks, line, reading, form);
    if (taken && reading_has(reading, MARKER_TRACEBACK) && reading->header_at > 0) {
        struct line stripped = *line;
        scanner->traceback_prefix =
            shared_prefix_of_header(&scanner->matcher, line, reading->header_at);
        shared_prefix_strip(&scanner->traceback_prefix, &scanner->matcher, &stripped);
        if (line_stream(&stripped) != line_stream(line)) {
            return tracebacks_take(&scanner->tracebacks, &stripped, reading, form);
        }
    }
    return taken;
}

static void note_start(struct scanner *scanner, const struct line *line,
                       const struct reading *reading) {
    if (reading_has(reading, MARKER_NEW_RUN)) {
        examine_start_run(scanner, START_BANNER, line->offset);
    } else if (opening_recurs(&scanner->opening, line)) {
        examine_start_run(scanner, scanner->opening.is_programs ? START_BANNER : START_OPENING,
                          line->offset);
    }
}

static void follow_stacks(struct scanner *scanner, const struct line *line,
                          const struct reading *reading) {
    if (reading_has(reading, MARKER_STACK_START)) {
        timeline_catch_up(&scanner->timeline, line->offset);
        log_stacks_start(&scanner->stacks, &scanner->matcher, line,
                         scanner->timeline.course.progress_offset);
    } else if (log_stacks_need_line(&scanner->stacks)) {
        log_stacks_take(&scanner->stacks, line);
    }
}

static void examine_line(struct scanner *scanner, struct line *line) {
    shared_prefix_try(&scanner->matcher, line);
    if (tracebacks_need_line(&scanner->tracebacks)) {
        shared_prefix_strip(&scanner->traceback_prefix, &scanner->matcher, line);
    }
    if (span_trim(line->body).length == 0) {
        return;
    }
    bool in_stack = scanner->crash_stack.patience > 0;
    if (in_stack) {
        crash_stack_take(&scanner->crash_stack, &scanner->timeline, line);
    }
    struct reading reading = {.world_size = UNKNOWN_NUMBER};
    unsigned form = 0;
    bool in_traceback = follow_tracebacks(scanner, line, &reading, &form);
    bool ordinary = !in_traceback && (!reading.hit.rule || reading.hit.rule->role >= ROLE_CLUE);
    if (ordinary) {
        note_start(scanner, line, &reading);
    } else {
        landmarks_interrupt(&scanner->landmarks, &scanner->timeline, line->offset);
    }
    if (in_traceback) {
        examine_keep_line(scanner, line, kind_in_traceback(scanner, line, &reading));
    } else if (reading.hit.rule) {
        examine_keep_line(scanner, line, KIND_MESSAGE);
        record_hit(&scanner->timeline, &scanner->draft, line, &reading.hit, form);
    } else if (in_stack || reading_has(&reading, MARKER_STACK)) {
        examine_keep_line(scanner, line, in_stack ? KIND_STACK : KIND_HEADER);
    }
    landmarks_note(&scanner->landmarks, &scanner->timeline, line, &reading);
    follow_stacks(scanner, line, &reading);
    if (reading_has(&reading, MARKER_STACK)) {
        crash_stack_begin(&scanner->crash_stack, &scanner->timeline, line);
    }
    if (in_traceback || (!ordinary && !rule_has_trait(reading.hit.rule, TRAIT_ROUTINE))) {
        opening_give_up(&scanner->opening);
    }
    if (opening_is_sought(&scanner->opening)) {
        opening_observe(&scanner->opening, &scanner->matcher, line, ordinary);
    }
}

/** Where the last progress bar in `text` ends, if more is glued to it; or NULL. */
static const char *find_glued_text(struct matcher *matcher, struct span text) {
    const char *glued = NULL;
    while (matcher_finds(matcher, MARKER_BAR_END, text)) {
        const char *bar_end = span_end(regex_matched(matcher->regex));
        if (bar_end == text.data || bar_end == span_end(text)) {
            break;
        }
        glued = bar_end;
        text = span_between(bar_end, span_end(text));
    }
    return glued;
}

/** Examine `text`, which is in the current block, as one line, or two if it is glued to a bar. */
static void examine_text(struct scanner *scanner, struct span text, bool is_continuation) {
    struct matcher *matcher = &scanner->matcher;
    struct line line = {
        .raw = text,
        .body = text,
        .origin = NO_ORIGIN,
        .number = line_count_number(&scanner->count),
        .cell = scanner->count.cell,
        .is_continuation = is_continuation,
        .row = line_count_row(&scanner->count),
        .offset = history_offset(&matcher->history, text.data),
    };
    if (tracebacks_take_source(&scanner->tracebacks, &line)) {
        examine_keep_line(scanner, &line, KIND_TRACEBACK);
        return;
    }
    const char *glued = find_glued_text(matcher, text);
    line.raw = glued ? span_between(text.data, glued) : text;
    examine_line(scanner, &line);
    if (glued) {
        line.raw = span_between(glued, span_end(text));
        line.offset = history_offset(&matcher->history, glued);
        line.is_continuation = true;
        examine_line(scanner, &line);
    }
}

/* A long line is taken in overlapping windows. */
void examine(struct scanner *scanner, struct span text) {
    bool is_continuation = !scanner->count.after_newline && line_count_row(&scanner->count) > 1;
    for (; text.length > LIMIT_MATCH_BYTES; is_continuation = true) {
        examine_text(scanner, span_head(text, LIMIT_MATCH_BYTES), is_continuation);
        text = span_skip(text, LIMIT_MATCH_BYTES - LIMIT_OVERLAP_BYTES);
    }
    if (text.length > 0) {
        examine_text(scanner, text, is_continuation);
    }
}

bool examine_needs_line(const struct scanner *scanner) {
    return tracebacks_need_line(&scanner->tracebacks) || opening_is_sought(&scanner->opening) ||
           scanner->crash_stack.patience > 0 || log_stacks_need_line(&scanner->stacks);
}
