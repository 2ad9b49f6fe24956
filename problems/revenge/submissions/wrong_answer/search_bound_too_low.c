/* Mistake: binary search on the hunters stops at 500 million, below the largest answers. */
#include <inttypes.h>
#include <stdio.h>

static int32_t child[20001][2]; /* [room][f]; room 0 is the outside */
static int32_t traps[20001];

static int32_t succeeds(int32_t room, int64_t hunters) {
    if (hunters <= 0) return 0;
    if (child[room][0] == 0) return 1;
    hunters -= traps[room];
    return succeeds(child[room][1], (hunters + 1) / 2) || succeeds(child[room][0], hunters / 2);
}

static int64_t deaths(int32_t entrance) {
    int64_t low = 1, high = 500000000;
    while (low < high) {
        const int64_t middle = (low + high) / 2;
        if (succeeds(entrance, middle)) high = middle;
        else low = middle + 1;
    }
    return low - 1;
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
