#include "fake.h"

#include <inttypes.h>

const run_limits usual_limits = {2, .stack_kib = 8192};

static bool is_end(const fake_case *c, uint32_t node) {
    return c->is_stroll ? !node : !c->child[node][0];
}

int64_t right_below(const fake_case *c, uint32_t node) {
    if (is_end(c, node)) return 0;
    const int64_t first = right_below(c, c->child[node][0]),
                  second = right_below(c, c->child[node][1]);
    if (c->is_stroll) return 1 + (first > second ? first : second);
    return c->traps[node] + (first <= second ? 2 * first : 2 * second + 1);
}

int64_t right_answer(const fake_case *c) { return right_below(c, c->root); }

static uint32_t depth_below(const fake_case *c, uint32_t node) {
    if (is_end(c, node)) return 0;
    const uint32_t first = depth_below(c, c->child[node][0]),
                   second = depth_below(c, c->child[node][1]);
    return 1 + (first > second ? first : second);
}

uint32_t depth_of(const fake_case *c) { return depth_below(c, c->root); }

static uint32_t take(const char **at) {
    uint32_t value = 0;
    for (; **at >= '0'; ++*at) value = value * 10 + (uint32_t)(**at - '0');
    *at += **at != '\0';
    return value;
}

bool read_fake_case(const char **at, fake_case *c) {
    c->size = take(at);
    c->root = 1;
    c->lines_in_order = true;
    for (uint32_t v = 0; v <= c->size; v++) c->child[v][0] = c->child[v][1] = 0;
    for (uint32_t line = 1; line + c->is_stroll <= c->size; line++) {
        const uint32_t a = take(at), b = take(at), last = take(at);
        if (c->is_stroll) {
            c->child[a][0] = b;
            c->child[a][1] = last;
            c->lines_in_order &= a == line;
        } else {
            c->child[a][!b] = line;
            c->traps[line] = last;
            if (!a) c->root = line;
        }
    }
    return c->size != 0;
}

/* A real program does anything at all on input that it misreads. This one crashes. */
static bool is_readable(bool is_stroll, const char *input) {
    fw_reader *reader;
    const fw_tree *tree;
    fw_status status = FW_OK;
    if (strnlen(input, 1000) == 1000) return true;
    fw_reader_from_memory(is_stroll ? FW_STROLL : FW_REVENGE, input, strlen(input), &reader);
    while (status == FW_OK) status = fw_reader_next(reader, &tree, &(fw_error){0});
    fw_reader_free(reader);
    return status != FW_ERROR_INPUT;
}

static trial run(fake *self, bool is_stroll, const text *input, const run_limits *limits) {
    pthread_mutex_lock(&self->lock);
    const uint64_t number = self->runs++;
    pthread_mutex_unlock(&self->lock);
    if (self->interrupt_at && number >= self->interrupt_at)
        return (trial){.run.facts.progress = RUN_INTERRUPTED};
    trial tried = {.run = {.facts.seconds = self->start_up + 0.001, .errors = text_copy("", 0)}};
    run_facts *const facts = &tried.run.facts;
    fake_case *const c = xcalloc(1, sizeof *c);
    c->is_stroll = is_stroll != self->solves_the_other;
    c->limits = limits;
    c->run = number;
    c->facts = facts;
    c->out = text_open(&tried.run.output);
    const char *at = input->bytes;
    const bool lacks_count = self->expects_count && take(&at) != 1;
    facts->exit_status = lacks_count || !is_readable(c->is_stroll, at);
    for (const bool can_read = !facts->exit_status; can_read && read_fake_case(&at, c);
         c->index++) {
        tried.shows_refusal |= self->is_refused_from_size && c->size >= self->is_refused_from_size;
        const int64_t answer = self->solve(c);
        if (answer != NO_ANSWER) fprintf(c->out, "%" PRId64 "\n", answer);
    }
    text_close(c->out);
    free(c);
    facts->timed_out = facts->seconds > limits->seconds;
    if (facts->timed_out) facts->seconds = limits->seconds;
    uint64_t digest = 0;
    for (size_t i = 0; i < input->size; i++) digest = digest * 1000003 + (uint8_t)input->bytes[i];
    pthread_mutex_lock(&self->lock);
    self->clock += facts->seconds;
    self->digest += digest;
    pthread_mutex_unlock(&self->lock);
    return tried;
}

static trial run_revenge(void *self, const text *input, const run_limits *limits) {
    return run(self, false, input, limits);
}
static trial run_stroll(void *self, const text *input, const run_limits *limits) {
    return run(self, true, input, limits);
}
static double now(void *self) { return ((fake *)self)->clock; }

tester fake_tester(fake *self, const fw_problem_def *problem, uint32_t jobs) {
    pthread_mutex_init(&self->lock, NULL);
    self->pool.jobs = jobs;
    return (tester){problem, &self->pool, self, problem == &fw_stroll ? run_stroll : run_revenge,
                    now,     NULL};
}

typedef struct {
    const tester *program;
    reducer reducing;
} second_tries;

static trial try_again(void *context, const failure *timed_out) {
    second_tries *const self = context;
    return try_again_smaller(&self->reducing, self->program, timed_out);
}

finding find_counterexample(const tester *program, const plan *inputs, run_limits limits) {
    second_tries tries = {.program = program};
    search_result searched = run_plan(
        program, &(search_request){
                     .plan = inputs, .limits = limits, .try_again = try_again, .context = &tries});
    finding result = {.ending = searched.ending, .passes = searched.passes};
    if (searched.ending == FOUND_FAILURE)
        result.example = counterexample_of(&tries.reducing, program, &searched.first);
    failure_release(&searched.first);
    return result;
}

finding search_fake(fake *self, const fw_problem_def *problem, uint32_t jobs) {
    const tester program = fake_tester(self, problem, jobs);
    plan inputs = plan_make(problem, 1, 0);
    const finding result = find_counterexample(&program, &inputs, usual_limits);
    plan_release(&inputs);
    return result;
}

const char *told(const diagnosis *found, const counterexample *example,
                 const fw_problem_def *problem, audience who) {
    static char *latest[A_STUDENT_TO_FIX + 1];
    free(latest[who]);
    return latest[who] = diagnosis_in_words(found, example, problem, NULL, who);
}
