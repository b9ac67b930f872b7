/** The events of a job's death, placed along an axis and sorted into stages, one for each rule. */
#ifndef PICTURE_STAGES_H
#define PICTURE_STAGES_H

#include "picture/draw.h"

enum {
    /** More are hard to take in. */
    MOST_STAGES = 12
};

/** The stage of an event that has no part in the death, or whose stage is left out. */
#define NO_STAGE SIZE_MAX

/**
 * Fill in the axis and the stages of `lanes`, for a job that failed. Returns a pin for each of the
 * verdict's rulings, in `scratch`; or NULL when out of memory.
 */
const struct pin *draw_stages(struct lanes *lanes, const struct subject *subject,
                              struct arena *scratch);

/** Of two at one place, a guess is the later. */
static inline bool pin_is_before(struct pin a, struct pin b) {
    return a.at < b.at || (a.at == b.at && b.is_guess && !a.is_guess);
}

#endif
