#include "snapshot/stack_hook.h"

#include "base/array.h"
#include "base/buffer.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/** sitecustomize.py, by src/embed/embed_hook.cmake. */
extern const char stack_hook_source[];

/** A file by the name of Python's cache keeps it from leaving anything else in the folder. */
static const struct {
    const char *name;
    const char *text;
} files[] = {{"sitecustomize.py", stack_hook_source}, {"__pycache__", ""}};

/** Returns false, with errno set, if the path is too long. */
static bool make_path(char path[static PATH_MAX], const char *folder, const char *name) {
    int length = snprintf(path, PATH_MAX, "%s/%s", folder, name);
    if (length < 0 || length >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return false;
    }
    return true;
}

static bool write_file(const char *folder, const char *name, const char *text) {
    char path[PATH_MAX];
    FILE *file = make_path(path, folder, name) ? fopen(path, "wxe") : NULL;
    bool is_written = file && fputs(text, file) >= 0;
    return file && fclose(file) == 0 && is_written;
}

static void remove_folder(const char *folder) {
    char path[PATH_MAX];
    for (size_t i = 0; i < ARRAY_COUNT(files); i++) {
        if (make_path(path, folder, files[i].name)) {
            (void)unlink(path);
        }
    }
    (void)rmdir(folder);
}

static bool put_on_path(const char *folder) {
    /* Python would cut the name in two, and import from what the first half names. */
    if (strchr(folder, ':')) {
        errno = EINVAL;
        return false;
    }
    const char *others = getenv("PYTHONPATH");
    struct buffer path = {0};
    /* An empty entry would stand for the working directory. */
    buffer_printf(&path, "%s%s%s", folder, others && *others ? ":" : "", others ? others : "");
    bool is_set = !path.failed && setenv("PYTHONPATH", path.data, 1) == 0;
    buffer_release(&path);
    return is_set;
}

char *stack_hook_install(void) {
    const char *parent = getenv("TMPDIR");
    char name[PATH_MAX];
    if (!make_path(name, parent && *parent ? parent : "/tmp", "dltriage-stacks-XXXXXX") ||
        !mkdtemp(name)) {
        return NULL;
    }
    char *folder = realpath(name, NULL);
    bool ok = folder != NULL;
    for (size_t i = 0; ok && i < ARRAY_COUNT(files); i++) {
        ok = write_file(folder, files[i].name, files[i].text);
    }
    if (ok && put_on_path(folder)) {
        return folder;
    }
    int reason = errno;
    remove_folder(name);
    free(folder);
    errno = reason;
    return NULL;
}

void stack_hook_remove(char *folder) {
    if (folder) {
        remove_folder(folder);
    }
    free(folder);
}

/** Whether that link among a process's `open_files` leads to a stack's file in `folder`. */
static bool is_stack_file(DIR *open_files, const char *link, const char *folder) {
    char target[PATH_MAX] = "";
    return readlinkat(dirfd(open_files), link, target, sizeof(target) - 1) > 0 &&
           span_starts_with(span_of(target), folder) &&
           span_starts_with(span_of(target + strlen(folder)), "/stack-");
}

int stack_hook_open(const char *folder, pid_t pid) {
    char path[64];
    (void)snprintf(path, sizeof(path), "/proc/%d/fd", (int)pid);
    DIR *open_files = opendir(path);
    if (!open_files) {
        return -1;
    }
    int descriptor = -1;
    for (const struct dirent *entry; descriptor < 0 && (entry = readdir(open_files));) {
        if (is_stack_file(open_files, entry->d_name, folder)) {
            descriptor = openat(dirfd(open_files), entry->d_name, O_RDONLY | O_CLOEXEC);
        }
    }
    (void)closedir(open_files);
    return descriptor;
}
