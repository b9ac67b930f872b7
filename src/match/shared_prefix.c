#include "match/shared_prefix.h"

#include "base/array.h"
#include "base/bytes.h"
#include "match/columns.h"
#include "match/reading.h"

#include <ctype.h>

enum {
    /** One line in this many may bear only a part: a warning among a wrapper's INFO lines. */
    ODD_LINE_IN = 8,
};

/** Physical lines, without what a progress bar redraws after their start. */
struct lines {
    struct span items[LIMIT_HEAD_LINES];
    size_t count;
};

static void split_head(struct lines *lines, struct span head) {
    lines->count = 0;
    while (head.length > 0 && lines->count < LIMIT_HEAD_LINES) {
        struct span line = span_between(head.data, bytes_find_line_end(head));
        const char *newline = memchr(head.data, '\n', head.length);
        lines->items[lines->count] = line;
        lines->count += span_trim(line).length > 0;
        head = span_between(newline ? newline + 1 : span_end(head), span_end(head));
    }
}

/** Keep the unbroken run of lines that start like the middle one, if it is half of them or more. */
static bool keep_run(struct lines *lines) {
    size_t first = lines->count / 2;
    size_t end = first;
    struct span middle = lines->count > 0 ? lines->items[first] : span_of("");
    middle = span_head(middle, column_end(middle, 0));
    while (first > 0 && columns_overlap(middle, lines->items[first - 1]).in_sample > 0) {
        first--;
    }
    while (end < lines->count && columns_overlap(middle, lines->items[end]).in_sample > 0) {
        end++;
    }
    bool is_shared = end - first > 1 && 2 * (end - first) >= lines->count;
    lines->count = end - first;
    memmove(lines->items, lines->items + first, lines->count * sizeof(*lines->items));
    return is_shared;
}

static bool is_nearly_all(size_t count, const struct lines *lines) {
    return count >= lines->count - lines->count / ODD_LINE_IN;
}

/** Leave the lines' bodies, if nearly all have a known prefix. Some may seem to by chance. */
static bool drop_known_prefixes(struct lines *lines, struct matcher *matcher) {
    struct lines bodies = {.count = 0};
    size_t known = 0;
    for (size_t i = 0; i < lines->count; i++) {
        struct span body = line_body(matcher, lines->items[i]);
        known += body.data != lines->items[i].data;
        bodies.items[bodies.count] = body;
        bodies.count += span_trim(body).length > 0;
    }
    if (!is_nearly_all(known, lines)) {
        return false;
    }
    *lines = bodies;
    return true;
}

static bool is_shared(const struct lines *lines, const size_t *overlaps, size_t length) {
    size_t count = 0;
    for (size_t i = 0; i < lines->count; i++) {
        count += overlaps[i] >= length;
    }
    return is_nearly_all(count, lines);
}

/** Whether `text` starts with a known prefix that names a process, which must stay to be read. */
static bool names_process(struct matcher *matcher, struct span text) {
    struct line line = {.raw = text, .body = text, .origin = NO_ORIGIN};
    line_strip_known_prefix(&line, matcher);
    return line_stream(&line) != 0;
}

/** The columns at the start of `sample` that could be a prefix, by what they say. */
static struct span possible_prefix(struct matcher *matcher, struct span sample) {
    size_t length = 0;
    while (length < sample.length &&
           !(length > 0 && names_process(matcher, span_skip(sample, length)))) {
        size_t end = column_end(sample, length);
        /* "step 3" is no prefix of "loss 2.5", though that is progress without it. */
        if (end > LIMIT_SHARED_PREFIX_BYTES ||
            matcher_marks(matcher, MARKER_PROGRESS, span_head(sample, end))) {
            break;
        }
        length = end;
    }
    return span_head(sample, length);
}

static size_t count_shared_bytes(const struct lines *lines, struct span sample) {
    size_t overlaps[LIMIT_HEAD_LINES];
    for (size_t i = 0; i < lines->count; i++) {
        overlaps[i] = columns_overlap(sample, lines->items[i]).in_sample;
    }
    size_t length = 0;
    while (length < sample.length && is_shared(lines, overlaps, column_end(sample, length))) {
        length = column_end(sample, length);
    }
    return length;
}

/** Drop those of the blanks at the end of `start` that some line lacks: they are indentation. */
static struct span drop_indentation(const struct lines *lines, struct span start) {
    size_t bare = (size_t)(span_end(span_trim(start)) - start.data);
    for (size_t i = 0; i < lines->count; i++) {
        struct span line = lines->items[i];
        struct overlap overlap = columns_overlap(span_head(start, bare), line);
        struct span rest = span_skip(line, overlap.in_line);
        if (overlap.in_sample == bare && span_trim(rest).length > 0) {
            start = span_head(start, bare + (size_t)(span_trim(rest).data - rest.data));
        }
    }
    return start;
}

/** What a line says behind `start`, as bits: its markers, and one for any rule. */
static uint64_t meaning_behind(struct matcher *matcher, struct span start, struct span raw,
                               bool in_full) {
    static const enum marker telling[] = {MARKER_PROGRESS,  MARKER_WARNING, MARKER_QUOTATION,
                                          MARKER_LAST_WORD, MARKER_FRAME,   MARKER_ORIGIN};
    struct span text =
        span_head(span_skip(raw, columns_overlap(start, raw).in_line), TELLING_BYTES);
    struct line line = {.raw = text, .body = text, .origin = NO_ORIGIN};
    struct reading reading = read_line(matcher, &line, false);
    uint64_t meaning = reading.markers | (uint64_t)(reading.hit.rule != NULL) << MARKER_PREFIX;
    for (size_t i = 0; in_full && i < ARRAY_COUNT(telling); i++) {
        meaning |= (uint64_t)matcher_marks(matcher, telling[i], text) << (unsigned)telling[i];
    }
    return meaning;
}

/** The columns of `start` before the first whose removal would cost any line its meaning. */
static struct span spare_messages(const struct lines *lines, struct matcher *matcher,
                                  struct span start) {
    uint64_t meanings[LIMIT_HEAD_LINES] = {0};
    size_t kept = 0;
    for (size_t end = 0;; end = column_end(start, end)) {
        for (size_t i = 0; i < lines->count; i++) {
            /* These markers cost more, and in a prefix they mark all lines alike. */
            bool in_full = lines->items[i].data == start.data;
            uint64_t meaning =
                meaning_behind(matcher, span_head(start, end), lines->items[i], in_full);
            if (meanings[i] & ~meaning) {
                return span_head(start, kept);
            }
            meanings[i] = meaning;
        }
        if (end == start.length) {
            return start;
        }
        kept = end;
    }
}

/** Words alone are the start of a sentence: it takes a number or a mark to make a prefix. */
static struct shared_prefix prefix_like(struct span sample) {
    struct shared_prefix prefix = {.length = 0};
    for (size_t i = 0; i < sample.length && sample.length <= sizeof(prefix.sample); i++) {
        if (!isalpha((unsigned char)sample.data[i]) && !isblank((unsigned char)sample.data[i])) {
            memcpy(prefix.sample, sample.data, sample.length);
            prefix.length = sample.length;
            prefix.least = i + 1;
            break;
        }
    }
    return prefix;
}

/** Learn the indentation of a log that was quoted as a block. Numbers are padded, not indented. */
static bool learn_indentation(struct shared_prefix *prefix, const struct lines *lines) {
    size_t least = sizeof(prefix->sample);
    bool has_words = false;
    for (size_t i = 0; i < lines->count; i++) {
        const char *text = span_trim(lines->items[i]).data;
        size_t indent = (size_t)(text - lines->items[i].data);
        least = indent < least ? indent : least;
        has_words |= !isdigit((unsigned char)*text);
    }
    if (least == 0 || !has_words) {
        return false;
    }
    *prefix = (struct shared_prefix){.length = least, .least = least, .is_outermost = true};
    memset(prefix->sample, ' ', least);
    return true;
}

void shared_prefix_learn(struct matcher *matcher, struct span head) {
    struct lines lines;
    split_head(&lines, head);
    if (learn_indentation(&matcher->prefix, &lines) || !keep_run(&lines)) {
        return;
    }
    bool is_outermost = !drop_known_prefixes(&lines, matcher);
    if (!is_outermost && !keep_run(&lines)) {
        return;
    }
    /* Either of two neighbours will do as the sample, unless it is an odd line. */
    struct span start = span_of("");
    for (size_t i = lines.count / 2 - 1; i <= lines.count / 2; i++) {
        struct span other = lines.items[i];
        other.length = count_shared_bytes(&lines, possible_prefix(matcher, other));
        start = other.length > start.length ? other : start;
    }
    if (prefix_like(start).length > 0) {
        start = spare_messages(&lines, matcher, drop_indentation(&lines, start));
        matcher->prefix = prefix_like(drop_indentation(&lines, start));
        matcher->prefix.is_outermost = is_outermost;
    }
}

static bool starts_failure(const struct reading *reading) {
    const struct hit *hit = &reading->hit;
    return reading_has(reading, MARKER_TRACEBACK) ||
           (hit->rule && hit->rule->role < ROLE_CLUE && !hit->warns);
}

/** Give back to `line`, which bears the prefix and was `whole` before, what a pattern needs. */
static void spare_message(struct matcher *matcher, struct line *line, struct line whole) {
    struct shared_prefix *prefix = &matcher->prefix;
    struct line plain = whole;
    plain.body = plain.raw;
    line_strip_known_prefixes(&plain, matcher);
    struct reading reading = read_line(matcher, &plain, false);
    const char *message = reading.hit.matched.data;
    if (reading.hit.rule && message < line->raw.data + line->shared.in_line) {
        const char *start = prefix->is_outermost ? plain.raw.data : plain.body.data;
        struct span sample = {prefix->sample, prefix->length};
        prefix->length = columns_overlap(sample, span_between(start, message)).in_sample;
        *line = whole;
        line_strip_prefixes(line, matcher);
    } else if (reading.markers != 0 && read_line(matcher, line, false).markers == 0) {
        *line = plain;
    }
}

void shared_prefix_try(struct matcher *matcher, struct line *line) {
    struct line whole = *line;
    line_strip_prefixes(line, matcher);
    if (line->shared.in_line > 0) {
        spare_message(matcher, line, whole);
    }
    if (!line->is_continuation && line->shared.in_sample < matcher->prefix.length) {
        struct reading reading = read_line(matcher, line, false);
        if (starts_failure(&reading)) {
            matcher->prefix.length = line->shared.in_sample;
        }
    }
}

struct shared_prefix shared_prefix_of_header(struct matcher *matcher, const struct line *line,
                                             size_t header_at) {
    struct span before = span_head(line->body, header_at);
    size_t length = column_end(before, 0);
    while (length < header_at && !names_process(matcher, span_skip(line->body, length))) {
        length = column_end(before, length);
    }
    return prefix_like(span_head(before, length));
}

void shared_prefix_strip(const struct shared_prefix *prefix, struct matcher *matcher,
                         struct line *line) {
    struct overlap overlap =
        columns_overlap((struct span){prefix->sample, prefix->length}, line->body);
    if (prefix->length > 0 && overlap.in_sample == prefix->length) {
        line->body = span_skip(line->body, overlap.in_line);
        line_strip_known_prefixes(line, matcher);
    }
}
