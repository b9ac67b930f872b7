/** Text in HTML and XML: between tags, or in an attribute between double quotes. */
#ifndef REPORT_MARKUP_H
#define REPORT_MARKUP_H

#include "base/buffer.h"

/** What stands for `byte`, or NULL if it stands for itself. */
const char *markup_entity(char byte);

/** Append `text`, which is safe to show, so that none of it is markup. */
void markup_escape(struct buffer *out, struct span text);

#endif
