/* The note for one student, who doesn't have forkwalk. */
#include <unistd.h>

#include "grade/row.h"
#include "stress/report/excerpt.h"
#include "term/quote.h"

/* Compilers and crashes name files of the coach's machine. Of each such path only the end is kept.
 */
static void put_without_paths(FILE *out, const char *note) {
    for (const char *at = note; *at;) {
        const bool starts_path = *at == '/' && (at == note || strchr(" \t\n\"'`(=[<", at[-1]));
        char *const word = xstrndup(at, starts_path ? strcspn(at, " \t\n\"':)]>,") : 1);
        const bool is_ours = starts_path && strchr(word + 1, '/') &&
                             !starts_with(span_of(word), "/dev/") && !access(word, F_OK);
        fputs(is_ours ? base_name(word) : word, out);
        at += strlen(word);
        free(word);
    }
}

static void put_files(FILE *out, const class_row *row) {
    const student *const whose = row->whose;
    const char *before = "\nOther programs, of which none does better:";
    fprintf(out, "File: %s", shown(row->source->name).text);
    for (size_t i = 0; i < whose->program_count; i++) {
        if (whose->programs[i] == row->source) continue;
        fprintf(out, "%s %s", before, shown(whose->programs[i]->name).text);
        before = ",";
    }
    if (whose->programs_left_out)
        fprintf(out, "\nNot judged, since the limit is %d: %s", MOST_PROGRAMS,
                counted(whose->programs_left_out, "more source").text);
    fputc('\n', out);
}

static void put_body(const report *self, const class_row *row) {
    const outcome *const result = row->result;
    FILE *const out = self->out;
    const student *const whose = row->whose;
    fprintf(out, NOTE_HEADING "%s\n", shown(whose->name).text);
    fprintf(out, "Problem: %s\n", self->inputs->problem->name);
    if (row->source) put_files(out, row);
    fprintf(out, "Verdict: %s\n", verdict_name(result->verdict));
    if (row->tests && !row->is_trouble)
        fprintf(out, "Tests passed: %s of %s\n", counted(result->tests_passed, NULL).text,
                counted(row->tests, NULL).text);
    fputc('\n', out);
    if (row->tests && result->has_failure)
        fputs("The tests are not shown. What follows was found on inputs made for this note.\n",
              out);
    if (result->has_failure) put_failure_for_student(self, result);
    else if (result->message) put_lines(out, "", result->message);
    else if (row->tests) fputs("It passes every test.\n", out);
    else
        fprintf(out, "No failure was found in %s.\n",
                counted(result->passes.cases, "test case").text);
    if (row->fix && row->fix->is_fixed) {
        fputs("\nA fix, which is also in the file fix.patch:\n\n", out);
        put_lines(out, "", row->fix->words);
    } else if (row->fix && row->fix->counts.tried && !row->fix->had_trouble) {
        fputs("\nNo small change was found that mends it.\n", out);
    } else if (row->fix && row->fix->words && !row->fix->had_trouble) {
        fputc('\n', out);
        put_lines(out, "", row->fix->words);
    }
    for (size_t i = 0; i < result->warning_count; i++)
        fprintf(out, "\nWarning (%s): %s\n", warning_name(result->warnings[i].kind),
                shown(result->warnings[i].text).text);
}

text note_for(const report *about, const class_row *row) {
    text body, note;
    report written = *about;
    written.options.who = row->fix ? A_STUDENT_TO_FIX : A_STUDENT;
    written.out = text_open(&body);
    put_body(&written, row);
    text_close(written.out);
    FILE *const out = text_open(&note);
    put_without_paths(out, body.bytes);
    text_close(out);
    free(body.bytes);
    return note;
}
