/* The note for one student, who doesn't have forkwalk. */
#include <unistd.h>

#include "fix/words.h"
#include "grade/row.h"
#include "stress/report/excerpt.h"
#include "term/quote.h"

/* Whether the word is a path of the coach's machine, and not one that the student has written. */
static bool is_machines_path(const char *word, const source_file *source) {
    return strchr(word + 1, '/') && !starts_with(span_of(word), "/dev/") && !access(word, F_OK) &&
           !(source && source_mentions(source, word));
}

/* Compilers, runtimes and programs name files where they are installed. Of each only the end is
 * kept. A new text. */
static text without_machines_paths(const char *said, const source_file *source) {
    text shortened;
    FILE *const out = text_open(&shortened);
    for (const char *at = said; *at;) {
        const bool starts_path = *at == '/' && (at == said || strchr(" \t\n\"'`(=[<", at[-1]));
        char *const word = xstrndup(at, starts_path ? strcspn(at, " \t\n\"':)]>,") : 1);
        fputs(starts_path && is_machines_path(word, source) ? base_name(word) : word, out);
        at += strlen(word);
        free(word);
    }
    text_close(out);
    return shortened;
}

static void put_files(FILE *out, const student *whose, const named_file *judged) {
    const char *before = "\nOther programs, of which none does better:";
    fprintf(out, "File: %s", shown(judged->name).text);
    for (size_t i = 0; i < whose->program_count; i++) {
        if (whose->programs[i] == judged) continue;
        fprintf(out, "%s %s", before, shown(whose->programs[i]->name).text);
        before = ",";
    }
    if (whose->programs_left_out)
        fprintf(out, "\nNot judged, since the limit is %d: %s", MOST_PROGRAMS,
                counted(whose->programs_left_out, "more source").text);
    fputc('\n', out);
}

static void put_heading(FILE *out, const class_row *row) {
    fprintf(out, NOTE_HEADING "%s\n", shown(row->whose->name).text);
    fprintf(out, "Problem: %s\n", row->shown.problem->name);
    if (row->graded->program) put_files(out, row->whose, row->graded->program);
    fprintf(out, "Verdict: %s\n", verdict_name(row->shown.result->verdict));
    if (row->tests && !row->is_trouble)
        fprintf(out, "Tests passed: %s of %s\n", counted(row->graded->tests_passed, NULL).text,
                counted(row->tests, NULL).text);
    if (*row->mark.text) fprintf(out, "Mark: %s\n", row->mark.text);
    fputc('\n', out);
}

static void put_result(FILE *out, const class_row *row, audience who) {
    const outcome *const result = row->shown.result;
    if (result->failure && row->tests)
        fputs("The tests are not shown. What follows was found on inputs made for this note.\n",
              out);
    if (result->failure) put_failure_for_student(out, &row->shown, who);
    else if (result->verdict != VERDICT_PASSED)
        put_new_lines(out, "", message_in_words(&row->shown, who));
    else if (row->tests) fputs("It passes every test.\n", out);
    else
        fprintf(out, "No failure was found in %s.\n",
                counted(result->passes.cases, "test case").text);
}

static void put_fix(FILE *out, const class_row *row) {
    char *const words = repair_in_words(row->fix, &row->shown, A_STUDENT_TO_FIX);
    if (!words) return;
    fputs(is_fixed(row->fix) ? "\nA fix, which is also in the file fix.patch:\n\n" : "\n", out);
    put_lines(out, "", words);
    free(words);
}

text note_for(const class_row *row) {
    const outcome *const result = row->shown.result;
    text whole;
    FILE *const out = text_open(&whole);
    put_heading(out, row);
    put_result(out, row, row->fix ? A_STUDENT_TO_FIX : A_STUDENT);
    if (row->fix) put_fix(out, row);
    for (size_t i = 0; i < result->warnings.count; i++) {
        const warning *const given = &result->warnings.item[i];
        char *const words = warning_in_words(&row->shown, given);
        fprintf(out, "\nWarning (%s): %s\n", kind_of_warning(given->cause),
                shown_lines(words).text);
        free(words);
    }
    text_close(out);
    const text note = without_machines_paths(whole.bytes, result->source);
    free(whole.bytes);
    return note;
}
