#include <stdio.h>
#include <string.h>
int nx[20005][2], tr[20005];
long long best;
void go(int u, long long dead, int weight) {
    if (dead >= best) return;
    if (!nx[u][0]) { best = dead; return; }
    dead += weight * tr[u];
    go(nx[u][0], dead + weight, weight < 1 << 30 ? weight * 2 : weight);
    go(nx[u][1], dead, weight < 1 << 30 ? weight * 2 : weight);
}
int main() {
    int n, p, f, i;
    while (scanf("%d", &n) == 1 && n) {
        memset(nx, 0, sizeof nx);
        for (i = 1; i <= n; i++) {
            scanf("%d %d %d", &p, &f, &tr[i]);
            nx[p][f] = i;
        }
        best = 1000000000;
        go(nx[0][1], 0, 1);
        printf("%lld\n", best);
    }
    return 0;
}
