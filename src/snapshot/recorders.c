/** Finding the flight recorders' dumps where PyTorch writes them. */
#include "base/array.h"
#include "evidence/evidence.h"
#include "snapshot/parts.h"

#include <fcntl.h>
#include <glob.h>
#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    /** Each is retold in a line, and a shared folder may hold those of thousands of ranks. */
    MOST_LEFT_DUMPS = 64
};

/** A path, but for the rank at its end: a variable's value, and what follows it. */
static const struct {
    const char *variable;
    const char *rest;
} prefixes[] = {
    {"TORCH_FR_DUMP_TEMP_FILE", ""},
    {"TORCH_NCCL_DEBUG_INFO_TEMP_FILE", ""},
    {"XDG_CACHE_HOME", "/torch/comm_lib_trace_rank_"},
    {"HOME", "/.cache/torch/comm_lib_trace_rank_"},
    {"HOME", "/.cache/torch/nccl_trace_rank_"},
    {NULL, "/tmp/nccl_trace_rank_"},
};

/** Whether it is a file that our user has written since the run started. */
static bool may_be_this_runs(const struct snapshot *snapshot, int descriptor) {
    struct stat status;
    return fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) &&
           status.st_uid == geteuid() && status.st_mtime >= snapshot->plan->started;
}

/** Returns whether it added a dump to the dossier. */
static bool read_dump_at(struct snapshot *snapshot, const char *path) {
    struct dossier *dossier = &snapshot->dossier;
    struct evidence_file file = {0};
    size_t count = dossier->dump_count;
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);
    if (descriptor < 0) {
        return false;
    }
    const struct matcher *matcher = &dossier->matcher;
    if (may_be_this_runs(snapshot, descriptor) &&
        evidence_load(&file, matcher->book, matcher->regex, path, descriptor) == 0 && file.format) {
        (void)evidence_read(dossier, &file, path, NULL);
    }
    evidence_file_release(&file);
    (void)close(descriptor);
    return dossier->dump_count > count;
}

/** Set `path` to that prefix as the process has it. Returns false if it has none. */
static bool make_prefix(struct buffer *path, const struct specimen *specimen, size_t index) {
    const char *variable = prefixes[index].variable;
    const char *start = variable ? specimen_variable(specimen, variable) : "";
    buffer_truncate(path, 0);
    if (start && start[0] && start[0] != '/') {
        buffer_printf(path, "/proc/%" PRId64 "/cwd/", specimen->seen.pid);
    }
    buffer_printf(path, "%s%s", start ? start : "", prefixes[index].rest);
    return start && !path->failed;
}

static void collect_dump(struct snapshot *snapshot, const struct specimen *specimen, int32_t rank) {
    struct buffer path = {0};
    bool is_found = false;
    for (size_t i = 0; !is_found && i < ARRAY_COUNT(prefixes); i++) {
        if (make_prefix(&path, specimen, i)) {
            buffer_printf(&path, "%" PRId32, rank);
            is_found = !path.failed && read_dump_at(snapshot, path.data);
        }
    }
    buffer_release(&path);
}

/** With no rank left to ask, look where the variables that the job was given lead. */
static void collect_left_dumps(struct snapshot *snapshot) {
    const struct specimen self = read_specimen(snapshot, getpid());
    const size_t *count = &snapshot->dossier.dump_count;
    struct buffer path = {0};
    for (size_t i = 0; *count == 0 && i < ARRAY_COUNT(prefixes); i++) {
        glob_t found = {0};
        bool has_prefix = make_prefix(&path, &self, i);
        buffer_puts(&path, "[0-9]*");
        if (has_prefix && !path.failed && glob(path.data, 0, NULL, &found) == 0) {
            for (size_t j = 0; j < found.gl_pathc && *count < MOST_LEFT_DUMPS; j++) {
                (void)read_dump_at(snapshot, found.gl_pathv[j]);
            }
        }
        globfree(&found);
    }
    buffer_release(&path);
}

void collect_dumps(struct snapshot *snapshot) {
    if (snapshot->count == 0) {
        collect_left_dumps(snapshot);
    }
    for (size_t i = 0; i < snapshot->count; i++) {
        const struct specimen *specimen = &snapshot->specimens[i];
        const struct observation *seen = &specimen->seen;
        if (seen->rank < 0 || specimen->master || seen->activity == ACTIVITY_LAUNCHER) {
            continue;
        }
        /* torchrun tells how many ranks the node has, and so also of those that have died. */
        const char *size = specimen_variable(specimen, "LOCAL_WORLD_SIZE");
        int32_t count = size && seen->local_rank >= 0 ? rank_from_text(span_of(size)) : 0;
        for (int32_t j = 0; j < count; j++) {
            collect_dump(snapshot, specimen, seen->rank - seen->local_rank + j);
        }
        if (count > 0) {
            return;
        }
        collect_dump(snapshot, specimen, seen->rank);
    }
}
