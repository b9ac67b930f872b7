#include "rules/reader.h"

#include "base/error.h"
#include "base/suggest.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/** With no near word to suggest, this many choices or fewer are all listed. */
enum {
    LISTED_CHOICES = 8
};

void store_release(struct store *store) {
    for (size_t i = 0; i < store->pattern_count; i++) {
        pattern_release(store->patterns[i]);
    }
    free((void *)store->patterns);
    arena_release(&store->arena);
    *store = (struct store){0};
}

void reader_fail(struct reader *reader, const struct node *node, const char *format, ...) {
    if (reader->failed) {
        return;
    }
    reader->failed = true;
    struct dlt_error reason;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(reason.message, sizeof(reason.message), format, arguments);
    va_end(arguments);
    error_set(reader->error, "%s:%u:%u: %s", reader->tree->name, (unsigned)node->line,
              (unsigned)node->column, length < 0 ? format : reason.message);
}

void reader_fail_unknown(struct reader *reader, const struct node *node, const char *what,
                         const char *word, struct names choices) {
    if (reader->failed) {
        return;
    }
    struct buffer help = {0};
    const char *nearest = suggest_nearest(word, choices.items, choices.count);
    if (nearest) {
        buffer_printf(&help, "; did you mean '%s'?", nearest);
    }
    for (size_t i = 0; !nearest && choices.count <= LISTED_CHOICES && i < choices.count; i++) {
        if (choices.items[i]) {
            buffer_printf(&help, "%s%s", help.length > 0 ? ", " : "; expected ", choices.items[i]);
        }
    }
    reader_fail(reader, node, "unknown %s '%.200s'%s", what, word, buffer_span(&help).data);
    buffer_release(&help);
}

void reader_fail_memory(struct reader *reader) {
    if (!reader->failed) {
        reader->failed = true;
        error_out_of_memory(reader->error);
    }
}

void *reader_alloc(struct reader *reader, size_t count, size_t size) {
    void *memory = arena_alloc(&reader->store->arena, count, size);
    if (!memory) {
        reader_fail_memory(reader);
    }
    return memory;
}

/** The index of `word`, or `words.count`. */
static size_t find_word(struct names words, const char *word) {
    size_t i = 0;
    while (i < words.count &&
           !(words.items[i] && words.items[i][0] == word[0] && strcmp(words.items[i], word) == 0)) {
        i++;
    }
    return i;
}

void read_map(struct reader *reader, const struct node *map, const char *what, struct names keys,
              const struct node **values) {
    for (size_t i = 0; i < keys.count; i++) {
        values[i] = NULL;
    }
    if (map->kind != NODE_MAP) {
        reader_fail(reader, map, "expected %s, with keys such as '%s:'", what, keys.items[0]);
    }
    for (struct nodes entries = node_entries(map); entries.count > 0;) {
        const struct node *key = nodes_next(&entries);
        const struct node *value = nodes_next(&entries);
        size_t index = find_word(keys, tree_text(reader->tree, key));
        if (index < keys.count) {
            values[index] = value;
        } else if (strchr(tree_text(reader->tree, key), ' ')) {
            reader_fail(reader, key, "put text that holds ': ' in single quotes");
        } else {
            reader_fail_unknown(reader, key, "key", tree_text(reader->tree, key), keys);
        }
    }
}

void read_require(struct reader *reader, const struct node *map, const struct node *value,
                  const char *key) {
    if (node_items(value).count == 0) {
        reader_fail(reader, value ? value : map, "'%s' is %s", key, value ? "empty" : "missing");
    }
}

const char *read_text(struct reader *reader, const struct node *node) {
    if (!node) {
        return "";
    }
    if (node->kind == NODE_LIST || node->kind == NODE_MAP) {
        reader_fail(
            reader, node,
            "expected text; put it in single quotes if it holds ': ' or starts with [ or {");
        return "";
    }
    const char *text = tree_text(reader->tree, node);
    if (text[0] == '\0') {
        reader_fail(reader, node, "expected text, but found nothing");
    }
    return text;
}

unsigned read_word(struct reader *reader, const struct node *node, const char *what,
                   struct names words, unsigned fallback) {
    if (!node) {
        return fallback;
    }
    const char *word = read_text(reader, node);
    size_t index = find_word(words, word);
    if (index == words.count) {
        reader_fail_unknown(reader, node, what, word, words);
        return fallback;
    }
    return (unsigned)index;
}

bool read_flag(struct reader *reader, const struct node *node) {
    static const char *const words[] = {"false", "true"};
    return read_word(reader, node, "value", NAMES_OF(words), 0) == 1;
}

const struct pattern *read_pattern(struct reader *reader, const struct node *node) {
    struct store *store = reader->store;
    const char *packed_literals = node ? tree_literals(reader->tree, node) : NULL;
    struct pattern *pattern =
        pattern_new(&store->arena, read_text(reader, node), packed_literals, reader->owner);
    struct pattern **grown =
        pattern ? (struct pattern **)array_grow((void *)store->patterns, store->pattern_count,
                                                sizeof(struct pattern *))
                : NULL;
    if (!grown) {
        reader_fail_memory(reader);
        return NULL;
    }
    store->patterns = grown;
    grown[store->pattern_count++] = pattern;
    return pattern;
}

void *read_list(struct reader *reader, const struct node *list, size_t size, item_reader *read_item,
                size_t *count) {
    struct nodes nodes = node_items(list);
    char *items = reader_alloc(reader, nodes.count, size);
    *count = items ? nodes.count : 0;
    for (size_t i = 0; i < *count; i++) {
        read_item(reader, nodes_next(&nodes), items + i * size);
    }
    return items;
}

static void read_name_item(struct reader *reader, const struct node *node, void *item) {
    *(const char **)item = read_text(reader, node);
}

struct names read_names(struct reader *reader, const struct node *list) {
    struct names names;
    names.items =
        (const char **)read_list(reader, list, sizeof(char *), read_name_item, &names.count);
    return names;
}

static void read_pattern_item(struct reader *reader, const struct node *node, void *item) {
    *(const struct pattern **)item = read_pattern(reader, node);
}

struct patterns read_patterns(struct reader *reader, const struct node *list) {
    struct patterns patterns;
    patterns.items = (const struct pattern **)read_list(reader, list, sizeof(struct pattern *),
                                                        read_pattern_item, &patterns.count);
    return patterns;
}
