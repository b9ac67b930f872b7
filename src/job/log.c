/** One log of a job: its bytes go through src/input to src/match. */
#include "base/array.h"
#include "base/error.h"
#include "base/limits.h"
#include "evidence/evidence.h"
#include "job/state.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    /** Large enough to make read(2) cheap, small enough to stay in the processor's cache. */
    READ_BYTES = 131072,
    /** Past this much text, a log that is read to its end is worth a second thread. */
    SCAN_THREAD_AFTER_BYTES = 4194304,
};

static void stop_scan_thread(struct dlt_log *log) {
    if (log->scan_thread) {
        scan_thread_finish(log->scan_thread);
    }
    log->scan_thread = NULL;
    log->may_start_thread = false;
}

static bool take_block(void *context, struct span block, struct input_place place) {
    struct dlt_log *log = context;
    if (place.line > 0 || place.cell != log->cell) {
        /* The second thread takes bare text. */
        stop_scan_thread(log);
        scanner_move(log->scanner, place.line, place.cell);
        log->cell = place.cell;
    }
    if (log->scan_thread) {
        return scan_thread_pass(log->scan_thread, block);
    }
    scanner_feed(log->scanner, block, NULL);
    bool scanned = !job_is_out_of_memory(log->job);
    log->text_bytes += block.length;
    if (log->may_start_thread && log->text_bytes > SCAN_THREAD_AFTER_BYTES &&
        scanner_may_sift(log->scanner)) {
        log->may_start_thread = false;
        log->scan_thread = scan_thread_start(log->scanner);
    }
    return scanned;
}

void log_free(struct dlt_log *log) {
    if (log) {
        input_free(log->input);
        scanner_free(log->scanner);
        log_summary_release(&log->summary);
        free(log);
    }
}

/** Returns false when out of memory. */
static bool start_scanning(struct dlt_log *log) {
    struct dlt_job *job = log->job;
    log->input = input_new(job->tools.book, take_block, log);
    log->scanner = scanner_new(&job->tools, &log->summary);
    if (!log->input || !log->scanner || !job->recordings) {
        return log->input && log->scanner;
    }
    struct recording *recording = recordings_add(job->recordings, &log->summary);
    scanner_record(log->scanner, recording);
    return recording != NULL;
}

static struct dlt_log *log_new(struct dlt_job *job, const char *name, enum log_kind kind) {
    struct dlt_log *log = calloc(1, sizeof(*log));
    if (!log) {
        return NULL;
    }
    log->job = job;
    log->modified = log->owner = UNKNOWN_NUMBER;
    log->kind = kind;
    if (!summary_init(&log->summary, &job->tools, name) ||
        (kind != HOLDS_EVIDENCE && !start_scanning(log))) {
        log_free(log);
        return NULL;
    }
    return log;
}

static struct dlt_log *add_log(struct dlt_job *job, const char *name, enum log_kind kind,
                               struct dlt_error *error) {
    if (job->log_count == LIMIT_JOB_LOGS) {
        error_set(error, "%s: one job may have at most %d logs", name, LIMIT_JOB_LOGS);
        return NULL;
    }
    struct dlt_log **logs = array_grow(job->logs, job->log_count, sizeof(struct dlt_log *));
    job->logs = logs ? logs : job->logs;
    struct dlt_log *log = logs ? log_new(job, name, kind) : NULL;
    if (!log) {
        error_out_of_memory(error);
        return NULL;
    }
    job->logs[job->log_count++] = log;
    return log;
}

struct dlt_log *dlt_job_open_log(struct dlt_job *job, const char *name, struct dlt_error *error) {
    return add_log(job, name ? name : "<log>", HOLDS_LOG, error);
}

/** Take the newest log, which could not be read, out of its job. */
static void log_discard(struct dlt_log *log) {
    struct dlt_job *job = log->job;
    job->log_count--;
    dossier_forget_log(&job->tools.dossier, &log->summary);
    if (job->recordings) {
        recordings_drop_last(job->recordings);
    }
    log_free(log);
}

bool dlt_log_feed(struct dlt_log *log, const void *bytes, size_t size, struct dlt_error *error) {
    struct dlt_error reason;
    if (!log->input) {
        return error_set(error, "%s: the log is closed", log->summary.name);
    }
    if (size == 0) {
        return true;
    }
    log->changed = true;
    log->bytes += (int64_t)size;
    return input_feed(log->input, (struct span){bytes, size}, &reason) ||
           error_set(error, "%s: %s", log->summary.name, reason.message);
}

static void add_log_note(struct dlt_log *log, const struct input_note *note) {
    struct buffer text = {0};
    buffer_printf(&text, "%s: %s", log->summary.name, note->text);
    job_add_note(log->job, note->code, buffer_span(&text).data,
                 note->coverage == INPUT_PARTLY_READ);
    log->is_no_log |= note->coverage == INPUT_NO_LOG;
    log->job->arena.failed |= text.failed;
    buffer_release(&text);
}

bool dlt_log_close(struct dlt_log *log, struct dlt_error *error) {
    struct dlt_error reason;
    if (!log->input) {
        return true;
    }
    bool finished = input_finish(log->input, &reason);
    for (size_t i = 0; input_note(log->input, i); i++) {
        add_log_note(log, input_note(log->input, i));
    }
    log->job->unread |= !finished;
    scanner_finish(log->scanner);
    input_free(log->input);
    scanner_free(log->scanner);
    log->input = NULL;
    log->scanner = NULL;
    log->changed = false;
    return finished || error_set(error, "%s: %s", log->summary.name, reason.message);
}

void log_restart(struct dlt_log *log) {
    if (log->scanner) {
        scanner_restart(log->scanner);
        log->changed = true;
    }
}

static bool feed_to_end(struct dlt_log *log, int descriptor, struct dlt_error *error) {
    char *bytes = malloc(READ_BYTES);
    bool fed = bytes || error_out_of_memory(error);
    log->may_start_thread = true;
    while (fed) {
        ssize_t size = read(descriptor, bytes, READ_BYTES);
        if (size == 0) {
            break;
        }
        if (size > 0) {
            fed = dlt_log_feed(log, bytes, (size_t)size, error);
        } else if (errno != EINTR) {
            fed = error_set(error, "%s: %s", log->summary.name, strerror(errno));
        }
    }
    free(bytes);
    stop_scan_thread(log);
    return fed;
}

/** `opening` is what was taken from the descriptor already. After a failure the log is gone. */
static bool scan_to_end(struct dlt_log *log, struct span opening, int descriptor,
                        struct dlt_error *error) {
    struct dlt_job *job = log->job;
    bool was_unread = job->unread;
    input_allow_waiting(log->input);
    if (dlt_log_feed(log, opening.data, opening.length, error) &&
        feed_to_end(log, descriptor, error) && dlt_log_close(log, error)) {
        return true;
    }
    log_discard(log);
    job->unread = was_unread;
    return false;
}

static void take_evidence(struct dlt_log *log, const struct evidence_file *file) {
    struct dlt_error refusal;
    if (!evidence_read(&log->job->tools.dossier, file, log->summary.name, &refusal)) {
        job_add_note(log->job, "evidence-unread", refusal.message, false);
    }
    if (log->kind == HOLDS_EVIDENCE) {
        log->bytes = (int64_t)file->raw.length;
        log->summary.lines = evidence_line_count(file);
    }
}

/** Read on from where evidence_load() stopped. Returns NULL if that fails. */
static struct dlt_log *read_loaded(struct dlt_job *job, const struct evidence_file *file,
                                   int descriptor, const char *name, struct dlt_error *error) {
    enum log_kind kind = HOLDS_LOG;
    if (file->format) {
        kind = evidence_stands_alone(file->format) ? HOLDS_KERNEL_LOG : HOLDS_EVIDENCE;
    }
    struct dlt_log *log = add_log(job, name, kind, error);
    if (!log ||
        (kind != HOLDS_EVIDENCE && !scan_to_end(log, buffer_span(&file->raw), descriptor, error))) {
        return NULL;
    }
    if (file->format) {
        take_evidence(log, file);
    }
    return log;
}

/** Note what the file was like `before` it was read. */
static void describe_file(struct dlt_log *log, int descriptor, const struct stat *before) {
    static const struct input_note shrank = {
        "file-truncated", "it was truncated while it was being read, so its end is missing",
        INPUT_PARTLY_READ};
    struct stat after;
    log->summary.is_on_disk = true;
    log->modified = before->st_mtime;
    log->owner = before->st_uid;
    if (log->bytes < before->st_size && fstat(descriptor, &after) == 0 &&
        after.st_size < before->st_size) {
        add_log_note(log, &shrank);
    }
}

static bool read_log(struct dlt_job *job, int descriptor, const char *name, bool rotated,
                     struct dlt_error *error) {
    struct stat before;
    bool is_file = fstat(descriptor, &before) == 0 && S_ISREG(before.st_mode);
    struct evidence_file file = {0};
    int failure = evidence_load(&file, job->tools.book, job->tools.regex, name, descriptor);
    struct dlt_log *log = failure == 0 ? read_loaded(job, &file, descriptor, name, error) : NULL;
    evidence_file_release(&file);
    if (!log) {
        return failure != 0 && error_set(error, "%s: %s", name, strerror(failure));
    }
    log->summary.rotated = rotated;
    if (is_file) {
        describe_file(log, descriptor, &before);
    }
    return true;
}

bool job_read_descriptor(struct dlt_job *job, int descriptor, const char *name,
                         struct dlt_error *error) {
    return read_log(job, descriptor, name, false, error);
}

bool job_read_rotation(struct dlt_job *job, int descriptor, const char *name,
                       struct dlt_error *error) {
    return read_log(job, descriptor, name, true, error);
}

bool dlt_job_read_file(struct dlt_job *job, const char *path, struct dlt_error *error) {
    if (!path) {
        return error_set(error, "no path was given");
    }
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    if (descriptor < 0) {
        return error_set(error, "%s: %s", path, strerror(errno));
    }
    bool done = job_read_descriptor(job, descriptor, path, error);
    (void)close(descriptor);
    return done;
}
