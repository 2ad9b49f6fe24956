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

static void put_parts(FILE *out, const class_row *row) {
    const part_results *const parts = &row->graded->parts;
    const bool counts = parts->of[SMALL_PART] != PART_FAILED;
    for (mark_part part = 0; part < MARK_PARTS; part++) {
        if (parts->of[part] == PART_LEFT_OUT) continue;
        const bool is_passed = parts->of[part] == PART_PASSED;
        const phrase worth =
            points_for(share_of_part(parts, part, row->shown.problem), row->hundredths);
        fprintf(out, "  %s  %4s of %-4s  %s: %s\n", is_passed ? "passed" : "failed",
                is_passed && counts ? worth.text : "0", worth.text, name_of_part(part),
                terms_of_part(part, row->shown.problem)->in_words);
    }
    if (!counts) fputs("No part counts until the first is passed.\n", out);
}

static void put_mark(FILE *out, const class_row *row) {
    if (*row->mark.text)
        fprintf(out, "%s of %s\n", row->mark.text,
                points_for((share){.earned = 1, .possible = 1}, row->hundredths).text);
    else fputs("No mark yet: your teacher will have to look at this.\n", out);
    put_parts(out, row);
    if (row->graded->is_late)
        fputs("It was handed in late. Nothing has been taken off for that here.\n", out);
    else if (row->whose->is_timed) fputs("It was handed in on time.\n", out);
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
    fputc('\n', out);
}

static void put_result(FILE *out, const class_row *row, audience who, note_form form) {
    const outcome *const result = row->shown.result;
    if (result->failure && row->tests)
        fputs("The tests are not shown. What follows was found on inputs made for this note.\n",
              out);
    if (result->failure) put_failure_for_student(out, &row->shown, who, form == NOTE_BESIDE_FILES);
    else if (result->verdict != VERDICT_PASSED)
        put_new_lines(out, "", message_in_words(&row->shown, who));
    else if (row->tests) fputs("It passes every test.\n", out);
    else
        fprintf(out, "No failure was found in %s.\n",
                counted(result->passes.cases, "test case").text);
}

static void put_fix(FILE *out, const class_row *row, note_form form) {
    char *const words = repair_in_words(row->fix, &row->shown, A_STUDENT_TO_FIX);
    if (!words) return;
    fputc('\n', out);
    if (is_fixed(row->fix))
        fprintf(out, "A fix%s:\n\n",
                form == NOTE_BESIDE_FILES ? ", which is also in the file fix.patch" : "");
    put_lines(out, "", words);
    free(words);
}

text note_for(const class_row *row, note_form form) {
    const outcome *const result = row->shown.result;
    text whole;
    FILE *const out = text_open(&whole);
    if (row->hundredths) put_mark(out, row);
    put_heading(out, row);
    put_result(out, row, row->fix ? A_STUDENT_TO_FIX : A_STUDENT, form);
    if (row->fix) put_fix(out, row, form);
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
