/* Mistake: walks into the larger subtree, which need not be the deeper one. */
#include <inttypes.h>
#include <stdio.h>

static int32_t child[1000][2];

static int32_t size(int32_t node) {
    return node == 0 ? 0 : 1 + size(child[node][0]) + size(child[node][1]);
}

static int32_t longest(int32_t node) {
    if (node == 0) return 0;
    const int32_t first = size(child[node][0]), second = size(child[node][1]);
    if (first != second) return 1 + longest(child[node][second > first]);
    const int32_t by_first = longest(child[node][0]), by_second = longest(child[node][1]);
    return 1 + (by_first > by_second ? by_first : by_second);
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
