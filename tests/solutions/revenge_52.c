#include <stdio.h>
#include <string.h>
int nx[20005][2], tr[20005];

int main() {
    int n, p, f, i;
    while (scanf("%d", &n) == 1 && n) {
        memset(nx, 0, sizeof nx);
        for (i = 1; i <= n; i++) {
            scanf("%d %d %d", &p, &f, &tr[i]);
            nx[p][f] = i;
        }
        long long sum = 0;
        for (i = 1; i <= n; i++) sum += tr[i];
        printf("%lld\n", sum);
    }
    return 0;
}
