/* Mistake: the memo is not cleared between cases. */
#include <inttypes.h>
#include <stdio.h>

static int32_t child[20001][2]; /* [room][f]; room 0 is the outside */
static int32_t traps[20001];

static int64_t memo[20001];

static int64_t deaths(int32_t room) {
    if (child[room][0] == 0) return 0;
    if (memo[room] != 0) return memo[room];
    const int64_t by_free = 2 * deaths(child[room][1]);
    const int64_t by_blocked = 2 * deaths(child[room][0]) + 1;
    return memo[room] = traps[room] + (by_free < by_blocked ? by_free : by_blocked);
}

int main(void) {
    int32_t n;
    while (scanf("%" SCNd32, &n) == 1 && n != 0) {
        for (int32_t i = 0; i <= n; i++) child[i][0] = child[i][1] = 0;
        for (int32_t i = 1, p, f; i <= n; i++) {
            if (scanf("%" SCNd32 "%" SCNd32 "%" SCNd32, &p, &f, &traps[i]) != 3) return 1;
            child[p][f] = i;
        }
        printf("%" PRId64 "\n", deaths(child[0][1]));
    }
    return 0;
}
