/* Mistake: sends the hunters in one by one, and there can be 800 million of them. */
#include <inttypes.h>
#include <stdio.h>

static int32_t child[20001][2]; /* [room][f]; room 0 is the outside */
static int32_t traps[20001];

static int32_t open_side[20001];

static int64_t deaths(int32_t n) {
    for (int32_t room = 1; room <= n; room++) open_side[room] = 1;
    for (int64_t dead = 0;; dead++) {
        int32_t room = child[0][1];
        while (child[room][0] != 0 && traps[room] == 0) {
            const int32_t next = child[room][open_side[room]];
            open_side[room] ^= 1;
            room = next;
        }
        if (child[room][0] == 0) return dead;
        traps[room]--;
    }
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
