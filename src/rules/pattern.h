/** A PCRE2 pattern in byte mode, and the per-thread state that runs it. */
#ifndef RULES_PATTERN_H
#define RULES_PATTERN_H

#include "base/arena.h"
#include "dltriage/dltriage.h"

/** Immutable to its users, and safe to share: it is compiled when first needed. */
struct pattern;

/**
 * Not yet compiled. `packed_literals` is NULL, or what literals_pack() made of the source's. The
 * strings must outlive it. Returns NULL when out of memory.
 */
struct pattern *pattern_new(struct arena *arena, const char *source, const char *packed_literals,
                            const char *owner);

/** Free its compiled code, before its arena is released. */
void pattern_release(struct pattern *pattern);

/** Compile it now. Returns false, with the reason, if it is not valid: it then never matches. */
bool pattern_check(const struct pattern *pattern, struct dlt_error *error);

/** The names of a checked pattern's captures: NULL from the first `index` that has none. */
const char *pattern_capture_name(const struct pattern *pattern, size_t index);

/** Whether it can match only at the start of a subject. */
bool pattern_is_anchored(const struct pattern *pattern);

/** What pattern_new() was given as its literals, or NULL. */
const char *pattern_packed_literals(const struct pattern *pattern);

/** The pattern as its author wrote it. */
const char *pattern_source(const struct pattern *pattern);

/** The id of its rule, or the name of its kind of marker. */
const char *pattern_owner(const struct pattern *pattern);

/** Match data and a JIT stack, and the result of the last search. One a thread. */
struct regex;

/** Returns NULL when out of memory. Cheap enough to make one for each job. */
struct regex *regex_new(bool use_jit);
void regex_free(struct regex *regex);

/**
 * Search the first LIMIT_MATCH_BYTES of `subject`. A search that hits a limit does not match; a
 * pattern that does so again and again is no longer run by this `regex`.
 */
bool regex_search(struct regex *regex, const struct pattern *pattern, struct span subject);

/** False if no subject that starts with `head` can match an anchored pattern. It is no search. */
bool regex_may_start(struct regex *regex, const struct pattern *pattern, struct span head);

/** What the last search matched. Like the captures, it is valid only if that search succeeded. */
struct span regex_matched(const struct regex *regex);

/** What the last search captured under `name`. `data` is NULL if it captured nothing. */
struct span regex_capture(const struct regex *regex, const char *name);

/** Walk the last search's named captures that are set. Start `*cursor` at 0. */
bool regex_next_capture(const struct regex *regex, size_t *cursor, const char **name,
                        struct span *value);

/** The patterns that hit a limit: NULL from the first `index` that has none. */
const struct pattern *regex_runaway(const struct regex *regex, size_t index);

/** Whether a search could not run for lack of memory. */
bool regex_failed(const struct regex *regex);

#endif
