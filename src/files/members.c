#include "files/members.h"

#include "base/array.h"
#include "job/job.h"

#include <stdlib.h>
#include <sys/stat.h>

/** A file's rotations come together, the oldest first; a compressed copy is the older one. */
static int compare_members(const void *left, const void *right) {
    const struct member *a = left;
    const struct member *b = right;
    int order = span_compare(a->name.original, b->name.original);
    order = order != 0 ? order : log_name_compare_rotations(&a->name, &b->name);
    return order != 0 ? order : strcmp(b->file.path, a->file.path);
}

static bool has_content(const struct member *member) {
    struct stat status;
    return stat(member->file.path, &status) == 0 && status.st_size > 0;
}

/** Retire all before the newest that is not empty, unless the numbers may as well be ranks. */
static void retire_among(struct member *rotations, size_t count) {
    size_t newest = count - 1;
    if (count == 1 || rotations[newest].name.age.length > 0 ||
        span_equals(rotations[newest - 1].name.age, "0")) {
        return;
    }
    for (; newest > 0 && !has_content(&rotations[newest]); newest--) {
        rotations[newest - 1].standing = STANDING_JUST_ROTATED;
    }
    for (size_t i = 0; i < newest; i++) {
        rotations[i].standing = STANDING_ROTATED;
    }
}

static void retire_old_rotations(struct member *members, size_t count) {
    size_t first = 0;
    for (size_t i = 1; i <= count; i++) {
        if (i == count ||
            span_compare(members[first].name.original, members[i].name.original) != 0) {
            retire_among(members + first, i - first);
            first = i;
        }
    }
}

/** The name with the highest id, if there is one, and whether any other id is there. */
struct ids {
    const struct log_name *highest;
    bool several;
};

static struct ids find_ids(const struct members *members, bool with_named) {
    struct ids ids = {.highest = NULL};
    for (size_t i = 0; i < members->count; i++) {
        const struct member *member = &members->items[i];
        if (member->name.id.length == 0 || member->standing == STANDING_EARLIER_JOB ||
            (member->file.named && !with_named)) {
            continue;
        }
        int order = ids.highest ? log_name_compare_ids(&member->name, ids.highest) : 1;
        ids.several |= ids.highest && order != 0;
        ids.highest = order > 0 ? &member->name : ids.highest;
    }
    return ids;
}

/** A file with no id stays: nothing shows that it is not the latest job's. */
static void retire_earlier_jobs(struct members *members) {
    struct ids ids = find_ids(members, false);
    for (size_t i = 0; ids.several && i < members->count; i++) {
        struct member *member = &members->items[i];
        if (!member->file.named && member->name.id.length > 0 &&
            log_name_compare_ids(&member->name, ids.highest) != 0) {
            member->standing = STANDING_EARLIER_JOB;
        }
    }
}

bool members_judge(struct members *members, const struct rulebook *book, struct regex *regex,
                   const struct walk_file *files, size_t count) {
    struct member *items = calloc(count + 1, sizeof(*items));
    if (!items) {
        *members = (struct members){0};
        return false;
    }
    *members = (struct members){items, count};
    for (size_t i = 0; i < count; i++) {
        items[i] =
            (struct member){files[i], log_name_read(book, regex, files[i].path), STANDING_CURRENT};
        /* Evidence says for itself whose it is, and a number in its name is more often a time. */
        items[i].name.id.length = files[i].is_evidence ? 0 : items[i].name.id.length;
    }
    array_sort(items, members->count, sizeof(*items), compare_members);
    retire_old_rotations(items, members->count);
    retire_earlier_jobs(members);
    return !regex_failed(regex);
}

bool members_keep_job(struct members *members, const char *id) {
    struct buffer own = {0};
    for (size_t i = 0; i < members->count; i++) {
        struct member *member = &members->items[i];
        buffer_truncate(&own, 0);
        log_name_append_id(&own, &member->name);
        bool has_that_id = span_equals(buffer_span(&own), id);
        if (has_that_id && member->standing == STANDING_EARLIER_JOB) {
            member->standing = STANDING_CURRENT;
        } else if (!has_that_id && own.length > 0 && !member->file.named) {
            member->standing = STANDING_EARLIER_JOB;
        }
    }
    bool ok = !own.failed;
    buffer_release(&own);
    return ok;
}

static bool has_earlier_job(const struct members *members) {
    for (size_t i = 0; i < members->count; i++) {
        if (members->items[i].standing == STANDING_EARLIER_JOB) {
            return true;
        }
    }
    return false;
}

bool members_name_job(const struct members *members, struct dlt_job *job) {
    struct ids ids = find_ids(members, false);
    struct buffer text = {0};
    if (ids.highest && has_earlier_job(members)) {
        buffer_puts(&text, "These are the logs of several jobs. Only job ");
        log_name_append_id(&text, ids.highest);
        buffer_puts(&text,
                    ", the one with the highest id, was read; `dltriage scan` reads them all.");
        job_add_note(job, NOTE_SEVERAL_JOBS, buffer_span(&text).data, false);
    }
    ids = find_ids(members, true);
    if (ids.several) {
        job_add_note(job, NOTE_SEVERAL_JOBS,
                     "The files' names show several jobs, but they were read as one; "
                     "`dltriage scan` gives each job a verdict of its own.",
                     false);
    } else if (ids.highest) {
        buffer_truncate(&text, 0);
        log_name_append_id(&text, ids.highest);
        job_set_id(job, buffer_span(&text).data);
    }
    bool ok = !text.failed;
    buffer_release(&text);
    return ok;
}
