/* Mistake: works out the longer side twice, as a MAX macro would, which takes exponential time. */
#include <inttypes.h>
#include <stdio.h>

static int32_t child[1000][2];

static volatile int32_t calls; /* keeps the compiler from merging the repeated calls */

static int32_t longest(int32_t node) {
    calls = 1;
    if (node == 0) return 0;
    if (longest(child[node][0]) > longest(child[node][1])) return 1 + longest(child[node][0]);
    return 1 + longest(child[node][1]);
}

int main(void) {
    int32_t p;
    if (scanf("%" SCNd32, &p) != 1) return 1;
    for (int32_t i = 1, c, d1, d2; i < p; i++) {
        if (scanf("%" SCNd32 "%" SCNd32 "%" SCNd32, &c, &d1, &d2) != 3) return 1;
        child[c][0] = d1;
        child[c][1] = d2;
    }
    printf("%" PRId32 "\n", longest(1));
    return 0;
}
