#include <iostream>
#include <queue>
#include <vector>
using namespace std;
int main() {
    int p;
    cin >> p;
    vector<vector<int>> g(p);
    for (int i = 1; i < p; i++) { int c, a, b; cin >> c >> a >> b; g[c] = {a, b}; }
    vector<int> dist(p, -1);
    queue<int> q;
    for (q.push(1), dist[1] = 0; !q.empty(); q.pop())
        for (int v : g[q.front()])
            if (dist[v] < 0) dist[v] = dist[q.front()] + 1, q.push(v);
    cout << dist[0] << endl;
}
