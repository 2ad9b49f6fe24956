/* Wrong: it caps a level's weight below the largest answer, so a deep trap can seem cheap. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MOST_ROOMS = 20000, CAP = 750000000 };

static int32_t child[MOST_ROOMS + 1][2], traps[MOST_ROOMS + 1];
static int64_t best;

static void search(int32_t room, int64_t deaths, int64_t weight) {
    if (deaths >= best) return;
    if (!child[room][0]) {
        best = deaths;
        return;
    }
    const int64_t next = 2 * weight < CAP ? 2 * weight : CAP;
    search(child[room][1], deaths + weight * traps[room], next);
    search(child[room][0], deaths + weight * (traps[room] + 1), next);
}

int main(void) {
    for (int32_t rooms; scanf("%d", &rooms) == 1 && rooms;) {
        memset(child, 0, sizeof child);
        for (int32_t room = 1, parent, is_free; room <= rooms; room++) {
            if (scanf("%d %d %d", &parent, &is_free, &traps[room]) != 3) return 1;
            child[parent][is_free] = room;
        }
        best = INT64_MAX;
        search(child[0][1], 0, 1);
        printf("%" PRId64 "\n", best);
    }
    return 0;
}
