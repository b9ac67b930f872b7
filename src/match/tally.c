#include "match/tally.h"

static void note_last_text_line(struct tally *tally, struct span text) {
    int64_t line = tally->lines + 1;
    for (size_t i = text.length; i-- > 0;) {
        if (!is_line_end(text.data[i]) && text.data[i] != ' ' && text.data[i] != '\t') {
            tally->last_text_line = line;
            return;
        }
        line -= text.data[i] == '\n';
    }
}

void tally_add(struct tally *tally, struct span text, struct byte_count newlines) {
    if (text.length == 0) {
        return;
    }
    if (tally->lines == 0) {
        const char *newline = memchr(text.data, '\n', text.length);
        struct span first = span_between(text.data, newline ? newline : span_end(text));
        tally->early_returns += (int64_t)bytes_count(first, '\r').all;
    }
    tally->lines += (int64_t)newlines.all;
    tally->empty_lines += (int64_t)newlines.doubled + (tally->after_newline && *text.data == '\n');
    tally->after_newline = text.data[text.length - 1] == '\n';
    note_last_text_line(tally, text);
}
