/* What fw_explain hands out. Each problem fills in its own part. */
#pragma once

#include "forkwalk.h"

struct fw_explanation {
    uint64_t hunter;
    uint32_t farthest_pastures, nodes;
    uint64_t *subtree_answer; /* by node; 0 for node 0 */
    fw_room *room;            /* from 1; NULL in a problem without rooms */
    size_t length;
    uint32_t route[];
};
