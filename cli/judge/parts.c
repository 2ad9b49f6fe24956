#include "judge/parts.h"

#include "cases/convert.h"
#include "cases/misleading.h"
#include "problems/table.h"
#include "term/phrase.h"

#define MISLEADING(name, count, order)                                                             \
    { .shape = (name), .forks = (count), .numbered = (order), .kind = MISLEADING_TREE }

static const struct {
    const char *name;
    part_terms revenge, stroll;
} parts[MARK_PARTS] = {
    [SMALL_PART] = {.name = "small",
                    .revenge = {.percent = 20,
                                .in_words =
                                    "one maze of up to 63 rooms, numbered from the entrance down",
                                .inputs = {{.shape = "balanced", .forks = 1},
                                           MISLEADING("random", 12, PLAINLY),
                                           MISLEADING("balanced", 15, PLAINLY),
                                           MISLEADING("rivals-small", 20, PLAINLY),
                                           MISLEADING("random", 24, PLAINLY),
                                           MISLEADING("rivals-small", 31, PLAINLY),
                                           MISLEADING("random", 31, PLAINLY),
                                           MISLEADING("balanced", 31, PLAINLY)}},
                    .stroll = {.percent = 40,
                               .in_words =
                                   "up to 63 pastures, numbered and listed from the barn down",
                               .inputs = {{.shape = "deep", .forks = 2},
                                          {.shape = "deep", .forks = 7},
                                          MISLEADING("random", 14, PLAINLY),
                                          MISLEADING("decoy", 15, PLAINLY),
                                          MISLEADING("random", 20, PLAINLY),
                                          MISLEADING("vine", 20, PLAINLY),
                                          MISLEADING("random", 30, PLAINLY),
                                          MISLEADING("random", 45, PLAINLY),
                                          MISLEADING("random", 62, PLAINLY)}}},

    [NUMBERING_PART] = {.name = "numbering",
                        .revenge = {.percent = 10,
                                    .in_words = "the same, with its rooms numbered in any order",
                                    .inputs = {MISLEADING("random", 12, BACKWARDS),
                                               MISLEADING("balanced", 15, SHUFFLED),
                                               MISLEADING("rivals-small", 24, SHUFFLED),
                                               MISLEADING("balanced", 31, SHUFFLED)}},
                        .stroll = {.percent = 15,
                                   .in_words = "the same, numbered and listed in any order",
                                   .inputs = {MISLEADING("random", 14, BACKWARDS),
                                              MISLEADING("decoy", 15, SHUFFLED),
                                              MISLEADING("vine", 20, SHUFFLED),
                                              MISLEADING("random", 30, SHUFFLED),
                                              MISLEADING("random", 62, SHUFFLED)}}},

    [CASES_PART] =
        {.name = "cases",
         .revenge = {.percent = 10,
                     .in_words = "several small mazes in one file, some of a single room",
                     .inputs = {{.shape = "balanced", .forks = 15, .kind = SEVERAL_TREES},
                                {.shape = "rivals-small", .forks = 31, .kind = SEVERAL_TREES}}}},

    [SIZE_PART] = {.name = "size",
                   .revenge = {.percent = 10,
                               .in_words = "a shallow maze of 19,999 rooms, with few hunters",
                               .inputs = {{.shape = "balanced", .forks = 9999},
                                          {.shape = "balanced", .forks = 9999}}},
                   .stroll = {.percent = 15,
                              .in_words = "a shallow farm of 1,000 pastures",
                              .inputs = {{.shape = "balanced", .forks = 999},
                                         {.shape = "wide-last", .forks = 999},
                                         {.shape = "wide-first", .forks = 999},
                                         {.shape = "wide-late", .forks = 999}}}},

    [DEPTH_PART] =
        {.name = "depth",
         .revenge = {.percent = 10,
                     .in_words = "a maze about 2,000 corridors deep, with few hunters",
                     .inputs = {{.shape = "deep-free", .forks = 2000, .padded_forks = 2499},
                                {.shape = "deep-trap", .forks = 2000, .padded_forks = 2499},
                                {.shape = "deep", .forks = 2000, .padded_forks = 2499}}},
         .stroll = {.percent = 15,
                    .in_words = "a farm with a walk of about 300 paths",
                    .inputs = {{.shape = "deep", .forks = 300, .padded_forks = 399},
                               {.shape = "left", .forks = 300, .padded_forks = 399},
                               {.shape = "right", .forks = 300, .padded_forks = 399}}}},

    [MAGNITUDE_PART] =
        {.name = "magnitude",
         .revenge = {.percent = 25,
                     .in_words = "a maze in which hundreds of millions of hunters die",
                     .inputs = {{.shape = "largest", .forks = 4999, .kind = MANY_HUNTERS},
                                {.shape = "rivals-large", .forks = 4999, .kind = MANY_HUNTERS},
                                {.shape = "rivals-large", .forks = 4999, .kind = MANY_HUNTERS}}}},

    [WHOLE_PART] = {.name = "whole",
                    .revenge = {.percent = 15,
                                .in_words =
                                    "every input within the limits, printed exactly as asked"},
                    .stroll = {.percent = 15,
                               .in_words =
                                   "every input within the limits, printed exactly as asked"}},
};

const char *name_of_part(mark_part part) { return parts[part].name; }

const part_terms *terms_of_part(mark_part part, const fw_problem_def *problem) {
    return problem == &fw_revenge ? &parts[part].revenge : &parts[part].stroll;
}

size_t count_part_inputs(mark_part part, const fw_problem_def *problem) {
    const part_input *const inputs = terms_of_part(part, problem)->inputs;
    size_t count = 0;
    while (count < MOST_PART_INPUTS && inputs[count].shape) count++;
    return count;
}

mark_part part_named_in(const char *path, const fw_problem_def *problem) {
    for (mark_part part = 0; part < MARK_PARTS; part++)
        if (terms_of_part(part, problem)->percent &&
            ends_with(span_of(path), phrase_of("-%s.in", parts[part].name).text))
            return part;
    return MARK_PARTS;
}

/* ---- The trees of a row ---- */

static draft draw_tree(const part_input *wanted, const fw_problem_def *problem,
                       random_source *random) {
    enum { FEW_TRAPS = 2 };
    static const label_order orders[] = {
        [PLAINLY] = LABELS_ORDERED, [SHUFFLED] = LABELS_SHUFFLED, [BACKWARDS] = LABELS_REVERSED};
    const shape *const form = shape_named(problem, wanted->shape);
    const uint32_t all_forks = wanted->padded_forks ? wanted->padded_forks : wanted->forks;
    draft tree = draft_open(all_forks);
    form->grow(&tree, wanted->forks, random);
    for (draft_node *room = tree.node + 1; room <= tree.node + tree.count; room++) {
        if (room->child[0] && !places_traps(form))
            room->traps = random_below(random, FEW_TRAPS + 1);
        if (room->traps > FEW_TRAPS && wanted->kind != MANY_HUNTERS)
            room->traps = 1 + room->traps % FEW_TRAPS;
    }
    grow_random(&tree, all_forks, random);
    number_nodes(&tree, orders[wanted->numbered], random);
    return tree;
}

static bool suits(const draft *tree, const part_input *wanted, const fw_problem_def *problem) {
    enum { SHALLOW = 10, TWO_HUNDRED_MILLION = 200000000 };
    switch (wanted->kind) {
    case MISLEADING_TREE: return draft_depth(tree) <= SHALLOW && is_misleading(tree, problem);
    case SEVERAL_TREES: return draft_depth(tree) <= SHALLOW;
    case MANY_HUNTERS: return draft_answer(tree, problem) >= TWO_HUNDRED_MILLION;
    default: return true;
    }
}

static draft tree_that_suits(const part_input *wanted, const fw_problem_def *problem,
                             random_source *random) {
    for (;;) {
        draft tree = draw_tree(wanted, problem, random);
        if (suits(&tree, wanted, problem)) return tree;
        draft_release(&tree);
    }
}

case_list input_of_part(mark_part part, size_t index, const fw_problem_def *problem,
                        uint64_t seed) {
    /* Both rising and falling, so that a case meets whatever an earlier one may have left. */
    static const uint32_t eighths_of_the_forks[] = {2, 8, 8, 4, 0, 6, 1, 3, 3, 0, 0, 8, 2};
    const part_input *const wanted = &terms_of_part(part, problem)->inputs[index];
    /* Apart from the plan's numbers, which count up from the same start. */
    random_source random = {random_wide(&(random_source){seed}) - 1 -
                            (part * MOST_PART_INPUTS + index)};
    random.counter = random_wide(&random);
    case_list cases = {0};
    if (wanted->kind != SEVERAL_TREES) cases_add(&cases, tree_that_suits(wanted, problem, &random));
    for (size_t i = 0; wanted->kind == SEVERAL_TREES && i < FW_COUNT(eighths_of_the_forks); i++) {
        part_input one = *wanted;
        one.forks = wanted->forks * eighths_of_the_forks[i] / 8;
        cases_add(&cases, tree_that_suits(&one, problem, &random));
    }
    return cases;
}
