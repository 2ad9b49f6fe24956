#include <stdio.h>
#include <string.h>
int kid[20005][2], trap[20005];
long long dead(int v) {
    if (kid[v][0] == 0) return 0;
    long long a = 2 * dead(kid[v][1]);
    long long b = 2 * dead(kid[v][0]) + 1;
    return trap[v] + (a < b ? a : b);
}
int main() {
    int n;
    while (scanf("%d", &n) == 1 && n != 0) {
        int root = 0;
        memset(kid, 0, sizeof(kid));
        for (int i = 1; i <= n; i++) {
            int p, f;
            scanf("%d %d %d", &p, &f, &trap[i]);
            if (p == 0) root = i;
            else kid[p][f] = i;
        }
        printf("%lld\n", dead(root));
    }
    return 0;
}
