/* A result in one line, for the sheet and the summary. */
#include "grade/row.h"
#include "term/quote.h"

/* The first few lines as one, to fit a row, and as many more as it takes to end the sentence. A
 * compiler may name the error only after those. */
char *cause_in_one_line(const report_row *row) {
    enum { MOST_LINES = 3 };
    const outcome *const result = row->result;
    char *words =
        result->failure ? mistake_in_words(row, THE_AUTHOR) : message_in_words(row, THE_AUTHOR);
    if (!words && result->warnings.count) words = warning_in_words(row, result->warnings.item);
    if (!words) return xstrdup("");
    text joined;
    FILE *const out = text_open(&joined);
    span rest = span_of(words);
    span line;
    bool lacks_error = result->verdict == VERDICT_COMPILE_ERROR;
    bool is_mid_sentence = false;
    for (size_t i = 0; take_line(&rest, &line); i++) {
        const bool names_error = find_in(line, "rror:") || find_in(line, "rror[");
        if (i < MOST_LINES || is_mid_sentence || (lacks_error && names_error)) {
            fprintf(out, "%s%s", i ? " " : "", shown(phrase_from(trimmed(line)).text).text);
            is_mid_sentence = result->failure && line.length && !strchr(".?);", end_of(line)[-1]);
        }
        lacks_error &= !names_error;
    }
    for (size_t i = 0; i < result->warnings.count; i++)
        if (result->warnings.item[i].cause == NOT_OPENED)
            fprintf(out, " Not opened: %s.", result->warnings.item[i].path);
    text_close(out);
    free(words);
    return joined.bytes;
}
