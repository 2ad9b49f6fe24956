#include <iostream>
#include <vector>
using namespace std;
vector<int> kid[2], trap;
long long f(int u) {
    if (!kid[0][u]) return 0;
    return trap[u] + min(2 * f(kid[0][u]), 2 * f(kid[1][u]) + 1);
}
int main() {
    int n;
    while (cin >> n && n) {
        kid[0].assign(n + 1, 0); kid[1].assign(n + 1, 0); trap.assign(n + 1, 0);
        for (int i = 1; i <= n; i++) { int p, s; cin >> p >> s >> trap[i]; kid[s][p] = i; }
        cout << f(kid[1][0]) << endl;
    }
}
