#include "fix/control.h"

#include "fix/sift/batch.h"
#include "fix/sift/time_limits.h"
#include "judge/symptom.h"

reply reply_alone(judge *unedited, const quick_test *test, double *seconds) {
    const double share_of_time_limit = 0.25; /* ample for a small input */
    const source_file *const source = unedited->built.source;
    const bool is_warm = batches_of(source->language)->is_warm;
    run_limits limits = unedited->settings->limits;
    limits.seconds *= share_of_time_limit;
    if (is_warm)
        limits.stack_kib =
            limits_of_copy(&(sifter){.settings = unedited->settings}, true, test).stack_kib;
    const tester program = judge_tester(unedited, AS_BUILT);
    trial tried = try_file(&program, &test->file, limits);
    const bool has_ended_well = took_place(&tried) && has_ended_normally(tried.verdict);
    reply made = reply_of(&test->file, whole_of(&tried.run.output), has_ended_well);
    if (tried.verdict == VERDICT_RUN_TIME_ERROR) made.crash = tried.crash.cause;
    /* A run that hangs, or fills a large stack, is no measure. */
    if (has_ended_well || (is_warm && tried.verdict == VERDICT_RUN_TIME_ERROR))
        *seconds = tried.run.facts.seconds;
    trial_release(&tried);
    return made;
}

batch_fidelity fidelity_of(const reply *alone, const edited_copy *control) {
    if (control->state == COPY_WAITS) return BATCHES_UNTRIED;
    if (control->state == COPY_LOST || control->state == COPY_DOES_NOT_BUILD)
        return BATCHES_CANNOT_RUN_IT;
    const reply *const batched = &control->first_reply;
    if (alone->has_ended_well)
        return batched->fingerprint == alone->fingerprint ? BATCHES_ARE_FAITHFUL
                                                          : BATCHES_MAY_DIFFER;
    /* In C a crash is a signal, which has no cause to compare. Nor has a time-out. */
    if (!batches_of(control->source.language)->is_warm || !*alone->crash.text)
        return BATCHES_ARE_FAITHFUL;
    return is_same_crash(alone->crash.text, batched->crash.text) ? BATCHES_ARE_FAITHFUL
                                                                 : BATCHES_MAY_DIFFER;
}
