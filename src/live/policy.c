#include "live/policy.h"

#include <stdio.h>

void policy_saw_life(struct policy *policy, enum stop stall, int64_t now) {
    policy->spells[stall].from = now;
}

void policy_saw_all(struct policy *policy, enum stop stall, int64_t until) {
    policy->spells[stall].until = until;
}

void policy_saw_mark(struct policy *policy, enum stop stop, uint64_t mark, int64_t asked,
                     int64_t now) {
    struct spell *spell = &policy->spells[stop];
    *spell = (struct spell){mark, mark == spell->mark ? spell->from : now, asked};
}

void policy_restart(struct policy *policy, int64_t now) {
    for (enum stop stop = STOP_FATAL; stop < STOP_COUNT; stop++) {
        policy->spells[stop].from = now;
    }
}

int64_t patience_for(struct patience patience, enum stop stop) {
    if (!stop_is_stall(stop)) {
        return patience.grace;
    }
    return stop == STOP_STALL ? patience.stall : patience.stall_progress;
}

bool patience_asks_for(struct patience patience, enum stop stop) {
    if (stop_is_stall(stop)) {
        return patience_for(patience, stop) > 0;
    }
    return stop == STOP_FATAL ? patience.fail_fast : patience.stops_spoiled;
}

static bool is_pending(const struct policy *policy, enum stop stop) {
    return patience_asks_for(policy->patience, stop) &&
           (stop_is_stall(stop) || policy->spells[stop].mark != 0);
}

static int64_t held_for(const struct policy *policy, enum stop stop) {
    return policy->spells[stop].until - policy->spells[stop].from;
}

enum stop policy_decide(const struct policy *policy) {
    for (enum stop stop = STOP_FATAL; stop < STOP_COUNT; stop++) {
        if (is_pending(policy, stop) &&
            held_for(policy, stop) >= patience_for(policy->patience, stop)) {
            return stop;
        }
    }
    return STOP_NONE;
}

bool policy_is_halfway(const struct policy *policy, enum stop stall) {
    return is_pending(policy, stall) &&
           2 * held_for(policy, stall) >= patience_for(policy->patience, stall);
}

const char *stop_option(enum stop stop) {
    static const char *const options[STOP_COUNT] = {
        [STOP_FATAL] = "--fail-fast",
        [STOP_SPOILED] = "--fail-on",
        [STOP_STALL] = "--stall",
        [STOP_NO_PROGRESS] = "--stall-progress",
    };
    return options[stop];
}

struct stall_text policy_describe(enum stop stall, int64_t time) {
    struct stall_text lack;
    bool in_minutes = time >= 120000 && time % 60000 == 0;
    (void)snprintf(lack.text, sizeof(lack.text), "no %s for %g %s",
                   stall == STOP_STALL ? "output" : "progress",
                   (double)time / (in_minutes ? 60000 : 1000), in_minutes ? "min" : "s");
    return lack;
}
