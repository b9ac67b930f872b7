/** Facts packed into a buffer, each name once: names and values in turn, each ended by a NUL. */
#ifndef RULES_FACT_SET_H
#define RULES_FACT_SET_H

#include "rules/fact.h"
#include "rules/pattern.h"

/** Add the captures of the last match in `regex`, but for names that the set has. */
void fact_set_add(struct buffer *set, const struct regex *regex);

/** Take the first fact off the front of a set. Returns false if there is none. */
bool fact_set_next(struct span *rest, struct fact *fact);

#endif
