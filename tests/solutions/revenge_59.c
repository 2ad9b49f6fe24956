#include <stdio.h>
#include <string.h>
int nx[20005][2], tr[20005];
long long go(int u) {
    if (!nx[u][0]) return 0;
    long long a = 2 * go(nx[u][1]), b = 2 * go(nx[u][0]) + 1;
    return tr[u] + (a < b ? a : b);
}
int main() {
    int n, p, f, i;
    while (scanf("%d", &n) == 1 && n) {
        memset(nx, 0, sizeof nx);
        for (i = 1; i <= n; i++) {
            scanf("%d %d %d", &p, &f, &tr[i]);
            nx[p][f] = i;
        }
        printf("%lld", go(nx[0][1]));
    }
    return 0;
}
