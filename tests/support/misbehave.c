/* misbehave memory | hang | edge: faults that a shell script can't have cheaply. It answers
 * Revenge's one-room case only, and has the fault on anything larger. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(int argc, char **argv) {
    char line[64];
    if (argc != 2 || !fgets(line, sizeof line, stdin)) return 2;
    const long rooms = strtol(line, NULL, 10);
    if (rooms == 1) return puts("0") < 0;
    if (!strcmp(argv[1], "memory")) {
        for (int block = 0; block < 200; block++) {
            static char *volatile kept[200];
            kept[block] = malloc(1 << 20);
            if (kept[block]) memset(kept[block], 1, 1 << 20);
        }
    }
    /* Always crashes from 41 rooms; at 39, only the first time. */
    if (!strcmp(argv[1], "edge")) {
        snprintf(line, sizeof line, "seen-%ld", rooms);
        return rooms >= 41 || (rooms >= 39 && fopen(line, "wx")) ? 3 : 0;
    }
    pause();
    return 0;
}
