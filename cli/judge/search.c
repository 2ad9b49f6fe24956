#include "judge/search.h"

#include <assert.h>
#include <errno.h>
#include <pthread.h>

#include "judge/head_start.h"

typedef struct {
    bool is_made;
    uint64_t run;
    trial trial;
} careful_look;

/* The runs go in rounds. A round lasts until a run does not pass and those begun by then have
 * ended. Its suspects are then settled in the plan's order, with nothing else running. */
typedef struct {
    const tester *program;
    const search_request *asked;
    uint64_t first; /* run of this round */

    pthread_mutex_t lock; /* guards the rest */
    uint64_t finished;
    pass_record passes;
    uint64_t first_refusal_passed; /* the run; or the number of runs, if there is none */
    failure *suspects;             /* at most one a job */
    size_t suspect_count;
    head_start ahead;
    careful_look early_look; /* of the run that is tried ahead */
} searcher;

void failure_release(failure *found) {
    cases_release(&found->cases);
    trial_release(&found->trial);
}

static void record_pass(searcher *self, const failure *passed, input_size size) {
    pass_record *const passes = &self->passes;
    const run_record *const run = &passed->trial.run;
    if (self->asked->passed) self->asked->passed[passed->run] = true;
    passes->runs++;
    passes->cases += size.cases;
    if (size.largest > passes->largest_case) passes->largest_case = size.largest;
    if (plan_part_of(self->asked->plan, passed->run) != PART_LONG_FILE &&
        run->facts.seconds > passes->slowest_seconds)
        passes->slowest_seconds = run->facts.seconds;

    if (passed->trial.shows_refusal && passed->run < self->first_refusal_passed)
        self->first_refusal_passed = passed->run;
    passes->had_odd_layout |= !has_one_token_a_line(&run->output);
    if (*passed->trial.output_file.text) passes->output_file = passed->trial.output_file;
    passes->read_input |= run->facts.read_input;
    for (span rest = whole_of(&run->errors), line;
         !*passes->sanitizer_report.text && take_line(&rest, &line);)
        if (find_in(line, ": runtime error: ")) passes->sanitizer_report = phrase_from(line);
}

static void add_suspect(searcher *self, failure suspect) {
    assert(self->suspect_count < self->program->pool->jobs); /* a job stops at its first */
    size_t place = self->suspect_count++;
    for (; place && self->suspects[place - 1].run > suspect.run; place--)
        self->suspects[place] = self->suspects[place - 1];
    self->suspects[place] = suspect;
}

/* Returns whether the time-out was a stray one. The suspect then has the second trial. */
static bool try_time_out_again(searcher *self, failure *suspect) {
    const search_request *const asked = self->asked;
    trial second;
    if (!asked->try_again) second = try_cases(self->program, &suspect->cases, suspect->limits);
    else if (!take_second_try(&self->ahead, suspect->run, &second))
        second = asked->try_again(asked->context, suspect);
    if (has_timed_out(&second)) {
        trial_release(&second);
        return false;
    }
    trial_release(&suspect->trial);
    suspect->trial = second;
    return took_place(&second);
}

static failure run_to_make(const searcher *self, uint64_t run) {
    const plan *const inputs = self->asked->plan;
    failure made = {.run = run, .cases = plan_input(inputs, run), .limits = self->asked->limits};
    if (plan_part_of(inputs, run) == PART_LONG_FILE)
        made.limits.seconds *= (double)LONG_FILE_TIME_LIMITS;
    return made;
}

static void forgive_if_asked(const searcher *self, failure *tried) {
    const search_request *const asked = self->asked;
    if (asked->forgives && took_place(&tried->trial) &&
        tried->trial.verdict == VERDICT_WRONG_ANSWER && asked->forgives(asked->context, tried))
        tried->trial.verdict = VERDICT_PASSED;
}

static failure make_run(searcher *self, uint64_t run) {
    failure tried = run_to_make(self, run);
    tried.trial = try_or_give_way(&self->ahead, &tried);
    forgive_if_asked(self, &tried);
    return tried;
}

/* A program that hangs for want of something has asked for it long before the time limit. */
static trial try_carefully(const searcher *self, const failure *suspect) {
    enum { SHARE_OF_A_TIME_OUT = 8 };
    run_limits limits = suspect->limits;
    if (has_timed_out(&suspect->trial)) limits.seconds /= (double)SHARE_OF_A_TIME_OUT;
    return try_cases(self->asked->careful, &suspect->cases, limits);
}

static text text_of_run(const plan *inputs, uint64_t run) {
    case_list cases = plan_input(inputs, run);
    const text input = input_text_of(&cases, inputs->problem);
    cases_release(&cases);
    return input;
}

static bool was_passed_before(const search_request *asked, uint64_t run) {
    if (!asked->passed_before || plan_part_of(asked->plan, run) >= PART_LARGEST) return false;
    const text now = text_of_run(asked->plan, run);
    const text before = text_of_run(asked->passed_before, run);
    const bool is_the_same = same_span(whole_of(&now), whole_of(&before));
    free(now.bytes);
    free(before.bytes);
    return is_the_same;
}

static bool try_run(void *context, uint64_t index) {
    searcher *const self = context;
    const search_request *const asked = self->asked;
    const uint64_t run = self->first + index;
    const bool is_skipped = (asked->takes_only_sample && !is_in_sample(asked->plan, run)) ||
                            was_passed_before(asked, run);
    failure tried = is_skipped ? (failure){0} : make_run(self, run);
    /* The usual second try is made here, so that a program which hangs keeps every job busy. */
    const bool was_stray =
        has_timed_out(&tried.trial) && !asked->try_again && try_time_out_again(self, &tried);
    const bool is_suspect = !is_skipped && !has_passed(&tried.trial);
    /* The earliest suspect needs it at once, and its job would otherwise stand idle. */
    const bool looks_now =
        has_timed_out(&tried.trial) && asked->careful && is_tried_ahead(&self->ahead, run);
    if (looks_now)
        self->early_look =
            (careful_look){.is_made = true, .run = run, .trial = try_carefully(self, &tried)};
    const input_size size = cases_size(&tried.cases, asked->plan->problem);

    pthread_mutex_lock(&self->lock);
    self->passes.stray_timeouts += was_stray;
    if (is_suspect) add_suspect(self, tried);
    else if (!is_skipped) record_pass(self, &tried, size);
    tell_progress(self->program, "searching", ++self->finished, asked->plan->runs);
    pthread_mutex_unlock(&self->lock);
    if (!is_suspect) failure_release(&tried);
    if (is_suspect || run + 1 == asked->plan->runs) stand_by(&self->ahead, run);
    return !is_suspect;
}

/* ---- The second look at a failure ---- */

run_shortcuts shortcuts_left(run_shortcuts taken, const trial *careful) {
    const call_watch needed = careful->run.facts.needed_watch;
    if (needed > taken.watch) taken.watch = needed;
    else if (has_passed(careful)) taken.skips_site = false;
    return taken;
}

/* Adds to the suspect's trial what the careful one shows. If that is all that counts, as for any
 * result but FOUND_FAILURE, it takes the trial's place. */
static search_ending look_again(searcher *self, failure *suspect) {
    const run_shortcuts taken = self->asked->shortcuts;
    const bool was_made = self->early_look.is_made && self->early_look.run == suspect->run;
    trial careful = was_made ? self->early_look.trial : try_carefully(self, suspect);
    if (was_made) self->early_look = (careful_look){.is_made = false};
    const run_shortcuts left = shortcuts_left(taken, &careful);
    if (took_place(&careful) && left.watch == taken.watch && left.skips_site == taken.skips_site) {
        suspect->trial.shows_refusal |= careful.shows_refusal;
        suspect->trial.may_lack_room |= careful.may_lack_room;
        if (*careful.run.facts.refused.text)
            suspect->trial.run.facts.refused = careful.run.facts.refused;
        trial_release(&careful);
        return FOUND_FAILURE;
    }
    trial_release(&suspect->trial);
    suspect->trial = careful;
    return took_place(&careful) ? MET_SHORTCUT : CUT_SHORT;
}

/* Passes are not watched, so the input before it and the first one are run again. */
static bool has_got_past_a_refusal(searcher *self, uint64_t failing_run) {
    if (self->asked->is_past_refusal) return true;
    const uint64_t earlier[] = {failing_run - 1, 0};
    for (size_t i = 0; i < FW_COUNT(earlier) && i < failing_run && self->asked->careful &&
                       self->first_refusal_passed > failing_run;
         i++) {
        failure tried = run_to_make(self, earlier[i]);
        tried.trial = try_cases(self->asked->careful, &tried.cases, tried.limits);
        forgive_if_asked(self, &tried);
        if (has_passed(&tried.trial) && tried.trial.shows_refusal)
            self->first_refusal_passed = earlier[i];
        failure_release(&tried);
    }
    return self->first_refusal_passed < failing_run;
}

/* ALL_PASSED if it passes after all. */
static search_ending settle(searcher *self, failure *suspect) {
    /* It gave way to an earlier time-out, which has not repeated. */
    if (has_given_way(&self->ahead, suspect->run))
        suspect->trial = try_cases(self->program, &suspect->cases, suspect->limits);
    if (!took_place(&suspect->trial)) return CUT_SHORT;
    const search_ending looked = self->asked->careful && !has_passed(&suspect->trial)
                                     ? look_again(self, suspect)
                                     : FOUND_FAILURE;
    if (looked != FOUND_FAILURE) return looked;
    if (has_timed_out(&suspect->trial) && self->asked->try_again)
        self->passes.stray_timeouts += try_time_out_again(self, suspect);
    if (has_passed(&suspect->trial)) {
        record_pass(self, suspect, cases_size(&suspect->cases, self->asked->plan->problem));
        return ALL_PASSED;
    }
    if (suspect->trial.may_lack_room)
        suspect->trial.run.facts = (run_facts){.progress = RUN_NOT_PREPARED, .start_error = ENOSPC};
    if (!took_place(&suspect->trial)) return CUT_SHORT;
    const bool may_be_refusal =
        suspect->trial.shows_refusal && !has_got_past_a_refusal(self, suspect->run);
    return may_be_refusal ? MET_REFUSAL : FOUND_FAILURE;
}

/* ---- The rounds ---- */

static bool is_over(const searcher *self, search_ending ending) {
    return ending != ALL_PASSED && !(ending == FOUND_FAILURE && self->asked->goes_to_end);
}

search_result run_plan(const tester *program, const search_request *asked) {
    searcher self = {.program = program,
                     .asked = asked,
                     .lock = PTHREAD_MUTEX_INITIALIZER,
                     .first_refusal_passed = asked->plan->runs,
                     .suspects = xcalloc(program->pool->jobs, sizeof(failure))};
    search_result result = {.ending = ALL_PASSED};
    head_start_open(&self.ahead, program, asked);
    tell_progress(program, "searching", 0, asked->plan->runs);
    while (self.finished < asked->plan->runs && !is_over(&self, result.ending)) {
        self.first = self.finished;
        self.suspect_count = 0;
        in_parallel(program->pool, asked->plan->runs - self.first, try_run, &self);
        for (failure *next = self.suspects; next < self.suspects + self.suspect_count; next++) {
            const search_ending ending =
                is_over(&self, result.ending) ? ALL_PASSED : settle(&self, next);
            const bool is_news = ending != ALL_PASSED && ending != result.ending;
            failure_release(is_news ? &result.first : next);
            if (is_news) result = (search_result){.ending = ending, .first = *next};
        }
        drop_second_try(&self.ahead);
        trial_release(&self.early_look.trial);
        self.early_look = (careful_look){.is_made = false};
    }
    result.passes = self.passes;
    result.passes.is_past_refusal = self.first_refusal_passed < asked->plan->runs;
    free(self.suspects);
    return result;
}
