#include "files/walk.h"

#include "base/array.h"
#include "base/limits.h"
#include "files/file_filter.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <search.h>
#include <stdlib.h>
#include <sys/stat.h>

/** A folder of data, checkpoints or source, which is searched only so far. */
struct bulk {
    const char *path;
    size_t passed_over;
    bool is_given_up;
};

struct folder {
    /** It ends in a slash, or is empty for the working directory. */
    const char *path;
    bool named;
    /** The one that it is, or is in; or NULL. */
    struct bulk *bulk;
};

struct folder_list {
    struct folder *items;
    size_t count;
};

struct walker {
    struct walk *walk;
    struct file_filter filter;
    /** Linked folders wait until the others are listed, so that a folder keeps its real name. */
    struct folder_list folders;
    struct folder_list linked_folders;
    /** A tsearch() tree of the inodes of the folders that were listed. */
    void *listed;
    /** The path in hand. */
    struct buffer path;
};

static const char *path_in_hand(const struct walker *walker) {
    return buffer_span(&walker->path).data;
}

static bool is_excluded(const struct walker *walker) {
    return file_filter_excludes(&walker->filter, path_in_hand(walker));
}

static void omit(struct walker *walker, enum omission reason) {
    file_filter_omit(&walker->filter, reason, path_in_hand(walker));
}

static void add_error(struct walker *walker, int error, bool named) {
    found_add(&walker->filter.found, buffer_span(&walker->path),
              (struct found){.file = {.error = error, .named = named}});
}

static void queue_folder(struct walker *walker, struct folder_list *list, struct folder folder) {
    struct folder *grown = array_grow(list->items, list->count, sizeof(*grown));
    folder.path = arena_copy(&walker->walk->arena, buffer_span(&walker->path));
    list->items = grown ? grown : list->items;
    if (!grown || !folder.path) {
        walker->walk->arena.failed = true;
        return;
    }
    if (folder.bulk && !folder.bulk->path) {
        folder.bulk->path = folder.path;
    }
    list->items[list->count++] = folder;
}

static const char *openable(const char *folder) {
    return *folder ? folder : ".";
}

/** Whether the path in hand leads to `folder` or above, where other jobs' logs are. */
static bool leads_upwards(const struct walker *walker, const char *folder) {
    char *target = realpath(path_in_hand(walker), NULL);
    char *here = realpath(openable(folder), NULL);
    bool upwards = false;
    if (target && here && span_starts_with(span_of(here), target)) {
        size_t length = strlen(target);
        upwards = length == 1 || here[length] == '/' || here[length] == '\0';
    }
    free(target);
    free(here);
    return upwards;
}

/** `bulk` is that of the folder in which it was met. */
static void visit_folder(struct walker *walker, struct bulk *bulk, struct folder_list *list) {
    buffer_putc(&walker->path, '/');
    enum prospect prospect =
        prospect_of_folder(walker->filter.book, walker->filter.regex, buffer_span(&walker->path));
    if (prospect == PROSPECT_NONE || is_excluded(walker)) {
        omit(walker, prospect == PROSPECT_NONE ? OMITTED_BY_NAME : OMITTED_BY_OPTION);
        return;
    }
    if (!bulk && prospect == PROSPECT_BULK) {
        bulk = arena_alloc(&walker->walk->arena, 1, sizeof(*bulk));
    }
    queue_folder(walker, list, (struct folder){.bulk = bulk});
}

/** Nothing tells whether it led to a file or a folder, so it must be wanted as both. */
static void visit_broken_link(struct walker *walker, const struct listing *listing, int error) {
    struct span path = buffer_span(&walker->path);
    bool is_wanted =
        !is_excluded(walker) && prospect_of_file(walker->filter.book, walker->filter.regex, path,
                                                 listing->is_in_bulk) >= PROSPECT_OPEN;
    buffer_putc(&walker->path, '/');
    is_wanted = is_wanted && !is_excluded(walker) &&
                prospect_of_folder(walker->filter.book, walker->filter.regex,
                                   buffer_span(&walker->path)) == PROSPECT_OPEN;
    buffer_truncate(&walker->path, path.length);
    if (is_wanted) {
        add_error(walker, error, false);
    } else {
        omit(walker, OMITTED_BY_NAME);
    }
}

static void visit_link(struct walker *walker, struct listing *listing, struct bulk *bulk) {
    struct stat target;
    int error = stat(path_in_hand(walker), &target) == 0 ? 0 : errno;
    if (error != 0 && error != ELOOP) {
        visit_broken_link(walker, listing, error);
    } else if (error == 0 && S_ISREG(target.st_mode)) {
        file_filter_offer(&walker->filter, listing, buffer_span(&walker->path), true);
    } else if (error == 0 && S_ISDIR(target.st_mode) && !leads_upwards(walker, listing->path)) {
        visit_folder(walker, bulk, &walker->linked_folders);
    } else {
        omit(walker, OMITTED_AS_SPECIAL);
    }
}

/** An entry that cannot be looked at passes for a link: visit_link() reports why. */
static unsigned entry_type(DIR *stream, const struct dirent *entry) {
    struct stat status;
    if (entry->d_type != DT_UNKNOWN) {
        return entry->d_type;
    }
    bool is_known = fstatat(dirfd(stream), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0;
    return is_known ? IFTODT(status.st_mode) : DT_LNK;
}

static void take_path(struct walker *walker, const char *folder, const char *name) {
    buffer_truncate(&walker->path, 0);
    buffer_puts(&walker->path, folder);
    buffer_puts(&walker->path, name);
}

/** Returns an errno, or 0. */
static int visit_entries(struct walker *walker, DIR *stream, struct listing *listing,
                         struct bulk *bulk) {
    for (;;) {
        errno = 0;
        const struct dirent *entry = readdir(stream);
        if (!entry) {
            return errno;
        }
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0) {
            continue;
        }
        take_path(walker, listing->path, entry->d_name);
        unsigned type = entry_type(stream, entry);
        if (type == DT_LNK) {
            visit_link(walker, listing, bulk);
        } else if (type == DT_DIR) {
            visit_folder(walker, bulk, &walker->folders);
        } else if (type == DT_REG) {
            file_filter_offer(&walker->filter, listing, buffer_span(&walker->path), false);
        } else {
            omit(walker, OMITTED_AS_SPECIAL);
        }
    }
}

/** Visit its entries, unless another path has led to it before. Returns an errno, or 0. */
static int visit_once(struct walker *walker, DIR *stream, struct folder folder) {
    struct stat status;
    if (fstat(dirfd(stream), &status) != 0) {
        return errno;
    }
    const struct inode *inode = inode_keep(&walker->walk->arena, &status);
    const struct inode *const *listed =
        inode ? tsearch(inode, &walker->listed, inode_compare) : NULL;
    walker->walk->arena.failed |= !listed;
    if (!listed || *listed != inode) {
        return 0;
    }
    struct listing listing = {.path = folder.path,
                              .inode = inode,
                              .is_named = folder.named,
                              .is_in_bulk = folder.bulk != NULL,
                              .first = walker->filter.found.count};
    int error = visit_entries(walker, stream, &listing, folder.bulk);
    file_filter_settle(&walker->filter, &listing);
    return error;
}

static void list_folder(struct walker *walker, struct folder folder) {
    DIR *stream = opendir(openable(folder.path));
    int error = stream ? visit_once(walker, stream, folder) : errno;
    if (stream) {
        closedir(stream);
    }
    take_path(walker, openable(folder.path), "");
    if (error != 0 && folder.bulk) {
        /* Someone else's data set is no reason to doubt a job. */
        omit(walker, OMITTED_IN_BULK);
    } else if (error != 0) {
        add_error(walker, error, folder.named);
    }
}

static void list_bulk_folder(struct walker *walker, struct folder folder) {
    struct bulk *bulk = folder.bulk;
    if (bulk->passed_over <= LIMIT_BULK_ENTRIES) {
        size_t before = walker->walk->passed_over++;
        list_folder(walker, folder);
        bulk->passed_over += walker->walk->passed_over - before;
    } else if (!bulk->is_given_up) {
        bulk->is_given_up = true;
        omissions_add(&walker->walk->omissions, OMITTED_UNSEARCHED, bulk->path);
    }
}

static int compare_folders(const void *left, const void *right) {
    return strcmp(((const struct folder *)left)->path, ((const struct folder *)right)->path);
}

/** List and empty `list`, in an order that neither the arguments nor the file system decide. */
static void list_folders(struct walker *walker, struct folder_list *list) {
    struct folder_list taken = *list;
    *list = (struct folder_list){0};
    array_sort(taken.items, taken.count, sizeof(*taken.items), compare_folders);
    for (size_t i = 0; i < taken.count && !walker->walk->arena.failed; i++) {
        (taken.items[i].bulk ? list_bulk_folder : list_folder)(walker, taken.items[i]);
    }
    free(taken.items);
}

/** Take a folder's path without a leading "./" and with one final slash, however it was typed. */
static void take_folder_path(struct walker *walker, const char *typed) {
    while (typed[0] == '.' && (typed[1] == '/' || typed[1] == '\0')) {
        typed += 1 + strspn(typed + 1, "/");
    }
    take_path(walker, typed, "");
    while (walker->path.length > 0 && walker->path.data[walker->path.length - 1] == '/') {
        buffer_truncate(&walker->path, walker->path.length - 1);
    }
    buffer_puts(&walker->path, *typed ? "/" : "");
}

static void visit_named(struct walker *walker, const char *path) {
    struct stat status;
    int error = stat(path, &status) == 0 ? 0 : errno;
    bool is_folder = error == 0 && S_ISDIR(status.st_mode);
    if (is_folder) {
        take_folder_path(walker, path);
    } else {
        take_path(walker, path, "");
    }
    if (is_excluded(walker)) {
        omit(walker, OMITTED_BY_OPTION);
    } else if (error != 0) {
        add_error(walker, error, true);
    } else if (is_folder) {
        queue_folder(walker, &walker->folders, (struct folder){.named = true});
    } else {
        file_filter_take_named(&walker->filter, buffer_span(&walker->path),
                               S_ISREG(status.st_mode));
    }
}

static void visit_all(struct walker *walker, const char *const *paths) {
    for (const char *const *path = paths; *path; path++) {
        visit_named(walker, *path);
    }
    while (walker->folders.count > 0 || walker->linked_folders.count > 0) {
        list_folders(walker,
                     walker->folders.count > 0 ? &walker->folders : &walker->linked_folders);
    }
}

bool walk_paths(struct walk *walk, const struct rulebook *book, const char *const *paths,
                const char *const *excluded) {
    struct regex *regex = regex_new(true);
    if (!regex) {
        return false;
    }
    struct walker walker = {.walk = walk,
                            .filter = {book, regex, excluded, walk, {.arena = &walk->arena}}};
    visit_all(&walker, paths);
    bool ok = !walker.path.failed && !walk->arena.failed && !walk->omissions.arena.failed &&
              !regex_failed(regex) && found_keep_each_once(&walker.filter.found, walk);
    tdestroy(walker.listed, arena_leave);
    buffer_release(&walker.path);
    regex_free(regex);
    free(walker.filter.found.items);
    free(walker.folders.items);
    free(walker.linked_folders.items);
    return ok;
}

void walk_release(struct walk *walk) {
    free(walk->files);
    omissions_release(&walk->omissions);
    arena_release(&walk->arena);
    *walk = (struct walk){0};
}
