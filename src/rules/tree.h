/** A YAML file as a flat tree that holds no pointers, so that the build can write it out as C. */
#ifndef RULES_TREE_H
#define RULES_TREE_H

#include "base/span.h"
#include "dltriage/dltriage.h"

enum node_kind {
    /** Nothing was written. Its text is "". */
    NODE_EMPTY,
    NODE_TEXT,
    NODE_LIST,
    /** Its children are keys, all text and all different, each followed by its value. */
    NODE_MAP,
};

/** Nodes lie in the order of the file, so a node's first child comes right after it. */
struct node {
    /** The offset of its text, or the number of its children. */
    uint32_t value;
    /** It and all the nodes below it. */
    uint32_t extent;
    uint32_t line;
    uint16_t column;
    uint16_t kind;
};

struct tree {
    const char *name;
    /** The first is the root. */
    const struct node *nodes;
    /** The nodes' texts, each ending in a NUL. */
    const char *texts;
    size_t texts_size;
    /** Only in a built-in tree: its patterns' packed literals, and by node their offset or 0. */
    const char *literals;
    const uint32_t *literals_at;
};

/** The files in rules/, which the build has parsed. */
extern const struct tree built_in_trees[];
extern const size_t built_in_tree_count;

/** These return NULL on failure. A message about the YAML starts "NAME:LINE:COLUMN: ". */
struct tree *tree_parse(const char *name, struct span yaml, struct dlt_error *error);
struct tree *tree_read_file(const char *path, struct dlt_error *error);
void tree_free(struct tree *tree);

/** The text of a node that is neither a list nor a map. */
static inline const char *tree_text(const struct tree *tree, const struct node *node) {
    return tree->texts + node->value;
}

/** What literals_pack() made of the pattern at `node`, or NULL. */
static inline const char *tree_literals(const struct tree *tree, const struct node *node) {
    uint32_t offset = tree->literals_at ? tree->literals_at[node - tree->nodes] : 0;
    return offset > 0 ? tree->literals + offset : NULL;
}

/** The value under `key`; NULL if there is none, or `map` is NULL or no map. */
const struct node *tree_get(const struct tree *tree, const struct node *map, const char *key);

/** The value under `key` if `node` has one, or else `node`: a phrase's text, say. */
const struct node *tree_part(const struct tree *tree, const struct node *node, const char *key);

/** Nodes yet to be visited. */
struct nodes {
    const struct node *next;
    size_t count;
};

/** A list's items. NULL and an empty node have none, and any other is a list of itself. */
struct nodes node_items(const struct node *node);

/** A map's keys and values in turn; none for any other node. */
struct nodes node_entries(const struct node *node);

/** Returns NULL after the last. */
const struct node *nodes_next(struct nodes *nodes);

#endif
