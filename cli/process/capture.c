#include "process/capture.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { LARGEST_PIPE = 16 * 1024 * 1024 };

bool open_pipe(int ends[2]) {
    return !pipe(ends) && !fcntl(ends[0], F_SETFL, O_NONBLOCK) &&
           !fcntl(ends[0], F_SETFD, FD_CLOEXEC) && !fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

bool capture_open(capture *self, uint64_t output_limit) {
    self->output_limit = output_limit ? output_limit : UINT64_MAX;
    self->output_size = self->error_size = 0;
    self->output_stream = text_open(&self->output);
    return open_pipe(self->output_pipe) && open_pipe(self->error_pipe);
}

bool capture_is_over_limit(const capture *self) { return self->output_size > self->output_limit; }

bool capture_take(capture *self) {
    static const char gap[] = "\n...\n";
    static char chunk[CHUNK];
    const ssize_t errors = read(self->error_pipe[0], self->errors + self->error_size, CHUNK);
    if (errors > 0) self->error_size += (size_t)errors;
    if (self->error_size > 2 * ERRORS_KEPT) {
        memmove(self->errors + ERRORS_KEPT, self->errors + self->error_size - ERRORS_KEPT,
                ERRORS_KEPT);
        memcpy(self->errors + ERRORS_KEPT, gap, sizeof gap - 1);
        self->error_size = 2 * ERRORS_KEPT;
    }
    const ssize_t output = read(self->output_pipe[0], chunk, sizeof chunk);
    if (output > 0 && !capture_is_over_limit(self)) {
        fwrite(chunk, 1, (size_t)output, self->output_stream);
        self->output_size += (uint64_t)output;
    }
    return errors > 0 || output > 0;
}

void capture_finish(capture *self, run_record *record) {
    /* Bounded, in case a writer has escaped being killed. */
    for (size_t taken = 0; taken < LARGEST_PIPE && capture_take(self);) taken += CHUNK;
    text_close(self->output_stream);
    record->output = self->output;
    record->facts.printed_too_much = capture_is_over_limit(self);

    record->errors = text_copy(self->errors, self->error_size);
}
