#include "read/reader.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* Don't trust N: allocate up to 65,536 rows at first, and 16 times more as they fill up. */
enum { TRUSTED_ROWS = 65536, GROWTH = 16 };

fw_status fw_reader_open(const fw_problem_def *problem, fw_source source, fw_read_mode mode,
                         fw_reader **reader) {
    *reader = NULL;
    if (!problem) return FW_ERROR_ARGUMENT;
    fw_reader *const made = calloc(1, sizeof *made);
    if (!made || !fw_scan_open(&made->scanner, source, mode == FW_READ_TOLERANT)) {
        fw_reader_free(made);
        return FW_ERROR_MEMORY;
    }
    made->problem = problem;
    made->strict = mode == FW_READ_STRICT;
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

/* ---- Errors ---- */

FW_PRINTF(2, 3) static fw_status reject_token(fw_reader *reader, const char *expected, ...) {
    char wanted[160], found[200];
    va_list arguments;
    va_start(arguments, expected);
    vsnprintf(wanted, sizeof wanted, expected, arguments);
    va_end(arguments);
    const fw_token *const token = &reader->token;
    fw_token_describe(token, reader->scanner.cursor.decoder.ends_mid_character, found,
                      sizeof found);
    const bool at_end = reader->ran_out = token->kind == FW_TOKEN_END;
    const char *cause = "";
    if (at_end && reader->cases) cause = "the input is cut short: ";
    else if (at_end && !reader->warnings) cause = "the input is empty: ";
    return fw_reject(&reader->error, at_end ? reader->last_line : token->line,
                     at_end ? 0 : token->column, "%sexpected %s, found %s", cause, wanted, found);
}

static fw_status name_case(fw_reader *reader) {
    fw_error *const error = &reader->error;
    return fw_reject(error, error->line, error->column, "case %" PRIu64 ": %s", reader->cases,
                     error->message);
}

/* A line with a number too few or too many shifts all that follows, and reading fails somewhere
 * else. Moves the error back to that line, if there is one. */
static void blame_odd_line(fw_reader *reader) {
    fw_layout *const layout = &reader->layout;
    fw_token *const token = &reader->token;
    if (token->kind == FW_TOKEN_WORD) return;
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
              "this line has %" PRIu64 " number%s, expected %s; reading on then failed: %s",
              odd->count, odd->count == 1 ? "" : "s", wanted, reader->error.message);
}

/* ---- Tokens ---- */

/* `place` is as fw_line's `expected`; `is_last` says that the statement ends a line here. */
static fw_status check_form(fw_reader *reader, uint32_t place, bool is_last) {
    const fw_token *const token = &reader->token;
    const bool is_number = token->kind == FW_TOKEN_NUMBER;
    if (is_number) {
        fw_layout_count(&reader->layout, token, place);
        reader->last_line = token->line;
    }
    if (!reader->strict) return FW_OK;
    const fw_oddity *const oddity = &reader->scanner.oddity;
    if (oddity->cause)
        return fw_reject(&reader->error, oddity->line, oddity->column,
                         "found %s, which the statement's format does not allow", oddity->cause);
    if (!is_number || token->ends_line == is_last) return FW_OK;
    return fw_reject(&reader->error, token->line, 0,
                     "this line has too %s numbers: %s stands alone, and other lines have 3",
                     is_last ? "many" : "few", reader->problem->size_name);
}

static fw_status next_token(fw_reader *reader, uint32_t place, bool is_last) {
    fw_scan_token(&reader->scanner, &reader->token);
    return check_form(reader, place, is_last);
}

static fw_status first_token(fw_reader *reader) {
    fw_token *const token = &reader->token;
    fw_scan_token(&reader->scanner, token);
    const uint64_t first_line = token->line;
    uint64_t skipped = 0;
    for (; !reader->strict && token->kind == FW_TOKEN_WORD; skipped++) {
        if (!fw_scan_skip_text(&reader->scanner, token)) break;
        fw_scan_token(&reader->scanner, token);
    }
    if (skipped)
        fw_reject(&reader->warning[reader->warnings++], first_line, 0,
                  "skipped %" PRIu64 " line%s of text above the first number", skipped,
                  skipped == 1 ? "" : "s");
    return check_form(reader, 1, true);
}

static bool token_within(const fw_token *token, uint32_t least, uint32_t most) {
    return token->kind == FW_TOKEN_NUMBER && token->value >= least && token->value <= most;
}

/* ---- Cases ---- */

static fw_status read_end(fw_reader *reader) {
    if (reader->scanner.cursor.decoder.source.is_terminal && !reader->layout.current.count)
        return FW_END;
    fw_scan_token(&reader->scanner, &reader->token);
    if (reader->token.kind == FW_TOKEN_END)
        return check_form(reader, 0, true) == FW_OK ? FW_END : FW_ERROR_INPUT;
    /* Only the last line can be to blame: what follows the end has no layout to keep to. */
    if (reader->token.kind == FW_TOKEN_NUMBER && reader->layout.current.count)
        fw_layout_count(&reader->layout, &reader->token, 0);
    return reject_token(reader, "the end of the input after the %s",
                        reader->problem->has_cases ? "final 0" : "last choice-node");
}

static fw_status end_without_zero(fw_reader *reader) {
    if (reader->scanner.cursor.decoder.read_error) return FW_ERROR_READ;
    /* After a short line, a lone 0 was the final 0, and has been taken for the missing number. */
    const fw_line *const odd = &reader->layout.odd;
    if (reader->strict || (fw_layout_slipped(&reader->layout) && odd->count < odd->expected))
        return reject_token(reader, "another case or the final 0");
    fw_reject(&reader->warning[reader->warnings++], reader->last_line, 0,
              "the final 0 is missing; if the input was cut short here, the last answer may be "
              "wrong");
    return FW_END;
}

static fw_status read_size(fw_reader *reader, uint32_t *size) {
    const fw_problem_def *const problem = reader->problem;
    const fw_token *const token = &reader->token;
    const uint32_t most = reader->strict ? problem->statement_size : FW_MAX_SIZE;
    if (reader->cases && fw_layout_in_step(&reader->layout) &&
        (*size = fw_ahead_size(&reader->scanner.ahead, &reader->scanner.cursor, most))) {
        reader->last_line = reader->scanner.cursor.line - 1;
        return FW_OK;
    }
    if ((reader->cases ? next_token(reader, 1, true) : first_token(reader)) != FW_OK)
        return FW_ERROR_INPUT;
    if (token_within(token, 1, most)) {
        *size = (uint32_t)token->value;
        return FW_OK;
    }
    if (reader->cases && token->kind == FW_TOKEN_END) return end_without_zero(reader);
    if (problem->has_cases && token_within(token, 0, 0) && (reader->cases || !reader->strict))
        return read_end(reader);
    return reject_token(reader, "%s, the number of %ss (1 to the limit of %" PRIu32 ")",
                        problem->size_name, problem->unit, most);
}

static fw_status read_row(fw_reader *reader, fw_tree *tree, const fw_ranges *ranges, uint32_t row) {
    const fw_token *const token = &reader->token;
    for (size_t field = 0; field < FW_FIELDS; field++) {
        if (next_token(reader, field ? 0 : FW_FIELDS, field == FW_FIELDS - 1) != FW_OK)
            return FW_ERROR_INPUT;
        if (!token_within(token, ranges->least[field], ranges->most[field])) {
            reject_token(reader, "%s (%" PRIu32 " to %" PRIu32 ") for %s %" PRIu32 " of %" PRIu32,
                         tree->problem->field[field], ranges->least[field], ranges->most[field],
                         tree->problem->row_name, row + 1, tree->count);
            return name_case(reader);
        }
        if (!field && !fw_line_map_add(&reader->lines, row + 1, token->line))
            return fw_out_of_memory(&reader->error);
        tree->row[row][field] = (uint32_t)token->value;
    }
    return FW_OK;
}

static bool grow(fw_tree *tree, uint32_t done) {
    /* fw_tree_reserve asks this too, but the call would slow down tiny cases. */
    if (tree->row && tree->count <= tree->capacity) return true;
    uint32_t rows = tree->count;
    while (rows > TRUSTED_ROWS && rows / GROWTH > tree->capacity) rows /= GROWTH;
    return fw_tree_reserve(tree, rows, done);
}

/* Takes the regular lines that come next in one go, and returns how many. */
static uint32_t take_rows(fw_reader *reader, fw_tree *tree, const fw_ranges *ranges,
                          uint32_t done) {
    const uint32_t end = tree->count < tree->capacity ? tree->count : tree->capacity;
    if (reader->strict || !fw_layout_in_step(&reader->layout)) return 0;
    return fw_scan_rows(&reader->scanner, ranges, tree->row + done, end - done);
}

static fw_status read_rows(fw_reader *reader, fw_tree *tree) {
    const fw_ranges *const ranges = &reader->ranges;
    if (!grow(tree, 0)) return fw_out_of_memory(&reader->error);
    for (uint32_t done = 0; done < tree->count;) {
        if (done == tree->capacity && !grow(tree, done)) return fw_out_of_memory(&reader->error);
        const uint64_t line = reader->scanner.cursor.line;
        const uint32_t taken = take_rows(reader, tree, ranges, done);
        if (taken) {
            reader->last_line = line + taken - 1;
            if (!fw_line_map_add(&reader->lines, done + 1, line))
                return fw_out_of_memory(&reader->error);
            done += taken;
        } else {
            const fw_status status = read_row(reader, tree, ranges, done++);
            if (status != FW_OK) return status;
        }
    }
    return FW_OK;
}

static fw_status read_tree(fw_reader *reader, fw_tree *tree) {
    if (reader->cases && !reader->problem->has_cases) return FW_END;
    uint32_t size = 0;
    fw_status status = read_size(reader, &size);
    if (status != FW_OK) return status;
    reader->cases++;
    if (size != reader->ranged_size) reader->ranges = reader->problem->ranges(size, reader->strict);
    reader->ranged_size = size;
    fw_tree_start(tree, reader->problem, size);
    fw_line_map_start(&reader->lines, reader->last_line);
    status = read_rows(reader, tree);
    if (status != FW_OK) return status;
    status = fw_tree_check_and_build(tree, &reader->error);
    if (status == FW_ERROR_MEMORY) return status;
    if (status != FW_OK) {
        reader->error.line = fw_line_map_find(&reader->lines, reader->error.line);
        return name_case(reader);
    }
    /* A file of one case is read to its end first: more numbers may mean that its size is wrong. */
    return reader->problem->has_cases || read_end(reader) == FW_END ? FW_OK : FW_ERROR_INPUT;
}

static void read_case(fw_reader *reader) {
    reader->status = read_tree(reader, &reader->tree[reader->current]);
    if (reader->status == FW_ERROR_INPUT && !reader->strict) blame_odd_line(reader);
    /* A failed read looks like the end of the text to everything above. */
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
