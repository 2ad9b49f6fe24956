#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n;
    while (scanf("%d", &n) == 1 && n > 0) {
        vector<int> open(n + 1, 0), shut(n + 1, 0), order;
        vector<long long> d(n + 1, 0);
        for (int i = 1; i <= n; ++i) {
            int p, f;
            scanf("%d %d %lld", &p, &f, &d[i]);
            (f ? open : shut)[p] = i;
        }
        order.push_back(open[0]);
        for (size_t k = 0; k < order.size(); ++k) {
            int v = order[k];
            if (open[v] != 0) {
                order.push_back(open[v]);
                order.push_back(shut[v]);
            }
        }
        reverse(order.begin(), order.end());
        for (int v : order)
            if (open[v] != 0) d[v] += min(2 * d[open[v]], 2 * d[shut[v]] + 1);
        printf("%lld\n", d[open[0]]);
    }
}
