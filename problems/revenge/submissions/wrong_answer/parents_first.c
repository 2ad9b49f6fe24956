/* Mistake: assumes that parents come before their children. */
#include <inttypes.h>
#include <stdio.h>

static int32_t child[20001][2]; /* [room][f]; room 0 is the outside */
static int32_t traps[20001];

static int64_t d[20001];

static int64_t deaths(int32_t n) {
    for (int32_t room = 1; room <= n; room++) d[room] = 0;
    for (int32_t room = n; room >= 1; room--) {
        if (child[room][0] == 0) continue;
        const int64_t by_free = 2 * d[child[room][1]], by_blocked = 2 * d[child[room][0]] + 1;
        d[room] = traps[room] + (by_free < by_blocked ? by_free : by_blocked);
    }
    return d[child[0][1]];
}

int main(void) {
    int32_t n;
    while (scanf("%" SCNd32, &n) == 1 && n != 0) {
        for (int32_t i = 0; i <= n; i++) child[i][0] = child[i][1] = 0;
        for (int32_t i = 1, p, f; i <= n; i++) {
            if (scanf("%" SCNd32 "%" SCNd32 "%" SCNd32, &p, &f, &traps[i]) != 3) return 1;
            child[p][f] = i;
        }
        printf("%" PRId64 "\n", deaths(n));
    }
    return 0;
}
