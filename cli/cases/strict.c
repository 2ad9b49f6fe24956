#include "cases/strict.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/character.h"
#include "problems/table.h"
#include "text/token.h"

enum { CTRL_Z = 0x1a };

/* With its LF, if it has one. A legal line is far shorter than a token's text, so the start of a
 * longer one always shows a fault. */
typedef struct {
    char bytes[FW_TOKEN_SHOWN + 1];
    size_t length;
} line_start;

/* False if the source fails. */
static bool take_line(strict_filter *self, line_start *line) {
    *line = (line_start){.length = 0};
    while (line->length < FW_TOKEN_SHOWN &&
           (!line->length || line->bytes[line->length - 1] != '\n')) {
        if (self->taken == self->held) {
            const ptrdiff_t got =
                self->inner.read(self->inner.context, self->block, sizeof self->block);
            if (got <= 0) return got == 0;
            self->taken = 0;
            self->held = (size_t)got;
        }
        line->bytes[line->length++] = (char)self->block[self->taken++];
    }
    return true;
}

/* What is wrong with the blank or mark at that place, or NULL if it is neither or is allowed. */
static const char *name_oddity(const strict_filter *self, const line_start *line, size_t i) {
    const char *const at = line->bytes + i;
    if (i == line->length) return i < FW_TOKEN_SHOWN ? "no newline after the last line" : NULL;
    if (self->line == 1 && !i && !strncmp(at, "\xef\xbb\xbf", 3)) return "a byte-order mark";
    if (self->line == 1 && !i && (!strncmp(at, "\xff\xfe", 2) || !strncmp(at, "\xfe\xff", 2)))
        return "UTF-16 text with a byte-order mark";
    switch (*at) {
    case '\n': return i ? NULL : "a blank line";
    case '\r': return at[1] == '\n' ? "CRLF line ends" : "CR line ends";
    case '\t': return "a tab";
    case '\v':
    case '\f': return "a page break";
    case CTRL_Z: return "a Ctrl-Z end mark";
    case '0': return (!i || at[-1] == ' ') && fw_is_digit(at[1]) ? "a leading zero" : NULL;
    case ' ':
        if (!i) return "a leading space";
        if (at[-1] == ' ') return "more than one space";
        return at[1] == '\n' || at[1] == '\r' || (i + 1 == line->length && i + 1 < FW_TOKEN_SHOWN)
                   ? "a trailing space"
                   : NULL;
    default:
        return fw_is_blank(fw_character_at(at, line->length - i))
                   ? "a Unicode space (no-break, wide or zero-width) or mark"
                   : NULL;
    }
}

static fw_words describe_word(const line_start *line, size_t start) {
    fw_token word = {.kind = FW_TOKEN_WORD};
    for (size_t i = start;
         i < line->length && (i == start || !isspace((unsigned char)line->bytes[i])); i++)
        word.text[word.length++] = (uint8_t)line->bytes[i];
    word.clipped = start + word.length == FW_TOKEN_SHOWN;
    return fw_token_describe(&word, false);
}

/* Checks the characters, and notes where the first numbers start. Returns how many there are. */
static size_t split_line(strict_filter *self, const line_start *line, size_t starts[FW_FIELDS]) {
    size_t count = 0;
    for (size_t i = 0, start = 0; i <= line->length && !self->fault.line; i++) {
        const char *const oddity = name_oddity(self, line, i);
        const char byte = line->bytes[i];
        if (oddity)
            fw_reject(&self->fault, self->line, i + 1,
                      "found %s, which the statement's format does not allow", oddity);
        else if (byte == '\n' || i == line->length) break;
        else if (byte == ' ') start = i + 1;
        else if (!fw_is_digit(byte))
            fw_reject(&self->fault, self->line, start + 1, "expected only numbers, found %s",
                      describe_word(line, start).text);
        else if (i == start && count++ < FW_FIELDS) starts[count - 1] = start;
    }
    return count;
}

static void check_size(strict_filter *self, const char *digits) {
    const fw_problem_def *const problem = self->problem;
    const uint64_t size = strtoull(digits, NULL, 10);
    if (size > problem->statement_size || (!size && !self->cases)) {
        fw_reject(&self->fault, self->line, 1,
                  "expected %s, the number of %ss (1 to the limit of %" PRIu32 "), found %.*s",
                  problem->size_name, problem->unit, problem->statement_size,
                  (int)strcspn(digits, "\n"), digits);
        return;
    }
    self->cases++;
    self->size = (uint32_t)size;
    self->rows = self->rows_left = self->size - !problem->numbers_leaves;
    self->has_ended = !self->rows;
}

static void check_row(strict_filter *self, const line_start *line, const size_t starts[FW_FIELDS]) {
    const fw_problem_def *const problem = self->problem;
    fw_ranges ranges = problem->ranges(self->size);
    if (problem->has_traps) ranges.most[FW_TRAPS] = FW_STATEMENT_TRAPS;
    self->has_ended = !--self->rows_left && !problem->has_cases;
    for (size_t field = 0; field < FW_FIELDS && !self->fault.line; field++) {
        const char *const digits = line->bytes + starts[field];
        const uint64_t value = strtoull(digits, NULL, 10);
        if (value < ranges.least[field] || value > ranges.most[field])
            fw_reject(&self->fault, self->line, starts[field] + 1,
                      "case %" PRIu64 ": expected %s (%" PRIu32 " to %" PRIu32 ") for %s %" PRIu32
                      " of %" PRIu32 ", found %.*s",
                      self->cases, problem->field[field], ranges.least[field], ranges.most[field],
                      problem->row_name, self->rows - self->rows_left, self->rows,
                      (int)strcspn(digits, " \n"), digits);
    }
}

static void check_line(strict_filter *self, const line_start *line) {
    size_t starts[FW_FIELDS] = {0};
    self->line++;
    const size_t count = split_line(self, line, starts);
    const size_t expected = self->rows_left ? FW_FIELDS : 1;
    if (self->fault.line) return;
    if (self->has_ended)
        fw_reject(
            &self->fault, self->line, 1, "expected the end of the input after the %s, found %s",
            self->problem->has_cases ? "final 0" : "last choice-node", describe_word(line, 0).text);
    else if (count != expected)
        fw_reject(&self->fault, self->line, 0,
                  "this line has too %s numbers: %s stands alone, and other lines have 3",
                  count > expected ? "many" : "few", self->problem->size_name);
    else if (self->rows_left) check_row(self, line, starts);
    else check_size(self, line->bytes);
}

/* A line at a time, so that the reader finds any fault in a tree before we look further. */
static ptrdiff_t read_checked(void *context, uint8_t *bytes, size_t size) {
    strict_filter *const self = context;
    line_start line;
    if (size < sizeof line.bytes || !take_line(self, &line)) return -1;
    if (line.length) check_line(self, &line);
    else if (self->cases && !self->rows_left && !self->has_ended)
        fw_reject(&self->fault, self->line, 0,
                  "the input is cut short: expected another case or the final 0");
    errno = EINVAL;
    if (self->fault.line) return -1;
    memcpy(bytes, line.bytes, line.length);
    return (ptrdiff_t)line.length;
}

fw_source strict_source(strict_filter *self) {
    return (fw_source){
        .read = read_checked, .context = self, .is_terminal = self->inner.is_terminal};
}

fw_status strict_status(const strict_filter *self, fw_status status, fw_error *error) {
    if (status != FW_ERROR_READ || !self->fault.line) return status;
    *error = self->fault;
    return FW_ERROR_INPUT;
}
