#include "stress/diagnose/words.h"

#include "problems/table.h"

static const problem_words revenge = {
    .tree = "maze",
    .leaf = "treasure room",
    .smallest_tree = "the entrance is itself a treasure room",
    .side = {"free", "blocked"},
    .formula_legend =
        "(t is a room's traps; free and blocked are the d of the rooms behind its corridors.)",
    .on_ends = "A treasure room is one with no corridor out; other rooms may have no traps too.",
    .on_choice = "Both corridors get hunters, and whichever brings one to treasure first decides.",
    .on_factors = "Survivors take turns, so only every second one enters each of the two rooms.",
    .on_weight = "Each of a room's traps kills one hunter, before anyone takes either corridor.",
    .on_constants = "The first survivor takes the free corridor, and the second the blocked one.",
    .on_counting = "Only those who die are counted: m - 1, without the winner.",
    .on_length = "A case has N lines after its N, and the input ends with the final 0.",
};

static const problem_words stroll = {
    .tree = "farm",
    .leaf = "pasture",
    .smallest_tree = "both paths from the barn lead to pastures",
    .side = {"D1", "D2"},
    .formula_legend = "(D1 and D2 stand for the d of where the two paths lead; a pasture's is 0.)",
    .on_ends = "A pasture on one side does not end the walk on the other.",
    .on_choice = "Bessie takes one side: the one with the longer walk, all the way down.",
    .on_counting =
        "Each path counts once, the last one into the pasture included; nodes do not count.",
    .on_length = "After P come P - 1 lines, one for each choice-node.",
};

const problem_words *words_of(const fw_problem_def *problem) {
    return problem == &fw_revenge ? &revenge : &stroll;
}
