#include "advice/wording.h"
#include "report/html/job_charts.h"
#include "report/html/scale.h"
#include "report/job_times.h"
#include "report/prose.h"
#include "report/run_prose.h"

void add_evidence(struct view *view, struct evidence evidence) {
    view_text(view, "quote", evidence.text);
    prose_place(view_draft(view), evidence);
    view_keep(view, "place");
}

static const char *kind_of(const struct stage *stage) {
    return stage->is_cause ? "cause" : "followed";
}

static void add_stage(struct view *chart, const struct lanes *lanes, size_t index) {
    const struct stage *stage = &lanes->stages[index];
    struct view *item = view_add(chart, "stages");
    view_count(item, "number", (int64_t)index + 1);
    view_text(item, "kind", kind_of(stage));
    view_text(item, "title", stage->title);
    add_evidence(item, stage->evidence);
    struct buffer *remark = view_draft(item);
    if (stage->time.known) {
        buffer_puts(remark, clock_text_of(stage->time).text + CLOCK_TIME_AT);
    }
    int64_t later = lanes->axis == AXIS_TIME && stage->time.known && lanes->origin_is_exact
                        ? moment_between(lanes->origin, stage->time)
                        : 0;
    if (later != 0) {
        buffer_puts(remark, ", ");
        append_duration(remark, later > 0 ? later : -later);
        buffer_puts(remark, later > 0 ? " after the cause" : " before the cause");
    }
    view_keep(item, "remark");
}

static void add_who(struct view *item, const struct lane *lane, const struct lanes *lanes) {
    struct buffer *who = view_draft(item);
    if (lane->rank_count > 0) {
        prose_ranks(who, lane->ranks, lane->rank_count);
    } else if (lane->log_count > 1) {
        buffer_printf(who, "no rank named, in %zu logs", lane->log_count);
    } else if (lane->first_log && lanes->has_several_logs) {
        buffer_puts(who, basename(lane->first_log));
    } else {
        buffer_puts(who, lane->first_log && lanes->count > 1 ? "no rank named" : "the job");
    }
    if (lane->host) {
        buffer_printf(who, " on %s", lane->host);
    }
    view_keep(item, "who");
}

/** Where a pin stands, in CSS: clear of those before it, with room for those after it. */
static void add_pin_place(struct view *item, const char *name, const struct lane *lane,
                          size_t index, struct scale scale) {
    struct buffer *place = view_draft(item);
    buffer_printf(place, "min(100%% - %zu * var(--pin), max(", lane->pin_count - 1 - index);
    for (size_t i = 0; i <= index; i++) {
        buffer_printf(place, "%s%ld%% / 10 + %zu * var(--pin)", i > 0 ? ", " : "",
                      lround(scale_place(scale, lane->pins[i].at) * 1000), index - i);
    }
    buffer_puts(place, "))");
    view_keep(item, name);
}

static void add_lane(struct view *chart, const struct lanes *lanes, const struct lane *lane,
                     struct scale scale) {
    struct view *item = view_add(chart, "lanes");
    view_text(item, "kind", lane->is_culprit ? "cause" : NULL);
    view_text(item, "instead", lane->waits ? "waiting, with no error" : "named in no error");
    add_who(item, lane, lanes);
    for (size_t i = 0; i < lane->pin_count; i++) {
        const struct stage *stage = &lanes->stages[lane->pins[i].stage];
        struct view *pin = view_add(item, "pins");
        view_count(pin, "number", (int64_t)lane->pins[i].stage + 1);
        view_text(pin, "kind", kind_of(stage));
        view_text(pin, "sureness", lane->pins[i].is_guess ? "guess" : NULL);
        view_text(pin, "title", stage->title);
        view_flag(chart, "has_guess", lane->pins[i].is_guess);
        add_pin_place(pin, "at", lane, i, scale);
    }
    if (lane->pin_count > 0) {
        add_pin_place(item, "end", lane, lane->pin_count - 1, scale);
    }
}

/** Whether the first stage's line stands below the second's. */
static bool is_printed_late(const struct lanes *lanes) {
    return lanes->stage_count > 1 &&
           lanes->stages[0].evidence.line > lanes->stages[1].evidence.line;
}

static void add_lanes(struct view *chart, const struct lanes *lanes) {
    struct scale scale = EMPTY_SCALE;
    scale_include(&scale, lanes->last_progress);
    for (const struct lane *lane = lanes->items; lane < lanes->items + lanes->count; lane++) {
        for (size_t i = 0; i < lane->pin_count; i++) {
            scale_include(&scale, lane->pins[i].at);
        }
    }
    scale_pad(&scale, 0.1, 0.1);
    if (!isnan(lanes->last_progress)) {
        view_share(view_add(chart, "progress"), "at", scale_place(scale, lanes->last_progress), 1);
    }
    for (size_t i = 0; i < lanes->count; i++) {
        add_lane(chart, lanes, &lanes->items[i], scale);
    }
    view_text(chart, "unit", lanes->axis == AXIS_TIME ? "time" : "line");
    view_flag(chart, "is_printed_late",
              lanes->axis == AXIS_LINE && !lanes->has_several_logs && is_printed_late(lanes));
    view_flag(chart, "is_by_file", lanes->axis == AXIS_LINE && lanes->has_several_logs);
    add_ticks(chart, scale, lanes->axis, lanes->origin);
    view_rest(chart, "more_lanes", (int64_t)lanes->lanes_left_out, 0);
}

void add_lanes_chart(struct view *page, const struct lanes *lanes) {
    bool has_picture = lanes->count > 1 || lanes->last_progress <= -NOTABLE_SILENCE ||
                       (lanes->stage_count > 1 && lanes->axis == AXIS_TIME);
    if (!has_picture && lanes->stage_count < 2) {
        return;
    }
    struct view *chart = view_add(page, "sequence");
    if (has_picture) {
        add_lanes(chart, lanes);
    }
    for (size_t i = 0; i < lanes->stage_count; i++) {
        add_stage(chart, lanes, i);
    }
    view_rest(chart, "more_stages", (int64_t)lanes->stages_left_out, 0);
}
