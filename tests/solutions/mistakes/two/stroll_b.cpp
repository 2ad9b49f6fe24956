#include <algorithm>
#include <cstdio>
using namespace std;

int lc[1010], rc[1010];
int ans = 0;

void dfs(int u, int len) {
    if (u == 0) {
        ans = max(ans, len);
        return;
    }
    dfs(lc[u], len + 1);
    dfs(rc[u], len + 1);
}

int main() {
    int p;
    scanf("%d", &p);
    for (int i = 1; i <= p - 1; i++) {
        int c, x, y;
        scanf("%d%d%d", &c, &x, &y);
        lc[c] = x;
        rc[c] = y;
    }
    dfs(1, 0);
    printf("%d\n", ans);
}
