#include "fix/verify.h"

#include "fix/sift/time_limits.h"
#include "judge/inspection.h"
#include "process/clock.h"

/* Whatever line it is on now. */
static bool has_warning(const warning_list *warnings, const warning *wanted) {
    for (size_t i = 0; i < warnings->count; i++)
        if (warnings->item[i].cause == wanted->cause &&
            !strcmp(warnings->item[i].quoted.text, wanted->quoted.text))
            return true;
    return false;
}

/* Most warnings are looked for only after a pass, so the original had no chance to get them. Those
 * count against an edit only where they are what is left of the failure. */
static bool is_forgiven(const warning *given, const outcome *original) {
    const suspected_part suspected = original->failure->diagnosis.mistake->suspected;
    switch (given->cause) {
    case READS_NAMED_FILE:
    case WRITES_NAMED_FILE: /* no edit makes up a file's name */
    case STRAY_TIME_OUTS: return true;
    case ODD_LAYOUT: return suspected != SUSPECT_PRINTING;
    case SLOW_RUN: return original->verdict != VERDICT_TIME_LIMIT;
    case MUCH_MEMORY:
        return original->verdict != VERDICT_MEMORY_LIMIT &&
               (suspected != SUSPECT_LIMITS || original->totals.peak_kib > JUDGE_MB * 1024);
    case OLDER_STANDARD:
    case MISSPELT_HEADER:
    case JAVA_PACKAGE:
    case COMPILER_FINDING: return has_warning(&original->warnings, given);
    default: return false;
    }
}

static bool passes_cleanly(judge *judged, search_request asked, const outcome *original,
                           case_list *failing_cases) {
    judgement searched = judge_plan(judged, asked);
    bool passes = searched.verdict == VERDICT_PASSED;
    if (searched.has_failure) *failing_cases = cases_copy(&searched.first.cases);
    if (passes) {
        const warning_list warnings = inspect(judged, asked.plan, &searched.passes, NULL);
        for (size_t i = 0; i < warnings.count; i++)
            passes &= is_forgiven(&warnings.item[i], original);
        free(warnings.item);
    }
    judgement_release(&searched);
    return passes;
}

static bool passes_two_seeds(judge *judged, const outcome *original, case_list *failing_cases) {
    const plan *const asked = &judged->settings->plan;
    /* --runs may lengthen this search, but not shorten it. */
    const uint64_t least_runs = default_runs(asked->problem);
    const uint64_t runs = asked->runs > least_runs ? asked->runs : least_runs;
    plan first = plan_make(asked->problem, asked->seed, runs);
    plan second = plan_make(asked->problem, asked->seed + 1, runs);
    const bool passes =
        passes_cleanly(judged, (search_request){.plan = &first}, original, failing_cases) &&
        passes_cleanly(judged, (search_request){.plan = &second, .passed_before = &first}, original,
                       failing_cases);
    plan_release(&first);
    plan_release(&second);
    return passes;
}

/* A judge would spend two time limits on a hang, to be sure of its verdict. An edit needs none. */
static trial try_briefly(judge *judged, const counterexample *example) {
    const double share_if_small = 0.25;
    run_limits limits = example->limits;
    if (cases_nodes(&example->cases) <= FEW_NODES)
        limits.seconds = longer_of(share_if_small * limits.seconds, example->quick_seconds);
    const tester program = judge_tester(judged, AS_BUILT);
    return try_cases(&program, &example->cases, limits);
}

static bool mends_counterexample(judge *judged, const counterexample *example) {
    trial first = try_briefly(judged, example);
    const bool has_passed_at_once = has_passed(&first);
    const bool hangs = has_timed_out(&first);
    trial_release(&first);
    if (has_passed_at_once || hangs) return has_passed_at_once;

    /* Any other failure may be owed to a shortcut, which the judge finds out. */
    const own_input input = {.cases = example->cases,
                             .is_long_file =
                                 example->limits.seconds > judged->settings->limits.seconds};
    const plan alone = {.problem = judged->settings->plan.problem, .runs = 1, .own = &input};
    judgement tried = judge_plan(judged, (search_request){.plan = &alone});
    const bool mends = tried.verdict == VERDICT_PASSED;
    judgement_release(&tried);
    return mends;
}

bool is_a_fix(const search_settings *settings, deadline *until, const source_file *edited,
              const outcome *original, case_list *failing_cases) {
    judge *const judged = judge_open(settings, edited, until, NULL);
    judge_take_shortcuts(judged, original->shortcuts);
    const bool passes = judged->obstacle.kind == NO_OBSTACLE &&
                        mends_counterexample(judged, &original->failure->example) &&
                        passes_two_seeds(judged, original, failing_cases);
    judge_close(judged);
    /* A check that was cut short may have left no warning. */
    return passes && !must_stop(until);
}
