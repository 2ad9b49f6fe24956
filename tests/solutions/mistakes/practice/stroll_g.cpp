#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int p;
    cin >> p;
    vector<vector<int>> to(p + 1);
    for (int i = 0; i + 1 < p; i++) {
        int c, a, b;
        cin >> c >> a >> b;
        to[c] = {a, b};
    }
    vector<int> dist(p + 1, 0), todo = {1};
    int answer = 0;
    while (!todo.empty()) {
        int u = todo.back();
        todo.pop_back();
        for (int v : to[u]) {
            answer = max(answer, dist[u] + 1);
            if (v == 0) continue;
            dist[v] = dist[u] + 1;
            todo.push_back(v);
        }
    }
    cout << answer << endl;
}
