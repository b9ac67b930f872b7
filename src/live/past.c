#include "live/past.h"

#include <time.h>

enum {
    /** A failure of the last minute is news. Whoever watches knows of an older one. */
    RECENT_SECONDS = 60,
    /** Ranks give up on a dead peer within half an hour, so no running job died this long ago. */
    DORMANT_SECONDS = 3600,
};

static enum tense tense_at(time_t age) {
    if (age <= RECENT_SECONDS) {
        return TENSE_RECENT;
    }
    return age <= DORMANT_SECONDS ? TENSE_DORMANT : TENSE_PAST;
}

bool past_set_aside(struct tail *const *tails, size_t count) {
    bool any_to_read = false;
    bool any_set_aside = false;
    for (size_t i = 0; i < count; i++) {
        struct tail *tail = tails[i];
        if (tail->muted) {
            continue;
        }
        bool is_found = !tail->is_named && stat(tail->path, &tail->status) == 0;
        tail->tense = is_found ? tense_at(time(NULL) - tail->status.st_mtime) : TENSE_PRESENT;
        if (tail->tense >= TENSE_DORMANT) {
            tail_skip_to_end(tail);
        }
        any_set_aside |= tail->tense >= TENSE_DORMANT;
        any_to_read |= tail->tense < TENSE_DORMANT;
    }
    return any_set_aside && !any_to_read;
}

void past_disown(struct tail *const *tails, size_t count) {
    for (size_t i = 0; i < count; i++) {
        struct tail *tail = tails[i];
        if (tail->tense == TENSE_RECENT) {
            feed_restart(&tail->feed);
        }
        tail->tense = tail->tense >= TENSE_RECENT ? TENSE_PAST : tail->tense;
    }
}

void past_recall(struct tail *const *tails, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (tails[i]->tense == TENSE_NEW && tails[i]->feed.log) {
            return;
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (tails[i]->tense == TENSE_DORMANT) {
            tail_rewind(tails[i]);
        }
    }
}
