/* A student's row as one JSON object: that of stress, and who it is about. */
#include <inttypes.h>

#include "grade/row.h"
#include "term/quote.h"

static void put_parts(FILE *out, const part_results *parts) {
    const char *before = ",\"parts\":{";
    for (mark_part part = 0; part < MARK_PARTS; part++) {
        if (parts->of[part] == PART_LEFT_OUT) continue;
        fprintf(out, "%s\"%s\":%s", before, name_of_part(part),
                parts->of[part] == PART_PASSED ? "true" : "false");
        before = ",";
    }
    fputc('}', out);
}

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
    if (has_any_part(&graded->parts)) put_parts(out, &graded->parts);
    if (row->hundredths) fprintf(out, ",\"mark\":%s", *row->mark.text ? row->mark.text : "null");
    fputs("}\n", out);
}
