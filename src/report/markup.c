#include "report/markup.h"

const char *markup_entity(char byte) {
    switch (byte) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '"':
        return "&quot;";
    default:
        return NULL;
    }
}

void markup_escape(struct buffer *out, struct span text) {
    for (size_t i = 0; i < text.length; i++) {
        const char *entity = markup_entity(text.data[i]);
        buffer_append(out, entity ? span_of(entity) : (struct span){text.data + i, 1});
    }
}
