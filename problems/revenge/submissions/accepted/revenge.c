/* ACM Revenge in O(N). The recursion goes up to 10,000 calls deep, which takes under 1 MB of stack;
 * revenge_no_recursion.c needs none. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MAX_ROOMS = 20000, BLOCKED = 0, FREE = 1 };

static int32_t behind[MAX_ROOMS + 1][2], traps[MAX_ROOMS + 1]; /* room 0 is the outside */

/* The hunters who enter the room before the first one who goes on from it to treasure. Its traps
 * kill first. The survivors then take turns: free corridor, blocked corridor, free corridor... */
static int64_t d(int32_t room) {
    if (!behind[room][FREE]) return 0; /* a treasure room */
    const int64_t by_free = 2 * d(behind[room][FREE]);
    const int64_t by_blocked = 2 * d(behind[room][BLOCKED]) + 1;
    return traps[room] + (by_free < by_blocked ? by_free : by_blocked);
}

int main(void) {
    int32_t rooms, parent, corridor;
    while (scanf("%" SCNd32, &rooms) == 1 && rooms != 0) {
        memset(behind, 0, (size_t)(rooms + 1) * sizeof *behind);
        for (int32_t room = 1; room <= rooms; room++) {
            if (scanf("%" SCNd32 "%" SCNd32 "%" SCNd32, &parent, &corridor, &traps[room]) != 3)
                return 1;
            behind[parent][corridor] = room;
        }
        printf("%" PRId64 "\n", d(behind[0][FREE]));
    }
    return 0;
}
