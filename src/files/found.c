#include "files/found.h"

#include "base/array.h"

#include <stdlib.h>

const struct inode *inode_keep(struct arena *arena, const struct stat *status) {
    struct inode *inode = arena_alloc(arena, 1, sizeof(*inode));
    if (inode) {
        *inode = (struct inode){status->st_dev, status->st_ino};
    }
    return inode;
}

int inode_compare(const void *left, const void *right) {
    const struct inode *a = left;
    const struct inode *b = right;
    return a->device != b->device ? COMPARE(a->device, b->device) : COMPARE(a->number, b->number);
}

void found_add(struct found_list *list, struct span path, struct found file) {
    static const struct inode nowhere = {0};
    struct found *grown = array_grow(list->items, list->count, sizeof(*grown));
    file.file.path = arena_copy(list->arena, path);
    list->items = grown ? grown : list->items;
    if (!grown || !file.file.path) {
        list->arena->failed = true;
        return;
    }
    if (!file.name) {
        const char *slash = file.folder ? strrchr(file.file.path, '/') : NULL;
        file.name = slash ? slash + 1 : file.file.path;
    }
    file.folder = file.folder ? file.folder : &nowhere;
    list->items[list->count++] = file;
}

void found_add_target(struct found_list *list, const char *path, struct found file) {
    file.is_link = true;
    char *real = realpath(path, NULL);
    if (real) {
        char *name = strrchr(real, '/') + 1;
        file.name = arena_copy(list->arena, span_of(name));
        *name = '\0';
        struct stat folder;
        file.folder = stat(real, &folder) == 0 ? inode_keep(list->arena, &folder) : NULL;
    }
    free(real);
    found_add(list, span_of(path), file);
}

static int compare_identities(const struct found *a, const struct found *b) {
    int order = inode_compare(a->folder, b->folder);
    return order != 0 ? order : strcmp(a->name, b->name);
}

/** The ways to one file come together, the most direct first. */
static int compare_found(const void *left, const void *right) {
    const struct found *a = left;
    const struct found *b = right;
    int order = compare_identities(a, b);
    order = order != 0 ? order : COMPARE(a->is_link, b->is_link);
    return order != 0 ? order : strcmp(a->file.path, b->file.path);
}

static int compare_files(const void *left, const void *right) {
    return strcmp(((const struct walk_file *)left)->path, ((const struct walk_file *)right)->path);
}

bool found_keep_each_once(struct found_list *list, struct walk *walk) {
    struct found *found = list->items;
    array_sort(found, list->count, sizeof(*found), compare_found);
    walk->files = calloc(list->count + 1, sizeof(*walk->files));
    if (!walk->files) {
        return false;
    }
    for (size_t i = 0; i < list->count; i++) {
        if (i > 0 && compare_identities(&found[i - 1], &found[i]) == 0) {
            walk->files[walk->count - 1].named |= found[i].file.named;
        } else {
            walk->files[walk->count++] = found[i].file;
        }
    }
    array_sort(walk->files, walk->count, sizeof(*walk->files), compare_files);
    return true;
}
