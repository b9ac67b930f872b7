/** Where a job's ranks stood when it hung, as dumps and stacks show it. */
#ifndef MODEL_STANDOFF_H
#define MODEL_STANDOFF_H

#include "model/event.h"

/** Its strings are NULL, unlike those of a quote's place. */
#define NO_PLACE ((struct place){NULL, NULL, UNKNOWN_NUMBER})

enum posture {
    /** In a collective, or wherever most ranks are. */
    POSTURE_WAITING,
    /** It never joined what the others wait in. */
    POSTURE_ABSENT,
    /** It joined, and its device never finished what the others did. */
    POSTURE_STALLED,
    /** It is in another call than the others. */
    POSTURE_ODD,
    POSTURE_BUSY,
    POSTURE_LOADING,
    /** It waits for a loader's worker. */
    POSTURE_UNFED,
    POSTURE_SUSPENDED,
    /** It left no dump, or did not answer. */
    POSTURE_SILENT,
};

struct stance {
    /** UNKNOWN_NUMBER for a process that only a stack shows. */
    int32_t rank;
    enum posture posture;
    bool is_blamed;
    /** Its call, or for an absent rank the one that it missed; or NULL and UNKNOWN_NUMBER. */
    const char *operation;
    int64_t sequence;
    const char *group;
    struct place code;
    const char *host;
};

/** Whether /proc is all that shows it: the rank does not wait, and has no stack. */
static inline bool stance_is_by_proc(const struct stance *stance) {
    return stance->posture == POSTURE_BUSY && !stance->code.file;
}

/** Whether it shows only that the rank is unlike the others, and not what it does. */
static inline bool stance_is_vague(const struct stance *stance) {
    return stance->posture == POSTURE_SILENT || stance_is_by_proc(stance);
}

struct standoff {
    /** The failure that it amounts to. NULL, with no stances, if there is none. */
    const struct event *event;
    /** By rank. */
    struct stance *stances;
    size_t count;
    /** The likeliest culprit, or NULL. */
    const struct stance *culprit;
};

#endif
