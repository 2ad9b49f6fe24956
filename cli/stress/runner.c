#include "stress/runner.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* What a program may print beyond twice the expected output. */
enum { OUTPUT_ALLOWANCE = 8 * 1024 * 1024 };

static volatile sig_atomic_t interruption;

static void note_interruption(int signal_number) { interruption = signal_number; }

void runner_catch_interruptions(void) {
    const struct sigaction action = {.sa_handler = note_interruption, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

int runner_interruption(void) { return interruption; }

static bool open_pipe(int *from, int *to) {
    int ends[2];
    if (pipe(ends)) return false;
    *from = ends[0];
    *to = ends[1];
    return !fcntl(*from, F_SETFL, O_NONBLOCK) && !fcntl(*from, F_SETFD, FD_CLOEXEC) &&
           !fcntl(*to, F_SETFD, FD_CLOEXEC);
}

cli_status runner_open(runner *self, char *const *program, uint64_t memory_kib) {
    /* Input comes from a file, as on a judge and in the replay: programs may seek in it or map it.
     */
    *self = (runner){.setup = {program, {cli_temporary_file()}, memory_kib}};
    int *const stream = self->setup.stream;
    if (stream[0] < 0) return CLI_TROUBLE;
    if (!open_pipe(&self->from_output, &stream[1]) || !open_pipe(&self->from_errors, &stream[2]) ||
        !launcher_open(&self->helper, &self->setup))
        return cli_fail("cannot prepare to run programs: %s", strerror(errno));
    return CLI_DONE;
}

void runner_close(runner *self) {
    launcher_close(&self->helper);
    free(self->output.text);
}

static bool store_input(int file, const buffer *input) {
    for (size_t done = 0; done < input->size;) {
        const ssize_t written = pwrite(file, input->text + done, input->size - done, (off_t)done);
        if (written < 0) return false;
        done += (size_t)written;
    }
    return !ftruncate(file, (off_t)input->size) && lseek(file, 0, SEEK_SET) == 0;
}

static void keep_start(excerpt *kept, const char *text, size_t size, size_t most) {
    kept->clipped = size > most;
    kept->size = kept->clipped ? most : size;
    if (size) memcpy(kept->text, text, kept->size);
}

static void keep_end(excerpt *kept, const char *text, size_t size) {
    const size_t added = size < sizeof kept->text ? size : sizeof kept->text;
    const size_t room = sizeof kept->text - added, old = kept->size < room ? kept->size : room;
    kept->clipped |= old + added < kept->size + size;
    memmove(kept->text, kept->text + kept->size - old, old);
    memcpy(kept->text + old, text + size - added, added);
    kept->size = old + added;
}

/* Takes what waits in both pipes, and says whether there was anything. */
static bool take_output(runner *self, size_t most, run_result *result) {
    char chunk[64 * 1024];
    const ssize_t errors = read(self->from_errors, chunk, sizeof chunk);
    if (errors > 0) keep_end(&result->errors, chunk, (size_t)errors);
    const ssize_t output = read(self->from_output, chunk, sizeof chunk);
    if (output > 0 && result->verdict == VERDICT_ACCEPTED) {
        if (self->output.size + (size_t)output > most) {
            result->verdict = VERDICT_TOO_MUCH_OUTPUT;
        } else if (!buffer_put(&self->output, chunk, (size_t)output)) {
            cli_fail("out of memory");
            result->verdict = VERDICT_TROUBLE;
        }
    }
    return errors > 0 || output > 0;
}

static bool follow_run(runner *self, size_t most_output, run_result *result) {
    struct pollfd watched[] = {{self->helper.channel, POLLIN, 0},
                               {self->from_output, POLLIN, 0},
                               {self->from_errors, POLLIN, 0}};
    while (!watched[0].revents && result->verdict == VERDICT_ACCEPTED) {
        poll(watched, FW_COUNT(watched), 100);
        take_output(self, most_output, result);
        if (interruption) result->verdict = VERDICT_INTERRUPTED;
    }
    if (!watched[0].revents) launcher_abort(&self->helper);
    if (!launcher_await(&self->helper, &result->ending)) return false;
    /* Bounded, in case a writer has escaped. No pipe holds more than this. */
    for (uint32_t chunks = 0; chunks < 256 && take_output(self, most_output, result);) chunks++;
    return true;
}

/* Moves *at past the next token, and returns the token's length. */
static size_t next_token(const buffer *text, size_t *at) {
    while (*at < text->size && isspace((uint8_t)text->text[*at])) ++*at;
    const size_t start = *at;
    while (*at < text->size && !isspace((uint8_t)text->text[*at])) ++*at;
    return *at - start;
}

static verdict compare(const buffer *expected, const buffer *output, run_result *result) {
    enum { TOKEN_SHOWN = 40 };
    for (size_t expected_at = 0, output_at = 0;; result->wrong_token++) {
        const size_t wanted = next_token(expected, &expected_at),
                     got = next_token(output, &output_at);
        if (!wanted && !got) return VERDICT_ACCEPTED;
        const char *const wanted_text = wanted ? expected->text + expected_at - wanted : "";
        const char *const got_text = got ? output->text + output_at - got : "";
        if (wanted == got && memcmp(wanted_text, got_text, got) == 0) continue;
        keep_start(&result->expected, wanted_text, wanted, TOKEN_SHOWN);
        keep_start(&result->got, got_text, got, TOKEN_SHOWN);
        return VERDICT_WRONG_ANSWER;
    }
}

static verdict judge(const runner *self, const buffer *expected, run_result *result) {
    const launch_ending *const ending = &result->ending;
    if (ending->start_error) {
        const char *const name = self->setup.program[0];
        const bool is_here = !strchr(name, '/') && access(name, X_OK) == 0;
        cli_fail("cannot start '%s': %s%s", cli_shown(name).text, strerror(ending->start_error),
                 is_here ? "; for a program in this folder, put ./ before its name" : "");
        return VERDICT_TROUBLE;
    }
    if (self->setup.memory_kib && ending->peak_kib > self->setup.memory_kib)
        return VERDICT_MEMORY_LIMIT;
    if (ending->timed_out) return VERDICT_TIME_LIMIT;
    if (ending->wait_status) return VERDICT_RUN_TIME_ERROR;
    return compare(expected, &self->output, result);
}

void runner_run(runner *self, const buffer *input, const buffer *expected, double time_limit,
                run_result *result) {
    *result = (run_result){.verdict = interruption ? VERDICT_INTERRUPTED : VERDICT_ACCEPTED};
    if (interruption) return;
    self->output.size = 0;
    if (!store_input(self->setup.stream[0], input) || !launcher_begin(&self->helper, time_limit) ||
        !follow_run(self, OUTPUT_ALLOWANCE + 2 * expected->size, result)) {
        cli_fail("cannot run the program: %s", strerror(errno));
        result->verdict = VERDICT_TROUBLE;
    }
    keep_start(&result->output, self->output.text, self->output.size, sizeof result->output.text);
    if (result->verdict == VERDICT_ACCEPTED) result->verdict = judge(self, expected, result);
}
