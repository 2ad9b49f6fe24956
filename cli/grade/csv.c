/* A class as a sheet, by RFC 4180. */
#include <inttypes.h>

#include "base/character.h"
#include "grade/row.h"
#include "term/quote.h"

/* A spreadsheet takes some first characters for that, even within quotes or after blanks. */
static bool starts_a_formula(const char *cell) {
    for (const char *const end = cell + strlen(cell); cell < end;) {
        const fw_character c = fw_character_at(cell, (size_t)(end - cell));
        if (strchr("=+-@\t\r", *cell)) return true;
        if (!fw_is_blank(c) && *cell != '\n') break;
        cell += c.length;
    }
    return false;
}

/* Where a spreadsheet's separator is the semicolon, that needs quotes too. */
void put_csv_cell(FILE *out, const char *content, const char *after) {
    char *const cell = xstrdup(content ? content : "");
    make_utf8(cell);
    const char *const quote = strpbrk(cell, ",;\"\t\r\n") ? "\"" : "";
    fprintf(out, "%s%s", quote, starts_a_formula(cell) ? "'" : "");
    for (const char *at = cell; *at; at++) fprintf(out, "%s%c", *at == '"' ? "\"" : "", *at);
    fprintf(out, "%s%s", quote, after);
    free(cell);
}

static void put_number(FILE *out, bool is_known, phrase number) {
    put_csv_cell(out, is_known ? number.text : "", ",");
}

void put_csv_titles(FILE *out, bool has_tests, bool has_marks) {
    fputs("student,id,late,file,verdict,mistake,line,counterexample_size,seconds,peak_mb,warnings,"
          "summary",
          out);
    fprintf(out, "%s%s\r\n", has_tests ? ",tests_passed,tests" : "", has_marks ? ",mark" : "");
}

void put_csv_row(FILE *out, const class_row *row) {
    const outcome *const result = row->shown.result;
    const explained_failure *const failed = result->failure;
    const uint32_t line = failed ? failed->diagnosis.fault.line : 0;
    char *const summary = cause_in_one_line(&row->shown);
    put_csv_cell(out, row->whose->name, ",");
    put_csv_cell(out, row->whose->id, ",");
    put_csv_cell(out, row->graded->is_late ? "true" : "false", ",");
    put_csv_cell(out, row->file, ",");
    put_csv_cell(out, verdict_name(result->verdict), ",");
    put_csv_cell(out, failed ? failed->diagnosis.mistake->kind : "", ",");
    put_number(out, line, phrase_of("%" PRIu32, line));
    put_number(out, failed, phrase_of("%" PRIu64, failed ? failed->example.size.total : 0));
    put_number(out, result->totals.runs, phrase_of("%.3f", result->totals.slowest_seconds));
    put_number(out, result->totals.runs, phrase_of("%.1f", (double)result->totals.peak_kib / 1024));
    put_csv_cell(out, warning_kinds(&result->warnings).text, ",");
    put_csv_cell(out, summary, "");
    if (row->tests) {
        fputc(',', out);
        put_number(out, !row->is_trouble, phrase_of("%" PRIu64, row->graded->tests_passed));
        fprintf(out, "%" PRIu64, row->tests);
    }
    if (row->hundredths) fprintf(out, ",%s", row->mark.text);
    fputs("\r\n", out);
    free(summary);
}
