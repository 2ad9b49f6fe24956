/* ACM Revenge in O(N), with no recursion.
 *
 * Let d(v) be the number of hunters who enter room v before the first one who goes on from it to
 * treasure. For a treasure room it is 0. In any other room the traps kill first, and the survivors
 * then alternate: free corridor, blocked corridor, free corridor... So
 *
 *     d(v) = traps(v) + min(2 * d(free child), 2 * d(blocked child) + 1).
 *
 * Rooms come in any order, so a room is worked out as soon as both of its children are. */
#include <inttypes.h>
#include <stdio.h>

enum { MAX_ROOMS = 20000 };

static int32_t parent[MAX_ROOMS + 1], is_free[MAX_ROOMS + 1], traps[MAX_ROOMS + 1];
static int32_t exits[MAX_ROOMS + 1], children_done[MAX_ROOMS + 1];
static int64_t survivors_lost[MAX_ROOMS + 1]; /* the min(...) above, over the children done */

static int64_t solve(int32_t rooms) {
    int64_t answer = 0;
    for (int32_t treasure = 1; treasure <= rooms; treasure++) {
        if (exits[treasure] != 0) continue;
        /* Climb from each treasure room until a room still waits for its other child. */
        int32_t room = treasure;
        int64_t d = 0;
        while (parent[room] != 0) {
            const int32_t above = parent[room];
            const int64_t lost = is_free[room] ? 2 * d : 2 * d + 1;
            if (children_done[above] == 0 || lost < survivors_lost[above])
                survivors_lost[above] = lost;
            if (++children_done[above] < 2) break;
            room = above;
            d = traps[room] + survivors_lost[room];
        }
        if (parent[room] == 0) answer = d;
    }
    return answer;
}

int main(void) {
    int32_t rooms;
    while (scanf("%" SCNd32, &rooms) == 1 && rooms != 0) {
        for (int32_t i = 0; i <= rooms; i++) exits[i] = children_done[i] = 0;
        for (int32_t i = 1; i <= rooms; i++) {
            if (scanf("%" SCNd32 "%" SCNd32 "%" SCNd32, &parent[i], &is_free[i], &traps[i]) != 3)
                return 1;
            exits[parent[i]]++;
        }
        printf("%" PRId64 "\n", solve(rooms));
    }
    return 0;
}
