#include "process/capture.h"

#include <fcntl.h>
#include <unistd.h>

enum { CHUNK = 64 * 1024, LARGEST_PIPE = 16 * 1024 * 1024 };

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
    static char chunk[CHUNK];
    const ssize_t errors = read(self->error_pipe[0], chunk, sizeof chunk);
    for (ssize_t i = 0; i < errors; i++, self->error_size++) {
        if (self->error_size < ERRORS_KEPT) self->error_start[self->error_size] = chunk[i];
        else self->error_end[self->error_size % ERRORS_KEPT] = chunk[i];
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

    const uint64_t size = self->error_size;
    const bool has_gap = size > 2 * ERRORS_KEPT;
    FILE *const errors = text_open(&record->errors);
    fwrite(self->error_start, 1, size < ERRORS_KEPT ? (size_t)size : ERRORS_KEPT, errors);
    if (has_gap) fputs("\n...\n", errors);
    for (uint64_t i = has_gap ? size - ERRORS_KEPT : ERRORS_KEPT; i < size; i++)
        fputc(self->error_end[i % ERRORS_KEPT], errors);
    text_close(errors);
}
