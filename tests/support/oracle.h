/* Both problems done literally, as their statements tell them. Shares nothing with the library. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MOST_NODES = 20001 };

/* A full binary tree with nodes 1 to count, leaves included. */
typedef struct {
    uint32_t count, root;
    uint32_t child[MOST_NODES][2]; /* {free, blocked} or {D1, D2} */
    uint32_t traps[MOST_NODES];
} maze;

uint32_t random_below(uint32_t bound);
void random_seed(uint64_t seed);

void maze_start(maze *m);
void maze_fork(maze *m, uint32_t leaf, uint32_t traps);
void maze_random(maze *m, uint32_t forks, uint32_t most_traps);
void maze_shuffle(maze *m);

/* Visits every shape with up to `forks` forks and every 0 to `most_traps` traps in each. */
void every_maze(uint32_t forks, uint32_t most_traps, void (*visit)(const maze *));

/* The statements' formats. Both return the text's length. Stroll numbers the forks in the maze's
 * order, barn first, and writes their numbers to `label`. */
size_t revenge_text(const maze *m, char *text);
size_t stroll_text(const maze *m, char *text, uint32_t *label);

typedef struct {
    uint64_t hunters;
    uint64_t arrivals[MOST_NODES], deaths[MOST_NODES];
    uint32_t traps[MOST_NODES], free_side[MOST_NODES];
    uint32_t route[MOST_NODES], route_length; /* of the latest hunter */
} hunt;

void hunt_start(hunt *h, const maze *m);
bool hunt_send(hunt *h, const maze *m); /* true if this hunter reaches treasure */
uint64_t count_deaths(const maze *m);

typedef struct {
    uint32_t paths, farthest;
    uint32_t route[MOST_NODES]; /* paths + 1 nodes */
} walk;

void walk_every_route(walk *w, const maze *m);
