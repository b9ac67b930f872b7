/** A time as a log prints it: often with no zone, and sometimes with no year. */
#ifndef MODEL_MOMENT_H
#define MODEL_MOMENT_H

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

enum {
    MINUTE = 60,
    HOUR = 60 * MINUTE,
    DAY = 24 * HOUR,
};

/** `{0}` is an unknown time. */
struct moment {
    /** What the clock showed, in seconds since 1970 as though it were UTC. */
    int64_t seconds;
    /** Minutes east of UTC. */
    int16_t zone;
    bool known;
    bool has_year;
    bool has_zone;
};

/** The moment that `face` shows, whose `tm_year` is ignored without `has_year`. */
struct moment moment_of(struct tm face, bool has_year);

/** Seconds since 1970, in UTC. */
static inline struct moment moment_of_epoch(int64_t seconds) {
    return (struct moment){.seconds = seconds, .known = true, .has_year = true, .has_zone = true};
}

/** What the clock showed. */
struct tm moment_face(struct moment moment);

/** If `moment` has no year, the one that puts it nearest to `other`. */
struct moment moment_near(struct moment moment, struct moment other);

/** In seconds. Where either lacks a zone, they share one. An unknown moment is in 1970. */
int64_t moment_between(struct moment from, struct moment to);

/** The earlier or the later of two; or the one that is known. */
struct moment moment_earliest(struct moment a, struct moment b);
struct moment moment_latest(struct moment a, struct moment b);

/** Whether `to` may be within `slack` seconds after `from`, had their clocks different zones. */
bool moment_may_adjoin(struct moment from, struct moment to, int64_t slack);

/**
 * Whether `moment` is from `least` to `most` seconds after `from`. With `any_zone`, it is enough
 * that it would be, had a clock that names no zone another one.
 */
bool moment_may_lie_within(struct moment moment, struct moment from, int64_t least, int64_t most,
                           bool any_zone);

/** Whether both are known, and `a` is earlier by more than their clocks may disagree. */
bool moment_plainly_before(struct moment a, struct moment b);

#endif
