#include "report/html/job_charts.h"
#include "report/html/scale.h"
#include "report/job_times.h"

enum {
    /** The side of the viewBox in job.html. */
    CANVAS = 1000,
    /** Over a wider range of losses, all but the first would lie flat on a linear scale. */
    WIDEST_LINEAR_RATIO = 100,
};

struct chart {
    struct view *view;
    const struct curve *curve;
    struct scale across;
    struct scale up;
};

static void fit_scales(struct chart *chart) {
    const struct curve *curve = chart->curve;
    for (size_t i = 0; i < curve->count; i++) {
        scale_include(&chart->across, curve->points[i].at);
        scale_include(&chart->up, curve->points[i].loss);
    }
    scale_include(&chart->across, curve->failure);
    scale_include(&chart->across, curve->checkpoint);
    scale_include(&chart->across, curve->nan);
    chart->up.is_logarithmic =
        chart->up.low > 0 && chart->up.high > WIDEST_LINEAR_RATIO * chart->up.low;
    scale_pad(&chart->across, 0.01, 0.02);
    scale_pad(&chart->up, 0.06, 0.06);
}

static void add_path(const struct chart *chart, const char *name, bool of_earlier_runs) {
    struct buffer path = {0};
    bool is_drawing = false;
    for (size_t i = 0; i < chart->curve->count; i++) {
        const struct curve_point *point = &chart->curve->points[i];
        bool goes_on = is_drawing && !point->starts_over;
        is_drawing = isfinite(point->loss) && point->is_of_earlier_run == of_earlier_runs;
        if (is_drawing) {
            /* With "h0", a point that stands alone shows as a dot. */
            buffer_printf(&path, "%c%ld %ld%s", goes_on ? 'L' : 'M',
                          lround(scale_place(chart->across, point->at) * CANVAS),
                          lround((1 - scale_place(chart->up, point->loss)) * CANVAS),
                          goes_on ? "" : "h0");
        }
    }
    view_take(chart->view, name, &path);
}

/** Shade each stretch of losses that are no numbers. Returns where the first begins. */
static double add_gaps(const struct chart *chart) {
    const struct curve_point *points = chart->curve->points;
    double first = NOWHERE;
    for (size_t i = 0, start = 0; i < chart->curve->count; i++) {
        bool goes_on = i + 1 < chart->curve->count && !isfinite(points[i + 1].loss) &&
                       !points[i + 1].starts_over;
        if (!isfinite(points[i].loss) && goes_on) {
            continue;
        }
        if (!isfinite(points[i].loss)) {
            struct view *gap = view_add(chart->view, "gaps");
            double from = scale_place(chart->across, points[start].at);
            view_share(gap, "at", from, 1);
            view_share(gap, "width", scale_place(chart->across, points[i].at) - from, 1);
            first = isnan(first) ? points[start].at : first;
        }
        start = i + 1;
    }
    return first;
}

static void add_flag(const struct chart *chart, double at, const char *kind, const char *what) {
    if (isnan(at)) {
        return;
    }
    struct view *flag = view_add(chart->view, "flags");
    view_text(flag, "kind", kind);
    view_share(flag, "at", scale_place(chart->across, at), 1);
    if (chart->curve->axis == AXIS_TIME) {
        struct moment time = {chart->curve->origin.seconds + (int64_t)at, .known = true};
        view_printf(flag, "label", "%s, %s", what, clock_text_of(time).text + CLOCK_TIME_AT);
    } else {
        view_printf(flag, "label", "%s, %s %.0f", what,
                    chart->curve->axis == AXIS_STEP ? "step" : "near line", floor(at));
    }
}

void add_loss_chart(struct view *page, const struct curve *curve) {
    static const char *const units[] = {
        [AXIS_STEP] = "step", [AXIS_TIME] = "time", [AXIS_LINE] = "line of the log"};
    if (curve->count == 0) {
        return;
    }
    struct chart chart = {view_add(page, "curve"), curve, EMPTY_SCALE, EMPTY_SCALE};
    fit_scales(&chart);
    view_text(chart.view, "unit", units[curve->axis]);
    view_text(chart.view, "file", curve->file);
    view_counted(chart.view, "losses", (int64_t)curve->count, "value");
    view_printf(chart.view, "summary", "The loss goes from %g to %g", curve->points[0].loss,
                curve->points[curve->count - 1].loss);
    view_flag(chart.view, "is_sampled", curve->is_sampled);
    view_flag(chart.view, "is_logarithmic", chart.up.is_logarithmic);
    add_ticks(chart.view, chart.across, curve->axis, curve->origin);
    add_levels(chart.view, chart.up);
    add_path(&chart, "earlier", true);
    add_path(&chart, "path", false);
    add_flag(&chart, curve->checkpoint, "checkpoint", "Last checkpoint");
    add_flag(&chart, fmin(add_gaps(&chart), curve->nan), "nan", "NaN or overflow");
    add_flag(&chart, curve->failure, "cause", "Failure");
}
