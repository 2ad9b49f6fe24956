#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
vector<int> adj[20010];
int fr[20010], t[20010];
ll solve(int u) {
    if (adj[u].empty()) return 0;
    ll best = 1e18;
    for (int v : adj[u]) best = min(best, 2 * solve(v) + (fr[v] ? 0 : 1));
    return best + t[u];
}
int main() {
    int n;
    while (cin >> n && n) {
        for (int i = 0; i <= n; i++) adj[i].clear();
        for (int i = 1; i <= n; i++) {
            int p;
            cin >> p >> fr[i] >> t[i];
            adj[p].push_back(i);
        }
        cout << solve(adj[0][0]) << "\n";
    }
}
