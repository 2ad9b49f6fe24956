/* A full-size tree has F forks and F + 1 leaves, where F is 9,999 in Revenge and 999 in Stroll.
 * The first side of a fork is the free corridor, or D1.
 *
 * In Revenge one input seldom serves all solutions. One that works from the top down never finds a
 * room that it has lost, so the winner must go there. One that works from the bottom up takes a
 * lost room for treasure, so a loser must. */
#include "judge/capacities.h"

#include "problems/table.h"

#define WIDE_SHAPES                                                                                \
    {.shape = "wide-last"}, {.shape = "wide-late"}, {.shape = "wide-first"}, {                     \
        .shape = "wide-early"                                                                      \
    }

const capacity capacities[] = {
    {.name = "nodes",
     .reason = "the statement's limit, which in Revenge must be odd",
     .is_memory = true,
     .revenge = {.most = 19999, .inputs = {{.shape = "random"}, {.shape = "balanced"}}},
     .stroll = {.most = 1000,
                .inputs = {{.shape = "random"},
                           {.shape = "balanced"},
                           {.shape = "deep"},
                           {.shape = "left"},
                           {.shape = "right"},
                           {.shape = "vine"},
                           {.shape = "broom"},
                           {.shape = "decoy"}}}},

    {.name = "queue of forks",
     .reason = "no fork that waits is below another, and at most (F + 1) / 2 have none below",
     .is_memory = true,
     .revenge = {.most = 5000, .inputs = {{.shape = "balanced"}, WIDE_SHAPES}},
     .stroll = {.most = 500, .inputs = {{.shape = "balanced"}, WIDE_SHAPES}}},

    {.name = "queue with leaves",
     .reason = "every leaf can wait at once",
     .is_memory = true,
     .revenge = {.most = 10000, .inputs = {{.shape = "balanced"}, WIDE_SHAPES}},
     .stroll = {.most = 1000, .inputs = {{.shape = "balanced"}, WIDE_SHAPES}}},

    {.name = "level of forks",
     .reason = "each level above it needs half as many, rounded up",
     .is_memory = true,
     .revenge = {.most = 4998, .inputs = {WIDE_SHAPES}},
     .stroll = {.most = 498, .inputs = {WIDE_SHAPES}}},

    {.name = "level with leaves",
     .reason = "the children of the widest level of forks",
     .is_memory = true,
     .revenge = {.most = 9996, .inputs = {WIDE_SHAPES}},
     .stroll = {.most = 996, .inputs = {WIDE_SHAPES}}},

    {.name = "heap",
     .reason = "as a queue: every fork can be cheaper, or nearer, than the answer",
     .is_memory = true,
     .revenge = {.most = 10000, .inputs = {{.shape = "wide-last"}}},
     .stroll = {.most = 1000, .inputs = {{.shape = "balanced"}, WIDE_SHAPES}}},

    {.name = "stack of forks, first side on top",
     .reason = "each fork that waits takes a second one, on the trunk",
     .is_memory = true,
     .revenge = {.most = 5000, .inputs = {{.shape = "comb-left"}, {.shape = "comb-trap"}}},
     .stroll = {.most = 500, .inputs = {{.shape = "comb-left"}}}},

    /* No winner passes 30 blocked corridors, so in Revenge no answer can depend on the top of a
     * stack that they fill. */
    {.name = "stack of forks, second side on top",
     .reason = "the same",
     .is_memory = true,
     .revenge = {.most = 5000, .inputs = {{.shape = "comb-right"}}},
     .stroll = {.most = 500, .inputs = {{.shape = "comb-right"}}}},

    {.name = "stack with leaves, first side on top",
     .reason = "on a chain, a leaf waits at every step",
     .is_memory = true,
     .revenge = {.most = 10000,
                 .inputs = {{.shape = "deep-free", .labels = LABELS_ORDERED},
                            {.shape = "deep-trap", .labels = LABELS_ORDERED}}},
     .stroll = {.most = 1000, .inputs = {{.shape = "left"}}}},

    {.name = "stack with leaves, second side on top",
     .reason = "the same",
     .is_memory = true,
     .revenge = {.most = 10000, .inputs = {{.shape = "right", .has_most_traps = true}}},
     .stroll = {.most = 1000, .inputs = {{.shape = "right"}}}},

    {.name = "weight of a blocked corridor that the winner takes",
     .reason = "k levels down it costs 2^k, and 2^30 is more than any answer",
     .revenge = {.most = 1 << 29,
                 .inputs = {{.shape = "deepest-blocked"}, {.shape = "deep-blocked"}}}},

    {.name = "depth",
     .reason = "a chain of all the forks",
     .revenge = {.most = 9999,
                 .inputs = {{.shape = "deep-mixed"}, {.shape = "deep"}, {.shape = "vine"}}},
     .stroll = {.most = 999, .inputs = {{.shape = "deep", .labels = LABELS_REVERSED}}}},

    /* Passes by the lines or by rising numbers go against one of these two orders, whether they
     * carry values up or down; passes by falling numbers go against the other. */
    {.name = "passes until nothing changes",
     .reason = "against the order of a chain, each pass settles one more level",
     .revenge = {.most = 9999,
                 .inputs = {{.shape = "deep-free", .labels = LABELS_ORDERED},
                            {.shape = "deep-free", .labels = LABELS_REVERSED},
                            {.shape = "deep-trap", .labels = LABELS_ORDERED},
                            {.shape = "deep-trap", .labels = LABELS_REVERSED}}},
     .stroll = {.most = 999,
                .inputs = {{.shape = "left", .labels = LABELS_ORDERED},
                           {.shape = "deep", .labels = LABELS_REVERSED}}}},

    {.name = "answer",
     .reason = "a perfect tree of 8,191 full rooms, and one more death for each further fork",
     .revenge = {.most = 819101808, .inputs = {{.shape = "largest"}, {.shape = "rivals-large"}}}},

    {.name = "sum of the traps",
     .reason = "100,000 in every fork",
     .revenge = {.most = 999900000, .inputs = {{.shape = "right", .has_most_traps = true}}}},

    {.name = "weight of a trap that the winner passes",
     .reason = "k levels down it costs 2^k, and 2^30 is more than any answer",
     .revenge = {.most = 1 << 29, .inputs = {{.shape = "deepest-trap"}}}},

    {.name = "cap on a weight",
     .reason = "below the answer, it makes a loser's single deep trap look cheap",
     .revenge = {.most = 819101808, .inputs = {{.shape = "deep-rival"}}}},

    /* The plan's long file has these two. */
    {.name = "cases in a file",
     .reason = "the judge packages' limit",
     .revenge = {.most = MOST_CASES_IN_A_FILE}},

    {.name = "rooms in a file",
     .reason = "the judge packages' limit",
     .revenge = {.most = MOST_ROOMS_IN_A_FILE}},
};

const size_t capacity_count = FW_COUNT(capacities);

const capacity_need *need_in(const capacity *row, const fw_problem_def *problem) {
    return problem == &fw_revenge ? &row->revenge : &row->stroll;
}
