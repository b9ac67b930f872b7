/** One file as a tree of plain values, whatever its format: pickle, JSON, YAML or a table. */
#ifndef EVIDENCE_DOCUMENT_H
#define EVIDENCE_DOCUMENT_H

#include "base/limits.h"
#include "evidence/key.h"

enum value_type {
    VALUE_NOTHING,
    /** Its `number` is 0 or 1. */
    VALUE_TRUTH,
    VALUE_NUMBER,
    VALUE_TEXT,
    /** A list, or a map whose values bear their keys. A pickle's may hold itself. */
    VALUE_LIST,
};

struct value {
    /** An `enum value_type`. */
    uint8_t kind;
    /** An `enum key`. */
    uint8_t key;
    /** Counted from 1; 0 in a pickle. */
    uint32_t line;
    union {
        int64_t number;
        struct span text;
        struct list *list;
    };
};

struct list {
    struct value *items;
    size_t count;
    size_t capacity;
};

enum document_fault {
    FAULT_NONE,
    FAULT_DAMAGED,
    /** A pickle that would import or call something. */
    FAULT_NOT_DATA,
    FAULT_TOO_DEEP,
    FAULT_TOO_LARGE,
};

/** Start from `{0}`, with the first three set. Its texts may point into `bytes`. */
struct document {
    struct dossier *dossier;
    /** Of the file as a whole. */
    struct citation source;
    struct span bytes;
    /** Once it is parsed: its outermost values. Until then, those of all open lists too. */
    struct value *values;
    size_t count;
    size_t capacity;
    /** Where in `values` each open list's items start. */
    size_t starts[LIMIT_EVIDENCE_DEPTH];
    size_t depth;
    /** How many lists and items have been made, which is held to LIMIT_EVIDENCE_VALUES. */
    size_t listed;
    /** The first that was found. */
    enum document_fault fault;
    /** Where document_cite() stopped last: the start of the line after `cited_lines`. */
    size_t cited_bytes;
    uint32_t cited_lines;
    struct arena arena;
};

/* The parsers. Each sets `fault` if it must stop, or else `arena.failed`. */
void parse_pickle(struct document *document);
void parse_json(struct document *document);
void parse_yaml(struct document *document);
/** A map for each row under a header, with columns between bars or over dashes. */
void parse_table(struct document *document);
/** "Key=value Key=value", and indented "Key: value": a new map whenever the first key recurs. */
void parse_pairs(struct document *document);
void parse_outline(struct document *document);

/** Failures to allocate are passed on to the dossier. */
void document_release(struct document *document);

/* For the parsers. Each returns false if the parse must stop. */
bool document_fail(struct document *document, enum document_fault fault);
bool document_make_room(struct document *document);
bool document_add_text(struct document *document, enum key key, size_t line, struct span text);
/** Add an empty list. */
bool document_add_list(struct document *document, enum key key, size_t line);
/** Let the values from here on wait for document_close(). */
bool document_open(struct document *document);
/** Move the values from `start` on into the list before them. */
bool document_fill(struct document *document, size_t start);
/** The same with those that wait. */
bool document_close(struct document *document);

static inline bool document_add(struct document *document, struct value value) {
    if (document->count == document->capacity && !document_make_room(document)) {
        return false;
    }
    document->values[document->count++] = value;
    return true;
}

/* For the readers. Each takes NULL for a value that is not there. */

/** Values yet to be visited. */
struct values {
    const struct value *begin;
    const struct value *end;
};

static inline struct values document_values(const struct document *document) {
    const struct value *begin = document->values;
    return (struct values){begin, begin ? begin + document->count : NULL};
}

/** None if it is no list. */
static inline struct values value_items(const struct value *value) {
    if (!value || value->kind != VALUE_LIST || value->list->count == 0) {
        return (struct values){NULL, NULL};
    }
    return (struct values){value->list->items, value->list->items + value->list->count};
}

/** The first member with that key, or NULL. */
const struct value *value_get(const struct value *map, enum key key);

/** That, or the map itself: for a level that only some formats have. */
const struct value *value_part(const struct value *map, enum key key);

/** The text; of a list, that of its first item. Empty if there is none. */
struct span value_text(const struct value *value);

/** The same as a number, which Slurm may wrap in a map with flags; or UNKNOWN_NUMBER. */
int64_t value_number(const struct value *value);

/** The value's line if that is short enough to quote, and else its text. */
struct citation document_cite(struct document *document, const struct value *value);

#endif
