#include <stdio.h>
#define MAXN 20001
#define INF 1000000000
int par[MAXN], isfree[MAXN], t[MAXN], waiting[MAXN], best[MAXN], queue[MAXN];
int main() {
    int n, i;
    for (;;) {
        scanf("%d", &n);
        if (!n) break;
        int head = 0, tail = 0;
        for (i = 0; i <= n; i++) waiting[i] = 0, best[i] = INF;
        for (i = 1; i <= n; i++) {
            scanf("%d%d%d", par + i, isfree + i, t + i);
            waiting[par[i]]++;
        }
        for (i = 1; i <= n; i++)
            if (!waiting[i]) best[i] = 0, queue[tail++] = i;
        while (head < tail) {
            int v = queue[head++], up = par[v];
            int d = best[v] + t[v];
            if (!up) {
                printf("%d\n", d);
                break;
            }
            if (2 * d + !isfree[v] < best[up]) best[up] = 2 * d + !isfree[v];
            if (--waiting[up] == 0) queue[tail++] = up;
        }
    }
}
