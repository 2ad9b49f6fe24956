#include "read/prose.h"

#include <inttypes.h>

enum { SMALLEST_CASE = 1 + FW_FIELDS }; /* numbers */

bool fw_skip_title(fw_scanner *scanner, fw_token *token, fw_error *warning, fw_error *doubt) {
    fw_text_line first = {0}, line = {0}, suspect = {.has_letters = true};
    uint64_t skipped = 0;
    while (line.numbers < SMALLEST_CASE && fw_scan_text_line(scanner, token, &line)) {
        if (!skipped++) first = line;
        /* Of lines such as "> 10" and "> 1 2 3", the first is where the data starts. */
        if (line.numbers && (line.has_letters || suspect.has_letters)) suspect = line;
    }
    if (skipped)
        fw_reject(warning, first.start.line, 0,
                  "skipped %" PRIu64 " line%s of text above the first number, from %s", skipped,
                  skipped == 1 ? "" : "s", fw_quote(&first.start).text);
    if (suspect.numbers)
        fw_reject(doubt, suspect.start.line, 0,
                  "this line looks like a title, but also like data: %s%s; leave only its numbers",
                  fw_name_foreign_bytes(&suspect.start), fw_quote(&suspect.start).text);
    return !suspect.numbers || line.numbers < SMALLEST_CASE;
}

bool fw_ignore_rest(fw_scanner *scanner, const fw_token *word, fw_error *warning) {
    fw_token line;
    if (!fw_scan_peek_text(scanner, word, &line)) return false;
    fw_reject(warning, line.line, 0, "ignored the text after the end of the input, from %s",
              fw_quote(&line).text);
    return true;
}
