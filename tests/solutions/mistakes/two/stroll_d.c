#include <stdio.h>

int to[1001][2];

int height(int v) {
    int a, b;
    if (v == 0) return 0;
    a = height(to[v][0]);
    b = height(to[v][1]);
    if (a > b) return a + 1;
    return b + 1;
}

int main() {
    int p, i, c;
    scanf("%d", &p);
    for (i = 1; i < p; i++) {
        scanf("%d", &c);
        scanf("%d %d", &to[c][0], &to[c][1]);
    }
    printf("%d\n", height(1));
    return 0;
}
