#include "base/arena.h"

#include <stdalign.h>
#include <stdlib.h>

enum {
    CHUNK_BYTES = 8192
};

struct arena_chunk {
    struct arena_chunk *older;
    size_t used;
    size_t capacity;
    alignas(max_align_t) char bytes[];
};

static bool add_chunk(struct arena *arena, size_t needed) {
    size_t capacity = needed > CHUNK_BYTES ? needed : CHUNK_BYTES;
    struct arena_chunk *chunk = malloc(sizeof(*chunk) + capacity);
    if (!chunk) {
        return false;
    }
    chunk->older = arena->newest;
    chunk->used = 0;
    chunk->capacity = capacity;
    arena->newest = chunk;
    return true;
}

void *arena_alloc(struct arena *arena, size_t count, size_t size) {
    const size_t alignment = alignof(max_align_t);
    bool too_large = size > 0 && count > SIZE_MAX / 2 / size;
    size_t needed = (count * size + alignment - 1) / alignment * alignment;
    bool fits = arena->newest && needed <= arena->newest->capacity - arena->newest->used;
    if (too_large || (!fits && !add_chunk(arena, needed))) {
        arena->failed = true;
        return NULL;
    }
    char *memory = arena->newest->bytes + arena->newest->used;
    arena->newest->used += needed;
    return memset(memory, 0, needed);
}

char *arena_copy(struct arena *arena, struct span text) {
    char *copy = arena_alloc(arena, text.length + 1, 1);
    if (copy && text.length > 0) {
        memcpy(copy, text.data, text.length);
    }
    return copy;
}

char *arena_take(struct arena *arena, struct buffer *text) {
    char *copy = arena_copy(arena, buffer_span(text));
    arena->failed |= text->failed;
    buffer_release(text);
    return copy;
}

void arena_release(struct arena *arena) {
    while (arena->newest) {
        struct arena_chunk *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
    arena->failed = false;
}
