#include "read/reader.h"

#include <stdlib.h>
#include <string.h>

fw_status fw_reader_open(const fw_problem_def *problem, fw_source source, bool may_use_vector,
                         fw_reader **reader) {
    *reader = NULL;
    if (!problem) return FW_ERROR_ARGUMENT;
    fw_reader *const made = calloc(1, sizeof *made);
    if (!made || !fw_scan_open(&made->scanner, source, may_use_vector)) {
        fw_reader_free(made);
        return FW_ERROR_MEMORY;
    }
    made->problem = problem;
    made->last_line = 1;
    *reader = made;
    return FW_OK;
}

void fw_reader_free(fw_reader *reader) {
    if (!reader) return;
    fw_tree_release(&reader->tree[0]);
    fw_tree_release(&reader->tree[1]);
    fw_scan_close(&reader->scanner);
    free(reader->lines.mark);
    free(reader);
}

bool fw_reader_warning(fw_reader *reader, fw_error *warning) {
    if (reader->warnings_taken == reader->warnings) return false;
    *warning = reader->warning[reader->warnings_taken++];
    return true;
}

static void read_case(fw_reader *reader) {
    reader->looked_past_case = false;
    reader->status = fw_read_tree(reader, &reader->tree[reader->current]);
    /* Trouble beyond a whole case is the next one's, which meets it again. */
    if (reader->status == FW_OK && reader->looked_past_case) return;
    if (reader->status == FW_ERROR_INPUT) fw_blame_earlier_line(reader);
    if (reader->scanner.cursor.has_stopped)
        reader->status =
            fw_reject(&reader->error, reader->last_line, 0,
                      "no number in the limit of %d MB from here on", FW_MOST_MB_WITHOUT_NUMBER);
    /* A failed read, too, looks like the end of the text to everything above. */
    const int cause = reader->scanner.cursor.decoder.read_error;
    if (!cause) return;
    fw_reject(&reader->error, 0, 0, "cannot read: %s", strerror(cause));
    for (char *at = reader->error.message; *at; at++)
        if (*at < ' ' || *at > '~') *at = '?'; /* strerror follows the caller's locale */
    reader->status = FW_ERROR_READ;
}

/* A slip near the end of a case can leave a legal tree with a wrong number in it, and only spoil
 * the next case. */
static bool may_have_slipped(const fw_reader *reader) {
    return !fw_layout_in_step(&reader->layout) && !reader->layout.free_form &&
           !reader->scanner.cursor.decoder.source.is_terminal;
}

fw_status fw_reader_next(fw_reader *reader, const fw_tree **tree, fw_error *error) {
    if (reader->status == FW_OK && !reader->read_ahead) read_case(reader);
    *tree = reader->status == FW_OK ? &reader->tree[reader->current] : NULL;
    reader->read_ahead = *tree && may_have_slipped(reader);
    if (reader->read_ahead) {
        const uint64_t last_line = reader->last_line;
        reader->current ^= 1;
        read_case(reader);
        if (reader->status == FW_ERROR_INPUT && fw_layout_slipped(&reader->layout) &&
            reader->error.line == reader->layout.odd.line && reader->error.line <= last_line)
            *tree = NULL;
    }
    if (*tree) return FW_OK;
    if (error && reader->status != FW_END) *error = reader->error;
    return reader->status;
}
