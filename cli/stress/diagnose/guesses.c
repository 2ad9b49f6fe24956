#include "stress/diagnose/guesses.h"

#include "cases/convert.h"

typedef struct {
    uint64_t least, most;
    number_style only_with; /* in a language whose numbers are so; a command's may be anything */
    const char *guess;
} landmark;

static phrase from_table(const landmark *table, size_t count, uint64_t value,
                         const source_file *source) {
    for (const landmark *next = table; next < table + count; next++)
        if (value >= next->least && value <= next->most &&
            (source ? source->language->numbers & next->only_with : next->only_with & FIXED_WIDTH))
            return phrase_of("A guess: %s.", next->guess);
    return (phrase){""};
}

/* These go wrong at any count that reaches them: a node's number, a depth or an answer. */
static const landmark of_identity[] = {
    {128, 131, BOXED_IN_CACHE,
     "== on two Integer or Long objects works only up to 127; use equals, or int"},
    {257, 260, UNBOUNDED, "'is' on two numbers works only up to 256; use =="},
};

/* The round number that `value` is at or just past, or 0. People add a few spare places to an
 * array, and an overrun does no harm until it has passed the padding too. */
static uint64_t round_number_near(uint64_t value) {
    for (uint64_t power = 100; power <= 2 * value; power *= 10)
        for (uint64_t round = power; round <= 9 * power; round += power)
            if (value + 2 >= round && value <= round + round / 20 + 12) return round;
    for (uint64_t power = 64; power <= 2 * value; power *= 2)
        if (value + 2 >= power && value <= power + 2) return power;
    return 0;
}

static phrase guess_from_size(const fw_problem_def *problem, const draft *least_failing) {
    const uint64_t round = round_number_near(size_with(problem, draft_forks(least_failing)));
    const uint64_t with_leaves =
        problem->numbers_leaves ? 0 : round_number_near(least_failing->count);
    const phrase plain =
        phrase_of("A guess: an array of about %s places is too small; there may be %s.",
                  counted(round, NULL).text, counted(problem->statement_size, problem->unit).text);
    if (!problem->numbers_leaves && draft_forks(least_failing) == 10)
        return phrase_of(
            "A guess: node 10 is the first with two digits; is it read or sorted as text?");
    if (with_leaves < problem->statement_size) return round ? plain : (phrase){""};
    return phrase_of(
        "%s%s one of about %s that holds pastures as well as choice-nodes: up to %s in all.",
        round ? plain.text : "", round ? "\nOr" : "A guess: an array is too small, perhaps",
        counted(with_leaves, NULL).text, counted(2 * problem->statement_size - 1, NULL).text);
}

static phrase guess_from_depth(const source_file *source, const counterexample *example,
                               const draft *least_failing) {
    static const landmark of_depths[] = {
        {30, 33, FIXED_WIDTH, "2^depth no longer fits in 32 bits there"},
        {62, 65, FIXED_WIDTH, "2^depth no longer fits in 64 bits there"},
        {1022, 1026, FIXED_WIDTH | UNBOUNDED, "2^depth no longer fits in a double there"},
        {127, 129, FIXED_WIDTH, "the depth no longer fits in a signed byte there"},
        {255, 257, FIXED_WIDTH, "the depth no longer fits in a byte there"},
    };
    const uint32_t depth = draft_depth(least_failing);
    const phrase known = from_table(of_depths, FW_COUNT(of_depths), depth, source);
    if (example->passing_stack_kib || *known.text)
        return example->passing_stack_kib ? (phrase){""} : known;
    if (round_number_near(depth))
        return phrase_of("A guess: a stack, an array or a cut-off allows about %s levels.",
                         counted(round_number_near(depth), NULL).text);
    const landmark product = {1, 63, FIXED_WIDTH, "2^depth times the traps overflows there"};
    return from_table(&product, draft_most_traps(least_failing) >= 100, depth, source);
}

static phrase guess_from_magnitude(const source_file *source, uint64_t answer) {
    static const landmark of_types[] = {
        {127, 129, FIXED_WIDTH, "a count no longer fits in a signed byte there"},
        {255, 257, FIXED_WIDTH, "a count no longer fits in a byte there"},
        {32767, 32769, FIXED_WIDTH, "a count no longer fits in a signed 16-bit number there"},
        {65535, 65537, FIXED_WIDTH, "a count no longer fits in 16 bits there"},
        {1u << 31, (1u << 31) + 2, FIXED_WIDTH,
         "a count no longer fits in a signed 32-bit number there"},
    };
    const phrase known = from_table(of_types, FW_COUNT(of_types), answer, source);
    if (*known.text || !round_number_near(answer)) return known;
    return phrase_of("A guess: an \"infinity\", a bound or an array of about %s is too small.",
                     counted(round_number_near(answer), NULL).text);
}

/* Past 2^24 a float is right by luck as often as not, so no threshold is asked for. */
static bool is_rounded_to_float(const fw_problem_def *problem, const counterexample *example) {
    const double printed = strtod(example->trial.run.output.bytes, NULL),
                 answer = (double)draft_answer(example->cases.item, problem);
    return example->trial.verdict == VERDICT_WRONG_ANSWER && answer >= 1 << 24 &&
           (printed - answer) * (printed - answer) < 64 * 64 && printed == (double)(float)printed;
}

phrase guess_from_scale(const diagnosis *found, const fw_problem_def *problem,
                        const source_file *source, const counterexample *example) {
    const draft *const tree = &found->seen.beyond.tree;
    const case_list alone = only_case(tree);
    if (read_python_crash("", whole_of(&example->trial.run.errors)).kind == PYTHON_RECURSION_LIMIT)
        return phrase_of("That is Python's recursion limit: raise it with sys.setrecursionlimit, "
                         "or use a loop.");
    if (is_past_the_limits(&alone, problem)) return (phrase){""};
    if (found->kind == DIAGNOSIS_MAGNITUDE && is_rounded_to_float(problem, example))
        return phrase_of("A guess: a float counts exactly only up to 2^24 = 16,777,216.");
    const uint64_t count = found->kind == DIAGNOSIS_SIZE    ? size_with(problem, draft_forks(tree))
                           : found->kind == DIAGNOSIS_DEPTH ? draft_depth(tree)
                                                            : draft_answer(tree, problem);
    const bool has_boxes = !source || source->language->numbers & UNBOUNDED ||
                           find_word(whole_of(&source->content), "Integer") ||
                           find_word(whole_of(&source->content), "Long");
    const phrase identity = from_table(of_identity, FW_COUNT(of_identity), count, source);
    if (*identity.text && has_boxes) return identity;
    if (!found->seen.is_threshold) return (phrase){""};
    if (found->kind == DIAGNOSIS_SIZE) return guess_from_size(problem, tree);
    return found->kind == DIAGNOSIS_DEPTH ? guess_from_depth(source, example, tree)
                                          : guess_from_magnitude(source, count);
}
