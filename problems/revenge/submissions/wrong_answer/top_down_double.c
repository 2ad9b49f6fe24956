/* Mistake: top-down weights in a double become infinite after 1024 levels, and 0 times that is NaN.
 */
#include <inttypes.h>
#include <stdio.h>

static int32_t child[20001][2]; /* [room][f]; room 0 is the outside */
static int32_t traps[20001];

static double best;

static void search(int32_t room, double before, double weight) {
    if (child[room][0] == 0) {
        if (before < best) best = before;
        return;
    }
    before += weight * traps[room];
    search(child[room][1], before, 2 * weight);
    search(child[room][0], before + weight, 2 * weight);
}

int main(void) {
    int32_t n;
    while (scanf("%" SCNd32, &n) == 1 && n != 0) {
        for (int32_t i = 0; i <= n; i++) child[i][0] = child[i][1] = 0;
        for (int32_t i = 1, p, f; i <= n; i++) {
            if (scanf("%" SCNd32 "%" SCNd32 "%" SCNd32, &p, &f, &traps[i]) != 3) return 1;
            child[p][f] = i;
        }
        best = 1e18;
        search(child[0][1], 0, 1);
        printf("%" PRId64 "\n", (int64_t)best);
    }
    return 0;
}
