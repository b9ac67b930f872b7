#include "input/powershell_record.h"

#include "base/limits.h"
#include "base/text.h"
#include "input/stage.h"

#include <ctype.h>

/** Whether `text` goes on " : 3.12", as in a table of versions. */
static bool is_version(struct span text) {
    return text.length > 4 && isdigit((unsigned char)text.data[3]) && text.data[4] == '.';
}

bool powershell_record_may_start(struct span line, bool any_command) {
    const char *space = memchr(line.data, ' ', line.length);
    if (!space || space == line.data) {
        return false;
    }
    struct span after = span_between(space, span_end(line));
    if (span_starts_with(after, " :") &&
        (any_command || (span_starts_with(line, "python") && !is_version(after)))) {
        return true;
    }
    /* A path may hold spaces, and in a narrow window the colon goes to the next line. */
    const char *exe = span_find(line, ".exe ");
    struct span rest = exe ? span_between(exe, span_end(line)) : span_of("");
    return span_equals(rest, ".exe ") || span_starts_with(rest, ".exe :");
}

/** Whether `text` ends in `ending`, if spaces and line ends do not count. */
static bool ends_loosely_in(struct span text, const char *ending) {
    size_t missing = strlen(ending);
    for (size_t i = text.length; i-- > 0 && missing > 0;) {
        if (text.data[i] == ending[missing - 1]) {
            missing--;
        } else if (text.data[i] != ' ' && !is_line_end(text.data[i])) {
            return false;
        }
    }
    return missing == 0;
}

/** A record's last line opens with "+ FullyQualifiedErrorId". */
static bool may_end_in(struct span lines) {
    for (const char *found; (found = memchr(lines.data, 'Q', lines.length));) {
        if (ends_loosely_in(span_between(lines.data, found), "+Fully")) {
            return true;
        }
        lines = span_between(found + 1, span_end(lines));
    }
    return false;
}

bool powershell_record_may_be_in(struct span lines) {
    struct span early = span_between(lines.data, span_tail(lines, LIMIT_SNIFF_BYTES).data);
    const char *line_end = may_end_in(lines) ? NULL : bytes_find_last_line_end(early);
    /* If none ends among them, only one that starts near the last can still be finished. */
    struct span rest = line_end ? span_between(line_end + 1, span_end(lines)) : lines;
    return span_find(rest, "python") || span_find(rest, ".exe");
}

/** Take the next line that is not empty. Returns an empty one at the end. */
static struct span take_text_line(struct span *lines) {
    struct span line = span_head(*lines, 0);
    while (line.length == 0 && lines->length > 0) {
        line = take_line(lines);
    }
    return line;
}

/** The lines before the position, which is the last one before a "+ " or the CategoryInfo. */
static struct span find_head(struct span lines) {
    struct span rest = lines;
    take_text_line(&rest);
    const char *end = rest.data;
    for (struct span previous = {end, 0}, line; (line = take_text_line(&rest)).length > 0;
         previous = line) {
        if (span_starts_with(line, "+ ") || span_starts_with(line, "    + ")) {
            return span_between(lines.data, previous.data);
        }
    }
    return span_between(lines.data, end);
}

/** The CategoryInfo is padded to the width if it wraps. Failing that, a broken word shows it. */
static struct window measure_window(struct span lines, struct span head) {
    struct window window = {.at_spaces = true};
    struct span rest = lines;
    for (struct span previous = span_of(""), line; (line = take_text_line(&rest)).length > 0;
         previous = line) {
        if (span_starts_with(previous, "    + Cat") && !span_starts_with(line, "    + ")) {
            return (struct window){text_width(previous), .is_exact = true, .at_spaces = true};
        }
        size_t columns = text_width(line);
        window.width = columns > window.width ? columns : window.width;
    }
    struct span first = take_text_line(&head);
    window.is_exact = take_text_line(&head).length > 0 && first.data[first.length - 1] != ' ' &&
                      text_width(first) == window.width;
    return window;
}

bool powershell_record_parse(struct span lines, struct powershell_record *record) {
    if (!ends_loosely_in(lines, "+FullyQualifiedErrorId:NativeCommandError")) {
        return false;
    }
    record->head = find_head(lines);
    record->window = measure_window(lines, record->head);
    return true;
}

void powershell_record_append_own_line(const struct powershell_record *record,
                                       struct buffer *line) {
    for (struct span head = record->head; head.length > 0;) {
        buffer_append(line, take_line(&head));
    }
    const char *colon = span_find(buffer_span(line), " :");
    if (colon) {
        struct span own = span_trim(span_between(colon + 2, line->data + line->length));
        memmove(line->data, own.data, own.length);
        buffer_truncate(line, own.length);
    }
}
