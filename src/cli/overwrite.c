#include "cli/overwrite.h"

#include "base/file.h"
#include "cli/output.h"
#include "files/sniff.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <unistd.h>

/* Writing to anything else, such as /dev/stderr on a terminal, destroys nothing. */
static bool is_regular(const char *path, struct stat *file) {
    return stat(path, file) == 0 && S_ISREG(file->st_mode);
}

/* The file may not exist yet, and then the names are compared. */
static bool names_the_file(const char *path, const char *other) {
    struct stat file;
    return stat(path, &file) == 0 ? S_ISREG(file.st_mode) && file_is_at(&file, other)
                                  : strcmp(path, other) == 0;
}

static bool is_among(const char *path, struct arguments logs) {
    for (size_t i = 0; i < logs.count; i++) {
        if (names_the_file(path, logs.items[i])) {
            return true;
        }
    }
    return false;
}

static struct arguments given_logs(const struct options *options) {
    return options->command == COMMAND_RUN ? options->logs : options->operands;
}

static bool is_given_log(const struct options *options, const char *path) {
    bool is_run = options->command == COMMAND_RUN;
    if (is_among(path, given_logs(options))) {
        return true;
    }
    struct stat file;
    if (!is_regular(path, &file)) {
        return false;
    }
    bool is_output = file_is_open_as(&file, STDOUT_FILENO) || file_is_open_as(&file, STDERR_FILENO);
    return file_is_open_as(&file, STDIN_FILENO) || (is_output && (is_run || options->tee));
}

static bool refuse_log(const char *path) {
    complain("--report would overwrite %s, which is one of the logs", path);
    return false;
}

/* Two reports in one file would leave only the last, or a mixture. */
static bool is_earlier_report(struct arguments reports, size_t index) {
    const char *path = output_report_path(reports.items[index]);
    for (size_t i = 0; i < index; i++) {
        if (names_the_file(path, output_report_path(reports.items[i]))) {
            return true;
        }
    }
    return false;
}

bool overwrite_check_given(const struct options *options) {
    for (size_t i = 0; i < options->reports.count; i++) {
        const char *path = output_report_path(options->reports.items[i]);
        if (is_given_log(options, path)) {
            return refuse_log(path);
        }
        if (is_earlier_report(options->reports, i)) {
            complain("--report names %s twice; give each format a file of its own", path);
            return false;
        }
    }
    return true;
}

static bool lies_under(const char *path, struct arguments folders) {
    char *above = realpath(path, NULL);
    bool found = false;
    while (above && !found && strcmp(above, "/") != 0) {
        struct stat folder;
        bool exists = stat(dirname(above), &folder) == 0;
        for (size_t i = 0; exists && i < folders.count; i++) {
            found |= file_is_at(&folder, folders.items[i]);
        }
    }
    free(above);
    return found;
}

/* The report of an earlier run may be replaced. */
static bool holds_a_log(const char *path, const struct rulebook *book) {
    struct stat file;
    if (!is_regular(path, &file) || file.st_size == 0) {
        return false;
    }
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    struct regex *regex = regex_new(false);
    bool is_log = descriptor < 0 || !regex || !sniff_is_no_log(book, regex, descriptor);
    regex_free(regex);
    if (descriptor >= 0) {
        close(descriptor);
    }
    return is_log;
}

/* The errno that writing to `path` would meet, or 0. Nothing is created. */
static int write_error(const char *path) {
    struct stat file;
    if (stat(path, &file) == 0) {
        int denial = access(path, W_OK) == 0 ? 0 : errno;
        return S_ISDIR(file.st_mode) ? EISDIR : denial;
    }
    char *copy = errno == ENOENT ? strdup(path) : NULL;
    int error = copy && access(dirname(copy), W_OK | X_OK) == 0 ? 0 : errno;
    free(copy);
    return error;
}

bool overwrite_check_ahead(const struct options *options, const struct rulebook *book) {
    for (size_t i = 0; i < options->reports.count; i++) {
        const char *path = output_report_path(options->reports.items[i]);
        if (lies_under(path, given_logs(options)) && holds_a_log(path, book)) {
            return refuse_log(path);
        }
        int error = write_error(path);
        if (error == ENOENT) {
            complain("cannot write %s unless the job makes its folder", path);
        } else if (error != 0) {
            complain("cannot write %s: %s", path, strerror(error));
            return false;
        }
    }
    return true;
}

/* Beside dirname(), <libgen.h> brings a basename() that may write to its argument. */
static const char *file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* Take the file at `path` out of the walk. Returns whether it was there. */
static bool remove_from_walk(struct walk *walk, const char *path) {
    struct stat file;
    if (!is_regular(path, &file)) {
        return false;
    }
    /* Only a file of the same name is looked at: a stat() of each would be slow. */
    char *real = realpath(path, NULL);
    const char *name = file_name(real ? real : path);
    size_t kept = 0;
    for (size_t i = 0; i < walk->count; i++) {
        const char *found = walk->files[i].path;
        if (strcmp(file_name(found), name) != 0 || !file_is_at(&file, found)) {
            walk->files[kept++] = walk->files[i];
        }
    }
    free(real);
    bool was_there = kept < walk->count;
    walk->count = kept;
    return was_there;
}

bool overwrite_check_walk(const struct options *options, const struct rulebook *book,
                          struct walk *walk) {
    for (size_t i = 0; i < options->reports.count; i++) {
        const char *path = output_report_path(options->reports.items[i]);
        if (remove_from_walk(walk, path) && holds_a_log(path, book)) {
            return refuse_log(path);
        }
    }
    return true;
}

bool overwrite_check_read(const struct dlt_report *report, const char *path) {
    struct stat file;
    bool exists = is_regular(path, &file);
    for (size_t i = 0; exists && i < report->file_count; i++) {
        if (report->files[i].bytes != 0 && file_is_at(&file, report->files[i].path)) {
            return refuse_log(path);
        }
    }
    return true;
}
