/** A scanner's insides, and the close look that it takes at the few lines that may matter. */
#ifndef JOB_EXAMINE_H
#define JOB_EXAMINE_H

#include "evidence/log_stacks.h"
#include "job/scanner.h"
#include "match/head.h"
#include "match/landmarks.h"
#include "match/line_count.h"
#include "match/opening.h"
#include "traceback/crash_stack.h"
#include "traceback/traceback.h"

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

/** Whether the next line must be examined, whatever the prefilter says of it. */
bool examine_needs_line(const struct scanner *scanner);

/** Act on all that the next line says. `text` is in the current block, and lacks its line end. */
void examine(struct scanner *scanner, struct span text);

/** Keep `line` for the job's page, if it is read for one. */
void examine_keep_line(struct scanner *scanner, const struct line *line, enum line_kind kind);

/** Note a sign of a new run at `offset`. */
void examine_start_run(struct scanner *scanner, enum start_sign sign, int64_t offset);

#endif
