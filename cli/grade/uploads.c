/* The importers are importgradeslib.php and offline/locallib.php in moodle/moodle, and
 * lib/gradebook_importer.rb in instructure/canvas-lms. */
#include "grade/uploads.h"

#include "problems/table.h"
#include "term/quote.h"

static const char *const site_names[] = {[MOODLE] = "Moodle", [CANVAS] = "Canvas"};
static const char *const file_names[] = {[MOODLE] = "moodle.csv", [CANVAS] = "canvas.csv"};

/* Moodle shows a comment as HTML. And PHP's CSV reader takes a backslash for an escape. */
static char *comment_of(const class_row *row) {
    const text note = note_for(row, NOTE_ALONE);
    text html;
    FILE *const out = text_open(&html);
    fputs("<pre>", out);
    for (const char *at = note.bytes; *at; at++) {
        switch (*at) {
        case '&': fputs("&amp;", out); break;
        case '<': fputs("&lt;", out); break;
        case '>': fputs("&gt;", out); break;
        case '"': fputs("&quot;", out); break;
        case '\\': fputs("&#92;", out); break;
        default: fputc(*at, out);
        }
    }
    fputs("</pre>", out);
    text_close(out);
    free(note.bytes);
    return html.bytes;
}

/* The newest importer turns the cell into a number, and then passes over a zero, however it was
 * spelt. Moodle keeps five decimals, so every version stores this as 0. */
#define MOODLES_ZERO "0.000001"

static void put_moodle_row(FILE *out, const class_row *row) {
    char *const name = xstrdup(row->whose->name); /* which the importer ignores */
    for (char *backslash; (backslash = strchr(name, '\\')) != NULL;) *backslash = '/';
    char *const comment = comment_of(row);
    fprintf(out, "Participant %s,", row->whose->id);
    put_csv_cell(out, name, ",");
    fprintf(out, "%s,-,", strcmp(row->mark.text, "0") == 0 ? MOODLES_ZERO : row->mark.text);
    put_csv_cell(out, comment, "\r\n");
    free(name);
    free(comment);
}

static void put_canvas_row(FILE *out, const class_row *row) {
    put_csv_cell(out, row->whose->name, ",");
    fprintf(out, "%s,,%s\r\n", row->whose->id, row->mark.text);
}

/* Canvas's anonymous ids are not its students' own, even where they happen to be digits. */
static bool has_a_sites_number(const student *whose) {
    return whose->id && !whose->id[strspn(whose->id, "0123456789")] &&
           strcmp(whose->name, "anon") != 0;
}

void uploads_add(upload_set *self, const class_row *row) {
    const student *const whose = row->whose;
    size_t site = 0;
    while (site < SITES_WITH_UPLOADS && !(whose->site && !strcmp(whose->site, site_names[site])))
        site++;
    if (site < SITES_WITH_UPLOADS) self->for_site[site].is_wanted = true;
    if (!*row->mark.text) {
        strings_add(&self->left_out, "%s (no mark)", shown(whose->label).text);
    } else if (site == SITES_WITH_UPLOADS || !has_a_sites_number(whose)) {
        strings_add(&self->left_out, "%s (no number from the site)", shown(whose->label).text);
    } else {
        text line;
        FILE *const out = text_open(&line);
        if (site == MOODLE) put_moodle_row(out, row);
        else put_canvas_row(out, row);
        text_close(out);
        strings_add(&self->for_site[site].rows, "%s", line.bytes);
        free(line.bytes);
    }
}

static bool save_upload(const upload *made, size_t site, output_folder *output,
                        const fw_problem_def *problem) {
    if (!made->is_wanted) return output_set_aside(output, file_names[site]);
    text whole;
    FILE *const out = text_open(&whole);
    if (site == MOODLE)
        fputs("Identifier,Full name,Grade,Last modified (grade),Feedback comments\r\n", out);
    else
        fprintf(out, "Student,ID,Section,%s\r\n",
                problem == &fw_revenge ? "ACM Revenge" : "The Leisurely Stroll");
    for (size_t i = 0; i < made->rows.count; i++) fputs(made->rows.item[i], out);
    text_close(out);
    const bool is_saved = output_put(output, file_names[site], &whole);
    if (is_saved)
        fprintf(stderr, "Wrote %s for %s to import, with %s.\n", file_names[site], site_names[site],
                counted(made->rows.count, "mark").text);
    free(whole.bytes);
    return is_saved;
}

bool uploads_save(const upload_set *self, output_folder *output, const fw_problem_def *problem) {
    bool is_saved = true;
    bool is_any_wanted = false;
    for (size_t site = 0; site < SITES_WITH_UPLOADS; site++) {
        is_saved &= save_upload(&self->for_site[site], site, output, problem);
        is_any_wanted |= self->for_site[site].is_wanted;
    }
    if (!self->left_out.count) return is_saved;
    if (!is_any_wanted) {
        fputs("The marks are in grades.csv. A file to import is written only for Moodle and "
              "Canvas.\n",
              stderr);
        return is_saved;
    }
    fputs("Left out of the upload, for you to look at:", stderr);
    for (size_t i = 0; i < self->left_out.count; i++)
        fprintf(stderr, "%s %s", i ? "," : "", self->left_out.item[i]);
    fputc('\n', stderr);
    return is_saved;
}

void uploads_release(upload_set *self) {
    for (size_t site = 0; site < SITES_WITH_UPLOADS; site++)
        strings_release(&self->for_site[site].rows);
    strings_release(&self->left_out);
}

void say_how_to_upload_to_moodle(void) {
    fputs("moodle.csv does not serve group assignments: a group's number is not a participant's.\n"
          "When you upload it, tick the box that allows updating records, or Moodle may skip "
          "students.\n",
          stderr);
}
