#include "judge/search.h"

#include <assert.h>
#include <pthread.h>

struct searcher {
    const tester *program;
    const plan *plan;
    plan_extent extent;
    run_limits limits;
    uint64_t first; /* run of this round */

    pthread_mutex_t lock; /* guards the rest */
    uint64_t finished;
    pass_record passes;
    failure *suspects; /* this round's runs that did not pass, in the plan's order; one a job */
    size_t suspect_count, handed_out;
};

void failure_release(failure *found) {
    cases_release(&found->cases);
    trial_release(&found->trial);
}

static void record_pass(searcher *self, const failure *passed, input_size size) {
    pass_record *const passes = &self->passes;
    const run_record *const run = &passed->trial.run;
    passes->runs++;
    passes->cases += size.cases;
    if (size.largest > passes->largest_case) passes->largest_case = size.largest;
    if (plan_part_of(self->plan, passed->run) != PART_LONG_FILE &&
        run->facts.seconds > passes->slowest_seconds)
        passes->slowest_seconds = run->facts.seconds;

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

static bool try_run(void *context, uint64_t index) {
    searcher *const self = context;
    failure tried = {.run = self->first + index, .limits = self->limits};
    if (self->extent == SAMPLE_OF_PLAN && !is_in_sample(self->plan, tried.run)) {
        pthread_mutex_lock(&self->lock);
        self->finished++;
        pthread_mutex_unlock(&self->lock);
        return true;
    }
    tried.cases = plan_input(self->plan, tried.run);
    if (plan_part_of(self->plan, tried.run) == PART_LONG_FILE)
        tried.limits.seconds *= (double)LONG_FILE_TIME_LIMITS;
    tried.trial = try_cases(self->program, &tried.cases, tried.limits);
    const bool passed = has_passed(&tried.trial);
    const input_size size = cases_size(&tried.cases, self->plan->problem);

    pthread_mutex_lock(&self->lock);
    if (passed) record_pass(self, &tried, size);
    else add_suspect(self, tried);
    tell_progress(self->program, "searching", ++self->finished, self->plan->runs);
    pthread_mutex_unlock(&self->lock);
    if (passed) failure_release(&tried);
    return passed;
}

searcher *search_begin(const tester *program, const plan *inputs, plan_extent extent,
                       run_limits limits) {
    searcher *const self = xcalloc(1, sizeof *self);
    *self = (searcher){.program = program,
                       .plan = inputs,
                       .extent = extent,
                       .limits = limits,
                       .suspects = xcalloc(program->pool->jobs, sizeof *self->suspects)};
    pthread_mutex_init(&self->lock, NULL);
    tell_progress(program, "searching", 0, self->plan->runs);
    return self;
}

bool search_next(searcher *self, failure *found) {
    if (self->handed_out == self->suspect_count) {
        /* A round lasts until a run does not pass, and the runs begun by then have ended. */
        self->first = self->finished;
        self->suspect_count = self->handed_out = 0;
        in_parallel(self->program->pool, self->plan->runs - self->first, try_run, self);
    }
    if (!self->suspect_count) return false;
    *found = self->suspects[self->handed_out++];
    return true;
}

void count_as_pass(searcher *self, const failure *passed) {
    self->passes.stray_timeouts++;
    record_pass(self, passed, cases_size(&passed->cases, self->plan->problem));
}

pass_record search_end(searcher *self) {
    const pass_record passes = self->passes;
    while (self->handed_out < self->suspect_count)
        failure_release(&self->suspects[self->handed_out++]);
    pthread_mutex_destroy(&self->lock);
    free(self->suspects);
    free(self);
    return passes;
}

bool passes_plan(const tester *program, const plan *inputs, plan_extent extent, run_limits limits,
                 failure *found) {
    searcher *const searching = search_begin(program, inputs, extent, limits);
    const bool passes = !search_next(searching, found);
    search_end(searching);
    return passes;
}
