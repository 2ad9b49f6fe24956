#include <stdio.h>
int L[105], R[105];
int h(int u) {
    if (u == 0) return 0;
    int a = h(L[u]), b = h(R[u]);
    return 1 + (a > b ? a : b);
}
int main() {
    int p, i, c;
    scanf("%d", &p);
    for (i = 1; i < p; i++) {
        scanf("%d", &c);
        scanf("%d%d", &L[c], &R[c]);
    }
    printf("%d\n", h(1));
    return 0;
}
