#include "files/file_filter.h"

#include "base/limits.h"
#include "evidence/evidence.h"
#include "files/sniff.h"

#include <fcntl.h>
#include <fnmatch.h>
#include <unistd.h>

static bool glob_covers(const char *glob, const char *path) {
    const char *tail = path;
    while (fnmatch(glob, tail, FNM_LEADING_DIR) != 0) {
        tail = strchr(tail, '/');
        if (!tail) {
            return false;
        }
        tail++;
    }
    return true;
}

bool file_filter_excludes(const struct file_filter *filter, const char *path) {
    for (const char *const *glob = filter->excluded; glob && *glob; glob++) {
        const char *pattern = span_starts_with(span_of(*glob), "./") ? *glob + 2 : *glob;
        if (glob_covers(pattern, path)) {
            return true;
        }
    }
    return false;
}

void file_filter_omit(struct file_filter *filter, enum omission reason, const char *path) {
    filter->walk->passed_over++;
    omissions_add(&filter->walk->omissions, reason, path);
}

/** What was a regular file when its folder was listed may be a FIFO by now. */
static int open_without_waiting(const char *path) {
    return open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);
}

static bool opens_as(const struct file_filter *filter, const char *path, enum file_kind wanted) {
    int descriptor = open_without_waiting(path);
    if (descriptor < 0) {
        return false;
    }
    enum file_kind kind = sniff_file(filter->book, filter->regex, descriptor);
    close(descriptor);
    return kind == wanted;
}

static bool opens_as_evidence(const struct file_filter *filter, const char *path) {
    int descriptor = open_without_waiting(path);
    if (descriptor < 0) {
        return false;
    }
    bool is_evidence = evidence_sniff(filter->book, filter->regex, path, descriptor);
    close(descriptor);
    return is_evidence;
}

static bool has_evidence_name(const struct file_filter *filter, struct span path) {
    return rulebook_search_marker(filter->book, filter->regex, MARKER_EVIDENCE_NAME, path);
}

/** A data set's files may be named as evidence too, and then only its first ones are opened. */
static bool is_usual_evidence(const struct file_filter *filter, struct listing *listing,
                              struct span path) {
    if (listing->false_names > LIMIT_CROWD_FILES || !has_evidence_name(filter, path) ||
        file_filter_excludes(filter, path.data)) {
        return false;
    }
    bool is_evidence = opens_as_evidence(filter, path.data);
    listing->false_names += !is_evidence;
    return is_evidence;
}

static bool is_doubtful(enum prospect prospect) {
    return prospect == PROSPECT_OPEN || prospect == PROSPECT_DATA;
}

/** Take the folder for a data set, unless it was named or most names follow a convention. */
static void judge_crowd(struct file_filter *filter, struct listing *listing) {
    size_t conventional = 0;
    for (size_t i = listing->first; i < filter->found.count; i++) {
        const struct found *found = &filter->found.items[i];
        conventional +=
            is_doubtful(found->prospect) &&
            prospect_is_conventional(filter->book, filter->regex, span_of(found->file.path));
    }
    listing->is_crowd = !listing->is_named && conventional <= listing->doubtful / 2;
    if (listing->is_crowd) {
        omissions_add(&filter->walk->omissions, OMITTED_IN_CROWD, listing->path);
    }
}

static void keep(struct file_filter *filter, struct listing *listing, struct span path,
                 enum prospect prospect, bool is_link) {
    struct found file = {.prospect = prospect};
    if (is_link) {
        found_add_target(&filter->found, path.data, file);
    } else {
        file.folder = listing->inode;
        found_add(&filter->found, path, file);
    }
    if (is_doubtful(prospect) && ++listing->doubtful == LIMIT_CROWD_FILES + 1) {
        judge_crowd(filter, listing);
    }
}

void file_filter_offer(struct file_filter *filter, struct listing *listing, struct span path,
                       bool is_link) {
    enum prospect prospect = prospect_of_file(filter->book, filter->regex, path,
                                              listing->is_in_bulk || listing->is_crowd);
    if (is_usual_evidence(filter, listing, path)) {
        keep(filter, listing, path, PROSPECT_EVIDENCE, is_link);
    } else if (prospect == PROSPECT_BULK && listing->is_crowd) {
        filter->walk->passed_over++;
    } else if (prospect == PROSPECT_BULK) {
        file_filter_omit(filter, OMITTED_IN_BULK, path.data);
    } else if (prospect == PROSPECT_NONE || (prospect == PROSPECT_DATA && !listing->is_named)) {
        /* To open the settings of every run would make a walk many times slower. */
        file_filter_omit(filter, OMITTED_BY_NAME, path.data);
    } else if (file_filter_excludes(filter, path.data)) {
        file_filter_omit(filter, OMITTED_BY_OPTION, path.data);
    } else {
        keep(filter, listing, path, prospect, is_link);
    }
}

/** Whether a file that only its opening can show to be a log is none. */
static bool is_ruled_out(const struct file_filter *filter, const struct found *found) {
    switch (found->prospect) {
    case PROSPECT_DATA:
    case PROSPECT_LOG_DATA:
        return !opens_as(filter, found->file.path, FILE_EXPORT);
    case PROSPECT_SCRIPT:
        return !opens_as(filter, found->file.path, FILE_MAY_BE_LOG);
    default:
        return false;
    }
}

void file_filter_settle(struct file_filter *filter, const struct listing *listing) {
    size_t kept = listing->first;
    for (size_t i = listing->first; i < filter->found.count; i++) {
        struct found found = filter->found.items[i];
        bool is_data = found.prospect == PROSPECT_DATA || found.prospect == PROSPECT_LOG_DATA;
        bool may_open = found.prospect != PROSPECT_DATA || listing->doubtful <= LIMIT_CROWD_FILES;
        found.file.is_evidence =
            found.prospect == PROSPECT_EVIDENCE ||
            (is_data && may_open && opens_as_evidence(filter, found.file.path));
        if (listing->is_crowd && is_doubtful(found.prospect)) {
            filter->walk->passed_over++;
        } else if (!found.file.is_evidence && (!may_open || is_ruled_out(filter, &found))) {
            file_filter_omit(filter, OMITTED_BY_NAME, found.file.path);
        } else {
            found.file.is_saved =
                is_data || found.file.is_evidence || found.prospect == PROSPECT_SAVED;
            filter->found.items[kept++] = found;
        }
    }
    filter->found.count = kept;
}

void file_filter_take_named(struct file_filter *filter, struct span path, bool is_regular) {
    bool is_evidence =
        is_regular && has_evidence_name(filter, path) && opens_as_evidence(filter, path.data);
    found_add_target(&filter->found, path.data,
                     (struct found){.file = {.named = true, .is_evidence = is_evidence}});
}
