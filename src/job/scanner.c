#include "job/scanner.h"

#include "base/bytes.h"
#include "evidence/log_stacks.h"
#include "match/head.h"
#include "match/hit_event.h"
#include "match/landmarks.h"
#include "match/line_count.h"
#include "match/opening.h"
#include "match/shared_prefix.h"
#include "prefilter/quiet.h"
#include "traceback/crash_stack.h"
#include "traceback/traceback.h"

#include <stdlib.h>

enum {
    LAST_LINE_BYTES = 200,
    /** While more may come, fewer lines than this do not settle what all of them start with. */
    TELLING_LINES = 8,
};

struct scanner {
    const struct scan_tools *tools;
    struct matcher matcher;
    struct timeline timeline;
    struct opening opening;
    struct landmarks landmarks;
    struct tracebacks tracebacks;
    struct crash_stack crash_stack;
    struct log_stacks stacks;
    struct head head;
    /** Of the latest traceback, on top of the matcher's. */
    struct shared_prefix traceback_prefix;
    struct draft draft;
    /** Of all before the place in hand. */
    struct line_count count;
    struct event_table events;
    /** NULL unless the job is read for a page. */
    struct recording *recording;
};

bool summary_init(struct log_summary *summary, struct scan_tools *tools, const char *name) {
    *summary = (struct log_summary){
        .name = strdup(name),
        .origin = NO_ORIGIN,
        .attempt = UNKNOWN_NUMBER,
        .world_size = UNKNOWN_NUMBER,
        .course = NO_COURSE,
    };
    struct span host = {0};
    if (rulebook_search_marker(tools->book, tools->regex, MARKER_RANK_FILE, span_of(name))) {
        origin_take_captures(&summary->origin, &host, tools->regex);
        (void)span_to_number(regex_capture(tools->regex, "attempt"), &summary->attempt);
        summary->host = host.data ? strndup(host.data, host.length) : NULL;
    }
    return summary->name && (summary->host || !host.data);
}

struct scanner *scanner_new(struct scan_tools *tools, struct log_summary *summary) {
    struct scanner *scanner = calloc(1, sizeof(*scanner));
    struct prefilter_search *search = prefilter_search_new(tools->prefilter);
    if (!scanner || !search) {
        free(scanner);
        prefilter_search_free(search);
        return NULL;
    }
    scanner->tools = tools;
    scanner->matcher = (struct matcher){
        .book = tools->book,
        .regex = tools->regex,
        .search = search,
        .memo = tools->memo,
        .history.block = span_of(""),
    };
    scanner->timeline = (struct timeline){&scanner->matcher, &scanner->events, .course = NO_COURSE};
    scanner->events.summary = summary;
    scanner->events.budget = &tools->budget;
    scanner->tracebacks.matcher = &scanner->matcher;
    scanner->tracebacks.timeline = &scanner->timeline;
    scanner->tracebacks.events = &scanner->events;
    scanner->stacks = (struct log_stacks){.dossier = &tools->dossier, .log = summary};
    return scanner;
}

void scanner_free(struct scanner *scanner) {
    if (scanner) {
        traces_release(&scanner->tracebacks.traces);
        buffer_release(&scanner->head.text);
        draft_release(&scanner->draft);
        log_stacks_release(&scanner->stacks);
        opening_release(&scanner->opening);
        timeline_release(&scanner->timeline);
        landmarks_release(&scanner->landmarks);
        event_table_release(&scanner->events);
        history_release(&scanner->matcher.history);
        prefilter_search_free(scanner->matcher.search);
        free(scanner);
    }
}

void scanner_record(struct scanner *scanner, struct recording *recording) {
    scanner->recording = recording;
}

static void record_line(struct scanner *scanner, const struct line *line, enum line_kind kind) {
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

static void start_run(struct scanner *scanner, enum start_sign sign, int64_t offset) {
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
        start_run(scanner, START_BANNER, line->offset);
    } else if (opening_recurs(&scanner->opening, line)) {
        start_run(scanner, scanner->opening.is_programs ? START_BANNER : START_OPENING,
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
        record_line(scanner, line, kind_in_traceback(scanner, line, &reading));
    } else if (reading.hit.rule) {
        record_line(scanner, line, KIND_MESSAGE);
        record_hit(&scanner->timeline, &scanner->draft, line, &reading.hit, form);
    } else if (in_stack || reading_has(&reading, MARKER_STACK)) {
        record_line(scanner, line, in_stack ? KIND_STACK : KIND_HEADER);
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
        record_line(scanner, &line, KIND_TRACEBACK);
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

static void examine_in_windows(struct scanner *scanner, struct span text) {
    bool is_continuation = !scanner->count.after_newline && line_count_row(&scanner->count) > 1;
    for (; text.length > LIMIT_MATCH_BYTES; is_continuation = true) {
        examine_text(scanner, span_head(text, LIMIT_MATCH_BYTES), is_continuation);
        text = span_skip(text, LIMIT_MATCH_BYTES - LIMIT_OVERLAP_BYTES);
    }
    if (text.length > 0) {
        examine_text(scanner, text, is_continuation);
    }
}

bool scanner_may_sift(const struct scanner *scanner) {
    return scanner->head.is_over && !opening_is_sought(&scanner->opening);
}

void scanner_sift(const struct scanner *scanner, struct span block, struct buffer *sifted) {
    quiet_list(scanner->matcher.search, block, sifted);
}

/** Take whole lines that are no part of a failure. */
static void pass_lines(struct scanner *scanner, struct span lines) {
    timeline_pass(&scanner->timeline, lines);
    if (scanner->tools->pulse) {
        pulse_take(scanner->tools->pulse, &scanner->matcher, lines);
    }
}

/** Examine the first line of `text`, and return the rest. */
static struct span take_first_line(struct scanner *scanner, struct span text) {
    struct span line = span_between(text.data, bytes_find_line_end(text));
    examine_in_windows(scanner, line);
    if (scanner->timeline.failure_end <= history_offset(&scanner->matcher.history, line.data)) {
        pass_lines(scanner, span_head(text, line.length + 1));
    }
    line_count_add(&scanner->count, span_head(text, line.length + 1),
                   (struct byte_count){.all = *span_end(line) == '\n'});
    return span_skip(text, line.length + 1);
}

/** Whether the next line must be examined, whatever the prefilter says of it. */
static bool needs_line(const struct scanner *scanner) {
    return tracebacks_need_line(&scanner->tracebacks) || opening_is_sought(&scanner->opening) ||
           scanner->crash_stack.patience > 0 || log_stacks_need_line(&scanner->stacks);
}

static void scan_block(struct scanner *scanner, struct span block, const struct buffer *sifted) {
    struct span listed = sifted && !sifted->failed ? buffer_span(sifted) : span_of("");
    struct history *history = &scanner->matcher.history;
    int64_t first_line = line_count_number(&scanner->count);
    history_enter(history, block);
    for (struct span rest = block; rest.length > 0;) {
        if (!needs_line(scanner)) {
            struct quiet quiet = listed.length > 0 ? quiet_recall(&listed, rest)
                                                   : quiet_find(scanner->matcher.search, rest);
            line_count_add(&scanner->count, quiet.lines, quiet.newlines);
            pass_lines(scanner, quiet.lines);
            rest = span_skip(rest, quiet.lines.length);
        }
        rest = rest.length > 0 ? take_first_line(scanner, rest) : rest;
    }
    if (scanner->recording) {
        recording_end_block(scanner->recording, &scanner->matcher, first_line);
    }
    history_leave(history);
    scanner->matcher.recent_text = (struct span){0};
    scanner->matcher.recent = NULL;
    scanner->events.budget->out_of_memory |= history->older.failed || scanner->opening.text.failed;
}

/** Scan the lines that wait in the head, and if it `is_complete` learn from it first. */
static void scan_head(struct scanner *scanner, bool is_complete) {
    struct head *head = &scanner->head;
    if (head->is_over) {
        return;
    }
    scanner->events.budget->out_of_memory |= head->text.failed;
    head->is_over = is_complete || head->lines >= TELLING_LINES;
    if (head->is_over) {
        shared_prefix_learn(&scanner->matcher, buffer_span(&head->text));
    }
    scan_block(scanner, span_skip(buffer_span(&head->text), head->scanned), NULL);
    head->scanned = head->text.length;
    if (head->is_over) {
        buffer_release(&head->text);
    }
}

void scanner_feed(struct scanner *scanner, struct span block, const struct buffer *sifted) {
    if (!scanner->head.is_over && head_take(&scanner->head, &block)) {
        scan_head(scanner, true);
    } else if (scanner->tools->pulse) {
        /* A sign of life that waited in the head would come too late. */
        scan_head(scanner, false);
    }
    if (block.length > 0) {
        scan_block(scanner, block, sifted);
    }
    if (scanner->recording && failure_lines_are_many(&scanner->recording->lines)) {
        scanner_sync(scanner);
        failure_lines_sweep(&scanner->recording->lines, scanner->events.summary, false);
    }
}

void scanner_move(struct scanner *scanner, int64_t line, int64_t cell) {
    scan_head(scanner, false);
    if (line > 0) {
        line_count_move(&scanner->count, line);
    }
    if (cell != scanner->count.cell && cell > 0) {
        traces_close(&scanner->tracebacks.traces, &scanner->events);
        start_run(scanner, START_CELL, scanner->matcher.history.block_offset);
    }
    scanner->count.cell = cell;
}

void scanner_restart(struct scanner *scanner) {
    scan_head(scanner, false);
    traces_close(&scanner->tracebacks.traces, &scanner->events);
    start_run(scanner, START_TRUNCATION, scanner->matcher.history.block_offset);
}

/** The last line with more than a shared prefix on it. Its `raw` has no data if there is none. */
static struct line find_last_line(struct scanner *scanner) {
    const struct history *history = &scanner->matcher.history;
    struct lookback walk = lookback_from(history, history->block_offset, 0);
    struct line line = {.origin = NO_ORIGIN,
                        .number = scanner->count.last_text_line,
                        .cell = scanner->count.last_text_cell};
    const char *last_text = NULL;
    for (struct span raw; !line.raw.data && lookback_next(&walk, &raw);) {
        last_text = !last_text && span_trim(raw).length > 0 ? raw.data : last_text;
        if (span_trim(line_as_printed(&scanner->matcher, raw)).length > 0) {
            line.raw = raw;
            line.offset = walk.offset;
            line.number -= (int64_t)bytes_count(span_between(raw.data, last_text), '\n').all;
        }
    }
    return line;
}

static void quote_last_line(struct scanner *scanner, const struct line *line) {
    struct log_summary *summary = scanner->events.summary;
    struct span text = clip_text(span_trim(line->raw), LAST_LINE_BYTES);
    free(summary->last_line);
    summary->last_line = line->raw.data ? strndup(text.data, text.length) : NULL;
    summary->last_line_number = line->number;
    summary->last_line_cell = line->cell;
    scanner->events.budget->out_of_memory |= line->raw.data && !summary->last_line;
}

void scanner_sync(struct scanner *scanner) {
    scan_head(scanner, false);
    struct log_summary *summary = scanner->events.summary;
    int64_t offset = scanner->matcher.history.block_offset;
    timeline_sum_up(&scanner->timeline, offset);
    summary->lines = scanner->count.lines;
    landmarks_settle(&scanner->landmarks, &scanner->timeline, &summary->course);
    review_warnings(&scanner->timeline, offset);
    events_free(summary->unfinished);
    summary->unfinished = NULL;
    traces_preview(&scanner->tracebacks.traces, &scanner->events);
    struct line last = find_last_line(scanner);
    quote_last_line(scanner, &last);
    if (last.raw.data && draft_last_word(&scanner->timeline, &scanner->draft, &last)) {
        event_table_preview(&scanner->events, &scanner->draft);
    }
}

void scanner_finish(struct scanner *scanner) {
    scan_head(scanner, true);
    log_stacks_finish(&scanner->stacks);
    traces_close(&scanner->tracebacks.traces, &scanner->events);
    scanner_sync(scanner);
    if (scanner->recording) {
        /* It may be the job's last word. */
        struct line last = find_last_line(scanner);
        last.body = last.raw;
        if (last.raw.data && last.offset >= scanner->recording->lines.end) {
            record_line(scanner, &last, KIND_MESSAGE);
        }
        failure_lines_sweep(&scanner->recording->lines, scanner->events.summary, true);
    }
}
