#include "process/launcher.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "process/channel.h"
#include "process/files.h"
#include "process/interruption.h"
#include "process/supervisor.h"
#include "term/message.h"
#include "term/quote.h"

/* The request is read first, or its sender would see a broken pipe instead of the cause. */
static void refuse_run(int channel, int error) {
    static run_request unused;
    if (receive_request(channel, &unused, &(confinement){0}))
        send_record(channel,
                    &(run_record){.facts = {.progress = RUN_NOT_PREPARED, .start_error = error}});
}

/* Each message is a new channel, for one run. The end of the messages is the only way out. */
static _Noreturn void be_helper(int channel, const char *folder) {
    setpgid(0, 0); /* out of reach of the terminal's keys */
    ignore_interruptions();
    signal(SIGCHLD,
           SIG_IGN); /* supervisors are reaped for us, and wait() lasts until all have ended */
    for (int run; (run = receive_descriptor(channel)) >= 0; close(run)) {
        const pid_t supervisor = fork();
        if (supervisor < 0) refuse_run(run, errno);
        if (supervisor != 0) continue;
        close(channel);
        serve_one_run(run);
    }
    while (wait(NULL) > 0) continue;
    remove_folder(folder);
    _exit(0);
}

bool launcher_open(launcher *self, uint32_t jobs) {
    const char *parent = getenv("TMPDIR");
    if (!parent || !*parent) parent = "/tmp";
    *self = (launcher){.helper = -1, .folder = make_private_folder(parent)};
    if (!self->folder) {
        print_error("cannot make a temporary folder in '%s': %s", shown(parent).text,
                    strerror(errno));
        return false;
    }
    int ends[2];
    if (!socketpair(AF_UNIX, SOCK_STREAM, 0, ends)) self->helper = fork();
    if (self->helper < 0) {
        print_error("cannot prepare to run programs: %s", strerror(errno));
        remove_folder(self->folder);
        free(self->folder);
        return false;
    }
    close(ends[self->helper == 0 ? 0 : 1]);
    if (self->helper == 0) be_helper(ends[1], self->folder);
    self->channel = ends[0];
    self->pool = xcalloc(1, sizeof *self->pool);
    self->pool->jobs = jobs;
    fcntl(self->channel, F_SETFD, FD_CLOEXEC);
    return true;
}

void launcher_close(launcher *self) {
    shutdown(self->channel, SHUT_WR); /* close is not enough: a later helper holds a copy */
    close(self->channel);
    waitpid(self->helper, NULL, 0);
    free(self->pool);
    free(self->folder);
}

static bool is_called_off(const run_request *request) {
    const early_stop stop = request->limits.stop;
    return must_stop(request->until) || (stop.is_wanted && stop.is_wanted(stop.context));
}

static bool await_record(const run_request *request, int channel, run_record *record) {
    enum { BETWEEN_LOOKS_MS = 20 };
    struct pollfd watched[] = {{channel, POLLIN, 0}, {interruption_descriptor(), POLLIN, 0}};
    while (!watched[0].revents && !is_called_off(request))
        poll(watched, FW_COUNT(watched), BETWEEN_LOOKS_MS);
    if (!watched[0].revents) shutdown(channel, SHUT_WR);
    return receive_record(channel, record);
}

/* Our folders' names mean nothing to a reader, and a note goes to a student. A path in a run's or a
 * build's folder becomes relative to it. */
static void leave_out_our_folders(const launcher *self, text *printed) {
    static const char inner[] = "/forkwalk-XXXXXX";
    span rest = whole_of(printed);
    char *kept = printed->bytes;
    for (const char *at; (at = find_in(rest, self->folder)) != NULL;) {
        kept = (char *)memmove(kept, rest.start, (size_t)(at - rest.start)) + (at - rest.start);
        at += strlen(self->folder);
        if (!strncmp(at, inner, strcspn(inner, "X"))) at += strnlen(at, strlen(inner));
        if (*at == '/') at++;
        else *kept++ = '.';
        rest = between(at, end_of(rest));
    }
    memmove(kept, rest.start, rest.length + 1);
    printed->size = (size_t)(kept - printed->bytes) + rest.length;
}

bool is_confined(const launcher *self, run_role role) {
    return role == USERS_PROGRAM || (role == TOOL_ON_ITS_FILES && self->confined.limits_reading);
}

run_record launcher_run(const launcher *self, const run_request *request) {
    run_record record = {.facts.progress = RUN_INTERRUPTED};
    const confinement confined =
        is_confined(self, request->role) ? self->confined : (confinement){0};
    int ends[2] = {-1, -1};
    if (is_called_off(request)) return record;
    const bool has_supervisor =
        !socketpair(AF_UNIX, SOCK_STREAM, 0, ends) && send_descriptor(self->channel, ends[1]);
    if (ends[1] >= 0) close(ends[1]);
    if (!has_supervisor || !send_request(ends[0], request, confined) ||
        !await_record(request, ends[0], &record))
        record.facts = (run_facts){.progress = RUN_NOT_PREPARED, .start_error = errno};
    if (ends[0] >= 0) close(ends[0]);
    /* A signal sent to every process also reaches the program, whose death then says nothing. */
    if (interruption()) record.facts.progress = RUN_INTERRUPTED;
    if (record.facts.progress != RUN_TOOK_PLACE) run_record_release(&record);
    if (record.facts.progress != RUN_TOOK_PLACE) return record;
    leave_out_our_folders(self, &record.output);
    leave_out_our_folders(self, &record.errors);
    return record;
}
