#include "read/edges.h"

#include <inttypes.h>

enum { SMALLEST_CASE = 1 + FW_FIELDS }; /* numbers */

bool fw_skip_title(fw_reader *reader) {
    fw_text_line first = {0}, line = {0}, suspect = {.has_letters = true};
    uint64_t skipped = 0;
    while (line.numbers < SMALLEST_CASE &&
           fw_scan_text_line(&reader->scanner, &reader->token, &line)) {
        if (!skipped++) first = line;
        /* Of lines such as "> 10" and "> 1 2 3", the first is where the data starts. */
        if (line.numbers && (line.has_letters || suspect.has_letters)) suspect = line;
    }
    if (skipped)
        fw_reject(&reader->warning[reader->warnings++], first.start.line, 0,
                  "skipped %" PRIu64 " line%s of text above the first number, from %s", skipped,
                  skipped == 1 ? "" : "s", fw_quote(&first.start).text);
    if (suspect.numbers)
        fw_reject(&reader->doubt, suspect.start.line, 0,
                  "this line looks like a title, but also like data: %s%s; leave only its numbers",
                  fw_name_foreign_bytes(&suspect.start), fw_quote(&suspect.start).text);
    return !suspect.numbers || line.numbers < SMALLEST_CASE;
}

/* Whether the token starts a line of text. If so, the next warning is made ready. */
static bool meets_text(fw_reader *reader, const char *opening) {
    fw_token line;
    if (reader->layout.current.count || reader->scanner.cursor.decoder.ends_mid_character ||
        !fw_scan_peek_text(&reader->scanner, &reader->token, &line))
        return false;
    fw_reject(&reader->warning[reader->warnings], line.line, 0,
              "%signored the text after the end of the input, from %s", opening,
              fw_quote(&line).text);
    return true;
}

static bool text_leads_to_numbers(fw_scanner *scanner, fw_token word) {
    fw_text_line line = {0};
    while (!line.numbers && fw_scan_text_line(scanner, &word, &line)) continue;
    return line.numbers || word.kind != FW_TOKEN_END;
}

/* The text has spoilt a size if it holds a case, or if a row comes straight after it. */
static bool text_stands_for_size(fw_scanner *scanner, fw_token word) {
    fw_text_line line = {0};
    if (!fw_scan_text_line(scanner, &word, &line) || line.numbers >= SMALLEST_CASE) return true;
    size_t count = 1;
    for (; word.kind == FW_TOKEN_NUMBER && !word.ends_line; count++) fw_scan_token(scanner, &word);
    return word.kind == FW_TOKEN_NUMBER && count >= FW_FIELDS;
}

fw_status fw_read_end(fw_reader *reader, bool is_lone) {
    if (reader->scanner.cursor.decoder.source.is_terminal && !reader->layout.current.count)
        return FW_END;
    fw_scan_token(&reader->scanner, &reader->token);
    if (reader->token.kind == FW_TOKEN_END) return FW_END;
    if (meets_text(reader, "")) {
        if (is_lone && text_leads_to_numbers(&reader->scanner, reader->token))
            return fw_reject(&reader->error, reader->last_line, 0,
                             "this lone number would be the whole input, but text and more numbers "
                             "follow; remove it, or them");
        reader->warnings++;
        return FW_END;
    }
    /* Only the last line can be to blame: what follows the end has no layout to keep to. */
    if (reader->token.kind == FW_TOKEN_NUMBER && reader->layout.current.count)
        fw_layout_count(&reader->layout, &reader->token, 0);
    return fw_reject_token(reader, "the end of the input after the %s",
                           reader->problem->has_cases ? "final 0" : "last choice-node");
}

fw_status fw_end_without_zero(fw_reader *reader) {
    const fw_cursor *const cursor = &reader->scanner.cursor;
    if (cursor->decoder.read_error || cursor->has_stopped) return FW_ERROR_READ;
    /* After a short line, a lone 0 was the final 0, and has been taken for the missing number. */
    const fw_line *const odd = &reader->layout.odd;
    if (fw_layout_slipped(&reader->layout) && odd->count < odd->expected) return FW_OK;
    if (reader->token.kind == FW_TOKEN_END)
        fw_reject(&reader->warning[reader->warnings], reader->last_line, 0,
                  "the final 0 is missing; if the input was cut short here, cases may be lost");
    else if (cursor->decoder.source.is_terminal ||
             !meets_text(reader, "the final 0 is missing; ") ||
             text_stands_for_size(&reader->scanner, reader->token))
        return FW_OK;
    reader->warnings++;
    return FW_END;
}

fw_status fw_reject_dots(fw_reader *reader) {
    return fw_reject(&reader->error, reader->token.line, reader->token.column,
                     "the input goes on with dots, so its last number may be cut short; add the "
                     "final 0");
}

fw_status fw_check_last_number(fw_reader *reader) {
    const fw_token *const last = &reader->token;
    if (reader->layout.current.count && fw_scan_sees_three_zeros(&reader->scanner))
        return fw_reject(
            &reader->error, last->line, last->column,
            "000 follows this number: write it without a space, or end with a single 0");
    if (last->ends_text && last->value)
        return fw_reject(
            &reader->error, last->line, last->column,
            "the input ends within this number, so it may be cut short; add the final 0");
    /* On a terminal, looking further would hold the answer back until the next line is typed. */
    const fw_cursor *const cursor = &reader->scanner.cursor;
    if (cursor->decoder.source.is_terminal) return FW_OK;
    reader->looked_past_case = !cursor->decoder.read_error && !cursor->has_stopped;
    return fw_scan_sees_dots(&reader->scanner, &reader->token) ? fw_reject_dots(reader) : FW_OK;
}
