#include "reduce/find.h"

hunt_result hunt(const tester *program, const plan *inputs, run_limits limits) {
    hunt_result result = {.ending = HUNT_PASSED};
    searcher *const searching = search_begin(program, inputs, 1, limits);
    for (failure found; result.ending == HUNT_PASSED && search_next(searching, &found);) {
        if (!took_place(&found.trial)) {
            result = (hunt_result){HUNT_CUT_SHORT, .missed_run = found.trial.run.facts};
            failure_release(&found);
            continue;
        }
        counterexample example = reduce(program, found);
        if (example.ending == REDUCED_TO_NOTHING) {
            search_forgive(searching,
                           &(failure){found.run, example.cases, example.limits, example.trial});
            counterexample_release(&example);
        } else {
            result = (hunt_result){HUNT_FAILED, .example = example};
        }
    }
    result.passes = search_end(searching);
    result.passes.stray_timeouts += result.example.had_stray_timeout;
    return result;
}
