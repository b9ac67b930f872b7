#include "job/scanner.h"

#include "job/examine.h"
#include "match/hit_event.h"
#include "match/shared_prefix.h"
#include "prefilter/quiet.h"

#include <stdlib.h>

enum {
    LAST_LINE_BYTES = 200,
    /** While more may come, fewer lines than this do not settle what all of them start with. */
    TELLING_LINES = 8,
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
    examine(scanner, line);
    if (scanner->timeline.failure_end <= history_offset(&scanner->matcher.history, line.data)) {
        pass_lines(scanner, span_head(text, line.length + 1));
    }
    line_count_add(&scanner->count, span_head(text, line.length + 1),
                   (struct byte_count){.all = *span_end(line) == '\n'});
    return span_skip(text, line.length + 1);
}

static void scan_block(struct scanner *scanner, struct span block, const struct buffer *sifted) {
    struct span listed = sifted && !sifted->failed ? buffer_span(sifted) : span_of("");
    struct history *history = &scanner->matcher.history;
    int64_t first_line = line_count_number(&scanner->count);
    history_enter(history, block);
    for (struct span rest = block; rest.length > 0;) {
        if (!examine_needs_line(scanner)) {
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
        examine_start_run(scanner, START_CELL, scanner->matcher.history.block_offset);
    }
    scanner->count.cell = cell;
}

void scanner_restart(struct scanner *scanner) {
    scan_head(scanner, false);
    traces_close(&scanner->tracebacks.traces, &scanner->events);
    examine_start_run(scanner, START_TRUNCATION, scanner->matcher.history.block_offset);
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
            examine_keep_line(scanner, &last, KIND_MESSAGE);
        }
        failure_lines_sweep(&scanner->recording->lines, scanner->events.summary, true);
    }
}
