#include <iostream>
#include <queue>
using namespace std;
const int N = 1005;
int l[N], r[N], dep[N];
int main() {
    int p;
    cin >> p;
    for (int i = 1; i < p; i++) {
        int c;
        cin >> c;
        cin >> l[c] >> r[c];
    }
    queue<int> q;
    q.push(1);
    dep[1] = 1;
    int ans = 0;
    while (!q.empty()) {
        int u = q.front();
        q.pop();
        ans = max(ans, dep[u]);
        if (l[u]) { dep[l[u]] = dep[u] + 1; q.push(l[u]); }
        if (r[u]) { dep[r[u]] = dep[u] + 1; q.push(r[u]); }
    }
    cout << ans << endl;
}
