#include "process/supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "process/broker.h"
#include "process/capture.h"
#include "process/channel.h"
#include "process/clock.h"
#include "process/files.h"
#include "process/process_tree.h"
#include "process/system_calls.h"

extern char **environ;

#ifdef __APPLE__
enum { RUSAGE_UNITS_PER_KIB = 1024 };
#else
enum { RUSAGE_UNITS_PER_KIB = 1 };
#endif

#define TICK_SECONDS 0.01 /* between looks at the program */

typedef struct {
    int channel, input;
    int listener; /* for the calls that the sandbox hands over; or NO_LISTENER */
    run_request request;
    confinement confined;
    char *path; /* of the program; NULL if the user's PATH has none */
    capture printed;
    pid_t child;
    double start, asleep_seconds;
    uint64_t together_kib; /* at the last look */
    run_record record;
} supervisor;

static int wake_pipe[2];

static void wake(int signal_number) {
    const int saved = errno;
    if (write(wake_pipe[1], &signal_number, 1) < 0) errno = saved;
}

/* Goes no higher than the system allows. */
static void set_limit(int resource, uint64_t value) {
    struct rlimit limit;
    if (getrlimit(resource, &limit)) return;
    limit.rlim_cur = value < limit.rlim_max ? (rlim_t)value : limit.rlim_max;
    setrlimit(resource, &limit);
}

/* Makes this process as the program should inherit it. False with errno set. */
static bool prepare(supervisor *self) {
    const run_request *const request = &self->request;
    if (!capture_open(&self->printed, request->limits.output_bytes)) return false;
    if (!open_pipe(wake_pipe) || fcntl(wake_pipe[1], F_SETFL, O_NONBLOCK)) return false;
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake, .sa_flags = SA_RESTART}, NULL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1); /* the program's orphans become our children */
#endif
    set_limit(RLIMIT_CORE, 0); /* a crash is an expected result here, hundreds of times over */
    if (request->limits.stack_kib) set_limit(RLIMIT_STACK, request->limits.stack_kib * 1024);
    if (request->limits.file_bytes) set_limit(RLIMIT_FSIZE, request->limits.file_bytes);
    self->input = request->input_path ? open_ordinary_file(request->input_path)
                                      : open("/dev/null", O_RDONLY | O_CLOEXEC);
    if (self->input < 0 || (request->folder && chdir(request->folder))) return false;
    self->path = find_program(request->argv[0]);
    if (request->folder) set_run_environment(self->confined, request->folder);
    for (char *const *setting = request->environment; *setting; setting++) putenv(*setting);
    return true;
}

/* In the child. Confining it here, and not before the fork, puts the supervisor out of its reach.
 * Returns only with the reason why it could not. */
static run_facts become_program(const supervisor *self, int to_supervisor) {
    const int streams[] = {self->input, self->printed.output_pipe[1],
                           self->request.limits.errors_are_output ? self->printed.output_pipe[1]
                                                                  : self->printed.error_pipe[1]};
    setpgid(0, 0);
    for (int number = 1; number < NSIG; number++) signal(number, SIG_DFL);
    for (int stream = 0; stream < 3; stream++)
        if (dup2(streams[stream], stream) < 0)
            return (run_facts){.progress = RUN_NOT_PREPARED, .start_error = errno};
    int listener;
    if (!confine_this_process(self->confined, &self->request, &listener) ||
        (listener != NO_LISTENER && !send_descriptor(to_supervisor, listener)))
        return (run_facts){.progress = RUN_NOT_CONFINED, .start_error = errno};
    /* Not execvp, which falls back on a shell. */
    if (self->path) execve(self->path, self->request.argv, environ);
    return (run_facts){.progress = RUN_NOT_STARTED, .start_error = self->path ? errno : ENOENT};
}

static bool open_socket_pair(int ends[2]) {
    return !socketpair(AF_UNIX, SOCK_STREAM, 0, ends) && !fcntl(ends[0], F_SETFD, FD_CLOEXEC) &&
           !fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

/* The child reports a failure through a pipe, which a successful exec closes unwritten. */
static run_facts start_program(supervisor *self) {
    run_facts facts = {.progress = RUN_TOOK_PLACE};
    int report[2];
    int for_listener[2];
    self->start = seconds_now();
    if (!open_pipe(report) || fcntl(report[0], F_SETFL, 0) || !open_socket_pair(for_listener) ||
        (self->child = fork()) < 0)
        return (run_facts){.progress = RUN_NOT_PREPARED, .start_error = errno};
    if (!self->child) {
        facts = become_program(self, for_listener[1]);
        _exit(write(report[1], &facts, sizeof facts) < 0);
    }
    close(report[1]);
    close(for_listener[1]);
    if (read(report[0], &facts, sizeof facts) > 0) waitpid(self->child, NULL, 0);
    self->listener = receive_descriptor(for_listener[0]);
    return facts;
}

/* Leaves the child unreaped, so that its id can't go to another process before we kill it. */
static bool has_ended(pid_t child) {
    siginfo_t info = {0};
    if (waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT)) return true;
    /* Darwin also reports a child that has only stopped. */
    return info.si_pid &&
           (info.si_code == CLD_EXITED || info.si_code == CLD_KILLED || info.si_code == CLD_DUMPED);
}

static void count_time(supervisor *self, double wall_seconds, double cpu_seconds) {
    run_facts *const facts = &self->record.facts;
    const double own = cpu_seconds + self->asleep_seconds;
    const double limit = self->request.limits.seconds;
    facts->seconds = own < wall_seconds ? own : wall_seconds;
    facts->timed_out |= limit > 0 && facts->seconds > limit;
}

/* Below this, a sum of memory would neither pass the limit nor add much to the peak. */
static uint64_t kib_of_interest(const supervisor *self) {
    const uint64_t well_over_peak = self->record.facts.peak_kib + self->record.facts.peak_kib / 4;
    const uint64_t limit = self->request.limits.memory_kib;
    return limit && limit < well_over_peak ? limit : well_over_peak;
}

/* A sum counts only if it is seen twice running. The processes are read one after another, and one
 * that is being started still has its parent's memory. */
static void count_memory(supervisor *self, const process_tree *processes) {
    run_facts *const facts = &self->record.facts;
    const uint64_t lasting_kib =
        processes->together_kib < self->together_kib ? processes->together_kib : self->together_kib;
    self->together_kib = processes->together_kib;
    if (processes->largest_kib > facts->peak_kib) facts->peak_kib = processes->largest_kib;
    if (lasting_kib > facts->peak_kib) facts->peak_kib = lasting_kib;
}

/* Returns whether the program is still within its limits. */
static bool take_a_look(supervisor *self, double since_last_look) {
    run_facts *const facts = &self->record.facts;
    const process_tree processes = look_at_process_tree(self->child, kib_of_interest(self));
    /* After a long gap we were held up ourselves, and can't tell what the program did. */
    const double longest_gap = 5 * TICK_SECONDS;
    if (!processes.is_runnable)
        self->asleep_seconds += since_last_look < longest_gap ? since_last_look : longest_gap;
    count_time(self, seconds_now() - self->start, processes.cpu_seconds);
    count_memory(self, &processes);
    facts->had_too_many_processes = processes.count > MOST_PROCESSES;
    const uint64_t memory_limit = self->request.limits.memory_kib;
    return !facts->timed_out && !facts->had_too_many_processes &&
           (!memory_limit || facts->peak_kib <= memory_limit);
}

/* Returns when the child has ended or must be ended. */
static void watch(supervisor *self) {
    enum { CHANNEL, WAKE, CALLS };
    enum { FIRST_TICKS = 4 };
    struct pollfd watched[] = {[CHANNEL] = {self->channel, POLLIN, 0},
                               [WAKE] = {wake_pipe[0], POLLIN, 0},
                               [CALLS] = {self->listener, POLLIN, 0},
                               {self->printed.output_pipe[0], POLLIN, 0},
                               {self->printed.error_pipe[0], POLLIN, 0}};
    const brokered_run brokered = {
        .request = &self->request, .first_process = self->child, .facts = &self->record.facts};
    for (double last_look = self->start; !has_ended(self->child);) {
        if (poll(watched, FW_COUNT(watched), (int)(TICK_SECONDS * 1000)) < 0) continue;
        if (watched[CHANNEL].revents) {
            self->record.facts.progress = RUN_INTERRUPTED;
            return;
        }
        if (watched[CALLS].revents & POLLIN) answer_call(self->listener, &brokered);
        else if (watched[CALLS].revents)
            watched[CALLS].fd = NO_LISTENER; /* the program is ending */
        char ignored;
        while (read(wake_pipe[0], &ignored, 1) > 0) continue;
        capture_take(&self->printed);
        if (capture_is_over_limit(&self->printed)) return;
        const double now = seconds_now();
        /* Most runs are over before the first look, which is costly in a JVM with its many threads.
         */
        const double gap =
            last_look == self->start ? (double)FIRST_TICKS * TICK_SECONDS : TICK_SECONDS;
        if (now - last_look < gap || has_ended(self->child)) continue;
        if (!take_a_look(self, now - last_look)) return;
        last_look = now;
    }
}

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

/* On Linux this also ends what left the process group, since orphans become our children. */
static void end_process_tree(supervisor *self) {
    enum { PAUSE_NANOSECONDS = 200 * 1000 };
    const double patience = 5; /* seconds; a process stuck in the kernel may never die */
    run_facts *const facts = &self->record.facts;
    const double end = seconds_now();
    double cpu_seconds = 0;
    size_t processes = 0;
    kill(-self->child, SIGKILL);
    kill(self->child, SIGKILL);
    for (pid_t wanted = self->child;; wanted = -1) {
        int status;
        struct rusage usage;
        const pid_t ended = wait4(wanted, &status, wanted == self->child ? 0 : WNOHANG, &usage);
        if (ended < 0 || (!ended && seconds_now() > end + patience)) break;
        if (!ended) {
            kill_own_children();
            nanosleep(&(struct timespec){.tv_nsec = PAUSE_NANOSECONDS}, NULL);
            continue;
        }
        facts->had_too_many_processes |= ++processes > MOST_PROCESSES;
        if (ended == self->child && WIFSIGNALED(status)) facts->signal_number = WTERMSIG(status);
        if (ended == self->child && WIFEXITED(status)) facts->exit_status = WEXITSTATUS(status);
        const uint64_t peak = (uint64_t)usage.ru_maxrss / RUSAGE_UNITS_PER_KIB;
        if (peak > facts->peak_kib) facts->peak_kib = peak;
        cpu_seconds += seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
    }
    count_time(self, end - self->start, cpu_seconds);
}

_Noreturn void serve_one_run(int channel) {
    static supervisor self;
    run_facts *const facts = &self.record.facts;
    self.channel = channel;
    if (fcntl(channel, F_SETFD, FD_CLOEXEC) ||
        !receive_request(channel, &self.request, &self.confined))
        _exit(0);
    *facts = prepare(&self) ? start_program(&self)
                            : (run_facts){.progress = RUN_NOT_PREPARED, .start_error = errno};
    if (facts->progress == RUN_TOOK_PLACE) {
        watch(&self);
        end_process_tree(&self);
        capture_finish(&self.printed, &self.record);
        facts->read_input = lseek(self.input, 0, SEEK_CUR) > 0;
    }
    send_record(channel, &self.record);
    _exit(0);
}
