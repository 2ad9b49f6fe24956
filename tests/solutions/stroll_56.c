#include <stdio.h>
int L[1001], R[1001];
int d[1001];
int main() {
    int p, i, c;
    scanf("%d", &p);
    for (i = 1; i < p; i++) {
        scanf("%d", &c);
        scanf("%d%d", &L[c], &R[c]);
    }
    int best = d[1] = 1;
    for (i = 1; i < p; i++) {
        d[L[i]] = d[R[i]] = d[i] + 1;
        if (d[i] > best) best = d[i];
    }
    printf("%d\n", best);
    return 0;
}
