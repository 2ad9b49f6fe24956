/* One JSON object a case, on one line and never folded. */
#include <inttypes.h>

#include "explain/format.h"

static void put_route(const subject *s, FILE *out) {
    fputs("\"route\":[", out);
    for (size_t i = 0; i < s->route_length; i++)
        fprintf(out, "%s%" PRIu32, i ? "," : "", s->route[i]);
    fputc(']', out);
}

static void put_rooms(const subject *s, FILE *out) {
    fprintf(out, "\"hunter\":%" PRIu64 ",", fw_explanation_hunter(s->explanation));
    put_route(s, out);
    fputs(",\"rooms\":[", out);
    uint32_t *const parent = xcalloc(s->nodes + 1, sizeof *parent);
    for (uint32_t v = 1; v <= s->nodes; v++)
        parent[child_of(s, v, 0)] = parent[child_of(s, v, 1)] = v;
    for (uint32_t v = 1; v <= s->nodes; v++) {
        const fw_room *const room = fw_explanation_room(s->explanation, v);
        fprintf(out,
                "%s{\"room\":%" PRIu32 ",\"arrivals\":%" PRIu64 ",\"deaths\":%" PRIu32
                ",\"traps_left\":%" PRIu32 ",\"free\":",
                v > 1 ? "," : "", v, room->arrivals, room->deaths, room->traps_left);
        if (room->free_room) fprintf(out, "%" PRIu32, room->free_room);
        else fputs("null", out);
        fprintf(out, ",\"parent\":%" PRIu32 ",\"subtree_answer\":%" PRIu64 "}", parent[v],
                own_answer(s, v));
    }
    free(parent);
}

static void put_choices(const subject *s, FILE *out) {
    put_route(s, out);
    fprintf(out, ",\"farthest_pastures\":%" PRIu32 ",\"nodes\":[",
            fw_explanation_farthest_pastures(s->explanation));
    for (uint32_t v = 1; v <= s->nodes; v++)
        fprintf(out,
                "%s{\"node\":%" PRIu32 ",\"d1\":%" PRIu32 ",\"d2\":%" PRIu32
                ",\"subtree_answer\":%" PRIu64 "}",
                v > 1 ? "," : "", v, child_of(s, v, 0), child_of(s, v, 1), own_answer(s, v));
}

static exit_status write_json(explain_job *job, const subject *s) {
    fprintf(job->out, "{\"problem\":\"%s\",\"case\":%" PRIu64 ",\"answer\":%" PRIu64 ",",
            s->problem->name, s->number, s->answer);
    if (s->problem == &fw_revenge) put_rooms(s, job->out);
    else put_choices(s, job->out);
    fputs("]}\n", job->out);
    return STATUS_DONE;
}

const explain_format json_format = {.name = "json", .write_case = write_json};
