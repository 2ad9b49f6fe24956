#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
vector<ll> memo(20010, -1);
vector<int> kids[20010];
int isFree[20010], traps[20010];

ll go(int u) {
    if (kids[u].empty()) return 0;
    if (memo[u] != -1) return memo[u];
    ll best = LLONG_MAX;
    for (int v : kids[u]) {
        ll need = 2 * go(v) + (isFree[v] ? 0 : 1);
        best = min(best, need);
    }
    return memo[u] = best + traps[u];
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    while (cin >> n && n > 0) {
        for (int i = 0; i <= n; i++) { kids[i].clear(); memo[i] = -1; }
        int root = 1;
        for (int i = 1; i <= n; i++) {
            int p;
            cin >> p >> isFree[i] >> traps[i];
            if (p == 0) root = i;
            else kids[p].push_back(i);
        }
        cout << go(root) << "\n";
    }
}
