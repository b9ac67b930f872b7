#include "live/follower.h"

#include "base/array.h"
#include "base/file.h"
#include "base/limits.h"
#include "files/job_files.h"
#include "files/members.h"
#include "job/job.h"
#include "live/past.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

/** A walk that passed over this many entries is followed by one more read without a walk. */
#define ENTRIES_PER_READ 2000

struct follower {
    const struct rulebook *book;
    struct regex *regex;
    const char *const *paths;
    enum follow follow;
    /** Sorted by path. */
    struct tail **tails;
    size_t count;
    /** Whether a file that is found from now on is a new one. */
    bool started;
    bool found_only_past;
    /** What src/files makes of the tails' paths, and what it left out at the last walk. */
    struct members members;
    struct omissions omissions;
    /** Reads to go before the folders are walked again, and whether the last read was such. */
    size_t rest;
    bool has_rested;
    /** Whether files were left out, for their number or for lack of memory. */
    bool overflowed;
};

static int compare_with_path(const void *tail, const void *path) {
    return span_compare(span_of((*(struct tail *const *)tail)->path), *(const struct span *)path);
}

/** Where the tail of `path` is, or belongs. */
static size_t place_of(const struct follower *follower, struct span path) {
    return array_lower_bound(&path, (const void *)follower->tails, follower->count,
                             sizeof(struct tail *), compare_with_path);
}

static bool is_followed(const struct follower *follower, struct span path) {
    size_t place = place_of(follower, path);
    return place < follower->count && span_equals(path, follower->tails[place]->path);
}

static bool was_renamed(const struct follower *follower, const char *path,
                        const struct stat *status) {
    for (size_t i = 0; follower->started && i < follower->count; i++) {
        if (tail_is_of(follower->tails[i], path, status)) {
            return true;
        }
    }
    return false;
}

/** Make room for one more tail. */
static bool make_room(struct follower *follower) {
    struct tail **tails = follower->count < LIMIT_JOB_LOGS
                              ? array_grow(follower->tails, follower->count, sizeof(struct tail *))
                              : NULL;
    follower->tails = tails ? tails : follower->tails;
    return tails != NULL;
}

/** What we write ourselves is no news of the job. */
static bool is_to_follow(const char *path, struct stat *status) {
    return stat(path, status) == 0 && S_ISREG(status->st_mode) &&
           !file_is_open_as(status, STDOUT_FILENO) && !file_is_open_as(status, STDERR_FILENO);
}

static void consider(struct follower *follower, const struct walk_file *file) {
    struct stat status;
    if ((file->is_saved && !file->named) || is_followed(follower, span_of(file->path)) ||
        !is_to_follow(file->path, &status)) {
        return;
    }
    struct tail *tail =
        make_room(follower) ? tail_new(file->path, follower->count < LIMIT_FOLLOWED_OPEN) : NULL;
    if (!tail) {
        follower->overflowed = true;
        return;
    }
    tail->is_named = file->named;
    tail->in_doubt = !file->named;
    tail->muted = !file->named && was_renamed(follower, tail->path, &status);
    size_t place = place_of(follower, span_of(file->path));
    memmove(&follower->tails[place + 1], &follower->tails[place],
            (follower->count++ - place) * sizeof(struct tail *));
    follower->tails[place] = tail;
}

/** Read as news, the crash of an earlier run or job would stop this one. */
static void mute_the_past(struct follower *follower) {
    for (size_t i = 0; i < follower->members.count; i++) {
        const struct member *member = &follower->members.items[i];
        struct tail *tail = follower->tails[place_of(follower, span_of(member->file.path))];
        if (member->standing != STANDING_EARLIER_JOB) {
            tail->muted |= member->standing != STANDING_CURRENT && !tail->is_named && !tail->found;
        } else if (follower->follow != FOLLOW_ADDITIONS) {
            tail_retire(tail);
        }
    }
}

static bool judge_members(struct follower *follower) {
    struct walk_file *files = calloc(follower->count + 1, sizeof(*files));
    if (!files) {
        return false;
    }
    for (size_t i = 0; i < follower->count; i++) {
        files[i] =
            (struct walk_file){follower->tails[i]->path, .named = follower->tails[i]->is_named};
    }
    free(follower->members.items);
    bool ok =
        members_judge(&follower->members, follower->book, follower->regex, files, follower->count);
    free(files);
    mute_the_past(follower);
    return ok;
}

static void find_files(struct follower *follower) {
    size_t known = follower->count;
    omissions_release(&follower->omissions);
    struct walk walk = {.omissions = follower->omissions};
    follower->overflowed |= !walk_paths(&walk, follower->book, follower->paths, NULL);
    for (size_t i = 0; i < walk.count; i++) {
        consider(follower, &walk.files[i]);
    }
    follower->rest = walk.passed_over / ENTRIES_PER_READ;
    follower->omissions = walk.omissions;
    walk.omissions = (struct omissions){0};
    walk_release(&walk);
    follower->overflowed |= follower->count > known && !judge_members(follower);
    follower->started = true;
}

struct follower *follower_new(const struct dlt_rules *rules, const char *const *paths,
                              enum follow follow) {
    struct follower *follower = malloc(sizeof(*follower));
    if (!follower) {
        return NULL;
    }
    *follower = (struct follower){
        .book = rules->book, .regex = regex_new(false), .paths = paths, .follow = follow};
    if (!follower->regex) {
        free(follower);
        return NULL;
    }
    if (follow != FOLLOW_ALL) {
        find_files(follower);
    }
    for (size_t i = 0; follow == FOLLOW_ADDITIONS && i < follower->count; i++) {
        tail_skip_to_end(follower->tails[i]);
    }
    follower->found_only_past =
        follow == FOLLOW_CURRENT && past_set_aside(follower->tails, follower->count);
    return follower;
}

void follower_free(struct follower *follower) {
    if (!follower) {
        return;
    }
    for (size_t i = 0; i < follower->count; i++) {
        tail_free(follower->tails[i]);
    }
    free(follower->tails);
    free(follower->members.items);
    omissions_release(&follower->omissions);
    regex_free(follower->regex);
    free(follower);
}

bool follower_read(struct follower *follower, struct dlt_job *job,
                   void (*observe)(void *context, struct span bytes), void *context) {
    struct tail_reader reader = {job, follower->book, follower->regex, observe, context};
    follower->has_rested = follower->rest > 0;
    if (follower->has_rested) {
        follower->rest--;
    } else {
        find_files(follower);
    }
    bool changed = false;
    for (size_t i = 0; i < follower->count; i++) {
        changed |= tail_read(follower->tails[i], &reader);
    }
    return changed;
}

bool follower_reads(const struct follower *follower, const char *path) {
    return is_followed(follower, span_of(path)) &&
           !follower->tails[place_of(follower, span_of(path))]->muted;
}

bool follower_found_only_past(const struct follower *follower) {
    return follower->found_only_past;
}

void follower_disown_past(struct follower *follower) {
    past_disown(follower->tails, follower->count);
}

void follower_recall_past(struct follower *follower) {
    past_recall(follower->tails, follower->count);
}

void follower_list_omissions(struct follower *follower) {
    follower->omissions.is_verbose = true;
}

void follower_close(struct follower *follower, struct dlt_job *job,
                    void (*observe)(void *context, struct span bytes), void *context) {
    if (follower->has_rested) {
        follower->rest = 0;
        follower_read(follower, job, observe, context);
    }
    for (size_t i = 0; i < follower->count; i++) {
        struct tail *tail = follower->tails[i];
        tail_close(tail, job);
        if (tail->open_error != 0 && tail->open_error != ENOENT) {
            add_note(job, NOTE_UNREADABLE, true, "%s: %s", tail->path, strerror(tail->open_error));
        }
    }
    for (const char *const *path = follower->paths; *path; path++) {
        if (access(*path, R_OK) != 0) {
            add_note(job, NOTE_UNREADABLE, false, "%s: %s", *path, strerror(errno));
        }
    }
    follower->overflowed |=
        follower->follow != FOLLOW_ADDITIONS && !members_name_job(&follower->members, job);
    follower->overflowed |= !omissions_note(&follower->omissions, job);
    if (follower->overflowed) {
        add_note(job, "too-many-logs", true, "Only %zu of the files were followed.",
                 follower->count);
    }
}
