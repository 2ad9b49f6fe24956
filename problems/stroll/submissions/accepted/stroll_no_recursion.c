/* The Leisurely Stroll in O(P), with no recursion.
 *
 * Bessie leaves each choice-node on her route by one path, so the answer is the largest number of
 * choice-nodes on a route. Lines come in any order: store them all, then search from the barn. */
#include <inttypes.h>
#include <stdio.h>

enum { MAX_PASTURES = 1000 };

static int32_t destination[MAX_PASTURES][2];
static int32_t paths[MAX_PASTURES]; /* walked on leaving this node */
static int32_t stack[MAX_PASTURES];

int main(void) {
    int32_t pastures;
    if (scanf("%" SCNd32, &pastures) != 1) return 1;
    for (int32_t line = 1; line < pastures; line++) {
        int32_t node, d1, d2;
        if (scanf("%" SCNd32 "%" SCNd32 "%" SCNd32, &node, &d1, &d2) != 3) return 1;
        destination[node][0] = d1;
        destination[node][1] = d2;
    }

    int32_t longest = 0, waiting = 0;
    if (pastures > 1) stack[waiting++] = 1; /* with one pasture there is no choice-node */
    paths[1] = 1;
    while (waiting > 0) {
        const int32_t node = stack[--waiting];
        if (paths[node] > longest) longest = paths[node];
        for (int32_t side = 0; side < 2; side++) {
            const int32_t next = destination[node][side];
            if (next == 0) continue;
            paths[next] = paths[node] + 1;
            stack[waiting++] = next;
        }
    }
    printf("%" PRId32 "\n", longest);
    return 0;
}
