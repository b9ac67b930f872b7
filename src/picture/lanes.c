/**
 * Who failed first, and who followed. A member is a rank or, for the lines that name none, a log;
 * members that went through the same stages share a lane.
 */
#include "base/array.h"
#include "picture/draw.h"
#include "picture/stages.h"

enum {
    /** More are hard to take in. */
    MOST_LANES = 12,
    /** A member's set has a bit for each stage, and these, each of which sets a lane apart. */
    CULPRIT = 1 << MOST_STAGES,
    WAITS = CULPRIT << 1,
    IS_LOG = WAITS << 1,
    SETS = IS_LOG << 1,
};

struct sketch {
    const struct subject *subject;
    const struct verdict *verdict;
    struct lanes lanes;
    /** One for each ruling. */
    const struct pin *pins;
    /** By member: the ranks, after them the logs, and last whatever no log shows. */
    unsigned *sets;
    size_t rank_count;
    size_t member_count;
    /** By set; NULL for those with no lane. */
    struct lane **lane_of;
};

static size_t next_culprit(const struct sketch *sketch, size_t from) {
    while (from < sketch->rank_count && !(sketch->sets[from] & CULPRIT)) {
        from++;
    }
    return from < sketch->rank_count ? from : SIZE_MAX;
}

/** Walk the members of an event, starting from SIZE_MAX, which also ends them. */
static size_t next_member(const struct sketch *sketch, const struct event *event, size_t member) {
    const struct verdict *verdict = sketch->verdict;
    bool is_culprits = event == verdict->chosen->event && event->rank < 0 && verdict->rank >= 0;
    if (event == verdict->chosen->event && sketch->subject->report->diagnosis->suspect_count > 0) {
        return next_culprit(sketch, member == SIZE_MAX ? 0 : member + 1);
    }
    /* A scheduler ends the whole job, under the label of its first task. */
    if (event->rank >= 0 && (verdict->rank >= 0 || !event_is_stop(event))) {
        int32_t rank =
            event_next_rank(event, member == SIZE_MAX ? UNKNOWN_NUMBER : (int32_t)member);
        return rank >= 0 ? (size_t)rank : SIZE_MAX;
    }
    if (member != SIZE_MAX) {
        return SIZE_MAX;
    }
    if (is_culprits) {
        return (size_t)verdict->rank;
    }
    return event->log ? sketch->rank_count + event->log->index : sketch->member_count - 1;
}

/** What dumps and stacks show of ranks that the logs may never name. */
static void mark_standoff(struct sketch *sketch) {
    const struct dlt_report *report = sketch->subject->report;
    for (size_t i = 0; i < report->diagnosis->suspect_count; i++) {
        sketch->sets[report->diagnosis->suspects[i]] |= CULPRIT;
    }
    for (size_t i = 0; report->shows_standoff && i < report->rank_group_count; i++) {
        const struct rank_group *group = &report->rank_groups[i];
        for (size_t j = 0; group->state == RANK_WAITING && j < group->rank_count; j++) {
            sketch->sets[group->ranks[j]] |= WAITS;
        }
    }
}

static void fill_sets(struct sketch *sketch) {
    const struct verdict *verdict = sketch->verdict;
    mark_standoff(sketch);
    for (const struct ruling *at = verdict->rulings; at < verdict->end; at++) {
        size_t stage = sketch->pins[at - verdict->rulings].stage;
        for (size_t i = SIZE_MAX;
             stage != NO_STAGE && (i = next_member(sketch, at->event, i)) != SIZE_MAX;) {
            sketch->sets[i] |= 1U << stage | (i >= sketch->rank_count ? IS_LOG : 0U);
        }
    }
    /* Where the verdict blames no rank, nor does the picture. */
    size_t first = next_member(sketch, verdict->chosen->event, SIZE_MAX);
    if (verdict->rank >= 0 || first >= sketch->rank_count) {
        sketch->sets[verdict->rank >= 0 ? (size_t)verdict->rank : first] |= CULPRIT;
    }
}

static void open_lane(struct sketch *sketch, unsigned set) {
    struct arena *arena = sketch->subject->redactor->arena;
    const struct job_model *job = sketch->verdict->job;
    size_t count = 0;
    for (size_t i = 0; i < sketch->rank_count; i++) {
        count += sketch->sets[i] == set;
    }
    int64_t *ranks = arena_alloc(arena, count, sizeof(*ranks));
    struct lane lane = {.ranks = ranks,
                        .is_culprit = (set & CULPRIT) != 0,
                        .waits = (set & WAITS) != 0,
                        .pins = arena_alloc(arena, MOST_STAGES, sizeof(struct pin))};
    for (size_t i = 0; !arena->failed && i < sketch->member_count; i++) {
        size_t log = i - sketch->rank_count;
        if (sketch->sets[i] == set && i < sketch->rank_count) {
            ranks[lane.rank_count++] = (int64_t)i;
        } else if (sketch->sets[i] == set && set != 0 && log < job->log_count &&
                   lane.log_count++ == 0) {
            lane.first_log =
                redactor_name(sketch->subject->redactor, span_of(job->logs[log]->name));
        }
    }
    const struct diagnosis *diagnosis = sketch->subject->report->diagnosis;
    lane.host = lane.is_culprit && diagnosis->suspect_count == 0 ? diagnosis->host : NULL;
    if (!arena->failed) {
        sketch->lane_of[set] = &sketch->lanes.items[sketch->lanes.count];
        sketch->lanes.items[sketch->lanes.count++] = lane;
    }
}

/** The culprit's lane, then the largest. Silent ranks get one only beside ranks that are named. */
static void open_lanes(struct sketch *sketch, size_t *sizes) {
    size_t distinct = 0;
    bool names_rank = false;
    for (size_t i = 0; i < sketch->rank_count; i++) {
        names_rank |= sketch->sets[i] != 0;
    }
    for (size_t i = 0; i < sketch->member_count; i++) {
        unsigned set = sketch->sets[i];
        if (set != 0 || (names_rank && i < sketch->rank_count)) {
            distinct += sizes[set] == 0;
            sizes[set] += set & CULPRIT ? sketch->member_count + 1 : 1;
        }
    }
    for (size_t i = 0; i < distinct && i < MOST_LANES; i++) {
        unsigned largest = 0;
        for (unsigned set = 0; set < SETS; set++) {
            largest = sizes[set] > sizes[largest] ? set : largest;
        }
        sizes[largest] = 0;
        open_lane(sketch, largest);
    }
    sketch->lanes.lanes_left_out = distinct - sketch->lanes.count;
}

static void add_pin(struct lane *lane, struct pin pin) {
    size_t at = 0;
    while (at < lane->pin_count && lane->pins[at].stage != pin.stage) {
        at++;
    }
    if (at == lane->pin_count || pin_is_before(pin, lane->pins[at])) {
        lane->pins[at] = pin;
        lane->pin_count += at == lane->pin_count;
    }
}

static void add_pins(struct sketch *sketch) {
    const struct verdict *verdict = sketch->verdict;
    for (const struct ruling *at = verdict->rulings; at < verdict->end; at++) {
        struct pin pin = sketch->pins[at - verdict->rulings];
        for (size_t i = SIZE_MAX;
             pin.stage != NO_STAGE && (i = next_member(sketch, at->event, i)) != SIZE_MAX;) {
            if (sketch->lane_of[sketch->sets[i]]) {
                add_pin(sketch->lane_of[sketch->sets[i]], pin);
            }
        }
    }
}

static int compare_pins(const void *left, const void *right) {
    const struct pin *a = left;
    const struct pin *b = right;
    return a->at != b->at ? COMPARE(a->at, b->at) : COMPARE(a->stage, b->stage);
}

static int compare_lanes(const void *left, const void *right) {
    const struct lane *a = left;
    const struct lane *b = right;
    const int order[] = {
        COMPARE(b->is_culprit, a->is_culprit),
        COMPARE(a->rank_count == 0, b->rank_count == 0),
        COMPARE(a->pin_count == 0, b->pin_count == 0),
        compare_pins(a->pins, b->pins),
        a->rank_count > 0 && b->rank_count > 0 ? COMPARE(a->ranks[0], b->ranks[0]) : 0,
    };
    return first_difference(order, ARRAY_COUNT(order));
}

static void sort_lanes(struct lanes *lanes) {
    for (size_t i = 0; i < lanes->count; i++) {
        array_sort(lanes->items[i].pins, lanes->items[i].pin_count, sizeof(struct pin),
                   compare_pins);
    }
    array_sort(lanes->items, lanes->count, sizeof(struct lane), compare_lanes);
}

/** The stated size counts only once some rank is named. */
static size_t count_ranks(const struct verdict *verdict) {
    const struct job_model *job = verdict->job;
    int64_t count = verdict->rank >= job->rank_count ? verdict->rank + 1 : job->rank_count;
    for (size_t i = 0; job->standoff.event == verdict->chosen->event && i < job->standoff.count;
         i++) {
        count = job->standoff.stances[i].rank >= count ? job->standoff.stances[i].rank + 1 : count;
    }
    bool is_sized = count > 0 && job->world_size > count && job->world_size <= LIMIT_RANK;
    return (size_t)(is_sized ? job->world_size : count);
}

struct lanes draw_lanes(const struct subject *subject) {
    const struct verdict *verdict = subject->verdict;
    if (!verdict->chosen) {
        return (struct lanes){0};
    }
    struct arena *arena = subject->redactor->arena;
    struct arena scratch = {0};
    struct sketch sketch = {subject, verdict, .rank_count = count_ranks(verdict)};
    sketch.member_count = sketch.rank_count + verdict->job->log_count + 1;
    sketch.pins = draw_stages(&sketch.lanes, subject, &scratch);
    sketch.sets = arena_alloc(&scratch, sketch.member_count, sizeof(unsigned));
    sketch.lane_of = arena_alloc(&scratch, SETS, sizeof(struct lane *));
    size_t *sizes = arena_alloc(&scratch, SETS, sizeof(*sizes));
    sketch.lanes.items = arena_alloc(arena, MOST_LANES, sizeof(struct lane));
    arena->failed |= scratch.failed;
    if (!arena->failed) {
        fill_sets(&sketch);
        open_lanes(&sketch, sizes);
        add_pins(&sketch);
        sort_lanes(&sketch.lanes);
    }
    arena_release(&scratch);
    /* Dumps alone give no order, and the report's groups of ranks say all the rest. */
    bool is_idle = subject->report->shows_standoff && sketch.lanes.stage_count < 2 &&
                   sketch.lanes.axis == AXIS_LINE;
    return is_idle ? (struct lanes){0} : sketch.lanes;
}
