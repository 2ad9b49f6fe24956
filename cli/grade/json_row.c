/* A student's row as one JSON object: that of stress, and who it is about. */
#include <inttypes.h>

#include "grade/row.h"
#include "term/quote.h"

void put_json_row(const report *about, const class_row *row) {
    FILE *const out = about->out;
    const student *const whose = row->whose;
    fprintf(out, "{\"problem\":\"%s\",\"student\":", about->inputs->problem->name);
    put_json_string(out, whose->name);
    fputs(",\"id\":", out);
    put_json_string(out, whose->id);
    fprintf(out, ",\"late\":%s", whose->is_late ? "true" : "false");
    put_json_outcome(out, about->inputs, row->result, THE_AUTHOR);
    const phrase passed = phrase_of("%" PRIu64, row->result->tests_passed);
    if (row->tests)
        fprintf(out, ",\"tests_passed\":%s,\"tests\":%" PRIu64,
                row->is_trouble ? "null" : passed.text, row->tests);
    if (row->fix) put_json_patch(out, row->source ? row->source->name : "", &row->fix->patch);
    fputs("}\n", out);
}
