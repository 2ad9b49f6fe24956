#include "process/interruption.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/macros.h"

static const int signals[] = {SIGINT, SIGTERM, SIGQUIT, SIGHUP};
static atomic_int received;
static int alarm_pipe[2] = {-1, -1};

static void note(int signal_number) {
    const int saved = errno;
    if (!atomic_exchange(&received, signal_number) && write(alarm_pipe[1], "", 1) < 0)
        errno = saved;
}

void catch_interruptions(void) {
    const struct sigaction action = {.sa_handler = note, .sa_flags = SA_RESTART};
    if (pipe(alarm_pipe)) return;
    for (size_t i = 0; i < FW_COUNT(signals); i++) {
        struct sigaction before;
        sigaction(signals[i], NULL, &before);
        if (signals[i] != SIGHUP || before.sa_handler != SIG_IGN)
            sigaction(signals[i], &action, NULL);
    }
}

void ignore_interruptions(void) {
    for (size_t i = 0; i < FW_COUNT(signals); i++) signal(signals[i], SIG_IGN);
}

int interruption(void) { return atomic_load(&received); }

int interruption_descriptor(void) { return alarm_pipe[0]; }

void pass_on_interruption(void) {
    if (!interruption()) return;
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}); /* SIGQUIT would leave a core file */
    signal(interruption(), SIG_DFL);
    raise(interruption());
}
