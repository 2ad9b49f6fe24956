#include "explain/trace.h"

#include <inttypes.h>

#include "term/memory.h"
#include "term/phrase.h"

enum { MOST_ROOMS = 10 }; /* of a longer route only the two ends are shown, unless all is */

/* Fills `route` and returns its length. `place` is the hunter's place among those who enter the
 * room, so no earlier hunter has to be followed. */
static size_t follow_hunter(const subject *s, uint64_t hunter, uint32_t *route) {
    size_t length = 0;
    uint64_t place = hunter;
    for (uint32_t room = fw_tree_root(s->tree);;) {
        route[length++] = room;
        if (is_leaf(s, room) || place <= fw_tree_traps(s->tree, room)) return length;
        const uint64_t survivor = place - fw_tree_traps(s->tree, room);
        room = child_of(s, room, (survivor - 1) % 2);
        place = (survivor + 1) / 2;
    }
}

static void put_route(const subject *s, const uint32_t *route, size_t length, FILE *out) {
    for (size_t i = 0; i < length; i++) {
        if (i == MOST_ROOMS / 2 && length > MOST_ROOMS + 1 && !s->options.is_full) {
            fprintf(out, "-(%s more)", counted(length - MOST_ROOMS, NULL).text);
            i = length - MOST_ROOMS / 2;
        }
        fprintf(out, "%s%s", i ? "-" : "",
                route[i] ? phrase_of("%" PRIu32, route[i]).text : "pasture");
    }
}

void write_trace(const subject *s, uint64_t most_hunters, FILE *out) {
    if (!s->problem->has_traps) {
        fputs("Bessie can walk ", out);
        put_route(s, s->route, s->route_length, out);
        fprintf(out, ", which takes %s; no walk is longer\n", counted(s->answer, "path").text);
        return;
    }
    const uint64_t last = fw_explanation_hunter(s->explanation);
    uint32_t *const route = xcalloc(s->nodes, sizeof *route);
    for (uint64_t hunter = 1; hunter <= last && !ferror(out); hunter++) {
        if (hunter == most_hunters / 2 + 1 && last > most_hunters && !s->options.is_full) {
            fprintf(out, "... %s%s\n", counted(last - most_hunters, "more hunter").text,
                    s->options.is_traced ? "; --full shows them all" : "");
            hunter += last - most_hunters;
        }
        const size_t length = follow_hunter(s, hunter, route);
        fprintf(out, "Hunter %" PRIu64 ": ", hunter);
        put_route(s, route, length, out);
        fprintf(out, ", %s in room %" PRIu32 "\n", hunter > s->answer ? "finds treasure" : "dies",
                route[length - 1]);
    }
    free(route);
}
