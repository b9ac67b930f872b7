/** The parts of the join. One that runs out of memory leaves the arena failed. */
#ifndef JOIN_PARTS_H
#define JOIN_PARTS_H

#include "join/join.h"

/** What one kind of evidence makes of the ranks. `{0}` is nothing. */
struct theory {
    enum trigger trigger;
    /** By rank. */
    struct stance *stances;
    size_t count;
    /** The likeliest culprit, or where all stand. */
    struct stance focus;
    /** Whether its `code` is where the others made the call that it missed. */
    bool is_others_code;
    struct citation source;
    /** Of a mismatch: what the culprit called, and what the others did. */
    const struct call *odd_call;
    const struct call *usual_call;
};

/** The dumps of the last run, by rank, and their memberships, by group and then by rank. */
struct roster {
    const struct dump **dumps;
    size_t count;
    const struct membership **memberships;
    size_t membership_count;
    int64_t world_size;
    /** Whether some dump is damaged or has no rank, so that a missing one proves nothing. */
    bool has_damage;
    /** Whether any of the `dumps` shows an unfinished call. */
    bool has_unfinished;
};

/** Either may be NULL. */
static inline int compare_names(const char *a, const char *b) {
    return a == b ? 0 : strcmp(a ? a : "", b ? b : "");
}

/** Whether the logs show that the job died of waiting for some rank. */
static inline bool died_waiting(const struct join *join) {
    return join->death && event_has_trait(join->death, TRAIT_BYSTANDER);
}

/** Set `record`, and add how the scheduler says that the job ended. */
void join_records(struct join *join);

/** Add the kernel's records that are tied to the job. Call it after join_records(). */
void join_kernel_records(struct join *join);

/** Leaves out the dumps of other runs, and those that prove nothing. */
struct roster gather_dumps(struct join *join);

/** The end of the group whose memberships start at `first`. */
size_t roster_group_end(const struct roster *roster, size_t first);

/** The rank's index among the roster's dumps, or -1. */
ptrdiff_t roster_find(const struct roster *roster, int32_t rank);

/** The first collective on which ranks disagree. `*is_final`: one of them got no further. */
struct theory theory_of_mismatch(struct join *join, const struct roster *roster, bool *is_final);

/* Who holds up whom: by the flight recorders, by stacks, and by NCCL's RAS. */
struct theory theory_of_waits(struct join *join, const struct roster *roster);
struct theory theory_of_stacks(struct join *join);
struct theory theory_of_laggards(struct join *join);

/** A dump as evidence: its line in a log, or its file and a retelling. */
struct citation cite_dump(struct join *join, const struct dump *dump);

/** The dump's rank at the dump's `call`, not blamed. */
struct stance stance_in_call(const struct dump *dump, enum posture posture);

void sort_stances(struct theory *theory);

/** Add the statement as an event of the last run. Returns NULL if there is no room. */
struct event *join_add(struct join *join, const struct statement *statement, struct origin origin,
                       struct place code);

/** The same for a theory that has a trigger. */
const struct event *join_add_theory(struct join *join, const struct theory *theory);

static inline void join_set_aside(struct join *join, enum aside_kind kind, struct citation source) {
    join->asides[kind] = (struct aside){join->asides[kind].count + 1, source, NULL};
}

/** What the logs say of a process: a match by pid or thread, or by its GPU's bus. */
struct identity {
    bool is_found;
    struct origin origin;
    const char *host;
};

/** Set `ties`, in which the next two look. */
void list_ties(struct join *join);

/** `host` may be NULL. */
struct identity find_by_pid(const struct join *join, int64_t pid, const char *host);
struct identity find_by_bus(const struct join *join, int64_t bus, const char *host);

/** Whether it was read from a file of its own, or from a log after that log's last progress. */
bool is_of_last_moments(const struct join *join, const struct citation *source);

enum {
    /** The clocks of one cluster, and dmesg's idea of the time, agree this well. */
    CLOCK_SLACK = MINUTE,
    /** A job that just ends may have died this many of its pauses after its last line. */
    LATE_PAUSES = 3,
};

/**
 * Whether `time` may lie between the last run's last progress and `late` seconds after its end,
 * also if either is unknown. With `any_zone`, clocks that name no zone may differ by one.
 */
bool may_be_at_end(const struct join *join, struct moment time, int64_t late, bool any_zone);

/** For `late`: the job may have hung for any time after its log's last line. */
#define ANY_TIME_LATER ((int64_t)LIMIT_DURATION_DAYS * DAY)

#endif
