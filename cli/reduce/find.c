#include "reduce/find.h"

finding find_counterexample(const tester *program, const plan *inputs, run_limits limits) {
    finding result = {.ending = FOUND_NOTHING};
    searcher *const searching = search_begin(program, inputs, 1, limits);
    for (failure found; result.ending == FOUND_NOTHING && search_next(searching, &found);) {
        if (!took_place(&found.trial)) {
            result = (finding){SEARCH_CUT_SHORT, .missed_run = found.trial.run.facts};
            failure_release(&found);
            continue;
        }
        counterexample example = reduce(program, found);
        if (example.ending == TIMEOUT_DID_NOT_REPEAT) {
            count_as_pass(searching,
                          &(failure){found.run, example.cases, example.limits, example.trial});
            counterexample_release(&example);
        } else {
            result = (finding){FOUND_FAILURE, .example = example};
        }
    }
    result.passes = search_end(searching);
    result.passes.stray_timeouts += result.example.had_stray_timeout;
    return result;
}
