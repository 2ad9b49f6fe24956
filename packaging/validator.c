/* A judge package's input validator: what validate does, with the format's exit statuses.
 * It also refuses sizes on whose answer solutions disagree, and files larger than promised. */
#include <inttypes.h>

#include "cases/strict.h"
#include "read/reader.h"

enum { VALID = 42, INVALID = 43 };

/* As Revenge's statement has it. One Stroll case is far inside both. */
enum { MOST_CASES = 1200, MOST_IN_ALL = 250000 };

extern const fw_problem_def *const validated; /* in problem.c, which is written with the package */

int main(void) {
    fw_reader *reader;
    const fw_tree *tree;
    fw_error error = {.message = "out of memory"};
    strict_filter filter = {.problem = validated,
                            .inner = fw_stream_source(&(fw_stream){.file = stdin})};
    fw_status status = fw_reader_open(validated, strict_source(&filter), false, &reader);
    for (uint64_t cases = 1, in_all = 0; status == FW_OK; cases++) {
        status = strict_status(&filter, fw_reader_next(reader, &tree, &error), &error);
        if (status == FW_OK && fw_tree_size(tree) < validated->least_agreed_size)
            status = fw_reject(&error, 1, 0, "%s must be at least %" PRIu32, validated->size_name,
                               validated->least_agreed_size);
        if (status == FW_OK && (cases > MOST_CASES || (in_all += fw_tree_size(tree)) > MOST_IN_ALL))
            status = fw_reject(&error, 1, 0, "over %d cases, or %d rooms in all", MOST_CASES,
                               MOST_IN_ALL);
    }
    fw_reader_free(reader);
    if (status == FW_END) return VALID;
    fprintf(stderr, "<stdin>:%" PRIu64 ": error: %s\n", error.line, error.message);
    return INVALID;
}
