/* Wrong: its queue is a ring that overwrites in silence, and 500 choice-nodes can wait at once. */
#include <stdint.h>
#include <stdio.h>

enum { MOST_NODES = 1000, RING = 450 };

static int32_t child[MOST_NODES][2], paths[MOST_NODES], ring[RING];

int main(void) {
    int32_t pastures, longest = 0;
    if (scanf("%d", &pastures) != 1) return 1;
    for (int32_t line = 1, node; line < pastures; line++)
        if (scanf("%d", &node) != 1 || scanf("%d %d", &child[node][0], &child[node][1]) != 2)
            return 1;
    ring[0] = paths[1] = 1;
    for (int32_t head = 0, tail = 1; head < tail; head++) {
        const int32_t node = ring[head % RING];
        if (paths[node] > longest) longest = paths[node];
        for (int32_t side = 0; side < 2; side++) {
            if (!child[node][side]) continue;
            paths[child[node][side]] = paths[node] + 1;
            ring[tail++ % RING] = child[node][side];
        }
    }
    printf("%d\n", longest);
    return 0;
}
