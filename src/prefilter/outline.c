#include "prefilter/outline.h"

enum {
    /** Products stop growing here, unions at the second figure. */
    PRODUCT_STRINGS = 48,
    UNION_STRINGS = 512,
    /** Strings are not joined past this length. */
    PRODUCT_BYTES = 160,
    /** A longer literal than this is taken to be no rarer. */
    RARE_BYTES = 40,
    /** Copies of a repeated part that are written out. */
    COPIES = 16,
};

struct string_set {
    enum {
        SET_TEXT,
        SET_UNION,
        SET_PRODUCT,
    } kind;
    const char *text;
    const struct string_set *left;
    const struct string_set *right;
    size_t count;
    size_t shortest;
    size_t longest;
    /** A guess at the work that searching for the set causes. */
    uint64_t cost;
};

/** Just the empty string. Every text starts with it, ends with it and holds it: it says nothing. */
static const struct string_set blank = {
    .kind = SET_TEXT, .text = "", .count = 1, .cost = UINT64_MAX};

/** Two more bytes halve a long literal's cost. Any short one costs more than a set of long ones. */
static uint64_t literal_cost(size_t length) {
    static const unsigned char short_exponents[LITERAL_LONG_BYTES] = {0,  44, 39, 35, 32, 30,
                                                                      29, 28, 27, 26, 25};
    if (length < LITERAL_LONG_BYTES) {
        return (uint64_t)1 << short_exponents[length];
    }
    size_t lacking = length < RARE_BYTES ? RARE_BYTES - length : 0;
    return (uint64_t)(2 + lacking % 2) << (lacking / 2);
}

static const struct string_set *keep(struct arena *arena, struct string_set set) {
    struct string_set *kept = arena_alloc(arena, 1, sizeof(*kept));
    if (!kept) {
        return &blank;
    }
    *kept = set;
    if (set.shortest == 0) {
        kept->cost = blank.cost;
    }
    return kept;
}

static bool product_fits(const struct string_set *left, const struct string_set *right) {
    return left == &blank || right == &blank ||
           (left->count * right->count <= PRODUCT_STRINGS &&
            left->longest + right->longest <= PRODUCT_BYTES);
}

/** Each string of `left` followed by each of `right`. */
static const struct string_set *product(struct arena *arena, const struct string_set *left,
                                        const struct string_set *right) {
    if (left == &blank || right == &blank) {
        return left == &blank ? right : left;
    }
    struct string_set set = {.kind = SET_PRODUCT,
                             .left = left,
                             .right = right,
                             .count = left->count * right->count,
                             .shortest = left->shortest + right->shortest,
                             .longest = left->longest + right->longest};
    set.cost = set.count * literal_cost(set.shortest);
    return keep(arena, set);
}

/** The strings of both, or `blank` if they are too many. */
static const struct string_set *unite(struct arena *arena, const struct string_set *left,
                                      const struct string_set *right) {
    struct string_set set = {
        .kind = SET_UNION,
        .left = left,
        .right = right,
        .count = left->count + right->count,
        .shortest = left->shortest < right->shortest ? left->shortest : right->shortest,
        .longest = left->longest > right->longest ? left->longest : right->longest,
        .cost = left->cost + right->cost};
    return set.count <= UNION_STRINGS && set.longest > 0 ? keep(arena, set) : &blank;
}

static const struct string_set *cheaper(const struct string_set *one,
                                        const struct string_set *other) {
    return other->cost < one->cost ? other : one;
}

struct outline outline_unknown(void) {
    return (struct outline){&blank, &blank, &blank, false};
}

struct outline outline_empty(void) {
    return (struct outline){&blank, &blank, &blank, true};
}

struct outline outline_text(struct arena *arena, struct span text) {
    const struct string_set *set =
        keep(arena, (struct string_set){.kind = SET_TEXT,
                                        .text = text.data,
                                        .count = 1,
                                        .shortest = text.length,
                                        .longest = text.length,
                                        .cost = literal_cost(text.length)});
    return (struct outline){set, set, set, true};
}

struct outline outline_sequence(struct arena *arena, struct outline first, struct outline second) {
    struct outline both = {first.starts, second.ends, cheaper(first.required, second.required),
                           false};
    if (product_fits(first.ends, second.starts)) {
        const struct string_set *seam = product(arena, first.ends, second.starts);
        both.starts = first.exact ? seam : both.starts;
        both.ends = second.exact ? seam : both.ends;
        both.required = cheaper(both.required, seam);
        both.exact = first.exact && second.exact;
    }
    return both;
}

struct outline outline_in_context(struct arena *arena, struct outline context,
                                  struct outline message) {
    struct outline both = outline_sequence(arena, context, message);
    if (both.required->shortest < LITERAL_LONG_BYTES &&
        message.required->shortest >= LITERAL_USEFUL_BYTES) {
        both.required = message.required;
    }
    return both;
}

struct outline outline_either(struct arena *arena, struct outline one, struct outline other) {
    struct outline either = {.starts = unite(arena, one.starts, other.starts)};
    either.exact = one.exact && other.exact && either.starts != &blank;
    either.ends = either.exact ? either.starts : unite(arena, one.ends, other.ends);
    either.required = unite(arena, one.required, other.required);
    return either;
}

struct outline outline_repeat(struct arena *arena, struct outline part, size_t least, size_t most) {
    if (least == 0) {
        return most == 1 ? outline_either(arena, part, outline_empty()) : outline_unknown();
    }
    /* However many copies there are, they start with the first few and end with the last few. */
    size_t copies = least < COPIES ? least : COPIES;
    struct outline repeated = part;
    for (size_t i = 1; i < copies; i++) {
        repeated = outline_sequence(arena, repeated, part);
    }
    repeated.exact = repeated.exact && copies == most;
    return repeated;
}

/** Write the string at `index` in the set, and return its end. */
/* NOLINTNEXTLINE(misc-no-recursion): PRODUCT_BYTES bounds the depth. */
static char *spell(const struct string_set *set, size_t index, char *out) {
    while (set->kind != SET_TEXT) {
        if (set->kind == SET_PRODUCT) {
            out = spell(set->left, index / set->right->count, out);
            index %= set->right->count;
            set = set->right;
        } else if (index < set->left->count) {
            set = set->left;
        } else {
            index -= set->left->count;
            set = set->right;
        }
    }
    memcpy(out, set->text, set->longest);
    return out + set->longest;
}

bool outline_spell(struct outline outline, struct arena *arena, struct literals *literals) {
    const struct string_set *set = outline.required;
    size_t count = set->shortest > 0 ? set->count : 0;
    struct span *items = arena_alloc(arena, count, sizeof(*items));
    char *bytes = arena_alloc(arena, count, set->longest);
    if (!items || !bytes) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        items[i] = span_between(bytes, spell(set, i, bytes));
        bytes += items[i].length;
    }
    literals->items = items;
    literals->count = count;
    return true;
}
