#include <stdio.h>

struct node {
    int first, second;
} tree[1001];
int longest;

void walk(int at, int steps) {
    if (at == 0) {
        if (steps > longest)
            longest = steps;
        return;
    }
    walk(tree[at].first, steps + 1);
    walk(tree[at].second, steps + 1);
}

int main(void) {
    int p, c, x, y;
    scanf("%d", &p);
    for (int i = 0; i < p - 1; i++) {
        scanf("%d %d %d", &c, &x, &y);
        tree[c].first = x;
        tree[c].second = y;
    }
    walk(1, 0);
    printf("%d\n", longest);
    return 0;
}
