/* Python: each copy runs in a fork of one interpreter. */
#include "fix/sift/batch.h"

extern const unsigned char python_runner[]; /* which the build makes from runners/ */

static void write_batch(batch_files *self) { write_as_files(self, python_runner); }

const batch_language python_batches = {
    .write = write_batch, .compile = "true", .first_round = 40, .is_warm = true};
