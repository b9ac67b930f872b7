#include "files/job_files.h"

#include "base/array.h"
#include "base/error.h"
#include "base/file.h"
#include "base/limits.h"
#include "evidence/evidence.h"
#include "files/members.h"
#include "files/sniff.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    /** Files of this size together are worth a second thread. */
    SHARED_FROM_BYTES = 2097152,
    /** To open a file and read its start takes as long as this much of its text. */
    FILE_COST_BYTES = 32768,
};

static bool refuse(struct dlt_error *error, const char *path, int reason) {
    char words[128];
    return error_set(error, "%s: %s", path, strerror_r(reason, words, sizeof(words)));
}

/** In `dltriage logs > logs/report.txt`, the shell has made the file before we start. */
static bool awaits_our_report(int descriptor) {
    struct stat file;
    return fstat(descriptor, &file) == 0 && file.st_size == 0 &&
           file_is_open_as(&file, STDOUT_FILENO);
}

enum reading {
    READING_DONE,
    READING_NO_LOG,
    READING_FAILED,
};

static enum reading pass_over(struct job_reader *reader, const struct member *member,
                              enum omission reason) {
    omissions_add(&reader->omissions, reason, member->file.path);
    return READING_NO_LOG;
}

static enum reading read_open_member(struct job_reader *reader, const struct member *member,
                                     int descriptor, struct dlt_error *error) {
    const char *path = member->file.path;
    if (!member->file.named && !member->file.is_evidence) {
        enum file_kind kind = awaits_our_report(descriptor)
                                  ? FILE_OWN_REPORT
                                  : sniff_file(reader->book, reader->regex, descriptor);
        bool is_binary =
            kind == FILE_BINARY && !evidence_sniff(reader->book, reader->regex, path, descriptor);
        if (is_binary || kind == FILE_OWN_REPORT) {
            return pass_over(reader, member, is_binary ? OMITTED_AS_BINARY : OMITTED_AS_REPORT);
        }
    }
    bool is_read = member->standing == STANDING_ROTATED
                       ? job_read_rotation(reader->job, descriptor, path, error)
                       : job_read_descriptor(reader->job, descriptor, path, error);
    return is_read ? READING_DONE : READING_FAILED;
}

static enum reading read_member(struct job_reader *reader, const struct member *member,
                                struct dlt_error *error) {
    const struct walk_file *file = &member->file;
    if (member->standing == STANDING_EARLIER_JOB) {
        return pass_over(reader, member, OMITTED_AS_EARLIER_JOB);
    }
    /* What was a regular file when its folder was listed may be a FIFO by now. */
    int flags = O_RDONLY | O_CLOEXEC | O_NOCTTY | (file->named ? 0 : O_NONBLOCK);
    int descriptor = file->error != 0 ? -1 : open(file->path, flags);
    if (descriptor < 0) {
        refuse(error, file->path, file->error != 0 ? file->error : errno);
        return READING_FAILED;
    }
    enum reading reading = read_open_member(reader, member, descriptor, error);
    close(descriptor);
    return reading;
}

static bool read_members(struct job_reader *reader, const struct member *members, size_t count,
                         struct dlt_error *error) {
    /* The first file past the limit gets the note or the error that speaks for the rest. */
    for (size_t i = 0; i < count && reader->log_count <= LIMIT_JOB_LOGS; i++) {
        struct dlt_error reason;
        enum reading reading = read_member(reader, &members[i], &reason);
        reader->log_count += reading != READING_NO_LOG;
        if (reading == READING_FAILED && members[i].file.named && !reader->lenient) {
            return error_set(error, "%s", reason.message);
        }
        if (reading == READING_FAILED) {
            job_add_note(reader->job, NOTE_UNREADABLE, reason.message, true);
        }
    }
    return true;
}

/** The later half of a job's files, which a second thread reads. If that fails, the first does. */
struct share {
    struct job_reader reader;
    const struct member *members;
    size_t count;
    bool is_read;
};

static void *read_share(void *argument) {
    struct share *share = argument;
    struct job_reader *reader = &share->reader;
    share->is_read = true;
    for (size_t i = 0; share->is_read && i < share->count; i++) {
        enum reading reading = read_member(reader, &share->members[i], NULL);
        reader->log_count += reading != READING_NO_LOG;
        share->is_read = reading != READING_FAILED && !regex_failed(reader->regex) &&
                         job_share_stands_alone(reader->job);
    }
    return NULL;
}

/** Only regular files will do, since they may have to be read again. */
static bool is_worth_a_thread(const struct share *share) {
    int64_t bytes = 0;
    for (size_t i = 0; i < share->count; i++) {
        struct stat file;
        if (stat(share->members[i].file.path, &file) != 0 || !S_ISREG(file.st_mode)) {
            return false;
        }
        bytes += file.st_size + FILE_COST_BYTES;
    }
    return bytes >= SHARED_FROM_BYTES;
}

static bool read_in_halves(struct job_reader *reader, struct members members,
                           struct dlt_error *error) {
    size_t first = members.count - members.count / 2;
    struct share share = {.members = members.items + first, .count = members.count / 2};
    if (reader->may_start_thread && members.count <= LIMIT_JOB_LOGS && is_worth_a_thread(&share)) {
        share.reader =
            (struct job_reader){job_new_share(reader->job), reader->book, .regex = regex_new(true)};
    }
    pthread_t thread;
    bool has_thread = share.reader.job && share.reader.regex &&
                      pthread_create(&thread, NULL, read_share, &share) == 0;
    bool ok = read_members(reader, members.items, first, error);
    if (has_thread) {
        pthread_join(thread, NULL);
    }
    bool is_absorbed = share.is_read && job_absorb(reader->job, share.reader.job);
    reader->log_count += is_absorbed ? share.reader.log_count : 0;
    dlt_job_free(share.reader.job);
    regex_free(share.reader.regex);
    return ok && (is_absorbed || read_members(reader, share.members, share.count, error));
}

bool job_read_files(struct job_reader *reader, const struct walk_file *files, size_t count,
                    struct dlt_error *error) {
    struct members members;
    bool ok = members_judge(&members, reader->book, reader->regex, files, count);
    ok = ok && (job_id(reader->job) ? members_keep_job(&members, job_id(reader->job))
                                    : members_name_job(&members, reader->job));
    ok = ok ? read_in_halves(reader, members, error) : error_out_of_memory(error);
    free(members.items);
    return ok && (!regex_failed(reader->regex) || error_out_of_memory(error));
}

/** Walk `paths` without "-". */
static bool walk_named(struct walk *walk, const struct rulebook *book, const char *const *paths,
                       bool *has_standard_input) {
    size_t count = list_length(paths);
    const char **named = calloc(count + 1, sizeof(*named));
    size_t named_count = 0;
    for (size_t i = 0; named && i < count; i++) {
        if (strcmp(paths[i], "-") != 0) {
            named[named_count++] = paths[i];
        }
    }
    *has_standard_input = named_count < count;
    bool ok = named && walk_paths(walk, book, named, NULL);
    free(named);
    return ok;
}

bool job_read_paths(struct dlt_job *job, const struct dlt_rules *rules, const char *const *paths,
                    bool is_verbose, struct dlt_error *error) {
    struct job_reader reader = {.job = job,
                                .book = rules->book,
                                .regex = regex_new(rules->use_jit),
                                .may_start_thread = !is_verbose,
                                .omissions.is_verbose = is_verbose};
    struct walk walk = {.omissions.is_verbose = is_verbose};
    bool has_standard_input = false;
    bool ok = reader.regex && walk_named(&walk, rules->book, paths, &has_standard_input)
                  ? job_read_files(&reader, walk.files, walk.count, error)
                  : error_out_of_memory(error);
    if (ok && has_standard_input) {
        ok = job_read_descriptor(job, STDIN_FILENO, STANDARD_INPUT_NAME, error);
    }
    ok = ok && ((omissions_note(&reader.omissions, job) && omissions_note(&walk.omissions, job)) ||
                error_out_of_memory(error));
    omissions_release(&reader.omissions);
    walk_release(&walk);
    regex_free(reader.regex);
    return ok;
}
