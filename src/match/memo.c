#include "match/memo.h"

#include "base/limits.h"
#include "prefilter/shortlist.h"

#include <assert.h>
#include <stdalign.h>
#include <stdlib.h>

static_assert(MARKER_COUNT <= 64, "an entry has a bit for each marker");

enum {
    /** For a thousand lines or so. Much more would not stay in the processor's cache. */
    STORE_BYTES = 524288,
    SLOT_BITS = 12,
    /** Words of a text that its hash is made from. */
    SAMPLES = 8,
    /** A small log is over before a table would pay for itself. */
    WARM_UP_LOOK_UPS = 2000,
};

struct slot {
    /** Never 0 in a slot that is in use. */
    uint32_t hash;
    /** Where its entry starts in the store. */
    uint32_t offset;
};

/** Entries are stored one after another. When there is no room for the next, all are forgotten. */
struct table {
    struct slot slots[1 << SLOT_BITS];
    size_t used;
    alignas(struct memo_entry) char store[STORE_BYTES];
};

struct memo {
    struct table *table;
    size_t look_ups;
    struct shortlist *shortlists[MARKER_COUNT];
};

struct memo *memo_new(void) {
    return calloc(1, sizeof(struct memo));
}

void memo_free(struct memo *memo) {
    if (!memo) {
        return;
    }
    for (size_t i = 0; i < MARKER_COUNT; i++) {
        shortlist_free(memo->shortlists[i]);
    }
    free(memo->table);
    free(memo);
}

/** A few samples tell most lines apart, and a clash costs only time. */
static uint32_t hash_of(struct span text) {
    uint64_t hash = text.length;
    for (size_t i = 1; i <= SAMPLES && text.length >= sizeof(hash); i++) {
        uint64_t sample = 0;
        memcpy(&sample, text.data + (text.length - sizeof(sample)) * i / SAMPLES, sizeof(sample));
        hash = (hash << 7U | hash >> 57U) ^ sample;
    }
    hash ^= hash >> 32U;
    return (uint32_t)(hash * 0x9E3779B97F4A7C15U >> 32U) | 1U;
}

static struct memo_entry *entry_at(struct table *table, size_t offset) {
    return (struct memo_entry *)(void *)(table->store + offset);
}

/** Returns the offset of a blank entry for `text`. */
static uint32_t add_entry(struct table *table, struct span text) {
    size_t alignment = alignof(struct memo_entry);
    size_t size = (sizeof(struct memo_entry) + text.length + alignment - 1) / alignment * alignment;
    if (size > STORE_BYTES - table->used) {
        memset(table->slots, 0, sizeof(table->slots));
        table->used = 0;
    }
    struct memo_entry *entry = entry_at(table, table->used);
    entry->known = (struct memo_known){0};
    entry->length = text.length;
    memcpy(entry->text, text.data, text.length);
    table->used += size;
    return (uint32_t)(table->used - size);
}

struct memo_entry *memo_look_up(struct memo *memo, struct span text) {
    if (memo && ++memo->look_ups == WARM_UP_LOOK_UPS) {
        memo->table = calloc(1, sizeof(*memo->table));
    }
    if (!memo || !memo->table || text.length == 0 || text.length > LIMIT_MATCH_BYTES) {
        return NULL;
    }
    uint32_t hash = hash_of(text);
    struct slot *slot = &memo->table->slots[hash >> (32U - SLOT_BITS)];
    struct memo_entry *entry = entry_at(memo->table, slot->offset);
    if (slot->hash != hash || entry->length != text.length ||
        memcmp(entry->text, text.data, text.length) != 0) {
        uint32_t offset = add_entry(memo->table, text);
        *slot = (struct slot){hash, offset};
    }
    return entry_at(memo->table, slot->offset);
}

bool memo_search_marker(struct memo *memo, const struct rulebook *book, struct regex *regex,
                        enum marker marker, struct span text) {
    if (memo && memo->table && !memo->shortlists[marker]) {
        memo->shortlists[marker] = shortlist_new(rulebook_markers(book, marker));
    }
    struct shortlist *shortlist = memo ? memo->shortlists[marker] : NULL;
    return shortlist ? shortlist_search(shortlist, regex, text)
                     : rulebook_search_marker(book, regex, marker, text);
}
