#include "advice/rank_groups.h"

#include "advice/wording.h"
#include "base/array.h"

#include <inttypes.h>
#include <stdlib.h>

/** What the ranks of a group share, before it is worded. */
struct ending {
    enum rank_state state;
    /** NULL unless the evidence beside the log shows it. */
    const struct stance *stance;
    struct place code;
};

struct draft_group {
    struct ending ending;
    struct rank_set *ranks;
    int64_t count;
};

struct grouper {
    /** Past the limit, ranks are told apart only by their state. */
    struct draft_group groups[LIMIT_RANK_GROUPS + RANK_STATES];
    size_t count;
    struct redactor *redactor;
};

static bool is_same_text(const char *a, const char *b) {
    return strcmp(a ? a : "", b ? b : "") == 0;
}

static bool is_same_stance(const struct stance *a, const struct stance *b) {
    return a == b || (a && b && a->posture == b->posture && a->sequence == b->sequence &&
                      is_same_text(a->operation, b->operation) && is_same_text(a->group, b->group));
}

static struct draft_group *find_group(struct grouper *grouper, struct ending ending) {
    for (struct draft_group *at = grouper->groups; at < grouper->groups + grouper->count; at++) {
        if (at->ending.state == ending.state && at->ending.code.line == ending.code.line &&
            is_same_stance(at->ending.stance, ending.stance) &&
            is_same_text(at->ending.code.file, ending.code.file)) {
            return at;
        }
    }
    return NULL;
}

static void add_rank(struct grouper *grouper, int32_t rank, struct ending ending) {
    ending.code = ending.code.file && ending.code.file[0] ? ending.code : NO_PLACE;
    struct draft_group *group = find_group(grouper, ending);
    if (!group && grouper->count >= LIMIT_RANK_GROUPS) {
        ending = (struct ending){ending.state, NULL, NO_PLACE};
        group = find_group(grouper, ending);
    }
    if (!group) {
        group = &grouper->groups[grouper->count++];
        group->ending = ending;
    }
    group->count++;
    grouper->redactor->arena->failed |= rank >= 0 && !rank_set_add(&group->ranks, rank);
}

static void add_stances(struct grouper *grouper, const struct standoff *standoff) {
    for (size_t i = 0; i < standoff->count; i++) {
        const struct stance *at = &standoff->stances[i];
        enum rank_state state = at->posture == POSTURE_WAITING ? RANK_WAITING : RANK_STUCK;
        bool is_unseen = at->posture == POSTURE_SILENT || (stance_is_vague(at) && !at->is_blamed);
        add_rank(grouper, at->rank, (struct ending){is_unseen ? RANK_SILENT : state, at, at->code});
    }
}

static enum rank_state state_of(const struct event *event) {
    if (event_has_trait(event, TRAIT_STOP)) {
        return RANK_STOPPED;
    }
    bool is_victim = event_has_trait(event, TRAIT_BYSTANDER) || event_role(event) == ROLE_FALLOUT;
    return is_victim ? RANK_WAITING : RANK_FAILED;
}

/** For each rank the diagnosis, or else its own first word, or else a launcher's report of it. */
static void find_last_words(const struct event **words, const struct verdict *verdict) {
    for (const struct ruling *at = verdict->rulings; at < verdict->end; at++) {
        const struct event *event = at->event;
        for (int32_t rank = UNKNOWN_NUMBER;
             ruling_is_involved(at) && (rank = event_next_rank(event, rank)) >= 0;) {
            const struct event *known = words[rank];
            bool is_report = known && known != verdict->chosen->event &&
                             (event_has_status(known) || event_role(known) == ROLE_SUMMARY);
            words[rank] = !known || (is_report && !event_has_status(event)) ? event : known;
        }
    }
    if (verdict->rank >= 0 && verdict->rank < verdict->job->rank_count &&
        !event_is_second_hand(verdict->chosen->event)) {
        words[verdict->rank] = verdict->chosen->event;
    }
}

static void add_logged_ranks(struct grouper *grouper, const struct verdict *verdict) {
    const struct job_model *job = verdict->job;
    const struct event **words = calloc((size_t)job->rank_count + 1, sizeof(struct event *));
    if (!words) {
        grouper->redactor->arena->failed = true;
        return;
    }
    find_last_words(words, verdict);
    int64_t size = job->world_size > LIMIT_RANK ? 0 : job->world_size;
    for (int32_t rank = 0; rank < job->rank_count || rank < size; rank++) {
        const struct event *word = rank < job->rank_count ? words[rank] : NULL;
        if (word) {
            add_rank(grouper, rank, (struct ending){state_of(word), NULL, quote_of(word)->code});
        } else if (job->rank_count > 0 && (rank < size || verdict_has_log_of(verdict, rank))) {
            add_rank(grouper, rank, (struct ending){RANK_SILENT, NULL, NO_PLACE});
        }
    }
    free((void *)words);
}

/** "in all_reduce 7 (dp)", or NULL. */
static const char *word_stance(struct redactor *redactor, const struct stance *stance) {
    static const struct {
        const char *alone;
        const char *with_call;
    } words[] = {
        [POSTURE_WAITING] = {NULL, "in"},
        [POSTURE_ABSENT] = {NULL, "before"},
        [POSTURE_STALLED] = {"on its GPU", "on its GPU in"},
        [POSTURE_ODD] = {NULL, "out of step in"},
        [POSTURE_BUSY] = {NULL, NULL},
        [POSTURE_LOADING] = {"reading data", NULL},
        [POSTURE_UNFED] = {"in its data loader", NULL},
        [POSTURE_SUSPENDED] = {"under a stop signal", NULL},
        [POSTURE_SILENT] = {NULL, NULL},
    };
    if (!stance->operation || !words[stance->posture].with_call) {
        return words[stance->posture].alone;
    }
    struct buffer text = {0};
    buffer_printf(&text, "%s %s", words[stance->posture].with_call, stance->operation);
    if (stance->sequence >= 0) {
        buffer_printf(&text, " %" PRId64, stance->sequence);
    }
    if (stance->group) {
        buffer_printf(&text, " (%s)", stance->group);
    }
    const char *worded = redactor_quote(redactor, buffer_span(&text));
    redactor->arena->failed |= text.failed;
    buffer_release(&text);
    return worded;
}

static struct rank_group word_group(struct redactor *redactor, const struct draft_group *draft) {
    struct ending ending = draft->ending;
    struct rank_group group = {
        .state = ending.state,
        .process_count = draft->count,
        .doing = ending.stance ? word_stance(redactor, ending.stance) : NULL,
        .code = code_place_of(redactor, ending.code),
    };
    group.ranks = list_ranks(redactor->arena, draft->ranks, &group.rank_count);
    return group;
}

static void list_suspects(struct diagnosis *diagnosis, const struct standoff *standoff,
                          struct arena *arena) {
    struct rank_set *set = NULL;
    for (size_t i = 0; i < standoff->count; i++) {
        const struct stance *stance = &standoff->stances[i];
        arena->failed |=
            stance->is_blamed && stance->rank >= 0 && !rank_set_add(&set, stance->rank);
    }
    diagnosis->suspects = list_ranks(arena, set, &diagnosis->suspect_count);
    diagnosis->suspect_count = diagnosis->suspect_count > 1 ? diagnosis->suspect_count : 0;
    free(set);
}

static int compare_groups(const void *left, const void *right) {
    const struct rank_group *a = left;
    const struct rank_group *b = right;
    const int order[] = {
        COMPARE(a->state, b->state),
        COMPARE(a->rank_count > 0 ? a->ranks[0] : 0, b->rank_count > 0 ? b->ranks[0] : 0),
        COMPARE(a->code.line, b->code.line),
    };
    return first_difference(order, ARRAY_COUNT(order));
}

void group_ranks(struct dlt_report *report, struct diagnosis *diagnosis,
                 const struct verdict *verdict, struct redactor *redactor) {
    const struct standoff *standoff = &verdict->job->standoff;
    struct grouper grouper = {.redactor = redactor};
    report->shows_standoff = standoff->event == verdict->chosen->event;
    if (report->shows_standoff) {
        add_stances(&grouper, standoff);
        list_suspects(diagnosis, standoff, redactor->arena);
    } else {
        add_logged_ranks(&grouper, verdict);
    }
    struct rank_group *groups = arena_alloc(redactor->arena, grouper.count, sizeof(*groups));
    for (size_t i = 0; i < grouper.count; i++) {
        if (groups) {
            groups[report->rank_group_count++] = word_group(redactor, &grouper.groups[i]);
        }
        free(grouper.groups[i].ranks);
    }
    array_sort(groups, report->rank_group_count, sizeof(*groups), compare_groups);
    report->rank_groups = groups;
}
