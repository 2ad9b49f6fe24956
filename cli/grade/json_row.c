/* A student's row as one JSON object: that of stress, and who it is about. */
#include <inttypes.h>

#include "grade/row.h"
#include "term/quote.h"

void put_json_row(FILE *out, const plan *inputs, const class_row *row) {
    const graded_student *const graded = row->graded;
    fprintf(out, "{\"problem\":\"%s\",\"student\":", inputs->problem->name);
    put_json_string(out, row->whose->name);
    fputs(",\"id\":", out);
    put_json_string(out, row->whose->id);
    fprintf(out, ",\"late\":%s", graded->is_late ? "true" : "false");
    put_json_outcome(out, inputs, &row->shown, THE_AUTHOR);
    const phrase passed = phrase_of("%" PRIu64, graded->tests_passed);
    if (row->tests)
        fprintf(out, ",\"tests_passed\":%s,\"tests\":%" PRIu64,
                row->is_trouble ? "null" : passed.text, row->tests);
    if (row->fix)
        put_json_patch(out, graded->program ? graded->program->name : "", &row->fix->patch);
    if (row->has_marks) fprintf(out, ",\"mark\":%s", *row->mark.text ? row->mark.text : "null");
    fputs("}\n", out);
}
