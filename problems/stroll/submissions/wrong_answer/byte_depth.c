/* Mistake: keeps the length in a byte, which wraps after 255 paths. */
#include <inttypes.h>
#include <stdio.h>

static int32_t child[1000][2];

static uint8_t longest(int32_t node) {
    if (node == 0) return 0;
    const uint8_t first = longest(child[node][0]), second = longest(child[node][1]);
    return (uint8_t)(1 + (first > second ? first : second));
}

int main(void) {
    int32_t p;
    if (scanf("%" SCNd32, &p) != 1) return 1;
    for (int32_t i = 1, c, d1, d2; i < p; i++) {
        if (scanf("%" SCNd32 "%" SCNd32 "%" SCNd32, &c, &d1, &d2) != 3) return 1;
        child[c][0] = d1;
        child[c][1] = d2;
    }
    printf("%" PRId32 "\n", (int32_t)longest(1));
    return 0;
}
