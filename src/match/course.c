#include "match/course.h"

#include "match/counting.h"
#include "match/progress.h"
#include "match/stamp.h"

enum {
    /** How far back progress is looked for, and how far back a time or a wording. */
    PROGRESS_LINES = 200,
    RECENT_LINES = 16,
    /** The pace is the longer of the last two pauses, as evaluation may fill every other one. */
    PACE_STEPS = 3,
};

/** A progress line that was met on the way back. */
struct step {
    struct progress progress;
    struct moment time;
    int64_t offset;
};

struct review {
    struct course *course;
    struct habits *habits;
    struct matcher *matcher;
    struct progress newest;
    struct moment newest_time;
    size_t progress_lines;
    /** How many different steps with a time were met, and the oldest of them. */
    size_t timed_steps;
    struct step oldest;
    /** A logger flushes each record, and so none of them waits in a buffer. */
    bool is_flushed;
};

bool wordings_include(const struct wordings *wordings, uint64_t wording) {
    for (size_t i = 0; i < REMEMBERED_WORDINGS; i++) {
        if (wordings->items[i] == wording) {
            return true;
        }
    }
    return false;
}

bool wordings_add(struct wordings *wordings, uint64_t wording) {
    bool is_new = !wordings_include(wordings, wording);
    if (is_new) {
        wordings->items[wordings->next++ % REMEMBERED_WORDINGS] = wording;
    }
    return is_new;
}

static void note_recent_line(struct review *review, struct span line) {
    uint64_t wording = counting_wording(line);
    if (wording != 0) {
        wordings_add(&review->habits->counted, wording);
    }
    if (!review->newest_time.known) {
        review->newest_time = stamp_read(review->matcher, line);
    }
}

static int32_t clamp_seconds(int64_t seconds) {
    return seconds > INT32_MAX ? INT32_MAX : (int32_t)seconds;
}

static void note_pause(struct review *review, struct step earlier) {
    struct course *course = review->course;
    int64_t pause = moment_between(earlier.time, review->oldest.time);
    int64_t bytes = review->oldest.offset - earlier.offset;
    pause = pause > 0 ? pause : 1;
    if (review->timed_steps == 1 || pause > course->pace_seconds) {
        /* A buffer is written out whole, so a shorter log than that had none. */
        bool may_be_buffered = !review->is_flushed && earlier.offset >= BUFFER_BYTES / 2;
        course->pace_seconds = clamp_seconds(pause);
        course->buffer_seconds = may_be_buffered ? clamp_seconds(pause * BUFFER_BYTES / bytes) : 0;
    }
}

/** `progress` is the line's own, or unknown if it has not been read. */
static void note_timed_step(struct review *review, struct span line, int64_t offset,
                            struct progress progress) {
    struct step step = {progress, stamp_read(review->matcher, line), offset};
    if (review->progress_lines == 1) {
        review->course->last_progress = step.time;
        review->is_flushed = step.time.known && matcher_marks(review->matcher, MARKER_RECORD, line);
    }
    if (!step.time.known) {
        return;
    }
    if (!progress_is_known(progress)) {
        progress_read(&step.progress, review->matcher, line);
    }
    /* Every rank may print the same step. */
    if (review->timed_steps > 0 && progress_is_level(step.progress, review->oldest.progress)) {
        return;
    }
    if (review->timed_steps > 0) {
        note_pause(review, step);
    }
    review->oldest = step;
    review->timed_steps++;
}

static void note_progress_line(struct review *review, struct span line, int64_t offset) {
    wordings_add(&review->habits->progress, progress_wording(review->matcher, line));
    if (++review->progress_lines == 1) {
        review->course->progress_offset = offset + (int64_t)line.length;
    }
    if (review->newest.step == UNKNOWN_NUMBER && review->progress_lines <= WORK_LINES) {
        progress_read(&review->newest, review->matcher, line);
        review->habits->progress_shape = span_shape(line);
    }
    if (review->progress_lines == 1 || review->course->last_progress.known) {
        note_timed_step(review, line, offset,
                        review->progress_lines == 1 ? review->newest : NO_PROGRESS);
    }
}

static bool is_complete(const struct review *review) {
    return review->progress_lines >= WORK_LINES &&
           (!review->course->last_progress.known || review->timed_steps >= PACE_STEPS);
}

void course_look_back(struct course *course, struct habits *habits, struct matcher *matcher,
                      int64_t offset, int64_t floor) {
    struct review review = {course, habits, matcher, .newest = NO_PROGRESS};
    struct step before = {course->progress, course->last_progress, course->progress_offset};
    struct lookback walk = lookback_from(&matcher->history, offset, floor);
    struct span line;
    for (int i = 0; i < PROGRESS_LINES && !is_complete(&review) && lookback_next(&walk, &line);
         i++) {
        if (i < RECENT_LINES) {
            note_recent_line(&review, line);
        }
        if (is_progress_line(matcher, line)) {
            note_progress_line(&review, line, walk.offset);
        }
    }
    /* A line that was looked at, such as a checkpoint's, may stand between any two steps. */
    if (review.timed_steps == 1 && before.time.known && before.offset < review.oldest.offset &&
        !progress_is_level(before.progress, review.oldest.progress)) {
        note_pause(&review, before);
    }
    course->progress = progress_is_known(review.newest) ? review.newest : course->progress;
    if (review.newest_time.known) {
        course->last_output = review.newest_time;
    } else if (review.progress_lines > 0 && course->last_progress.known) {
        course->last_output = course->last_progress;
    }
}

void course_glance_back(struct course *course, struct matcher *matcher, int64_t offset,
                        int64_t floor) {
    struct lookback walk = lookback_from(&matcher->history, offset, floor);
    struct span line;
    for (int i = 0; i < RECENT_LINES && lookback_next(&walk, &line); i++) {
        if (is_progress_line(matcher, line)) {
            struct progress newest = NO_PROGRESS;
            progress_read(&newest, matcher, line);
            course->progress = progress_is_known(newest) ? newest : course->progress;
            course->progress_offset = walk.offset + (int64_t)line.length;
            course->last_progress = stamp_read(matcher, line);
            course->last_output = moment_latest(course->last_output, course->last_progress);
            return;
        }
    }
}
