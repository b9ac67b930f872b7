/** Moving a text that was built in a buffer to an arena. */
#ifndef SLURM_KEEP_TEXT_H
#define SLURM_KEEP_TEXT_H

#include "base/arena.h"
#include "base/buffer.h"

/** Releases `text`. The copy ends in a NUL. If either has failed, `arena->failed` is set. */
static inline struct span keep_text(struct arena *arena, struct buffer *text) {
    const char *kept = arena_copy(arena, buffer_span(text));
    arena->failed |= text->failed;
    buffer_release(text);
    return span_of(kept ? kept : "");
}

#endif
