/* JavaScript: each copy runs in a worker of one Node. */
#include "fix/sift/batch.h"

extern const unsigned char node_runner[]; /* which the build makes from runners/ */

static void write_batch(batch_files *self) { write_as_files(self, node_runner); }

const batch_language javascript_batches = {
    .write = write_batch, .compile = "true", .first_round = 16, .is_warm = true};
