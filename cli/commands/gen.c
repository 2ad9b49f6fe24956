/* forkwalk gen: a legal input from a seed. */
#include "term/cli.h"
#include "cases/generate.h"
#include "cases/write.h"

enum { SHAPE, SIZE, CASES, SEED, TRAPS, LABELS };
enum { DEFAULT_SIZE = 15 };

static bool read_recipe(const cli_call *call, fw_recipe *recipe) {
    static const char *const trap_names[] = {"none", "few", "random", "max"};
    static const char *const label_names[] = {[FW_SHUFFLED] = "shuffled", [FW_ORDERED] = "ordered"};
    const char *shape_names[FW_MOST_SHAPES];
    size_t shape_count, shape = 0, traps = FW_TRAPS_OF_SHAPE, labels = FW_SHUFFLED;
    uint64_t size = DEFAULT_SIZE;
    const fw_shape *const shapes = fw_shapes(call->rules, &shape_count);
    for (size_t i = 0; i < shape_count; i++) shape_names[i] = shapes[i].name;
    if (!cli_choice(call, SHAPE, shape_names, shape_count, &shape) ||
        !cli_choice(call, TRAPS, trap_names, FW_COUNT(trap_names), &traps) ||
        !cli_choice(call, LABELS, label_names, FW_COUNT(label_names), &labels) ||
        !cli_number(call, SIZE, 1, FW_MAX_SIZE, &size))
        return false;
    *recipe = (fw_recipe){&shapes[shape], fw_forks_in(call->rules, (uint32_t)size),
                          (fw_trap_style)traps, (fw_labels)labels};
    return true;
}

static bool put_text(void *stream, const char *text, size_t size) {
    return fwrite(text, 1, size, stream) == size;
}

static cli_status write_case(const fw_rules *rules, const fw_recipe *recipe, fw_random *random) {
    fw_sketch sketch;
    fw_tree tree = {0};
    cli_status status = CLI_DONE;
    if (!fw_generate(recipe, random, &sketch) || !fw_sketch_to_rows(&sketch, rules, &tree))
        status = cli_fail("out of memory");
    else if (!fw_write_case(&tree, (fw_sink){put_text, stdout})) status = CLI_TROUBLE;
    fw_sketch_release(&sketch);
    fw_tree_release(&tree);
    return status;
}

static cli_status run(const cli_call *call) {
    const fw_rules *const rules = call->rules;
    fw_recipe recipe;
    fw_random random = {1};
    uint64_t cases = 1;
    if (!read_recipe(call, &recipe) || !cli_number(call, CASES, 1, UINT64_MAX, &cases) ||
        !cli_number(call, SEED, 0, UINT64_MAX, &random.counter))
        return CLI_TROUBLE;
    if (cases > 1 && !rules->has_cases)
        return cli_fail("--cases must be 1: a %s input holds one case", rules->name);
    if (call->value[TRAPS] && !fw_has_traps(rules))
        return cli_fail("--traps does not apply: %s has no traps", rules->name);
    for (; cases; cases--)
        if (write_case(rules, &recipe, &random) != CLI_DONE) return CLI_TROUBLE;
    return fw_write_end(rules, (fw_sink){put_text, stdout}) ? CLI_DONE : CLI_TROUBLE;
}

static void list_shapes(void) {
    size_t count;
    const fw_shape *const shapes = fw_shapes(&fw_revenge_rules, &count);
    puts("\nShapes:");
    for (size_t i = 0; i < count; i++) {
        if (i && shapes[i].places_traps != shapes[i - 1].places_traps)
            puts(
                "\nShapes for revenge alone, which place their own traps unless --traps is given:");
        printf("  %-14s%s\n", shapes[i].name, shapes[i].help);
    }
}

const cli_command cli_gen = {
    .name = "gen",
    .summary = "write a legal input",
    .details = "Writes a legal input. The same flags give the same bytes, on every platform.",
    .flag =
        {
            [SHAPE] = {"--shape", "NAME", "one of the shapes below (default: random)"},
            [SIZE] = {"--size", "N", "rooms or pastures; an even N rounds down (default: 15)"},
            [CASES] = {"--cases", "K", "cases in the file, for revenge (default: 1)"},
            [SEED] = {"--seed", "N", "another number gives another input (default: 1)"},
            [TRAPS] = {"--traps", "STYLE", "none, few (0 to 2), random (default) or max (100000)"},
            [LABELS] = {"--labels", "ORDER", "shuffled (default), or ordered level by level"},
        },
    .more_help = list_shapes,
    .run = run,
};
