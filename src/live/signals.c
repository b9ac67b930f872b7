#include "live/signals.h"

#include "base/array.h"
#include "base/error.h"
#include "live/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static int queue[2] = {-1, -1};
/** When the queue was last found empty. */
static int64_t last_quiet;
/** As our parent left them. */
static sigset_t first_blocked;
static sigset_t first_ignored;
/** Its signal is a real-time one. Those queue, so it never merges with one for the job. */
static timer_t ticker;

/** Rather than raised by the kernel. */
static bool was_sent(const siginfo_t *info) {
    return info->si_code <= 0;
}

/** Our own timer, limits and failed writes raise these, which are no news of the job. */
static bool is_our_own(int number, const siginfo_t *info) {
    return number == SIGPIPE || number == SIGXFSZ || info->si_code == SI_TIMER ||
           (!was_sent(info) && number == SIGXCPU);
}

static void enqueue(int number, siginfo_t *info, void *unused) {
    (void)unused;
    if (is_our_own(number, info)) {
        return;
    }
    int saved = errno;
    unsigned char record[2] = {(unsigned char)number, was_sent(info)};
    /* It fails only when thousands of signals are waiting. */
    ssize_t written = write(queue[1], record, sizeof(record));
    (void)written;
    errno = saved;
}

static void set_disposition(int number, void (*disposition)(int)) {
    struct sigaction action = {.sa_handler = disposition};
    sigaction(number, &action, NULL);
}

static void catch_one(int number) {
    struct sigaction action = {.sa_sigaction = enqueue, .sa_flags = SA_SIGINFO};
    sigfillset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

/** A fault of our own must still end us, and a terminal must suspend us along with the job. */
static void catch_all(void) {
    static const int left[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGSYS, SIGTTIN, SIGTTOU};
    sigset_t caught;
    sigfillset(&caught);
    for (size_t i = 0; i < ARRAY_COUNT(left); i++) {
        sigdelset(&caught, left[i]);
    }
    for (int number = 1; number < NSIG; number++) {
        if (sigismember(&caught, number) == 1) {
            catch_one(number);
        }
    }
}

static void block_all(sigset_t *before) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, before);
}

bool signals_hold(struct dlt_error *error) {
    if (pipe2(queue, O_CLOEXEC | O_NONBLOCK) != 0) {
        return error_set(error, "cannot make a pipe: %s", strerror(errno));
    }
    struct sigevent tick = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGRTMIN};
    if (timer_create(CLOCK_MONOTONIC, &tick, &ticker) != 0) {
        return error_set(error, "cannot make a timer: %s", strerror(errno));
    }
    last_quiet = clock_now();
    block_all(&first_blocked);
    sigemptyset(&first_ignored);
    for (int number = 1; number < NSIG; number++) {
        struct sigaction action;
        if (sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_IGN) {
            sigaddset(&first_ignored, number);
        }
    }
    /* While it is ignored, a child's exit status is thrown away. */
    set_disposition(SIGCHLD, SIG_DFL);
    return true;
}

void signals_catch(const int *numbers) {
    if (!numbers) {
        catch_all();
    }
    for (; numbers && *numbers != 0; numbers++) {
        catch_one(*numbers);
    }
    catch_one(SIGCHLD);
    catch_one(SIGRTMIN);
    catch_one(SIGPIPE);
    catch_one(SIGXFSZ);
    struct timespec period = {.tv_nsec = 2000000L * CLOCK_TICK_MS};
    timer_settime(ticker, 0, &(struct itimerspec){period, period}, NULL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

int signals_descriptor(void) {
    return queue[0];
}

bool signals_take(struct caught_signal *caught) {
    int64_t now = clock_now();
    unsigned char record[2];
    while (read(queue[0], record, sizeof(record)) == sizeof(record)) {
        if (record[0] != SIGCHLD) {
            *caught = (struct caught_signal){record[0], record[1] != 0, last_quiet};
            return true;
        }
    }
    last_quiet = now;
    return false;
}

pid_t signals_fork(void) {
    sigset_t before;
    block_all(&before);
    pid_t pid = fork();
    if (pid != 0) {
        sigprocmask(SIG_SETMASK, &before, NULL);
    }
    return pid;
}

void signals_restore(void) {
    for (int number = 1; number < NSIG; number++) {
        set_disposition(number, sigismember(&first_ignored, number) == 1 ? SIG_IGN : SIG_DFL);
    }
    sigprocmask(SIG_SETMASK, &first_blocked, NULL);
}

void signals_suffer(int number) {
    set_disposition(number, SIG_DFL);
    (void)raise(number);
    catch_one(number);
}
