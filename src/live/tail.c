#include "live/tail.h"

#include "base/bytes.h"
#include "base/file.h"
#include "files/sniff.h"
#include "live/descriptor.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#define CHUNK_BYTES 65536

struct tail *tail_new(const char *path, bool may_hold) {
    size_t size = strlen(path) + 1;
    struct tail *tail = calloc(1, sizeof(*tail) + size);
    if (tail) {
        memcpy(tail->path, path, size);
        tail->feed.name = tail->path;
        tail->may_hold = may_hold;
        tail->held = -1;
    }
    return tail;
}

void tail_free(struct tail *tail) {
    if (tail) {
        descriptor_close(&tail->held);
    }
    free(tail);
}

/** Opening it anew each time also makes NFS ask the server for its size. */
static int open_file(const char *path, struct stat *status) {
    int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
    if (fd >= 0 && (fstat(fd, status) != 0 || !S_ISREG(status->st_mode))) {
        descriptor_close(&fd);
        errno = EINVAL;
    }
    return fd;
}

static void put_down(struct tail *tail, int fd) {
    descriptor_close(&tail->held);
    tail->held = fd;
    tail->found = true;
    if (!tail->may_hold) {
        descriptor_close(&tail->held);
    }
}

static struct span read_at(int fd, char *room, size_t size, int64_t offset, int64_t end) {
    size_t wanted = end - offset < (int64_t)size ? (size_t)(end - offset) : size;
    ssize_t length = offset < end ? TEMP_FAILURE_RETRY(pread(fd, room, wanted, offset)) : 0;
    return (struct span){room, length > 0 ? (size_t)length : 0};
}

/** Move past bytes that were read. The file is not asked for the seam: it may have changed. */
static void advance(struct tail *tail, struct span bytes) {
    size_t added = bytes.length < sizeof(tail->seam) ? bytes.length : sizeof(tail->seam);
    size_t room = sizeof(tail->seam) - added;
    size_t kept = tail->seam_length < room ? tail->seam_length : room;
    memmove(tail->seam, tail->seam + tail->seam_length - kept, kept);
    memcpy(tail->seam + kept, span_end(bytes) - added, added);
    tail->seam_length = kept + added;
    tail->offset += (int64_t)bytes.length;
}

static bool seam_holds(const struct tail *tail, int fd) {
    char room[sizeof(tail->seam)];
    int64_t start = tail->offset - (int64_t)tail->seam_length;
    struct span seam = read_at(fd, room, sizeof(room), start, tail->offset);
    return seam.length == tail->seam_length && memcmp(room, tail->seam, seam.length) == 0;
}

void tail_skip_to_end(struct tail *tail) {
    int fd = open_file(tail->path, &tail->status);
    if (fd >= 0) {
        char room[sizeof(tail->seam)];
        int64_t size = tail->status.st_size;
        tail->offset = size > (int64_t)sizeof(room) ? size - (int64_t)sizeof(room) : 0;
        advance(tail, read_at(fd, room, sizeof(room), tail->offset, size));
        tail->behind_on_lines = true;
        put_down(tail, fd);
    }
}

/** Feed only the newlines of what was passed over, so that line numbers are the file's own. */
static void catch_up_on_lines(struct tail *tail, int fd, struct dlt_job *job) {
    char room[CHUNK_BYTES];
    struct span bytes = {0};
    for (int64_t at = 0; (bytes = read_at(fd, room, sizeof(room), at, tail->offset)).length > 0;
         at += (int64_t)bytes.length) {
        size_t lines = bytes_count(bytes, '\n').all;
        memset(room, '\n', lines);
        feed_bytes(&tail->feed, job, span_head(bytes, lines));
    }
}

void tail_rewind(struct tail *tail) {
    tail->offset = 0;
    tail->seam_length = 0;
    tail->behind_on_lines = false;
}

static void restart(struct tail *tail) {
    feed_restart(&tail->feed);
    tail_rewind(tail);
}

static void read_up_to(struct tail *tail, int fd, int64_t end, const struct tail_reader *reader) {
    if (tail->behind_on_lines && tail->offset < end) {
        catch_up_on_lines(tail, fd, reader->job);
        tail->behind_on_lines = false;
    }
    char room[CHUNK_BYTES];
    struct span bytes = {0};
    while ((bytes = read_at(fd, room, sizeof(room), tail->offset, end)).length > 0) {
        advance(tail, bytes);
        reader->observe(reader->context, bytes);
        feed_bytes(&tail->feed, reader->job, bytes);
    }
}

static bool is_as_last_seen(const struct tail *tail, const struct stat *now) {
    return now->st_size == tail->status.st_size &&
           now->st_mtim.tv_sec == tail->status.st_mtim.tv_sec &&
           now->st_mtim.tv_nsec == tail->status.st_mtim.tv_nsec;
}

static bool read_changes(struct tail *tail, int fd, const struct stat *now,
                         const struct tail_reader *reader) {
    bool was_written = !is_as_last_seen(tail, now);
    bool changed = was_written || now->st_size != tail->offset;
    if (was_written && tail->tense >= TENSE_RECENT) {
        tail->tense = TENSE_PRESENT;
    }
    tail->status = *now;
    if (changed && tail->in_doubt && now->st_size > 0) {
        tail->in_doubt = false;
        tail->muted |= sniff_is_no_log(reader->book, reader->regex, fd);
    }
    if (changed && tail->muted) {
        tail->offset = now->st_size;
        tail->seam_length = 0;
    } else if (changed) {
        if (!seam_holds(tail, fd)) {
            restart(tail);
        }
        read_up_to(tail, fd, now->st_size, reader);
    }
    return changed;
}

static bool is_same_file(const struct tail *tail, const struct stat *status) {
    return tail->found && file_is_same(&tail->status, status);
}

bool tail_read(struct tail *tail, const struct tail_reader *reader) {
    struct stat named;
    int fd = open_file(tail->path, &named);
    tail->open_error = fd < 0 ? errno : 0;
    bool changed = false;
    if (fd < 0 || !is_same_file(tail, &named)) {
        /* The writer stays with a renamed file until it opens the new one. */
        struct stat old;
        bool holds_old = tail->held >= 0 && fstat(tail->held, &old) == 0;
        changed = holds_old && read_changes(tail, tail->held, &old, reader);
        if (fd < 0 || (holds_old && old.st_nlink > 0 && named.st_size == 0)) {
            descriptor_close(&fd);
            return changed;
        }
        restart(tail);
    }
    changed |= read_changes(tail, fd, &named, reader);
    put_down(tail, fd);
    return changed;
}

void tail_close(struct tail *tail, struct dlt_job *job) {
    /* Even an empty file tells that its rank exists. Its log is opened this late to save memory. */
    if (tail->found && !tail->muted) {
        feed_bytes(&tail->feed, job, span_of(""));
    }
    feed_close(&tail->feed, job);
}

void tail_retire(struct tail *tail) {
    if (!tail->muted) {
        restart(tail);
        tail->muted = true;
    }
}

bool tail_is_of(const struct tail *tail, const char *path, const struct stat *status) {
    if (!is_same_file(tail, status) || tail->held >= 0) {
        return is_same_file(tail, status);
    }
    /* Once a file is closed and removed, its inode may be given to a new one. */
    struct stat opened;
    int fd = open_file(path, &opened);
    bool same = fd >= 0 && tail->seam_length > 0 && seam_holds(tail, fd);
    descriptor_close(&fd);
    return same;
}
