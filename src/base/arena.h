/** Memory for many small things that are freed together. Start from `{0}`. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include "base/buffer.h"
#include "base/span.h"

struct arena {
    struct arena_chunk *newest;
    /** Set once any allocation has returned NULL. */
    bool failed;
};

/** A zeroed array that suits any type, or NULL when out of memory. `count` may be 0. */
void *arena_alloc(struct arena *arena, size_t count, size_t size);

/** A NUL-terminated copy, or NULL when out of memory. */
char *arena_copy(struct arena *arena, struct span text);

/** As arena_copy(), and releases `text`. If `text` had failed, so has the arena. */
char *arena_take(struct arena *arena, struct buffer *text);

/** A destructor, as tdestroy() wants one, for what an arena holds. */
static inline void arena_leave(void *item) {
    (void)item;
}

/** Free everything and reset. */
void arena_release(struct arena *arena);

#endif
