/**
 * Which of the files that a walk meets it keeps: by their names, the company that they are in and,
 * for a few, their opening. Every `path` here ends in a NUL.
 */
#ifndef FILES_FILE_FILTER_H
#define FILES_FILE_FILTER_H

#include "files/found.h"

struct file_filter {
    const struct rulebook *book;
    struct regex *regex;
    /** As walk_paths() takes it. */
    const char *const *excluded;
    /** It counts and lists what is left out. */
    struct walk *walk;
    /** What is kept. */
    struct found_list found;
};

/** One folder while it is listed. The fields from `doubtful` on start at 0. */
struct listing {
    const char *path;
    const struct inode *inode;
    bool is_named;
    bool is_in_bulk;
    /** Where its files start among those found. */
    size_t first;
    /** Its files whose names settle nothing. Too many of those are a crowd: a data set. */
    size_t doubtful;
    bool is_crowd;
    /** Its files that are named as evidence, and are none. */
    size_t false_names;
};

/** Whether a glob in `excluded` covers `path`. */
bool file_filter_excludes(const struct file_filter *filter, const char *path);

/** Count a file or folder as passed over, and record why. */
void file_filter_omit(struct file_filter *filter, enum omission reason, const char *path);

/** Keep or omit a regular file of the listing, or a link to one. */
void file_filter_offer(struct file_filter *filter, struct listing *listing, struct span path,
                       bool is_link);

/** After the last offer: drop what the whole listing, or a file's opening, shows to be data. */
void file_filter_settle(struct file_filter *filter, const struct listing *listing);

/** Keep a file that was named outright, whatever it is. */
void file_filter_take_named(struct file_filter *filter, struct span path, bool is_regular);

#endif
