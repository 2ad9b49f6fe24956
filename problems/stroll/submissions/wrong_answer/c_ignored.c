/* Mistake: ignores the C column, and takes line i to describe node i. */
#include <inttypes.h>
#include <stdio.h>

static int32_t child[1000][2];

static int32_t longest(int32_t node) {
    if (node == 0) return 0;
    const int32_t first = longest(child[node][0]), second = longest(child[node][1]);
    return 1 + (first > second ? first : second);
}

int main(void) {
    int32_t p;
    if (scanf("%" SCNd32, &p) != 1) return 1;
    for (int32_t i = 1, c, d1, d2; i < p; i++) {
        if (scanf("%" SCNd32 "%" SCNd32 "%" SCNd32, &c, &d1, &d2) != 3) return 1;
        child[i][0] = d1;
        child[i][1] = d2;
    }
    printf("%" PRId32 "\n", longest(1));
    return 0;
}
