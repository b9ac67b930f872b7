#include "evidence/log_stacks.h"

#include "base/limits.h"
#include "evidence/retell.h"

#include <stdlib.h>

enum {
    /** A process that prints its stack does not wait for this many lines of the others. */
    MOST_IDLE_LINES = 200
};

struct open_stack {
    uint64_t stream;
    struct stack_reader reader;
};

static struct open_stack *find_open(const struct log_stacks *stacks, const struct line *line) {
    uint64_t stream = line_stream(line);
    for (size_t i = 0; i < stacks->open_count; i++) {
        if (stacks->open[i].stream == stream) {
            return &stacks->open[i];
        }
    }
    return NULL;
}

static void close_stack(struct log_stacks *stacks, struct open_stack *stack) {
    stack_reader_finish(&stack->reader);
    *stack = stacks->open[--stacks->open_count];
}

static bool pass_on(const struct log_stacks *stacks, struct open_stack *stack,
                    const struct line *line, struct span text) {
    struct citation source = {.file = stacks->log->name,
                              .line = line->number,
                              .log = stacks->log,
                              .offset = line->offset};
    return stack_reader_take(&stack->reader, text, source,
                             origin_has_rank(line->origin) ? line->origin : stacks->log->origin);
}

void log_stacks_take(struct log_stacks *stacks, const struct line *line) {
    struct open_stack *stack = find_open(stacks, line);
    stacks->idle_lines = stack ? 0 : stacks->idle_lines + 1;
    if (stack && !pass_on(stacks, stack, line, line->body)) {
        close_stack(stacks, stack);
    }
    if (stacks->idle_lines > MOST_IDLE_LINES) {
        log_stacks_finish(stacks);
    }
}

/** Returns NULL when out of memory. */
static struct open_stack *open_stack(struct log_stacks *stacks, const struct line *line) {
    if (!stacks->open && !(stacks->open = calloc(LIMIT_OPEN_TRACEBACKS, sizeof(*stacks->open)))) {
        stacks->dossier->arena.failed = true;
        return NULL;
    }
    if (stacks->open_count == LIMIT_OPEN_TRACEBACKS) {
        close_stack(stacks, &stacks->open[0]);
    }
    struct open_stack *stack = &stacks->open[stacks->open_count++];
    *stack = (struct open_stack){line_stream(line), {.dossier = stacks->dossier}};
    return stack;
}

void log_stacks_start(struct log_stacks *stacks, struct matcher *matcher, const struct line *line,
                      int64_t progress_offset) {
    /* Each node of a job that is being stopped prints its own lines, and then its report. */
    bool is_retold = span_starts_with(line->body, RETOLD_PREFIX);
    if (progress_offset > stacks->last_start && !(is_retold && stacks->was_retold)) {
        log_stacks_finish(stacks);
        dossier_forget_log(stacks->dossier, stacks->log);
    }
    stacks->last_start = line->offset;
    stacks->was_retold = is_retold;
    struct lookback walk = lookback_from(&matcher->history, line->offset, 0);
    struct open_stack *stack = find_open(stacks, line) ? NULL : open_stack(stacks, line);
    struct span before;
    /* py-spy names the process on the line before. */
    if (stack && lookback_next(&walk, &before) &&
        dossier_finds(stacks->dossier, MARKER_STACK_LINE, before = line_body(matcher, before)) &&
        dossier_capture(stacks->dossier, "pid").data) {
        pass_on(stacks, stack, line, before);
    }
    log_stacks_take(stacks, line);
}

void log_stacks_finish(struct log_stacks *stacks) {
    while (stacks->open_count > 0) {
        close_stack(stacks, &stacks->open[0]);
    }
    stacks->idle_lines = 0;
}

void log_stacks_release(struct log_stacks *stacks) {
    free(stacks->open);
}
