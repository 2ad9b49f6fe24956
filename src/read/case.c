/* Reads one case's numbers into a tree. */

#include "read/edges.h"

/* Don't trust N: allocate up to 65,536 rows at first, and 16 times more as they fill up. */
enum { TRUSTED_ROWS = 65536, GROWTH = 16 };

/* ---- Tokens ---- */

/* `place` is as fw_line's `expected`; `is_last` says that the statement ends a line here. */
static fw_status count_token(fw_reader *reader, uint32_t place, bool is_last) {
    const fw_token *const token = &reader->token;
    if (token->kind != FW_TOKEN_NUMBER) return FW_OK;
    fw_layout_count(&reader->layout, token, place);
    reader->last_line = token->line;
    if (!is_last || token->grouping != FW_GROUPED) return FW_OK;
    return fw_reject(&reader->error, token->line, token->column,
                     "found " FW_GROUPED_DIGITS "; write the number without it");
}

static fw_status next_token(fw_reader *reader, uint32_t place, bool is_last) {
    fw_scan_token(&reader->scanner, &reader->token);
    return count_token(reader, place, is_last);
}

FW_COLD static fw_status first_token(fw_reader *reader) {
    fw_scan_token(&reader->scanner, &reader->token);
    if (!fw_skip_title(reader))
        return fw_reject(&reader->error, reader->doubt.line, 0, "%s", reader->doubt.message);
    return count_token(reader, 1, true);
}

static bool token_within(const fw_token *token, uint32_t least, uint32_t most) {
    return token->kind == FW_TOKEN_NUMBER && token->value >= least && token->value <= most;
}

/* ---- Cases ---- */

static fw_status read_size(fw_reader *reader, uint32_t *size) {
    const fw_problem_def *const problem = reader->problem;
    const fw_token *const token = &reader->token;
    const uint32_t most = FW_MAX_SIZE;
    if (FW_HAS_VECTOR && reader->cases && fw_layout_in_step(&reader->layout) &&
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
    if (problem->has_cases && token_within(token, 0, 0)) return fw_read_end(reader, !reader->cases);
    const fw_status ending = reader->cases ? fw_end_without_zero(reader) : FW_OK;
    if (ending != FW_OK) return ending;
    return fw_reject_token(reader, "%s, the number of %ss (1 to the limit of %u)",
                           problem->size_name, problem->unit, most);
}

static fw_status read_row(fw_reader *reader, fw_tree *tree, const fw_ranges *ranges, uint32_t row) {
    const fw_token *const token = &reader->token;
    for (size_t field = 0; field < FW_FIELDS; field++) {
        if (next_token(reader, field ? 0 : FW_FIELDS, field == FW_FIELDS - 1) != FW_OK)
            return FW_ERROR_INPUT;
        if (!token_within(token, ranges->least[field], ranges->most[field])) {
            const bool ends_case = row + 1 == tree->count && field + 1 == FW_FIELDS;
            if (ends_case && tree->problem->has_cases && fw_trails_off(token))
                return fw_reject_dots(reader);
            fw_reject_token(reader, "%s (%u to %u) for %s %u of %u", tree->problem->field[field],
                            ranges->least[field], ranges->most[field], tree->problem->row_name,
                            row + 1, tree->count);
            return fw_name_case(reader);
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
    if (!fw_layout_in_step(&reader->layout)) return 0;
    fw_scanner *const scanner = &reader->scanner;
    fw_row *const rows = tree->row + done;
    const uint32_t taken =
        FW_HAS_VECTOR ? fw_ahead_rows(&scanner->ahead, &scanner->cursor, ranges, rows, end - done)
                      : 0;
    return taken ? taken : fw_scan_rows(scanner, ranges, rows, end - done);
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

fw_status fw_read_tree(fw_reader *reader, fw_tree *tree) {
    if (reader->cases && !reader->problem->has_cases) return FW_END;
    uint32_t size = 0;
    fw_status status = read_size(reader, &size);
    if (status != FW_OK) return status;
    reader->cases++;
    if (size != reader->ranged_size) reader->ranges = reader->problem->ranges(size);
    reader->ranged_size = size;
    fw_tree_start(tree, reader->problem, size);
    fw_line_map_start(&reader->lines, reader->last_line);
    status = read_rows(reader, tree);
    if (status != FW_OK) return status;
    fw_tree_fault fault;
    status = fw_tree_check_and_build(tree, &fault);
    if (status == FW_ERROR_MEMORY) return fw_out_of_memory(&reader->error);
    if (status != FW_OK) {
        fw_reject(&reader->error, fw_line_map_find(&reader->lines, fault.row), 0, "%s",
                  fault.message);
        return fw_name_case(reader);
    }
    if (reader->problem->has_cases) {
        /* The usual way on, a clean line that is converted already, costs tiny cases no call. */
        const fw_ahead *const ahead = &reader->scanner.ahead;
        return ahead->taken < ahead->count ? FW_OK : fw_check_last_number(reader);
    }
    /* A file of one case is read to its end first: more numbers may mean that its size is wrong. */
    return fw_read_end(reader, size == 1) == FW_END ? FW_OK : FW_ERROR_INPUT;
}
