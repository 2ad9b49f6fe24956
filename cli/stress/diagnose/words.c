#include "stress/diagnose/words.h"

#include "problems/table.h"

static const problem_words revenge = {
    .tree = "maze",
    .leaf = "treasure room",
    .smallest_tree = "the entrance is itself a treasure room",
    .side = {"free", "blocked"},
    .through_side = {"behind the free corridor", "behind the blocked one"},
    .formula_legend =
        "(t is a room's traps; free and blocked are the d of the rooms behind its corridors.)",
    .on_ends = "A treasure room is one with no corridor out; other rooms may have no traps too.",
    .on_choice = "Both corridors get hunters, and whichever brings one to treasure first decides.",
    .on_factors = "Survivors take turns, so only every second one enters each of the two rooms.",
    .on_weight = "Each of a room's traps kills one hunter, before anyone takes either corridor.",
    .on_constants = "The first survivor takes the free corridor, and the second the blocked one.",
    .on_counting = "Only those who die are counted: m - 1, without the winner.",
    .renumbered = {[FIRST_CHILDREN_FIRST] =
                       "each free room has a lower number than its blocked sibling",
                   [ROOT_FIRST] = "the entrance is room 1",
                   [PARENTS_FIRST] = "parents come before their children",
                   [PLAIN_NUMBERING] = "rooms are numbered level by level, the free one first",
                   [CHILDREN_FIRST] = "children come before their parents",
                   [DEPTH_FIRST] = "rooms are numbered depth first"},
    .on_renumbering = {[FIRST_CHILDREN_FIRST] = "A room's f says whether its corridor is the free "
                                                "one; the rooms' order says nothing of that.",
                       [ROOT_FIRST] =
                           "The entrance is the room with p = 0, and any room may be that one.",
                       [PARENTS_FIRST] =
                           "The statement promises no order: a room may come after its children."},
    .on_numbering = "The statement promises no order: p names a room's parent, and f says which "
                    "corridor is free.",
    .on_length = "A case has N lines after its N, and the input ends with the final 0.",
};

static const problem_words stroll = {
    .tree = "farm",
    .leaf = "pasture",
    .smallest_tree = "both paths from the barn lead to pastures",
    .side = {"D1", "D2"},
    .through_side = {"through D1", "through D2"},
    .formula_legend = "(D1 and D2 stand for the d of where the two paths lead; a pasture's is 0.)",
    .on_ends = "A pasture on one side does not end the walk on the other.",
    .on_choice = "Bessie takes one side: the one with the longer walk, all the way down.",
    .on_counting =
        "Each path counts once, the last one into the pasture included; nodes do not count.",
    .renumbered = {[LINES_IN_ORDER] = "the lines come in the order of their nodes, from 1 up",
                   [FIRST_CHILDREN_FIRST] = "each D1 has a lower number than the D2 beside it",
                   [PARENTS_FIRST] = "parents have lower numbers than their children",
                   [PLAIN_NUMBERING] =
                       "nodes are numbered and listed level by level, parents first",
                   [CHILDREN_FIRST] = "children are listed before their parents",
                   [DEPTH_FIRST] = "nodes are numbered depth first"},
    .on_renumbering = {[LINES_IN_ORDER] = "The statement promises only that node 1 is the barn: C "
                                          "says which node a line is about.",
                       [FIRST_CHILDREN_FIRST] =
                           "D1 and D2 come in no order: either may be the larger."},
    .on_numbering =
        "The statement promises only that node 1 is the barn: a path may lead to any other number.",
    .on_length = "After P come P - 1 lines, one for each choice-node.",
};

const problem_words *words_of(const fw_problem_def *problem) {
    return problem == &fw_revenge ? &revenge : &stroll;
}
