#include "match/history.h"

#include "base/bytes.h"
#include "base/limits.h"

/* One byte more than a walk may cover, to show whether its furthest line starts there. */
static const size_t kept_bytes = LIMIT_LOOKBACK_BYTES + 1;
/* So much more is let in before the text is moved. Each followed file has a history. */
static const size_t slack_bytes = 2048;

void history_enter(struct history *history, struct span block) {
    history->block = block;
}

void history_leave(struct history *history) {
    struct buffer *older = &history->older;
    struct span newest = span_tail(history->block, kept_bytes);
    if (newest.length == kept_bytes) {
        buffer_truncate(older, 0);
    } else if (older->length + newest.length > kept_bytes + slack_bytes) {
        struct span kept = span_tail(buffer_span(older), kept_bytes - newest.length);
        memmove(older->data, kept.data, kept.length);
        buffer_truncate(older, kept.length);
    }
    buffer_append(older, newest);
    history->block_offset += (int64_t)history->block.length;
    history->block = span_of("");
}

void history_release(struct history *history) {
    buffer_release(&history->older);
}

int64_t history_offset(const struct history *history, const char *place) {
    return history->block_offset + (place - history->block.data);
}

struct lookback lookback_from(const struct history *history, int64_t offset, int64_t floor) {
    int64_t furthest = offset - LIMIT_LOOKBACK_BYTES;
    return (struct lookback){history, offset, furthest > floor ? furthest : floor};
}

/** The text before the walk's place, from just before its floor, within one piece of memory. */
static struct span text_before(const struct lookback *walk) {
    const struct history *history = walk->history;
    int64_t into_block = walk->offset - history->block_offset;
    struct span text = buffer_span(&history->older);
    if (into_block > 0) {
        text = span_head(history->block, (size_t)into_block);
    } else {
        text.length = (size_t)-into_block < text.length ? text.length - (size_t)-into_block : 0;
    }
    return span_tail(text, (size_t)(walk->offset - walk->floor + 1));
}

bool lookback_next(struct lookback *walk, struct span *line) {
    while (walk->offset > walk->floor) {
        struct span text = text_before(walk);
        if (text.length == 0) {
            return false;
        }
        const char *line_end = bytes_find_last_line_end(text);
        *line = span_between(line_end ? line_end + 1 : text.data, span_end(text));
        walk->offset -= line->length > 0 ? (int64_t)line->length : 1;
        if (line->length > 0) {
            return walk->offset >= walk->floor;
        }
    }
    return false;
}
