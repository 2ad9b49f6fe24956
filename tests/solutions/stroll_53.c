#include <stdio.h>
int L[1001], R[1001];
int best;
int h(int u) {
    if (!u) return 0;
    int a = h(L[u]) + 1, b = h(R[u]) + 1;
    if (a + b > best) best = a + b;
    return a > b ? a : b;
}
int main() {
    int p, i, c;
    scanf("%d", &p);
    for (i = 1; i < p; i++) {
        scanf("%d", &c);
        scanf("%d%d", &L[c], &R[c]);
    }
    h(1);
    printf("%d\n", best);
    return 0;
}
