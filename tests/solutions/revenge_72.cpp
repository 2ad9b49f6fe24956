#include <iostream>
using namespace std;
int c[20001][2];
double t[20001];
double f(int u) { return c[u][0] ? t[u] + min(2 * f(c[u][1]), 2 * f(c[u][0]) + 1) : 0; }
int main() {
    for (int n; cin >> n && n;) {
        for (int i = 0; i <= n; i++) c[i][0] = 0;
        for (int i = 1, p, q; i <= n; i++) cin >> p >> q >> t[i], c[p][q] = i;
        cout << f(c[0][1]) << '\n';
    }
}
