#include <stdio.h>
int L[1001], R[1001];
int best;
void h(int u, int d) {
    if (L[u]) { if (d + 1 > best) best = d + 1; h(L[u], d + 1); }
    if (R[u]) { if (d + 1 > best) best = d + 1; h(R[u], d + 1); }
}
int main() {
    int p, i, c;
    scanf("%d", &p);
    for (i = 1; i < p; i++) {
        scanf("%d", &c);
        scanf("%d%d", &L[c], &R[c]);
    }
    h(1, 1);
    printf("%d\n", best);
    return 0;
}
