#include "stress/diagnose/words.h"

#include "problems/table.h"

static const problem_words revenge = {
    .tree = "maze",
    .leaf = "treasure room",
    .smallest_tree = "the entrance is itself a treasure room",
    .side = {"free", "blocked"},
    .formula_legend =
        "t is a room's traps; free and blocked are the d of the rooms behind its corridors.",
    .on_length = "A case has N lines after its N, and the input ends with the final 0.",
};

static const problem_words stroll = {
    .tree = "farm",
    .leaf = "pasture",
    .smallest_tree = "both paths from the barn lead to pastures",
    .side = {"D1", "D2"},
    .formula_legend = "D1 and D2 stand for the d of where the two paths lead; a pasture's is 0.",
    .on_length = "After P come P - 1 lines, one for each choice-node.",
};

const problem_words *words_of(const fw_problem_def *problem) {
    return problem == &fw_revenge ? &revenge : &stroll;
}
