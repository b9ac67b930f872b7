#include "files/grouping.h"

#include "base/array.h"
#include "base/bytes.h"
#include "base/text.h"
#include "files/log_name.h"

#include <stdlib.h>

/** How far below a launcher's log its job may be: torchrun's is in LOG_DIR/RUN_ID/. */
#define LAUNCHER_REACH 2

/** The files of one job have one key: "FOLDER/", "FOLDER/NAME*TAIL" or "FOLDER/" "/ID". */
struct keyed {
    const char *key;
    struct walk_file file;
    /** The length of the FOLDER in the key. */
    uint32_t folder_length;
    bool is_submitted;
};

struct grouper {
    const struct rulebook *book;
    struct regex *regex;
    struct keyed *files;
    size_t count;
    bool has_submitted;
    struct arena keys;
    struct buffer draft;
};

static void append_folder(struct buffer *out, const struct log_name *name) {
    buffer_append(out, name->folder);
    if (name->is_trial) {
        buffer_append(out, name->task.length > 0 ? name->task : span_of("0"));
        buffer_putc(out, '/');
    }
}

static void append_rest_of_key(struct buffer *out, const struct log_name *name) {
    if (name->id.length > 0) {
        buffer_putc(out, '/');
        log_name_append_id(out, name);
    } else if (name->name.length > 0 || name->tail.length > 0) {
        buffer_append(out, name->name);
        buffer_putc(out, '*');
        buffer_append(out, name->tail);
    }
}

static bool is_folder_key(const char *key) {
    return *key == '\0' || key[strlen(key) - 1] == '/';
}

static bool find_keys(struct grouper *grouper, const struct walk *walk) {
    const char *key = NULL;
    for (size_t i = 0; i < walk->count; i++) {
        struct log_name name = log_name_read(grouper->book, grouper->regex, walk->files[i].path);
        buffer_truncate(&grouper->draft, 0);
        append_folder(&grouper->draft, &name);
        uint32_t folder_length = (uint32_t)grouper->draft.length;
        append_rest_of_key(&grouper->draft, &name);
        if (!key || !span_equals(buffer_span(&grouper->draft), key)) {
            key = arena_copy(&grouper->keys, buffer_span(&grouper->draft));
        }
        grouper->files[i] =
            (struct keyed){key, walk->files[i], folder_length, name.is_submitted || name.is_trial};
        grouper->has_submitted |= grouper->files[i].is_submitted;
    }
    return !grouper->keys.failed;
}

static int compare_keyed(const void *left, const void *right) {
    const struct keyed *a = left;
    const struct keyed *b = right;
    int order = strcmp(a->key, b->key);
    order = order != 0 ? order : COMPARE(a->file.is_evidence, b->file.is_evidence);
    return order != 0 ? order : strcmp(a->file.path, b->file.path);
}

/** How many files from `first` on share its key. */
static size_t job_size(const struct grouper *grouper, size_t first) {
    size_t end = first + 1;
    while (end < grouper->count &&
           strcmp(grouper->files[end].key, grouper->files[first].key) == 0) {
        end++;
    }
    return end - first;
}

static bool is_within(const struct keyed *file, struct span folder) {
    return strncmp(file->key, folder.data, folder.length) == 0;
}

/** The key of the only job that is a folder in or just below `folder`, where file `at` is. */
static const char *sole_folder_job(const struct grouper *grouper, size_t at, struct span folder) {
    while (at > 0 && is_within(&grouper->files[at - 1], folder)) {
        at--;
    }
    const char *sole = NULL;
    for (; at < grouper->count && is_within(&grouper->files[at], folder); at++) {
        const char *key = grouper->files[at].key;
        if (is_folder_key(key) &&
            bytes_count(span_of(key + folder.length), '/').all <= LAUNCHER_REACH) {
            if (sole && strcmp(sole, key) != 0) {
                return NULL;
            }
            sole = key;
        }
    }
    return sole;
}

/** The last answer of sole_folder_job(), as one folder can hold any number of launchers' logs. */
struct last_search {
    struct span folder;
    const char *key;
};

/** The key of the job that the `size` files from `first` on belong to as its launcher, or NULL. */
static const char *launched_job(const struct grouper *grouper, size_t first, size_t size,
                                struct last_search *last) {
    for (size_t i = first; i < first + size; i++) {
        const char *path = grouper->files[i].file.path;
        if (!rulebook_search_marker(grouper->book, grouper->regex, MARKER_LAUNCHER_FILE,
                                    span_of(path))) {
            return NULL;
        }
    }
    struct log_name name =
        log_name_read(grouper->book, grouper->regex, grouper->files[first].file.path);
    if (!last->folder.data || span_compare(last->folder, name.folder) != 0) {
        *last = (struct last_search){name.folder, sole_folder_job(grouper, first, name.folder)};
    }
    return last->key;
}

/** The key of the submitted job, if that and the one at `own`, with no id, are all in a folder. */
static const char *submitted_job(const struct grouper *grouper, size_t own) {
    const struct keyed *files = grouper->files;
    struct span folder = {files[own].key, files[own].folder_length};
    const struct keyed *other = NULL;
    if (files[own].key[folder.length] == '/') {
        return NULL;
    }
    /* It looks both ways, and ends at a third job, so that a folder of many costs little. */
    for (int step = -1; step <= 1; step += 2) {
        for (size_t at = own; at < grouper->count && is_within(&files[at], folder);
             at += (size_t)step) {
            if (files[at].folder_length != folder.length ||
                strcmp(files[at].key, files[own].key) == 0) {
                continue;
            }
            if (other && strcmp(other->key, files[at].key) != 0) {
                return NULL;
            }
            other = other && other->is_submitted ? other : &files[at];
        }
    }
    return other && other->is_submitted ? other->key : NULL;
}

static bool adopt_launchers(struct grouper *grouper) {
    /* The search needs the keys in order, so they change only afterwards. */
    const char **adopted = calloc(grouper->count + 1, sizeof(*adopted));
    if (!adopted) {
        return false;
    }
    struct last_search last = {.key = NULL};
    for (size_t first = 0, size = 0; first < grouper->count; first += size) {
        size = job_size(grouper, first);
        const char *key = launched_job(grouper, first, size, &last);
        if (!key && grouper->has_submitted) {
            key = submitted_job(grouper, first);
        }
        for (size_t i = first; i < first + size; i++) {
            adopted[i] = key ? key : grouper->files[i].key;
        }
    }
    for (size_t i = 0; i < grouper->count; i++) {
        grouper->files[i].key = adopted[i];
    }
    free(adopted);
    array_sort(grouper->files, grouper->count, sizeof(*grouper->files), compare_keyed);
    return true;
}

static int compare_with_start(const void *file, const void *key) {
    const struct span *folder = key;
    return strncmp(((const struct keyed *)file)->key, folder->data, folder->length);
}

static int compare_with_end(const void *file, const void *key) {
    return compare_with_start(file, key) <= 0 ? -1 : 1;
}

/** The logs in and below a folder. */
struct tenants {
    /** NULL if there are none. */
    const struct keyed *first;
    bool is_one_job;
};

static struct tenants find_tenants(const struct grouper *grouper, struct span folder) {
    const struct keyed *files = grouper->files;
    size_t first =
        array_lower_bound(&folder, files, grouper->count, sizeof(*files), compare_with_start);
    size_t end =
        array_lower_bound(&folder, files, grouper->count, sizeof(*files), compare_with_end);
    return first < end
               ? (struct tenants){&files[first], strcmp(files[first].key, files[end - 1].key) == 0}
               : (struct tenants){NULL, false};
}

/** `path` may be a folder's, with its final slash. */
static struct span folder_above(struct span path) {
    const char *slash = path.length > 0 ? memrchr(path.data, '/', path.length - 1) : NULL;
    return span_between(path.data, slash ? slash + 1 : path.data);
}

/** The key of the job that a file of evidence is part of; NULL if it lies among several. */
static const char *owner_of(const struct grouper *grouper, const struct keyed *evidence) {
    struct span folder = folder_above(span_of(evidence->file.path));
    struct tenants beside = find_tenants(grouper, folder);
    if (beside.first) {
        return beside.is_one_job ? beside.first->key : NULL;
    }
    /* A job in a folder next to its own is as likely another one. */
    struct tenants above = find_tenants(grouper, folder_above(folder));
    bool is_above = above.is_one_job && above.first->folder_length == folder_above(folder).length;
    return is_above ? above.first->key : evidence->key;
}

/** The grouper counts only the logs, which are sorted; the rest of the walk's count is evidence. */
static void adopt_evidence(struct grouper *grouper, struct walk *walk) {
    size_t kept = grouper->count;
    for (size_t i = grouper->count; i < walk->count; i++) {
        struct keyed evidence = grouper->files[i];
        evidence.key = owner_of(grouper, &evidence);
        if (evidence.key) {
            grouper->files[kept++] = evidence;
        } else {
            omissions_add(&walk->omissions, OMITTED_AS_SHARED, evidence.file.path);
        }
    }
    if (kept > grouper->count) {
        array_sort(grouper->files, kept, sizeof(*grouper->files), compare_keyed);
    }
    walk->count = grouper->count = kept;
}

static int compare_logs_first(const void *left, const void *right) {
    const struct keyed *a = left;
    const struct keyed *b = right;
    int order = COMPARE(a->file.is_evidence, b->file.is_evidence);
    return order != 0 ? order : compare_keyed(a, b);
}

/** Sort the files by their final keys. */
static bool settle_keys(struct grouper *grouper, struct walk *walk) {
    array_sort(grouper->files, walk->count, sizeof(*grouper->files), compare_logs_first);
    while (grouper->count > 0 && grouper->files[grouper->count - 1].file.is_evidence) {
        grouper->count--;
    }
    if (!adopt_launchers(grouper)) {
        return false;
    }
    adopt_evidence(grouper, walk);
    return true;
}

static void append_name(struct grouper *grouper, const struct keyed *first, size_t size) {
    struct buffer *out = &grouper->draft;
    struct span key = span_of(first->key);
    while (!first->file.is_evidence && first[size - 1].file.is_evidence) {
        size--;
    }
    if (is_folder_key(first->key) && size > 1) {
        buffer_append(out, key.length > 1 ? span_head(key, key.length - 1) : key);
        buffer_puts(out, key.length == 0 ? "." : "");
    } else if (size == 1) {
        buffer_puts(out, first->file.path);
    } else {
        /* A submitter's log has no id to name the job by. */
        const struct keyed *submitted = first;
        while (submitted < first + size && !submitted->is_submitted) {
            submitted++;
        }
        first = submitted < first + size ? submitted : first;
        struct log_name name = log_name_read(grouper->book, grouper->regex, first->file.path);
        struct span number = name.task.length > 0 ? name.task : name.id;
        buffer_append(out,
                      number.length > 0 ? span_between(first->file.path, span_end(number)) : key);
        buffer_puts(out, number.length > 0 ? "*" : "");
    }
}

/** A name that is not safe to show is percent-encoded, so that no two come to look alike. */
static const char *keep_name(struct arena *arena, struct span name, const char *path) {
    struct buffer shown = {0};
    text_append_safe(&shown, name);
    if (span_compare(buffer_span(&shown), name) != 0) {
        buffer_truncate(&shown, 0);
        for (size_t i = 0; i < name.length; i++) {
            unsigned char byte = (unsigned char)name.data[i];
            buffer_printf(&shown, byte < ' ' || byte > '~' || byte == '%' ? "%%%02X" : "%c", byte);
        }
    }
    name = buffer_span(&shown);
    const char *kept = span_equals(name, path) ? path : arena_copy(arena, name);
    arena->failed |= shown.failed;
    buffer_release(&shown);
    return kept;
}

/** FNV-1a, whose low bits alone would deal jobs out unevenly. Shards of any release must agree. */
static uint32_t hash_key(const char *key) {
    uint64_t hash = 0xcbf29ce484222325U;
    for (; *key; key++) {
        hash = (hash ^ (unsigned char)*key) * 0x100000001b3U;
    }
    return (uint32_t)(((hash ^ (hash >> 32)) * 0x9e3779b97f4a7c15U) >> 32);
}

static int compare_groups(const void *left, const void *right) {
    const struct group *a = left;
    const struct group *b = right;
    int order = strcmp(a->name, b->name);
    return order != 0 ? order : COMPARE(a->files, b->files);
}

static bool make_groups(struct grouper *grouper, struct grouping *grouping, struct walk *walk) {
    for (size_t first = 0, size = 0; first < grouper->count; first += size) {
        size = job_size(grouper, first);
        const struct keyed *file = &grouper->files[first];
        buffer_truncate(&grouper->draft, 0);
        append_name(grouper, file, size);
        const char *name = keep_name(&walk->arena, buffer_span(&grouper->draft), file->file.path);
        grouping->groups[grouping->count++] =
            (struct group){name, walk->files + first, (uint32_t)size, hash_key(file->key)};
    }
    for (size_t i = 0; i < grouper->count; i++) {
        walk->files[i] = grouper->files[i].file;
    }
    if (walk->arena.failed) {
        return false;
    }
    array_sort(grouping->groups, grouping->count, sizeof(*grouping->groups), compare_groups);
    return true;
}

bool grouping_make(struct grouping *grouping, struct walk *walk, const struct rulebook *book) {
    *grouping = (struct grouping){.groups = calloc(walk->count + 1, sizeof(*grouping->groups))};
    struct grouper grouper = {.book = book,
                              .regex = regex_new(true),
                              .files = calloc(walk->count + 1, sizeof(*grouper.files)),
                              .count = walk->count};
    bool ok = grouping->groups && grouper.regex && grouper.files && find_keys(&grouper, walk) &&
              settle_keys(&grouper, walk) && make_groups(&grouper, grouping, walk) &&
              !grouper.draft.failed && !regex_failed(grouper.regex);
    buffer_release(&grouper.draft);
    arena_release(&grouper.keys);
    regex_free(grouper.regex);
    free(grouper.files);
    return ok;
}
