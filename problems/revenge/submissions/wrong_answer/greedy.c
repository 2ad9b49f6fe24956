/* Mistake: follows the child with fewer traps, without looking further down. */
#include <inttypes.h>
#include <stdio.h>

static int32_t child[20001][2]; /* [room][f]; room 0 is the outside */
static int32_t traps[20001];

static int64_t deaths(int32_t room) {
    if (child[room][0] == 0) return 0;
    if (traps[child[room][1]] <= traps[child[room][0]])
        return traps[room] + 2 * deaths(child[room][1]);
    return traps[room] + 2 * deaths(child[room][0]) + 1;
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
