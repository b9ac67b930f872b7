/** A log's opening line, which comes again when another run is appended to the log. */
#ifndef MATCH_OPENING_H
#define MATCH_OPENING_H

#include "match/line.h"

/** Start from `{0}`. */
struct opening {
    /** The lines that were tried so far. */
    int tries;
    struct buffer text;
    uint64_t stream;
    /** Whether it is a warning, and so the program's own line and not its script's. */
    bool is_programs;
    /** A stretch of it that the prefilter watches for; empty if there is none. */
    char literal[PREFILTER_WATCH_MAX_BYTES + 1];
};

/** Whether opening_observe() must see the next line, whatever the prefilter says of it. */
bool opening_is_sought(const struct opening *opening);

/** Stop looking: what follows a death may follow the next one too, and must not retire it. */
void opening_give_up(struct opening *opening);

/** Try a line that is not blank. `ordinary` means that it shows no failure. */
void opening_observe(struct opening *opening, struct matcher *matcher, const struct line *line,
                     bool ordinary);

/** Whether it has come again from the same process, numbers aside. */
bool opening_recurs(const struct opening *opening, const struct line *line);

void opening_release(struct opening *opening);

#endif
