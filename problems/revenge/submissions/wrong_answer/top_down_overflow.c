/* Mistake: top-down weights of 2^depth overflow after 64 levels. */
#include <inttypes.h>
#include <stdio.h>

static int32_t child[20001][2]; /* [room][f]; room 0 is the outside */
static int32_t traps[20001];

static uint64_t deaths(int32_t room, uint64_t before, uint64_t weight) {
    if (child[room][0] == 0) return before;
    before += weight * (uint64_t)traps[room];
    const uint64_t by_free = deaths(child[room][1], before, 2 * weight);
    const uint64_t by_blocked = deaths(child[room][0], before + weight, 2 * weight);
    return by_free < by_blocked ? by_free : by_blocked;
}

int main(void) {
    int32_t n;
    while (scanf("%" SCNd32, &n) == 1 && n != 0) {
        for (int32_t i = 0; i <= n; i++) child[i][0] = child[i][1] = 0;
        for (int32_t i = 1, p, f; i <= n; i++) {
            if (scanf("%" SCNd32 "%" SCNd32 "%" SCNd32, &p, &f, &traps[i]) != 3) return 1;
            child[p][f] = i;
        }
        printf("%" PRId64 "\n", (int64_t)deaths(child[0][1], 0, 1));
    }
    return 0;
}
