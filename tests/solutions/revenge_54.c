#include <stdio.h>
#include <string.h>
int nx[20005][2], tr[20005];
#define INF 100000000
int go(int u) {
    int best = INF, k;
    if (!nx[u][0]) return 0;
    for (k = 0; k < 2; k++) {
        int c = 2 * go(nx[u][k]) + !k;
        if (c < best) best = c;
    }
    return best + tr[u];
}
int main() {
    int n, p, f, i;
    while (scanf("%d", &n) == 1 && n) {
        memset(nx, 0, sizeof nx);
        for (i = 1; i <= n; i++) {
            scanf("%d %d %d", &p, &f, &tr[i]);
            nx[p][f] = i;
        }
        printf("%d\n", go(nx[0][1]));
    }
    return 0;
}
