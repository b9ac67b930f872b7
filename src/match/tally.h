/** Counting a log's lines, in bulk. */
#ifndef MATCH_TALLY_H
#define MATCH_TALLY_H

#include "base/bytes.h"

/** Start from `{0}`. */
struct tally {
    /** Physical lines that have ended. */
    int64_t lines;
    /** Those of them that were empty, as where wrapped lines were joined. */
    int64_t empty_lines;
    /** Lone CRs before the first LF: all the lines that a log saved with CR alone has. */
    int64_t early_returns;
    /** The physical line of the last byte that was not blank, or 0. */
    int64_t last_text_line;
    bool after_newline;
};

/** Count the next bytes of the log, split anywhere. `newlines` is bytes_count() of their '\n'. */
void tally_add(struct tally *tally, struct span text, struct byte_count newlines);

/** The row of the next byte: the measure of how far apart two lines are. */
static inline int64_t tally_row(const struct tally *tally) {
    return tally->lines - tally->empty_lines + tally->early_returns + 1;
}

#endif
