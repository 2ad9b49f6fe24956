/* Mistake: only updates the best on entering another choice-node, so P = 2 gives 0. */
#include <inttypes.h>
#include <stdio.h>

static int32_t child[1000][2];

static int32_t best;

static int32_t longest(int32_t node, int32_t paths) {
    for (int32_t side = 0; side < 2; side++) {
        if (child[node][side] == 0) continue;
        if (paths + 1 > best) best = paths + 1;
        longest(child[node][side], paths + 1);
    }
    return best;
}

int main(void) {
    int32_t p;
    if (scanf("%" SCNd32, &p) != 1) return 1;
    for (int32_t i = 1, c, d1, d2; i < p; i++) {
        if (scanf("%" SCNd32 "%" SCNd32 "%" SCNd32, &c, &d1, &d2) != 3) return 1;
        child[c][0] = d1;
        child[c][1] = d2;
    }
    printf("%" PRId32 "\n", longest(1, 1));
    return 0;
}
