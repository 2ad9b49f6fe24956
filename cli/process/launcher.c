#include "process/launcher.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

extern char **environ;

enum { MOST_PROCESSES = 1024, TICK_NANOSECONDS = 10 * 1000 * 1000 };

#ifdef __APPLE__
enum { RUSAGE_UNITS_PER_KIB = 1024 };
#else
enum { RUSAGE_UNITS_PER_KIB = 1 };
#endif

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* Reads the numbers of a file under /proc. Where there is none, there are no numbers. */
static size_t read_numbers(const char *path, int64_t *numbers, size_t most) {
    char text[8192];
    const int file = open(path, O_RDONLY);
    if (file < 0) return 0;
    const ssize_t size = read(file, text, sizeof text - 1);
    close(file);
    size_t count = 0;
    for (ssize_t i = 0, number = 0; i < size && count < most; i++) {
        if (text[i] >= '0' && text[i] <= '9') {
            number = number * 10 + (text[i] - '0');
        } else {
            numbers[count++] = number;
            number = 0;
        }
    }
    return count;
}

static size_t list_children(int64_t parent, int64_t *children, size_t most) {
    char path[80];
    snprintf(path, sizeof path, "/proc/%" PRId64 "/task/%" PRId64 "/children", parent, parent);
    return read_numbers(path, children, most);
}

/* The resident size of the largest descendant, so that a runaway is stopped while it runs. */
static uint64_t resident_kib(void) {
    int64_t family[MOST_PROCESSES], most_pages = 0;
    size_t count = list_children(getpid(), family, MOST_PROCESSES);
    for (size_t i = 0; i < count; i++) {
        count += list_children(family[i], family + count, MOST_PROCESSES - count);
        char path[80];
        int64_t pages[2];
        snprintf(path, sizeof path, "/proc/%" PRId64 "/statm", family[i]);
        if (read_numbers(path, pages, 2) == 2 && pages[1] > most_pages) most_pages = pages[1];
    }
    return (uint64_t)(most_pages * (sysconf(_SC_PAGESIZE) / 1024));
}

static int spawn(const launch_setup *setup, pid_t *child) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t none, all;
    sigemptyset(&none);
    sigfillset(&all);
    if (posix_spawn_file_actions_init(&actions) || posix_spawnattr_init(&attributes)) return ENOMEM;
    int error = 0;
    for (int stream = 0; stream < 3 && !error; stream++) {
        fcntl(setup->stream[stream], F_SETFL, 0); /* the last run may have left it non-blocking */
        error = posix_spawn_file_actions_adddup2(&actions, setup->stream[stream], stream);
    }
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                              POSIX_SPAWN_SETSIGDEF);
    /* Unlike execvp, this never falls back on a shell. */
    if (!error)
        error =
            posix_spawnp(child, setup->program[0], &actions, &attributes, setup->program, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return error;
}

/* Returns when the child has ended or must be ended. It is not reaped, so its id stays ours. */
static void watch(const launch_setup *setup, int channel, pid_t child, double deadline,
                  launch_ending *ending) {
    sigset_t none;
    sigemptyset(&none);
    for (;;) {
        siginfo_t info = {0};
        if (waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) || info.si_pid) return;
        ending->timed_out = seconds_now() > deadline;
        if (ending->timed_out) return;
        fd_set readable;
        FD_ZERO(&readable);
        FD_SET(channel, &readable);
        const struct timespec tick = {.tv_nsec = TICK_NANOSECONDS};
        const int ready = pselect(channel + 1, &readable, NULL, NULL, &tick, &none);
        if (ready > 0) return;
        if (ready < 0 || !setup->memory_kib) continue;
        const uint64_t resident = resident_kib();
        if (resident > ending->peak_kib) ending->peak_kib = resident;
        if (resident > setup->memory_kib) return;
    }
}

/* On Linux, orphans become our children, so this also ends those that left the process group. */
static void end_family(pid_t child, launch_ending *ending) {
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    const double give_up = seconds_now() + 5;
    for (pid_t wanted = child;; wanted = -1) {
        int status;
        struct rusage usage;
        const pid_t ended = wait4(wanted, &status, wanted == child ? 0 : WNOHANG, &usage);
        if (ended < 0 || (!ended && seconds_now() > give_up)) return;
        if (ended == child) ending->wait_status = status;
        if (ended) {
            const uint64_t peak = (uint64_t)usage.ru_maxrss / RUSAGE_UNITS_PER_KIB;
            if (peak > ending->peak_kib) ending->peak_kib = peak;
            continue;
        }
        int64_t orphans[MOST_PROCESSES];
        for (size_t i = list_children(getpid(), orphans, MOST_PROCESSES); i-- > 0;)
            if (orphans[i] > 0) kill((pid_t)orphans[i], SIGKILL);
        nanosleep(&(struct timespec){.tv_nsec = TICK_NANOSECONDS / 50}, NULL);
    }
}

static void wake(int signal_number) { (void)signal_number; }

/* Each message is a time limit, or 0 to abort. The end of the channel is the only way out. */
static void serve(const launch_setup *setup, int channel) {
    setpgid(0, 0);
    signal(SIGINT, SIG_IGN);
    signal(SIGTERM, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    /* A crash is an expected result here, hundreds of times over. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    sigset_t child_ended;
    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_ended, NULL);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
    for (double limit; read(channel, &limit, sizeof limit) == sizeof limit;) {
        if (limit <= 0) continue;
        const double start = seconds_now();
        pid_t child = 0;
        launch_ending ending = {.start_error = spawn(setup, &child)};
        if (!ending.start_error) {
            watch(setup, channel, child, start + limit, &ending);
            ending.seconds = seconds_now() - start;
            ending.timed_out |= ending.seconds > limit;
            end_family(child, &ending);
        }
        if (write(channel, &ending, sizeof ending) != sizeof ending) return;
    }
}

bool launcher_open(launcher *helper, const launch_setup *setup) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends)) return false;
    *helper = (launcher){fork(), ends[0]};
    if (helper->process == 0) {
        close(ends[0]);
        fcntl(ends[1], F_SETFD, FD_CLOEXEC);
        serve(setup, ends[1]);
        _exit(0);
    }
    close(ends[1]);
    return helper->process > 0;
}

bool launcher_begin(const launcher *helper, double time_limit) {
    return write(helper->channel, &time_limit, sizeof time_limit) == sizeof time_limit;
}

void launcher_abort(const launcher *helper) { launcher_begin(helper, 0); }

bool launcher_await(const launcher *helper, launch_ending *ending) {
    errno = EPIPE;
    return read(helper->channel, ending, sizeof *ending) == sizeof *ending;
}

void launcher_close(const launcher *helper) {
    close(helper->channel);
    waitpid(helper->process, NULL, 0);
}
