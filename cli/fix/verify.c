#include "fix/verify.h"

#include "stress/check/warnings.h"

/* "line 4: " may have become "line 5: ". */
static const char *past_the_line(const char *words) {
    return strstr(words, ": ") ? strstr(words, ": ") : words;
}

/* Most warnings are looked for only after a pass, so the original had no chance to get them. Those
 * count against an edit only where they are what is left of the failure. */
static bool original_had_it_too(const warning *given, const outcome *original) {
    const suspected_part suspected = original->diagnosis.mistake->suspected;
    switch (given->kind) {
    case WARNING_FILE_IO: return true; /* no edit makes up a file's name */
    case WARNING_LAYOUT: return suspected != SUSPECT_PRINTING;
    case WARNING_TIME: return original->verdict != VERDICT_TIME_LIMIT;
    case WARNING_MEMORY:
        return original->verdict != VERDICT_MEMORY_LIMIT &&
               (suspected != SUSPECT_LIMITS || original->totals.peak_kib > JUDGE_MB * 1024);
    default: break;
    }
    for (size_t i = 0; i < original->warning_count && given->kind == WARNING_COMPILER; i++)
        if (!strcmp(past_the_line(given->text), past_the_line(original->warnings[i].text)))
            return true;
    return false;
}

static bool passes_cleanly(const search_settings *settings, const built_program *built,
                           const outcome *original, case_list *failing_cases) {
    outcome result = {.verdict = VERDICT_PASSED};
    process_tester runs = {built, settings->plan.problem, .totals = &result.totals};
    const tester program = tester_of(&runs);
    searcher *const searching =
        search_begin(&program, &settings->plan, WHOLE_PLAN, settings->limits);
    failure found = {0};
    bool passes = !search_next(searching, &found);
    result.passes = search_end(searching);
    if (!passes && took_place(&found.trial)) *failing_cases = cases_copy(&found.cases);
    if (passes) add_warnings(settings, runs, &result);
    for (size_t i = 0; i < result.warning_count; i++)
        passes &= original_had_it_too(&result.warnings[i], original);
    failure_release(&found);
    outcome_release(&result);
    return passes;
}

static bool mends_counterexample(const built_program *built, const fw_problem_def *problem,
                                 const counterexample *example) {
    process_tester runs = {built, problem, .totals = &(run_totals){0}};
    const tester program = tester_of(&runs);
    trial tried = try_cases(&program, &example->cases, example->limits);
    trial_release(&tried);
    return has_passed(&tried);
}

bool is_a_fix(const search_settings *settings, const launcher *starter, deadline *until,
              const source_file *edited, const outcome *original, case_list *failing_cases) {
    built_program built = program_open(starter, edited, BUILD_KINDS, until);
    bool is = is_built(&built, AS_A_JUDGE) &&
              mends_counterexample(&built, settings->plan.problem, &original->example);
    for (uint64_t more = 0; more < 2 && is; more++) {
        /* --runs may lengthen this search, but not shorten it. */
        const fw_problem_def *const problem = settings->plan.problem;
        search_settings seeded = *settings;
        seeded.plan =
            plan_make(problem, settings->plan.seed + more,
                      settings->plan.runs > default_runs(problem) ? settings->plan.runs : 0);
        is = passes_cleanly(&seeded, &built, original, failing_cases);
        plan_release(&seeded.plan);
    }
    program_close(&built);
    /* A check that was cut short may have left no warning. */
    return is && !must_stop(until);
}
