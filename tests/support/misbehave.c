/* Faults that a shell script can't have cheaply.
 *
 * misbehave memory | hang | edge: answers Revenge's one-room case, and fails on anything larger.
 * misbehave work | grow | recurse: uses 0.1 s, 200 MB or 20 MB of stack, and reads nothing. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static int grow(void) {
    for (int block = 0; block < 200; block++) {
        static char *volatile kept[200];
        kept[block] = malloc(1 << 20);
        if (kept[block]) memset(kept[block], 1, 1 << 20);
    }
    return 0;
}

static int recurse(int levels) {
    volatile char frame[1024] = {0};
    return (levels ? recurse(levels - 1) : 0) + frame[1];
}

int main(int argc, char **argv) {
    char line[64];
    if (argc != 2) return 2;
    if (!strcmp(argv[1], "grow")) return grow();
    if (!strcmp(argv[1], "recurse")) return recurse(20 * 1024);
    if (!strcmp(argv[1], "work")) {
        while (clock() < CLOCKS_PER_SEC / 10) continue;
        return 0;
    }
    if (!fgets(line, sizeof line, stdin)) return 2;
    const long rooms = strtol(line, NULL, 10);
    if (rooms == 1) return puts("0") < 0;
    if (!strcmp(argv[1], "memory")) grow();
    /* Always crashes from 41 rooms; at 39, only the first time. */
    if (!strcmp(argv[1], "edge")) {
        snprintf(line, sizeof line, "seen-%ld", rooms);
        return rooms >= 41 || (rooms >= 39 && fopen(line, "wx")) ? 3 : 0;
    }
    pause();
    return 0;
}
