/**
 * A prefilter for one kind of marker, of those that are tried only on lines that are looked at
 * anyway. One pass over a line rules out most of the kind's patterns, for the price of running one.
 */
#ifndef PREFILTER_SHORTLIST_H
#define PREFILTER_SHORTLIST_H

#include "rules/rule.h"

/** One thread may use it. */
struct shortlist;

/** `patterns` must outlive it. Returns NULL when out of memory. */
struct shortlist *shortlist_new(struct patterns patterns);
void shortlist_free(struct shortlist *shortlist);

/** The same as patterns_search() with its patterns. */
bool shortlist_search(struct shortlist *shortlist, struct regex *regex, struct span text);

#endif
