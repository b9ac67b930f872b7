#include "report/html/scale.h"

#include "base/array.h"
#include "report/job_times.h"

enum {
    MOST_TICKS = 6
};

void scale_include(struct scale *scale, double value) {
    if (isfinite(value)) {
        scale->low = fmin(scale->low, value);
        scale->high = fmax(scale->high, value);
    }
}

void scale_pad(struct scale *scale, double below, double above) {
    if (scale->is_logarithmic) {
        double ratio = scale->high / scale->low;
        *scale =
            (struct scale){scale->low / pow(ratio, below), scale->high * pow(ratio, above), true};
        return;
    }
    double length = scale->high > scale->low ? scale->high - scale->low : fmax(fabs(scale->low), 1);
    scale->low -= length * below;
    scale->high += length * above;
}

double scale_place(struct scale scale, double value) {
    double share = scale.is_logarithmic ? log(value / scale.low) / log(scale.high / scale.low)
                                        : (value - scale.low) / (scale.high - scale.low);
    return fmin(fmax(share, 0), 1);
}

/** The least of 1, 2 or 5 times a power of ten that gives few enough ticks. */
static double round_step(double length) {
    double least = length / MOST_TICKS;
    double power = pow(10, floor(log10(least)));
    static const double factors[] = {1, 2, 5};
    for (size_t i = 0; i < ARRAY_COUNT(factors); i++) {
        if (power * factors[i] >= least) {
            return power * factors[i];
        }
    }
    return power * 10;
}

static double clock_step(double length) {
    static const int steps[] = {1,           2,           5,          10,         15,
                                30,          MINUTE,      2 * MINUTE, 5 * MINUTE, 10 * MINUTE,
                                15 * MINUTE, 30 * MINUTE, HOUR,       2 * HOUR,   3 * HOUR,
                                6 * HOUR,    12 * HOUR};
    for (size_t i = 0; i < ARRAY_COUNT(steps); i++) {
        if (steps[i] >= length / MOST_TICKS) {
            return steps[i];
        }
    }
    return fmax(round_step(length / DAY), 1) * DAY;
}

static void label_time(struct view *tick, double seconds, double step) {
    struct clock_text clock = clock_text_of((struct moment){(int64_t)seconds, .known = true});
    if (step >= DAY) {
        view_printf(tick, "label", "%.5s", clock.text + strlen("2026-"));
    } else {
        view_printf(tick, "label", "%.*s", step >= MINUTE ? 5 : 8, clock.text + CLOCK_TIME_AT);
    }
}

static struct view *add_mark(struct view *view, const char *name, struct scale scale,
                             double value) {
    struct view *mark = view_add(view, name);
    view_share(mark, "at", scale_place(scale, value), 1);
    return mark;
}

void add_ticks(struct view *view, struct scale scale, enum axis axis, struct moment origin) {
    double length = scale.high - scale.low;
    double step = axis == AXIS_TIME ? clock_step(length) : fmax(round_step(length), 1);
    double shift = axis == AXIS_TIME ? (double)origin.seconds : 0;
    double first = ceil(fmax(scale.low + shift, axis == AXIS_LINE) / step);
    for (int i = 0; i <= MOST_TICKS && (first + i) * step <= scale.high + shift; i++) {
        double value = (first + i) * step;
        struct view *tick = add_mark(view, "ticks", scale, value - shift);
        if (axis == AXIS_TIME) {
            label_time(tick, value, step);
        } else {
            view_count(tick, "label", (int64_t)value);
        }
    }
}

void add_levels(struct view *view, struct scale scale) {
    double low = scale.is_logarithmic ? log10(scale.low) : scale.low;
    double high = scale.is_logarithmic ? log10(scale.high) : scale.high;
    double step = fmax(round_step(high - low), scale.is_logarithmic);
    double first = ceil(low / step);
    for (int i = 0; i <= MOST_TICKS && (first + i) * step <= high; i++) {
        /* Adding 0 turns -0 into 0. */
        double value = scale.is_logarithmic ? pow(10, (first + i) * step) : (first + i) * step + 0;
        view_printf(add_mark(view, "levels", scale, value), "label", "%g", value);
    }
}
