/** The files that a walk has found, each under what identifies it, so that none is read twice. */
#ifndef FILES_FOUND_H
#define FILES_FOUND_H

#include "files/prospect.h"
#include "files/walk.h"

#include <sys/stat.h>

struct inode {
    dev_t device;
    ino_t number;
};

/** A copy in `arena`, or NULL when out of memory. */
const struct inode *inode_keep(struct arena *arena, const struct stat *status);

/** Order two `struct inode`s, as tsearch() wants. */
int inode_compare(const void *left, const void *right);

/**
 * A file is identified by its entry in a folder, so that listing needs no stat() of each file,
 * which is slow on a cluster's file system. Hard links are therefore different files.
 */
struct found {
    struct walk_file file;
    const struct inode *folder;
    const char *name;
    bool is_link;
    enum prospect prospect;
};

/** Start with `arena` alone, whose `failed` any failure sets. The caller frees `items`. */
struct found_list {
    struct found *items;
    size_t count;
    struct arena *arena;
};

/** Add `file` at `path`, which is copied. Without a folder, its path is all that identifies it. */
void found_add(struct found_list *list, struct span path, struct found file);

/** The same, under the identity of the file that `path` leads to. */
void found_add_target(struct found_list *list, const char *path, struct found file);

/** Fill the walk's `files`, each by its most direct path. Returns false when out of memory. */
bool found_keep_each_once(struct found_list *list, struct walk *walk);

#endif
