/** The lines in and around a log's failures, of which one may turn out to be the evidence. */
#ifndef PICTURE_FAILURE_LINES_H
#define PICTURE_FAILURE_LINES_H

#include "match/line.h"
#include "model/log.h"

enum line_kind {
    /** It only stands near one of the others. */
    KIND_NEIGHBOUR,
    KIND_MESSAGE,
    /** The header of a traceback that is no link of the chain before it. */
    KIND_HEADER,
    KIND_TRACEBACK,
    /** A frame of a crash's stack. The indented lines after it are more of them. */
    KIND_STACK,
};

/** As the log had it: not yet masked or made safe. */
struct kept_line {
    int64_t offset;
    int64_t number;
    /** Its line_stream(); 0 for a neighbour. */
    uint64_t stream;
    enum line_kind kind;
    bool is_wanted;
    bool is_cut;
    size_t prefix_length;
    size_t length;
    char text[];
};

/** What the logs of one job share. Start from `{0}`, with `keepers` set. */
struct line_budget {
    size_t bytes;
    /** By rule: the first log that kept lines for it, or NULL. Only compared. */
    const void **keepers;
    bool out_of_memory;
};

/** Start from `{0}`, with `budget` set. */
struct failure_lines {
    struct line_budget *budget;
    /** In the log's order. */
    struct kept_line **items;
    size_t count;
    size_t count_after_sweep;
    /** Where the last line that was seen ends, and its number. */
    int64_t end;
    int64_t number;
    int neighbours_wanted;
};

/** Keep a line of the history's current block, and its neighbours. */
void failure_lines_add(struct failure_lines *lines, const struct history *history,
                       const struct line *line, enum line_kind kind);

/** Call it before the history leaves a block. */
void failure_lines_end_block(struct failure_lines *lines, const struct history *history);

/** Whether so many have come that failure_lines_sweep() is due. */
bool failure_lines_are_many(const struct failure_lines *lines);

/** Drop those that no likely evidence of `log`, which is up to date, would show. */
void failure_lines_sweep(struct failure_lines *lines, const struct log_summary *log, bool is_last);

void failure_lines_release(struct failure_lines *lines);

/**
 * Indexes of kept lines. The traceback or message runs from `first` to `last`, and with its
 * neighbours from `begin` to just before `end`.
 */
struct passage {
    size_t begin;
    size_t first;
    size_t evidence;
    size_t last;
    size_t end;
};

/**
 * Find the event's own passage and, if that is a bare message, the next traceback of its process.
 * Returns how many of the two were kept.
 */
size_t failure_lines_find(const struct failure_lines *lines, const struct event *event,
                          struct passage passages[2]);

/** Whether the line at `index` is of the traceback, or of the message, that has the evidence. */
bool passage_holds(const struct failure_lines *lines, struct passage passage, size_t index);

#endif
