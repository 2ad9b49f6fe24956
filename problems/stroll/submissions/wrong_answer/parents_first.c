/* Mistake: assumes that a node has a smaller number than its children. */
#include <inttypes.h>
#include <stdio.h>

static int32_t child[1000][2];

static int32_t height[1000];

static int32_t longest(int32_t p) {
    for (int32_t node = p - 1; node >= 1; node--) {
        const int32_t first = height[child[node][0]], second = height[child[node][1]];
        height[node] = 1 + (first > second ? first : second);
    }
    return height[1];
}

int main(void) {
    int32_t p;
    if (scanf("%" SCNd32, &p) != 1) return 1;
    for (int32_t i = 1, c, d1, d2; i < p; i++) {
        if (scanf("%" SCNd32 "%" SCNd32 "%" SCNd32, &c, &d1, &d2) != 3) return 1;
        child[c][0] = d1;
        child[c][1] = d2;
    }
    printf("%" PRId32 "\n", longest(p));
    return 0;
}
