#include "slurm/query.h"

#include "base/array.h"
#include "base/buffer.h"
#include "base/limits.h"
#include "base/lines.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    PAUSE_MS = 2
};

/** Its streams are files in memory, so that nothing it leaves running can hold us up. */
struct command {
    pid_t pid;
    int out;
    int err;
};

/** Ours, without the user's own way to print times. */
static char *const *make_environment(struct arena *arena) {
    static const char name[] = "SLURM_TIME_FORMAT=";
    size_t count = list_length((const char *const *)environ);
    char **variables = arena_alloc(arena, count + 1, sizeof(char *));
    for (size_t i = 0, kept = 0; variables && i < count; i++) {
        if (!span_starts_with(span_of(environ[i]), name)) {
            variables[kept++] = environ[i];
        }
    }
    return variables;
}

/** Returns 0 or an errno. */
static int start(struct command *command, struct arena *arena, const char *const *words) {
    command->out = memfd_create("out", MFD_CLOEXEC);
    command->err = memfd_create("err", MFD_CLOEXEC);
    if (command->out < 0 || command->err < 0) {
        return errno;
    }
    char *const *environment = make_environment(arena);
    posix_spawn_file_actions_t actions;
    if (!environment || posix_spawn_file_actions_init(&actions) != 0) {
        return ENOMEM;
    }
    bool is_ready =
        posix_spawn_file_actions_adddup2(&actions, command->out, STDOUT_FILENO) == 0 &&
        posix_spawn_file_actions_adddup2(&actions, command->err, STDERR_FILENO) == 0 &&
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0) == 0;
    int failure = is_ready ? posix_spawnp(&command->pid, words[0], &actions, NULL,
                                          (char *const *)words, environment)
                           : ENOMEM;
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

static void close_streams(const struct command *command) {
    if (command->out >= 0) {
        close(command->out);
    }
    if (command->err >= 0) {
        close(command->err);
    }
}

static int64_t milliseconds(void) {
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static size_t size_of(int descriptor) {
    struct stat status;
    return fstat(descriptor, &status) == 0 ? (size_t)status.st_size : 0;
}

static bool is_too_long(const struct command *command) {
    return size_of(command->out) + size_of(command->err) > LIMIT_EVIDENCE_BYTES;
}

/** Returns NULL once it has ended by itself, or the limit that it passed. */
static const char *await(const struct command *command, int64_t wait_ms, int *status) {
    int64_t deadline = milliseconds() + wait_ms;
    bool is_running = true;
    while ((is_running = waitpid(command->pid, status, WNOHANG) == 0) && !is_too_long(command) &&
           milliseconds() < deadline) {
        (void)poll(NULL, 0, PAUSE_MS);
    }
    if (is_running) {
        (void)kill(command->pid, SIGKILL);
        (void)waitpid(command->pid, status, 0);
    }
    if (is_too_long(command)) {
        return "its answer is larger than the limit";
    }
    return is_running ? "it gave no answer in time" : NULL;
}

static struct span read_all(struct arena *arena, int descriptor) {
    size_t size = size_of(descriptor);
    char *bytes = arena_alloc(arena, size + 1, 1);
    ssize_t length = bytes ? pread(descriptor, bytes, size, 0) : -1;
    return length > 0 ? (struct span){bytes, (size_t)length} : span_of("");
}

static struct span last_line(struct span text) {
    struct span last = span_of("it failed");
    for (struct span line; lines_next(&text, &line);) {
        last = span_trim(line).length > 0 ? span_trim(line) : last;
    }
    return span_head(last, LIMIT_QUOTE_BYTES);
}

static const char *word_trouble(struct arena *arena, const char *program, struct span reason) {
    struct buffer text = {0};
    if (!span_starts_with(reason, program)) {
        buffer_printf(&text, "%s: ", program);
    }
    buffer_append(&text, reason);
    const char *kept = arena_take(arena, &text);
    return kept ? kept : "";
}

struct answer query(struct arena *arena, const char *const *words, int64_t wait_ms) {
    struct command command = {0};
    struct answer answer = {.text = span_of("")};
    int status = 0;
    /* If whoever started us ignores SIGCHLD, so do we, and the exit status would be lost. */
    (void)signal(SIGCHLD, SIG_DFL);
    int failure = start(&command, arena, words);
    const char *reason = failure == ENOENT ? "command not found" : strerror(failure);
    reason = failure == 0 ? await(&command, wait_ms, &status) : reason;
    if (reason) {
        answer.trouble = word_trouble(arena, words[0], span_of(reason));
    } else if (status != 0) {
        answer.trouble = word_trouble(arena, words[0], last_line(read_all(arena, command.err)));
        answer.was_refused = true;
    } else {
        answer.text = read_all(arena, command.out);
    }
    close_streams(&command);
    return answer;
}
