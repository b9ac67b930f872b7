/** Finding the files under some paths whose names allow that they are logs. */
#ifndef FILES_WALK_H
#define FILES_WALK_H

#include "base/arena.h"
#include "files/omissions.h"
#include "rules/rulebook.h"

struct walk_file {
    const char *path;
    /** The errno of a path, perhaps a folder, that could not be looked at or listed; else 0. */
    int error;
    /** Whether it was named outright. Only then may it be a FIFO or a device. */
    bool named;
    /** Whether it was found, and is saved whole, so of no use to follow: a notebook, say. */
    bool is_saved;
    /** Whether it is known to be a dump, a stack or a record: see evidence/evidence.h. */
    bool is_evidence;
};

/** Start from `{0}`, or with `omissions.is_verbose`. */
struct walk {
    /** Sorted by path. A file that was reached twice, by name or symbolic link, is here once. */
    struct walk_file *files;
    size_t count;
    /** The entries of folders that were looked at, and are no logs. */
    size_t passed_over;
    struct omissions omissions;
    struct arena arena;
};

/**
 * Fill `walk` with the files in `paths` and those under the folders in it, one folder at a time.
 * No file is opened but data that may be an export or evidence, and a script that may be a log.
 *
 * Below a folder, files/file_filter.h tells what is left out, as are links to a folder above.
 * A glob in `excluded` leaves out any path that it matches, whole or from a slash on. Both lists
 * end with NULL; `excluded` may be NULL.
 *
 * Returns false only when out of memory. Release the walk either way.
 */
bool walk_paths(struct walk *walk, const struct rulebook *book, const char *const *paths,
                const char *const *excluded);

void walk_release(struct walk *walk);

#endif
