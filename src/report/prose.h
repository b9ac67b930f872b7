/** Wording and layout that the formats for people share. All text must already be safe to show. */
#ifndef REPORT_PROSE_H
#define REPORT_PROSE_H

#include "report/format.h"

enum tint {
    TINT_STRONG,
    TINT_FAINT,
    TINT_RED,
    TINT_YELLOW,
    TINT_GREEN,
};

/** The column at which `style` wraps. */
size_t prose_width(struct style style);

/** The number of columns that the last line of `out` fills so far. Colour codes fill none. */
size_t prose_column(const struct buffer *out);

/** Append spaces up to `column`, if the last line is short of it. */
void prose_pad(struct buffer *out, size_t column);

/** Switch a tint on and off. Without `style.color` they append nothing. */
void prose_tint(struct buffer *out, struct style style, enum tint tint);
void prose_untint(struct buffer *out, struct style style);

/** Append `text` in a tint. */
void prose_tinted(struct buffer *out, struct style style, enum tint tint, const char *text);

/**
 * Go on with the last line of `out`, breaking `text` at spaces, and end it with a newline. Every
 * line of it starts at column `indent` or later. Words and short `commands` stay whole, to be
 * copied.
 */
void prose_wrap(struct buffer *out, struct style style, size_t indent, struct span text);

/** Append at most `width` columns of `text`, the last three being "..." if it was cut. */
void prose_cut(struct buffer *out, struct span text, size_t width);

/** "1 line", "2 lines". */
void prose_count(struct buffer *out, int64_t count, const char *noun);

/** "rank 3", "ranks 0-2, 4-7", or "512 ranks" when the list would be long. `ranks` ascend. */
void prose_ranks(struct buffer *out, const int64_t *ranks, size_t count);

/** "train.log:48213". Nothing for evidence that is in no file. */
void prose_place(struct buffer *out, struct evidence evidence);

/** "model.py:88, forward". `code.file` must be known. */
void prose_code_place(struct buffer *out, struct code_place code);

/** "torch 2.4.1, in _conv_forward"; nothing if the package is unknown. */
void prose_library(struct buffer *out, struct library_place library);

/** "step 1200 in epoch 3 (loss 2.31)", or as much of it as is known. */
void prose_progress(struct buffer *out, struct progress progress);

/** "rank 3 on node-17, after step 1200 (loss 2.31)", or as much as is known, of a failed job. */
void prose_whereabouts(struct buffer *out, const struct dlt_report *report);

/** The answer to "Retry unchanged:", such as "yes, on other hardware". */
const char *prose_retry(enum retry retry);

#endif
