/** The layouts in which commands print records for people: tables, pairs and outlines. */
#include "base/lines.h"
#include "evidence/document.h"

enum {
    /** More than sacct has. */
    MOST_COLUMNS = 160
};

static bool close_all(struct document *document) {
    bool ok = true;
    while (ok && document->depth > 0) {
        ok = document_close(document);
    }
    return ok;
}

static bool start_record(struct document *document, size_t line) {
    return close_all(document) && document_add_list(document, KEY_NONE, line) &&
           document_open(document);
}

struct table {
    /** The dashes under the header; empty if the columns are parted by bars. */
    struct span ruler;
    enum key keys[MOST_COLUMNS];
};

/** Take the next cell off `row`, and its dashes off `ruler`. */
static struct span take_cell(struct span *row, struct span *ruler) {
    struct span measured = ruler->length > 0 ? *ruler : *row;
    const char *end = span_find(measured, ruler->length > 0 ? " " : "|");
    size_t width = end ? (size_t)(end - measured.data) : row->length;
    struct span cell = span_head(*row, width);
    *row = span_skip(*row, span_head(*row, width + 1).length);
    *ruler = span_skip(*ruler, span_head(*ruler, width + 1).length);
    return span_trim(cell);
}

static bool add_row(struct document *document, const struct table *table, struct span row,
                    size_t line) {
    struct span ruler = table->ruler;
    bool ok = start_record(document, line);
    for (size_t i = 0; ok && row.length > 0 && i < MOST_COLUMNS; i++) {
        struct span cell = take_cell(&row, &ruler);
        ok = table->keys[i] == KEY_NONE || cell.length == 0 ||
             document_add_text(document, table->keys[i], line, cell);
    }
    return ok;
}

void parse_table(struct document *document) {
    struct table table = {.ruler = span_of("")};
    struct span rest = document->bytes;
    struct span header = span_of("");
    size_t line = 0;
    while (span_trim(header).length == 0 && lines_next(&rest, &header)) {
        line++;
    }
    if (span_starts_with(rest, "-") && lines_next(&rest, &table.ruler)) {
        line++;
    }
    struct span ruler = table.ruler;
    for (size_t i = 0; header.length > 0 && i < MOST_COLUMNS; i++) {
        table.keys[i] = key_of(document->dossier, take_cell(&header, &ruler));
    }
    bool ok = true;
    for (struct span row; ok && lines_next(&rest, &row);) {
        line++;
        ok = row.length == 0 || add_row(document, &table, row, line);
    }
    if (ok) {
        close_all(document);
    }
}

/** Start a record if `name` is the first of the file, or the same again. */
static bool mind_record(struct document *document, struct span *first, struct span name,
                        size_t line) {
    *first = first->data ? *first : name;
    return span_compare(*first, name) != 0 || start_record(document, line);
}

/** Take a value off `rest`. It runs to the next word with a "=", so that a path may hold spaces. */
static struct span take_value(struct span *rest) {
    const char *space = span_find(*rest, " ");
    const char *sign = space ? span_find(span_between(space, span_end(*rest)), "=") : NULL;
    const char *end = sign ? memrchr(space, ' ', (size_t)(sign - space)) : span_end(*rest);
    struct span value = span_between(rest->data, end);
    *rest = span_skip(*rest, value.length);
    return span_trim(value);
}

void parse_pairs(struct document *document) {
    struct span first = {0};
    struct span rest = document->bytes;
    bool ok = true;
    size_t line = 0;
    for (struct span text; ok && lines_next(&rest, &text);) {
        line++;
        for (const char *sign; ok && (sign = span_find(text, "="));) {
            struct span name = span_trim(span_between(text.data, sign));
            text = span_between(sign + 1, span_end(text));
            ok = mind_record(document, &first, name, line) &&
                 document_add_text(document, key_of(document->dossier, name), line,
                                   take_value(&text));
        }
    }
    if (ok) {
        close_all(document);
    }
}

/** Where the name ends in "Name:  value". In a row of a table, two spaces come before any colon. */
static const char *find_colon(struct span text) {
    const char *colon = span_find(text, ":");
    bool ends_name = colon && (colon + 1 == span_end(text) || colon[1] == ' ');
    return ends_name && !span_find(span_between(text.data, colon), "  ") ? colon : NULL;
}

/** Each line is a list: its value, or failing that its name, and then the lines under it. */
static bool add_outline_line(struct document *document, struct span *first, struct span text,
                             size_t line) {
    const char *colon = find_colon(text);
    struct span name = span_between(text.data, colon ? colon : text.data);
    struct span value = colon ? span_trim(span_between(colon + 1, span_end(text))) : text;
    enum key key = key_of(document->dossier, name);
    return (document->depth > 1 || mind_record(document, first, name, line)) &&
           document_add_list(document, key, line) && document_open(document) &&
           (value.length > 0
                ? document_add_text(document, KEY_NONE, line, value)
                : key != KEY_NONE || document_add_text(document, KEY_NAME, line, name));
}

void parse_outline(struct document *document) {
    size_t indents[LIMIT_EVIDENCE_DEPTH + 1] = {0};
    struct span first = {0};
    struct span rest = document->bytes;
    bool ok = true;
    size_t line = 0;
    for (struct span raw; ok && lines_next(&rest, &raw);) {
        struct span text = span_trim(raw);
        size_t indent = (size_t)(text.data - raw.data);
        line++;
        while (ok && text.length > 0 && document->depth > 1 && indent <= indents[document->depth]) {
            ok = document_close(document);
        }
        if (ok && text.length > 0) {
            ok = add_outline_line(document, &first, text, line);
            indents[document->depth] = indent;
        }
    }
    if (ok) {
        close_all(document);
    }
}
