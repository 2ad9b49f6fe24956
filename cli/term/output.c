#include "term/output.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "term/message.h"

static int first_error;

void output_prepare(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    /* open takes the lowest free number. Opened the wrong way round, the stream still fails. */
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

bool output_has_failed(void) {
    if (!first_error && ferror(stdout)) first_error = errno ? errno : EIO;
    return first_error != 0;
}

bool output_flush(void) {
    if (!output_has_failed()) fflush(stdout);
    return !output_has_failed();
}

exit_status output_finish(exit_status status) {
    if (output_flush()) return status;
    /* A reader that has seen enough, such as head, needs no message. */
    if (first_error == EPIPE) return STATUS_TROUBLE;
    return print_error("cannot write to standard output: %s", strerror(first_error));
}
