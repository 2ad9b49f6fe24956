/* Writes the oracle's inputs and answers into the current folder, for testing whole programs:
 * revenge.in and revenge.ans, and stroll-0001.in onwards with all their answers in stroll.ans. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "oracle.h"

static char text[MOST_NODES * 24];
static FILE *revenge_in, *revenge_ans, *stroll_ans;

static FILE *create(const char *name) {
    FILE *file = fopen(name, "w");
    if (!file) abort();
    return file;
}

static void add_revenge(const maze *m) {
    fwrite(text, 1, revenge_text(m, text), revenge_in);
    fprintf(revenge_ans, "%" PRIu64 "\n", count_deaths(m));
}

static void add_stroll(const maze *m) {
    static uint32_t label[MOST_NODES], count;
    static walk w;
    char name[32];
    snprintf(name, sizeof name, "stroll-%04u.in", ++count);
    FILE *file = create(name);
    fwrite(text, 1, stroll_text(m, text, label), file);
    fclose(file);
    walk_every_route(&w, m);
    fprintf(stroll_ans, "%u\n", w.paths);
}

int main(void) {
    static maze m;
    revenge_in = create("revenge.in");
    revenge_ans = create("revenge.ans");
    stroll_ans = create("stroll.ans");
    every_maze(5, 2, add_revenge);
    every_maze(7, 0, add_stroll);
    for (uint32_t round = 0; round < 100; round++) {
        maze_random(&m, round % 10 ? random_below(60) : 999, random_below(50));
        add_revenge(&m);
        add_stroll(&m);
    }
    for (uint32_t forks = 999; forks <= 9999; forks += 9000) {
        maze_start(&m);
        for (uint32_t node = 1; m.count <= 2 * forks; node = m.child[node][0])
            maze_fork(&m, node, node == 1 ? 100000 : 0);
        maze_shuffle(&m);
        (forks == 999 ? add_stroll : add_revenge)(&m);
    }
    /* Too many hunters to send one by one: each of the 8191 forks spends all its traps. */
    maze_start(&m);
    for (uint32_t node = 1; m.count < 16383; node++) maze_fork(&m, node, 100000);
    fwrite(text, 1, revenge_text(&m, text), revenge_in);
    fputs("819100000\n", revenge_ans);
    fputs("0\n", revenge_in);
    return fclose(revenge_in) || fclose(revenge_ans) || fclose(stroll_ans);
}
