/* The reader's errors: their words, and which line is to blame. */
#include <inttypes.h>
#include <stdarg.h>

#include "read/reader.h"

fw_status fw_reject_token(fw_reader *reader, const char *expected, ...) {
    char wanted[160];
    va_list arguments;
    va_start(arguments, expected);
    vsnprintf(wanted, sizeof wanted, expected, arguments);
    va_end(arguments);
    const fw_token *const token = &reader->token;
    const fw_words found =
        fw_token_describe(token, reader->scanner.cursor.decoder.ends_mid_character);
    const bool at_end = reader->ran_out = token->kind == FW_TOKEN_END;
    const char *cause = "";
    if (at_end && reader->cases) cause = "the input is cut short: ";
    else if (at_end && !reader->warnings) cause = "the input is empty: ";
    return fw_reject(&reader->error, at_end ? reader->last_line : token->line,
                     at_end ? 0 : token->column, "%sexpected %s, found %s", cause, wanted,
                     found.text);
}

fw_status fw_name_case(fw_reader *reader) {
    fw_error *const error = &reader->error;
    return fw_reject(error, error->line, error->column, "case %" PRIu64 ": %s", reader->cases,
                     error->message);
}

/* A line with a number too few or too many shifts all that follows, and reading fails somewhere
 * else. Moves the error back to that line, if there is one. */
static void blame_odd_line(fw_reader *reader) {
    fw_layout *const layout = &reader->layout;
    fw_token *const token = &reader->token;
    /* Bad text among the numbers, unlike a heading below them, is a fault of its own. */
    if (token->grouping == FW_GROUPED ||
        (token->kind == FW_TOKEN_WORD && (layout->current.count || fw_starts_like_number(token))))
        return;
    while (layout->current.count && !layout->free_form && token->kind == FW_TOKEN_NUMBER) {
        fw_scan_token(&reader->scanner, token);
        if (token->kind == FW_TOKEN_NUMBER) fw_layout_count(layout, token, 0);
    }
    const fw_line *const odd = &layout->odd;
    if (!fw_layout_slipped(layout) || (reader->ran_out && odd->line == reader->last_line)) return;
    const fw_problem_def *const problem = reader->problem;
    char wanted[32];
    if (odd->expected == 1) snprintf(wanted, sizeof wanted, "1 (%s)", problem->size_name);
    else
        snprintf(wanted, sizeof wanted, "3 (%s %s %s)", problem->field[0], problem->field[1],
                 problem->field[2]);
    fw_reject(&reader->error, odd->line, 0,
              "this line has %" PRIu64 " number%s, expected %s%s; reading on then failed: %s",
              odd->count, odd->count == 1 ? "" : "s", wanted,
              odd->has_groups ? ", perhaps from " FW_GROUPED_DIGITS : "", reader->error.message);
}

/* In "Input: 10" the size is skipped with the title, so the numbers start with a row, or never. */
static void blame_title(fw_reader *reader) {
    const fw_line *const first = &reader->layout.first;
    if (reader->doubt.line && reader->cases <= 1 &&
        (first->count == FW_FIELDS || (!first->line && reader->ran_out)))
        reader->error = reader->doubt;
}

void fw_blame_earlier_line(fw_reader *reader) {
    blame_odd_line(reader);
    blame_title(reader);
}
