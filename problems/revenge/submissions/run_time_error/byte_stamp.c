/* Wrong: in place of clearing, it stamps each fork with its case's number, which is a byte. */
#include <inttypes.h>
#include <stdio.h>

enum { MOST_ROOMS = 20000 };

static int32_t child[MOST_ROOMS + 1][2], traps[MOST_ROOMS + 1];
static uint8_t stamp[MOST_ROOMS + 1], this_case;

static int64_t deaths(int32_t room) {
    if (stamp[room] != this_case) return 0;
    const int64_t by_free = 2 * deaths(child[room][1]), by_blocked = 2 * deaths(child[room][0]) + 1;
    return traps[room] + (by_free < by_blocked ? by_free : by_blocked);
}

int main(void) {
    for (int32_t rooms; scanf("%d", &rooms) == 1 && rooms;) {
        this_case++;
        for (int32_t room = 1, parent, is_free; room <= rooms; room++) {
            if (scanf("%d %d %d", &parent, &is_free, &traps[room]) != 3) return 1;
            child[parent][is_free] = room;
            stamp[parent] = this_case;
        }
        printf("%" PRId64 "\n", deaths(child[0][1]));
    }
    return 0;
}
