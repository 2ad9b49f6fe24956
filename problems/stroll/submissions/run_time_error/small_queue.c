/* Mistake: the queue has 1,000 places, but pastures enter it too. The assert makes the crash
 * certain. */
#include <assert.h>
#include <inttypes.h>
#include <stdio.h>

static int32_t child[1000][2];

static int32_t queue[1000], paths[1000];

static int32_t longest(int32_t barn) {
    int32_t tail = 0;
    queue[tail++] = barn;
    for (int32_t head = 0; head < tail; head++) {
        for (int32_t side = 0; side < 2 && queue[head] != 0; side++) {
            assert(tail < 1000);
            paths[tail] = paths[head] + 1;
            queue[tail++] = child[queue[head]][side];
        }
    }
    return paths[tail - 1];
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
