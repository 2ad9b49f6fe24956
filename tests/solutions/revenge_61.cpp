#include <cstdio>
#include <cstring>
#include <algorithm>
const int N = 20010;
int head[N], nxt[N], to[N], w[N], t[N], cnt;
void add(int a, int b, int c) { to[++cnt] = b; w[cnt] = c; nxt[cnt] = head[a]; head[a] = cnt; }
int dfs(int u) {
    if (!head[u]) return 0;
    int r = 2000000000;
    for (int e = head[u]; e; e = nxt[e]) r = std::min(r, 2 * dfs(to[e]) + w[e]);
    return r + t[u];
}
int main() {
    int n;
    while (scanf("%d", &n) == 1 && n) {
        memset(head, 0, sizeof head);
        for (int i = 1; i <= n; i++) { int p, f; scanf("%d%d%d", &p, &f, t + i); add(p, i, 1 - f); }
        printf("%d\n", dfs(to[head[0]]));
    }
}
