/** Whether a running job is dead. This is stricter than the verdict, as a stop cannot be undone. */
#ifndef LIVE_ARMING_H
#define LIVE_ARMING_H

#include "live/vitals.h"
#include "match/pulse.h"
#include "verdict/verdict.h"

/** Start from `{.grace = ...}`. Times are in milliseconds. */
struct arming {
    int64_t grace;
    bool is_armed;
    /** What arming_look() returns while it is armed. */
    uint64_t mark;
    /* Since it was armed */
    int64_t armed_at;
    int work_lines;
    int signs_of_life;
    /** The `serial` of the newest event at the last look, and of the newest that was outlived. */
    uint64_t seen;
    uint64_t outlived;
};

/** What is known of the job at one look. */
struct sighting {
    int64_t time;
    const struct verdict *verdict;
    /** What its lines showed since the last look, if that left it armed. */
    struct beats beats;
    /** `{0}` if its processes are out of sight. */
    struct vitals vitals;
};

/**
 * Returns 0 unless a fatal failure stands. Otherwise returns a number that changes with every sign
 * of life, and so starts the grace time again; more errors and complaints are no such sign. After
 * work, or signs of life that outlast the grace time, only a new failure counts.
 */
uint64_t arming_look(struct arming *arming, const struct sighting *sighting);

/** Let no failure count that the last look saw. */
void arming_forget(struct arming *arming);

#endif
