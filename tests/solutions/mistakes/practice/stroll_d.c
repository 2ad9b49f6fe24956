#include <stdio.h>
#define MAX(a, b) ((a) > (b) ? (a) : (b))
int left[1001], right[1001], depth, best;

void walk(int v) {
    if (v == 0) {
        best = MAX(best, depth);
        return;
    }
    depth++;
    walk(left[v]);
    walk(right[v]);
    depth--;
}

int main() {
    int p, c, a, b;
    scanf("%d", &p);
    for (int i = 1; i < p; i++) {
        scanf("%d %d %d", &c, &a, &b);
        left[c] = a; right[c] = b;
    }
    walk(1);
    printf("%d\n", best);
    return 0;
}
