#include <stdio.h>
int L[1001], R[1001];
#define MAX(a, b) ((a) > (b) ? (a) : (b))
long calls;
int h(int u) { calls++; return u ? 1 + MAX(h(L[u]), h(R[u])) : 0; }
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
