/** Asking Python's processes for their stacks, all at once. */
#include "base/limits.h"
#include "base/lines.h"
#include "evidence/stacks.h"
#include "snapshot/parts.h"
#include "snapshot/stack_hook.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    /** A hook's stack is whole once it has not grown for this long. */
    PAUSE_MS = 50,
    /** More than a node has ranks. Each py-spy takes tens of megabytes. */
    MOST_PROBES = 64,
};

struct probe {
    struct specimen *specimen;
    /** Where the stack is written, from `start` on. */
    int descriptor;
    off_t start;
    off_t size;
    /** py-spy's, while it runs; else 0. */
    pid_t spy;
    bool is_done;
};

static off_t size_of(int descriptor) {
    struct stat status;
    return fstat(descriptor, &status) == 0 ? status.st_size : 0;
}

static bool ask_hook(struct probe *probe, const char *folder) {
    const struct observation *seen = &probe->specimen->seen;
    /* One that is suspended, or deep in the kernel, would not answer. */
    bool is_awake = seen->state == 'R' || seen->state == 'S';
    probe->descriptor = folder && is_awake ? stack_hook_open(folder, (pid_t)seen->pid) : -1;
    if (probe->descriptor >= 0) {
        probe->size = probe->start = size_of(probe->descriptor);
        (void)kill((pid_t)seen->pid, STACK_HOOK_SIGNAL);
    }
    return probe->descriptor >= 0;
}

/** With --nonblocking it suspends nothing, and so can be killed at any time. */
static void ask_spy(struct probe *probe) {
    char pid[24];
    (void)snprintf(pid, sizeof(pid), "%d", (int)probe->specimen->seen.pid);
    const char *words[] = {"py-spy", "dump", "--nonblocking", "--pid", pid, NULL};
    posix_spawn_file_actions_t actions;
    probe->descriptor = memfd_create("stack", MFD_CLOEXEC);
    probe->is_done = true;
    if (probe->descriptor >= 0 && posix_spawn_file_actions_init(&actions) == 0) {
        probe->is_done =
            posix_spawn_file_actions_adddup2(&actions, probe->descriptor, STDOUT_FILENO) != 0 ||
            posix_spawn_file_actions_adddup2(&actions, probe->descriptor, STDERR_FILENO) != 0 ||
            posix_spawnp(&probe->spy, words[0], &actions, NULL, (char *const *)words, environ) != 0;
        posix_spawn_file_actions_destroy(&actions);
    }
    probe->spy = probe->is_done ? 0 : probe->spy;
}

static bool has_answered(struct probe *probe) {
    if (probe->spy > 0) {
        probe->is_done = waitpid(probe->spy, NULL, WNOHANG) != 0;
        probe->spy = probe->is_done ? 0 : probe->spy;
    } else if (!probe->is_done) {
        off_t size = size_of(probe->descriptor);
        probe->is_done = size > probe->start && size == probe->size;
        probe->size = size;
    }
    return probe->is_done;
}

static void await_answers(struct probe *probes, size_t count) {
    for (int waited = 0; waited < LIMIT_STACK_WAIT_MS; waited += PAUSE_MS) {
        bool all_done = true;
        for (size_t i = 0; i < count; i++) {
            all_done &= has_answered(&probes[i]);
        }
        if (all_done) {
            return;
        }
        (void)poll(NULL, 0, PAUSE_MS);
    }
}

static void read_answer(struct snapshot *snapshot, const struct probe *probe) {
    struct dossier *dossier = &snapshot->dossier;
    struct observation *seen = &probe->specimen->seen;
    struct stack_reader reader = {.dossier = dossier};
    struct span text = snapshot_read(snapshot, probe->descriptor, probe->start);
    /* The dossier only serves to read this one stack. */
    dossier->observation_count = 0;
    stack_reader_start(&reader, seen->pid);
    for (struct span line; lines_next(&text, &line);) {
        stack_reader_take(&reader, line, (struct citation){0}, NO_ORIGIN);
    }
    stack_reader_finish(&reader);
    if (dossier->observation_count > 0) {
        seen->activity = dossier->observations->activity;
        seen->operation = dossier->observations->operation;
        seen->code = dossier->observations->code;
        seen->is_own_code = dossier->observations->is_own_code;
    }
}

void take_stacks(struct snapshot *snapshot, bool (*wanted)(const struct specimen *)) {
    struct probe probes[MOST_PROBES];
    size_t count = 0;
    for (size_t i = 0; i < snapshot->count && count < MOST_PROBES; i++) {
        struct specimen *specimen = &snapshot->specimens[i];
        if (specimen->is_python && !specimen->seen.activity && wanted(specimen)) {
            probes[count] = (struct probe){.specimen = specimen};
            if (!ask_hook(&probes[count], snapshot->plan->hook_folder)) {
                ask_spy(&probes[count]);
            }
            count++;
        }
    }
    await_answers(probes, count);
    for (size_t i = 0; i < count; i++) {
        if (probes[i].spy > 0) {
            (void)kill(probes[i].spy, SIGKILL);
        }
        if (probes[i].descriptor >= 0) {
            read_answer(snapshot, &probes[i]);
            (void)close(probes[i].descriptor);
        }
    }
}
