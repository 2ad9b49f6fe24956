#include "explain/trace.h"

#include <inttypes.h>

#include "term/memory.h"
#include "term/phrase.h"

/* Unless the trace is full, only the two ends of a longer list are shown. */
enum { MOST_HUNTERS = 100, MOST_ROOMS = 10 };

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

static void put_hunter(const subject *s, uint64_t hunter, uint32_t *route, FILE *out) {
    const size_t length = follow_hunter(s, hunter, route);
    fprintf(out, "Hunter %" PRIu64 ": ", hunter);
    for (size_t i = 0; i < length; i++) {
        if (i == MOST_ROOMS / 2 && length > MOST_ROOMS + 1 && !s->options.is_full) {
            fprintf(out, "-(%s more)", counted(length - MOST_ROOMS, NULL).text);
            i = length - MOST_ROOMS / 2;
        }
        fprintf(out, "%s%" PRIu32, i ? "-" : "", route[i]);
    }
    fprintf(out, ", %s in room %" PRIu32 "\n", hunter > s->answer ? "finds treasure" : "dies",
            route[length - 1]);
}

void write_trace(const subject *s, FILE *out) {
    const uint64_t last = fw_explanation_hunter(s->explanation);
    uint32_t *const route = xcalloc(s->nodes, sizeof *route);
    for (uint64_t hunter = 1; hunter <= last && !ferror(out); hunter++) {
        if (hunter == MOST_HUNTERS / 2 + 1 && last > MOST_HUNTERS && !s->options.is_full) {
            fprintf(out, "... %s; --full shows them all\n",
                    counted(last - MOST_HUNTERS, "more hunter").text);
            hunter += last - MOST_HUNTERS;
        }
        put_hunter(s, hunter, route, out);
    }
    free(route);
}
