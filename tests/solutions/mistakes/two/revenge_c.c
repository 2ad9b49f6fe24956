#include <stdio.h>

struct room {
    int exits[2];
    int traps;
} maze[20001];

long long before(int r) {
    long long x, y;
    if (maze[r].exits[0] == 0)
        return 0;
    x = before(maze[r].exits[1]) * 2;
    y = before(maze[r].exits[0]) * 2 + 1;
    if (y < x)
        x = y;
    return x + maze[r].traps;
}

int main(void) {
    int n, i, p, f, start;
    while (1) {
        scanf("%d", &n);
        if (n == 0)
            break;
        for (i = 0; i <= n; i++)
            maze[i].exits[0] = 0;
        start = 1;
        for (i = 1; i <= n; i++) {
            scanf("%d %d %d", &p, &f, &maze[i].traps);
            if (p == 0)
                start = i;
            else
                maze[p].exits[f] = i;
        }
        printf("%lld\n", before(start));
    }
    return 0;
}
