#include "model/moment.h"

#include <stdlib.h>

enum {
    /** Zones differ by whole and half hours, and none is further than this from UTC. */
    ZONE_STEP = HOUR / 2,
    FURTHEST_ZONE = 14 * HOUR,
    /** The clocks of one cluster agree this well, and its ranks die this close together. */
    CLOCK_SKEW = MINUTE,
    /** Stand-ins for a missing year, as `tm_year`. Only a leap day shows that it has one. */
    COMMON_YEAR = 101,
    LEAP_YEAR = 100,
    FEBRUARY = 1,
};

struct moment moment_of(struct tm face, bool has_year) {
    if (!has_year) {
        face.tm_year = face.tm_mon == FEBRUARY && face.tm_mday == 29 ? LEAP_YEAR : COMMON_YEAR;
    }
    return (struct moment){.seconds = timegm(&face), .known = true, .has_year = has_year};
}

struct tm moment_face(struct moment moment) {
    time_t seconds = (time_t)moment.seconds;
    struct tm face = {0};
    (void)gmtime_r(&seconds, &face);
    return face;
}

struct moment moment_near(struct moment moment, struct moment other) {
    if (!moment.known || moment.has_year || !other.known) {
        return moment;
    }
    struct moment nearest = moment;
    for (int years = -1; years <= 1; years++) {
        struct tm face = moment_face(moment);
        face.tm_year = moment_face(other).tm_year + years;
        int64_t seconds = timegm(&face);
        if (years < 0 || llabs(seconds - other.seconds) < llabs(nearest.seconds - other.seconds)) {
            nearest.seconds = seconds;
        }
    }
    nearest.has_year = other.has_year;
    return nearest;
}

int64_t moment_between(struct moment from, struct moment to) {
    to = moment_near(to, from);
    from = to.has_year ? moment_near(from, to) : from;
    int64_t zones = from.has_zone && to.has_zone ? (int64_t)(to.zone - from.zone) * MINUTE : 0;
    return to.seconds - from.seconds - zones;
}

struct moment moment_earliest(struct moment a, struct moment b) {
    return !a.known || (b.known && moment_between(a, b) < 0) ? b : a;
}

struct moment moment_latest(struct moment a, struct moment b) {
    return !a.known || (b.known && moment_between(a, b) > 0) ? b : a;
}

bool moment_may_adjoin(struct moment from, struct moment to, int64_t slack) {
    int64_t apart = moment_between(from, to);
    if (!from.has_zone || !to.has_zone) {
        int64_t zones = (apart + CLOCK_SKEW) / ZONE_STEP * ZONE_STEP;
        apart -= zones < FURTHEST_ZONE ? zones : FURTHEST_ZONE;
    }
    return apart <= slack + CLOCK_SKEW;
}

bool moment_may_lie_within(struct moment moment, struct moment from, int64_t least, int64_t most,
                           bool any_zone) {
    int64_t apart = moment_between(from, moment);
    int64_t furthest = any_zone && !(moment.has_zone && from.has_zone) ? FURTHEST_ZONE : 0;
    for (int64_t shift = -furthest; shift <= furthest; shift += ZONE_STEP) {
        if (apart + shift >= least && apart + shift <= most) {
            return true;
        }
    }
    return false;
}

bool moment_plainly_before(struct moment a, struct moment b) {
    return a.known && b.known && moment_between(a, b) > 0 && !moment_may_adjoin(a, b, 0);
}
