/* Wrong: 500 choice-nodes can be on the stack at once. */
#include <assert.h>
#include <stdint.h>
#include <stdio.h>

enum { MOST_NODES = 1000, STACK = 450 };

static int32_t child[MOST_NODES][2], paths[MOST_NODES], stack[STACK];

int main(void) {
    int32_t pastures, longest = 0;
    if (scanf("%d", &pastures) != 1) return 1;
    for (int32_t line = 1, node; line < pastures; line++)
        if (scanf("%d", &node) != 1 || scanf("%d %d", &child[node][0], &child[node][1]) != 2)
            return 1;
    stack[0] = paths[1] = 1;
    for (int32_t waiting = 1; waiting;) {
        const int32_t node = stack[--waiting];
        if (paths[node] > longest) longest = paths[node];
        for (int32_t side = 0; side < 2; side++) {
            if (!child[node][side]) continue;
            paths[child[node][side]] = paths[node] + 1;
            assert(waiting < STACK);
            stack[waiting++] = child[node][side];
        }
    }
    printf("%d\n", longest);
    return 0;
}
