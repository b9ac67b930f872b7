#include "rules/tree.h"

#include "base/array.h"
#include "base/buffer.h"
#include "base/error.h"
#include "base/limits.h"
#include "rules/yaml_fault.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

struct builder {
    const char *name;
    struct span yaml;
    struct dlt_error *error;
    struct node *nodes;
    size_t count;
    struct buffer texts;
    /** The lists and maps that have begun and not ended, as indexes of `nodes`. */
    size_t open[LIMIT_RULE_FILE_DEPTH];
    size_t depth;
};

struct nodes node_items(const struct node *node) {
    if (!node || node->kind == NODE_EMPTY) {
        return (struct nodes){NULL, 0};
    }
    return node->kind == NODE_LIST ? (struct nodes){node + 1, node->value}
                                   : (struct nodes){node, 1};
}

struct nodes node_entries(const struct node *node) {
    return node && node->kind == NODE_MAP ? (struct nodes){node + 1, node->value}
                                          : (struct nodes){NULL, 0};
}

const struct node *nodes_next(struct nodes *nodes) {
    if (nodes->count == 0) {
        return NULL;
    }
    const struct node *node = nodes->next;
    nodes->next += node->extent;
    nodes->count--;
    return node;
}

const struct node *tree_get(const struct tree *tree, const struct node *map, const char *key) {
    struct nodes entries = node_entries(map);
    while (entries.count > 0) {
        const struct node *name = nodes_next(&entries);
        const struct node *value = nodes_next(&entries);
        if (strcmp(tree_text(tree, name), key) == 0) {
            return value;
        }
    }
    return NULL;
}

const struct node *tree_part(const struct tree *tree, const struct node *node, const char *key) {
    const struct node *part = tree_get(tree, node, key);
    return part ? part : node;
}

static bool refuse(const struct builder *builder, yaml_mark_t mark, const char *reason) {
    return error_set(builder->error, "%s:%zu:%zu: %s", builder->name, mark.line + 1,
                     mark.column + 1, reason);
}

static bool refuse_yaml(const struct builder *builder, const yaml_parser_t *parser) {
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem) {
        return error_out_of_memory(builder->error);
    }
    struct dlt_error reason;
    yaml_mark_t mark = yaml_fault_describe(parser, builder->yaml, &reason);
    return refuse(builder, mark, reason.message);
}

/** Check the newest node, which is to be the next key of `map`. */
static bool check_key(const struct builder *builder, const struct node *map, yaml_mark_t mark) {
    const struct node *key = &builder->nodes[builder->count - 1];
    if (key->kind != NODE_TEXT) {
        return refuse(builder, mark, "a key must be a word; put text with braces in single quotes");
    }
    struct dlt_error reason;
    if (map->value / 2 == LIMIT_RULE_FILE_KEYS) {
        error_set(&reason, "more than %d keys in one mapping", LIMIT_RULE_FILE_KEYS);
        return refuse(builder, mark, reason.message);
    }
    const struct tree partial = {.texts = builder->texts.data};
    const struct node *earlier = tree_get(&partial, map, tree_text(&partial, key));
    if (earlier) {
        error_set(&reason, "duplicate key '%s', first on line %u", tree_text(&partial, key),
                  (unsigned)earlier[-1].line);
        return refuse(builder, mark, reason.message);
    }
    return true;
}

static bool add_node(struct builder *builder, enum node_kind kind, size_t value, yaml_mark_t mark) {
    struct node *grown = array_grow(builder->nodes, builder->count, sizeof(*grown));
    builder->nodes = grown ? grown : builder->nodes;
    if (!grown || builder->texts.failed) {
        return error_out_of_memory(builder->error);
    }
    grown[builder->count++] = (struct node){
        .value = (uint32_t)value,
        .extent = 1,
        .line = (uint32_t)mark.line + 1,
        .column = mark.column < UINT16_MAX ? (uint16_t)(mark.column + 1) : UINT16_MAX,
        .kind = (uint16_t)kind,
    };
    if (builder->depth == 0) {
        return true;
    }
    struct node *parent = &grown[builder->open[builder->depth - 1]];
    if (parent->kind == NODE_MAP && parent->value % 2 == 0 && !check_key(builder, parent, mark)) {
        return false;
    }
    parent->value++;
    return true;
}

static bool add_text(struct builder *builder, const yaml_event_t *event) {
    struct span text = {(const char *)event->data.scalar.value, event->data.scalar.length};
    if (memchr(text.data, '\0', text.length)) {
        return refuse(builder, event->start_mark, "text may not hold a NUL");
    }
    size_t offset = builder->texts.length;
    buffer_append(&builder->texts, text);
    buffer_putc(&builder->texts, '\0');
    bool empty = text.length == 0 && event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    return add_node(builder, empty ? NODE_EMPTY : NODE_TEXT, offset, event->start_mark);
}

static bool open_node(struct builder *builder, enum node_kind kind, yaml_mark_t mark) {
    if (builder->depth == LIMIT_RULE_FILE_DEPTH) {
        struct dlt_error reason;
        error_set(&reason, "nested more than %d deep", LIMIT_RULE_FILE_DEPTH);
        return refuse(builder, mark, reason.message);
    }
    if (!add_node(builder, kind, 0, mark)) {
        return false;
    }
    builder->open[builder->depth++] = builder->count - 1;
    return true;
}

static void close_node(struct builder *builder) {
    if (builder->depth > 0 && builder->nodes) {
        size_t index = builder->open[--builder->depth];
        builder->nodes[index].extent = (uint32_t)(builder->count - index);
    }
}

static bool has_anchor_or_tag(const yaml_event_t *event) {
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        return event->data.scalar.anchor || event->data.scalar.tag;
    case YAML_SEQUENCE_START_EVENT:
        return event->data.sequence_start.anchor || event->data.sequence_start.tag;
    case YAML_MAPPING_START_EVENT:
        return event->data.mapping_start.anchor || event->data.mapping_start.tag;
    default:
        return event->type == YAML_ALIAS_EVENT;
    }
}

static bool add_event(struct builder *builder, const yaml_event_t *event) {
    yaml_mark_t mark = event->start_mark;
    if (has_anchor_or_tag(event)) {
        return refuse(builder, mark,
                      "YAML anchors, aliases and tags are not allowed; "
                      "put text that starts with &, * or ! in single quotes");
    }
    switch (event->type) {
    case YAML_DOCUMENT_START_EVENT:
        return builder->count == 0 || refuse(builder, mark, "a rule file holds one YAML document");
    case YAML_SCALAR_EVENT:
        return add_text(builder, event);
    case YAML_SEQUENCE_START_EVENT:
        return open_node(builder, NODE_LIST, mark);
    case YAML_MAPPING_START_EVENT:
        return open_node(builder, NODE_MAP, mark);
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        close_node(builder);
        return true;
    case YAML_STREAM_END_EVENT:
        return builder->count > 0 || add_node(builder, NODE_EMPTY, 0, (yaml_mark_t){0});
    default:
        return true;
    }
}

static bool build(struct builder *builder) {
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser)) {
        return error_out_of_memory(builder->error);
    }
    yaml_parser_set_input_string(&parser, (const unsigned char *)builder->yaml.data,
                                 builder->yaml.length);
    bool sound = true;
    for (bool ended = false; sound && !ended;) {
        yaml_event_t event;
        sound = yaml_parser_parse(&parser, &event) ? add_event(builder, &event)
                                                   : refuse_yaml(builder, &parser);
        ended = event.type == YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    return sound;
}

/** Copy what was built into one block, for one free(). */
static struct tree *pack(const struct builder *builder) {
    size_t nodes_size = builder->count * sizeof(struct node);
    size_t name_size = strlen(builder->name) + 1;
    struct span texts = buffer_span(&builder->texts);
    struct tree *tree = calloc(1, sizeof(*tree) + nodes_size + texts.length + name_size);
    if (!tree) {
        error_out_of_memory(builder->error);
        return NULL;
    }
    char *block = (char *)(tree + 1);
    tree->nodes = memcpy(block, builder->nodes, nodes_size);
    tree->texts = memcpy(block + nodes_size, texts.data, texts.length);
    tree->texts_size = texts.length;
    tree->name = memcpy(block + nodes_size + texts.length, builder->name, name_size);
    return tree;
}

struct tree *tree_parse(const char *name, struct span yaml, struct dlt_error *error) {
    if (yaml.length > LIMIT_RULE_FILE_BYTES) {
        error_set(error, "%s:1:1: a rule file may not be larger than %d bytes", name,
                  LIMIT_RULE_FILE_BYTES);
        return NULL;
    }
    struct builder builder = {.name = name, .yaml = yaml.data ? yaml : span_of(""), .error = error};
    buffer_putc(&builder.texts, '\0');
    struct tree *tree = build(&builder) && builder.nodes ? pack(&builder) : NULL;
    free(builder.nodes);
    buffer_release(&builder.texts);
    return tree;
}

struct tree *tree_read_file(const char *path, struct dlt_error *error) {
    /* One byte past the limit is enough to refuse it, and pages that stay unused cost nothing. */
    char *bytes = malloc(LIMIT_RULE_FILE_BYTES + 1);
    FILE *file = bytes ? fopen(path, "rbe") : NULL;
    size_t size = file ? fread(bytes, 1, LIMIT_RULE_FILE_BYTES + 1, file) : 0;
    struct tree *tree = NULL;
    if (!file || ferror(file)) {
        error_set(error, "cannot read the rule file %s: %s", path, strerror(errno));
    } else {
        tree = tree_parse(path, (struct span){bytes, size}, error);
    }
    if (file) {
        (void)fclose(file);
    }
    free(bytes);
    return tree;
}

void tree_free(struct tree *tree) {
    free(tree);
}
