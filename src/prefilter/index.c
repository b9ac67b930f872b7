#include "prefilter/index.h"

#include "base/array.h"
#include "prefilter/pattern_literals.h"

#include <stdlib.h>

static bool add_needle(struct needles *needles, struct needle needle) {
    struct needle *items = array_grow(needles->items, needles->count, sizeof(*items));
    if (!items) {
        return false;
    }
    needles->items = items;
    items[needles->count++] = needle;
    return true;
}

static bool add_unfiltered(struct prefilter_index *index, size_t owner) {
    size_t *owners = array_grow(index->unfiltered, index->unfiltered_count, sizeof(*owners));
    if (!owners) {
        return false;
    }
    index->unfiltered = owners;
    owners[index->unfiltered_count++] = owner;
    return true;
}

static bool add_literals(struct prefilter_index *index, const struct pattern *pattern,
                         size_t owner) {
    struct literals literals;
    if (!pattern_literals(pattern, &index->arena, &literals)) {
        return false;
    }
    bool ok = literals.count > 0 || add_unfiltered(index, owner);
    for (size_t i = 0; ok && i < literals.count; i++) {
        struct needle needle = {
            .text = literals.items[i], .owner = (uint32_t)owner, .caseless = literals.caseless};
        bool is_long = needle.text.length >= LITERAL_LONG_BYTES;
        ok = add_needle(is_long ? &index->long_needles : &index->short_needles, needle);
    }
    return ok;
}

static bool prepare_searches(struct prefilter_index *index, enum prefilter_mode mode,
                             bool is_for_bulk) {
    prefilter_kernel *kernel =
        prefilter_kernel_at(mode == PREFILTER_FASTEST ? prefilter_kernel_count() - 1 : 0);
    index->longs =
        long_index_new(index->long_needles.items, index->long_needles.count, is_for_bulk);
    short_index_init(&index->shorts, kernel, index->short_needles.items,
                     index->short_needles.count);
    return index->longs != NULL;
}

struct prefilter_index *prefilter_index_new(const struct candidate *candidates, size_t first,
                                            size_t end, enum prefilter_mode mode,
                                            bool is_for_bulk) {
    struct prefilter_index *index = calloc(1, sizeof(*index));
    bool ok = index != NULL;
    for (size_t owner = first; ok && owner < end; owner++) {
        ok = mode == PREFILTER_OFF ? add_unfiltered(index, owner)
                                   : add_literals(index, candidates[owner].pattern, owner);
    }
    if (!ok || !prepare_searches(index, mode, is_for_bulk)) {
        prefilter_index_free(index);
        return NULL;
    }
    return index;
}

void prefilter_index_free(struct prefilter_index *index) {
    if (index) {
        long_index_free(index->longs);
        free(index->long_needles.items);
        free(index->short_needles.items);
        free(index->unfiltered);
        arena_release(&index->arena);
        free(index);
    }
}

void prefilter_index_mark(const struct prefilter_index *index, const struct haystack *haystack) {
    for (size_t i = 0; i < index->unfiltered_count; i++) {
        haystack_mark(haystack, index->unfiltered[i]);
    }
    if (haystack->text.length > 0) {
        short_index_search(&index->shorts, haystack, 0, haystack->text.length);
        long_index_search(index->longs, haystack, 0, haystack->text.length);
    }
}
