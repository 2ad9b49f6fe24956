#include "oracle.h"

#include <stdio.h>
#include <string.h>

static uint64_t state = 1;

void random_seed(uint64_t seed) { state = seed * 2 + 1; }

uint32_t random_below(uint32_t bound) {
    state ^= state << 13;
    state ^= state >> 7;
    state ^= state << 17;
    return (uint32_t)((state >> 16) % bound);
}

static void add_leaf(maze *m) {
    m->count++;
    m->child[m->count][0] = m->child[m->count][1] = m->traps[m->count] = 0;
}

void maze_start(maze *m) {
    m->count = 0;
    m->root = 1;
    add_leaf(m);
}

void maze_fork(maze *m, uint32_t leaf, uint32_t traps) {
    m->traps[leaf] = traps;
    for (int side = 0; side < 2; side++) {
        add_leaf(m);
        m->child[leaf][side] = m->count;
    }
}

void maze_random(maze *m, uint32_t forks, uint32_t most_traps) {
    const uint32_t reach = random_below(2) ? MOST_NODES : 2 + random_below(8); /* bushy or deep */
    maze_start(m);
    while (forks) {
        const uint32_t node = m->count - random_below(m->count < reach ? m->count : reach);
        if (m->child[node][0]) continue;
        maze_fork(m, node, random_below(most_traps + 1));
        forks--;
    }
    maze_shuffle(m);
}

static void random_order(uint32_t *items, uint32_t count) {
    for (uint32_t i = 1; i <= count; i++) {
        const uint32_t j = 1 + random_below(i);
        items[i] = items[j];
        items[j] = i;
    }
}

void maze_shuffle(maze *m) {
    static uint32_t name[MOST_NODES], child[MOST_NODES][2], traps[MOST_NODES];
    random_order(name, m->count);
    memcpy(child, m->child, (m->count + 1) * sizeof *child);
    memcpy(traps, m->traps, (m->count + 1) * sizeof *traps);
    for (uint32_t v = 1; v <= m->count; v++) {
        m->traps[name[v]] = traps[v];
        for (int side = 0; side < 2; side++) m->child[name[v]][side] = name[child[v][side]];
    }
    m->root = name[m->root];
}

/* Decides, node by node, "leaf" or "fork with so many traps". */
static void extend(maze *m, uint32_t node, uint32_t forks, uint32_t most_traps,
                   void (*visit)(const maze *)) {
    if (node > m->count) {
        visit(m);
        return;
    }
    extend(m, node + 1, forks, most_traps, visit);
    for (uint32_t traps = 0; forks && traps <= most_traps; traps++) {
        maze_fork(m, node, traps);
        extend(m, node + 1, forks - 1, most_traps, visit);
        m->count -= 2;
        m->child[node][0] = m->child[node][1] = m->traps[node] = 0;
    }
}

void every_maze(uint32_t forks, uint32_t most_traps, void (*visit)(const maze *)) {
    static maze m;
    maze_start(&m);
    extend(&m, 1, forks, most_traps, visit);
}

size_t revenge_text(const maze *m, char *text) {
    static uint32_t parent[MOST_NODES], is_free[MOST_NODES];
    parent[m->root] = 0;
    is_free[m->root] = 1;
    for (uint32_t v = 1; v <= m->count; v++) {
        for (int side = 0; side < 2; side++) {
            parent[m->child[v][side]] = v;
            is_free[m->child[v][side]] = side == 0;
        }
    }
    int size = sprintf(text, "%u\n", m->count);
    for (uint32_t v = 1; v <= m->count; v++)
        size += sprintf(text + size, "%u %u %u\n", parent[v], is_free[v], m->traps[v]);
    return (size_t)size;
}

size_t stroll_text(const maze *m, char *text, uint32_t *label) {
    static uint32_t order[MOST_NODES];
    uint32_t next = 2;
    for (uint32_t v = 1; v <= m->count; v++)
        label[v] = !m->child[v][0] ? 0 : v == m->root ? 1 : next++;
    random_order(order, m->count);
    int size = sprintf(text, "%u\n", m->count / 2 + 1);
    for (uint32_t i = 1; i <= m->count; i++) {
        const uint32_t v = order[i];
        if (label[v])
            size += sprintf(text + size, "%u %u %u\n", label[v], label[m->child[v][0]],
                            label[m->child[v][1]]);
    }
    return (size_t)size;
}

void hunt_start(hunt *h, const maze *m) {
    h->hunters = 0;
    for (uint32_t v = 1; v <= m->count; v++) {
        h->arrivals[v] = h->deaths[v] = h->free_side[v] = 0;
        h->traps[v] = m->traps[v];
    }
}

bool hunt_send(hunt *h, const maze *m) {
    h->hunters++;
    h->route_length = 0;
    for (uint32_t room = m->root;;) {
        h->route[h->route_length++] = room;
        h->arrivals[room]++;
        if (!m->child[room][0]) return true;
        if (h->traps[room]) {
            h->traps[room]--;
            h->deaths[room]++;
            return false;
        }
        const uint32_t next = m->child[room][h->free_side[room]];
        h->free_side[room] ^= 1;
        room = next;
    }
}

uint64_t count_deaths(const maze *m) {
    static hunt h;
    hunt_start(&h, m);
    while (!hunt_send(&h, m)) continue;
    return h.hunters - 1;
}

static void walk_from(walk *w, const maze *m, uint32_t node, uint32_t paths) {
    static uint32_t trail[MOST_NODES];
    trail[paths] = node;
    if (m->child[node][0]) {
        walk_from(w, m, m->child[node][0], paths + 1);
        walk_from(w, m, m->child[node][1], paths + 1);
    } else if (paths > w->paths || !w->farthest) {
        w->paths = paths;
        w->farthest = 1;
        memcpy(w->route, trail, (paths + 1) * sizeof *trail);
    } else if (paths == w->paths) {
        w->farthest++;
    }
}

void walk_every_route(walk *w, const maze *m) {
    w->paths = w->farthest = 0;
    walk_from(w, m, m->root, 0);
}
