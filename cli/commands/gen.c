/* forkwalk gen: a legal input from a seed. */
#include "cases/convert.h"
#include "cases/generate.h"
#include "cases/write.h"
#include "commands/options.h"
#include "judge/suite.h"
#include "problems/table.h"
#include "term/message.h"
#include "term/output.h"

enum { SHAPE, SIZE, CASES, SEED, TRAPS, LABELS, SUITE };
enum { DEFAULT_SIZE = 15 };

static bool read_recipe(const command_call *call, recipe *wanted) {
    static const char *const trap_names[] = {"none", "few", "random", "max"};
    static const char *const label_names[] = {
        [LABELS_SHUFFLED] = "shuffled", [LABELS_ORDERED] = "ordered"};
    const char *shape_names[MOST_SHAPES];
    size_t chosen = 0;
    size_t traps = TRAPS_OF_SHAPE;
    size_t labels = LABELS_SHUFFLED;
    uint64_t size = DEFAULT_SIZE;
    const shape_list shapes = shapes_of(call->problem);
    for (size_t i = 0; i < shapes.count; i++) shape_names[i] = shapes.item[i]->name;
    if (!flag_choice(call, SHAPE, shape_names, shapes.count, &chosen) ||
        !flag_choice(call, TRAPS, trap_names, FW_COUNT(trap_names), &traps) ||
        !flag_choice(call, LABELS, label_names, FW_COUNT(label_names), &labels) ||
        !flag_number(call, SIZE, 1, FW_MAX_SIZE, &size))
        return false;
    *wanted = (recipe){.shape = shapes.item[chosen],
                       .forks = fw_forks_in(call->problem, (uint32_t)size),
                       .traps = (trap_style)traps,
                       .labels = (label_order)labels};
    return true;
}

static exit_status run_for_suite(const command_call *call) {
    uint64_t seed = 1;
    for (size_t index = 0; index < SUITE; index++)
        if (index != SEED && flag_value(call, index))
            return print_error("%s does not go with --suite, which has every shape and size",
                               call->command->flag[index].name);
    if (!flag_number(call, SEED, 0, UINT64_MAX, &seed)) return STATUS_TROUBLE;
    plan inputs = plan_make(call->problem, seed, 0);
    const exit_status status = write_suite(&inputs, flag_value(call, SUITE));
    plan_release(&inputs);
    return status;
}

static exit_status run(const command_call *call) {
    if (flag_value(call, SUITE)) return run_for_suite(call);
    const fw_problem_def *const problem = call->problem;
    recipe wanted;
    random_source random = {1};
    uint64_t cases = 1;
    if (!read_recipe(call, &wanted) || !flag_number(call, CASES, 1, UINT64_MAX, &cases) ||
        !flag_number(call, SEED, 0, UINT64_MAX, &random.counter))
        return STATUS_TROUBLE;
    if (cases > 1 && !problem->has_cases)
        return print_error("--cases must be 1: a %s input holds one case", problem->name);
    if (flag_value(call, TRAPS) && !problem->has_traps)
        return print_error("--traps does not apply: %s has no traps", problem->name);
    fw_tree rows = {0};
    for (; cases && !output_has_failed(); cases--) {
        draft tree = generate(&wanted, &random);
        draft_to_rows(&tree, problem, &rows);
        draft_release(&tree);
        write_case(&rows, stdout);
    }
    fw_tree_release(&rows);
    write_end(problem, stdout);
    return STATUS_DONE;
}

static void list_shapes(void) {
    static const char *const titles[] = {
        [PLAIN_SHAPE] = "Shapes:",
        [LIMIT_SHAPE] = ("Shapes that fill a stack or a queue. These and the rest place their own\n"
                         "traps, unless --traps is given:"),
        [REVENGE_SHAPE] = "Shapes for revenge alone:",
        [REVENGE_LIMIT_SHAPE] = "Shapes for revenge alone that reach a limit:"};
    const shape_list shapes = shapes_of(&fw_revenge);
    for (size_t i = 0; i < shapes.count; i++) {
        const shape *const form = shapes.item[i];
        if (!i || form->kind != shapes.item[i - 1]->kind) printf("\n%s\n", titles[form->kind]);
        printf("  %-17s%s\n", form->name, form->help);
    }
}

const command gen_command = {
    .name = "gen",
    .summary = "write a legal input",
    .details = "Writes a legal input. The same flags give the same bytes, on every platform.",
    .flag =
        {
            [SHAPE] = {.name = "--shape",
                       .value = "NAME",
                       .help = "one of the shapes below (default: random)"},
            [SIZE] = {.name = "--size",
                      .value = "N",
                      .help = "pastures, or rooms rounded down to odd (default: 15)"},
            [CASES] = {.name = "--cases",
                       .value = "K",
                       .help = "cases in the file, for revenge (default: 1)"},
            [SEED] = {.name = "--seed",
                      .value = "N",
                      .help = "another number gives another input (default: 1)"},
            [TRAPS] = {.name = "--traps",
                       .value = "STYLE",
                       .help = "none, few (0 to 2), random (default) or max (100000)"},
            [LABELS] = {.name = "--labels",
                        .value = "ORDER",
                        .help = "shuffled (default), or ordered level by level"},
            [SUITE] = {.name = "--suite",
                       .value = "FOLDER",
                       .help = "instead, write a whole set of tests there, as .in and .ans"},
        },
    .more_help = list_shapes,
    .run = run,
};
