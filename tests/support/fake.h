/* A program and a clock that exist only as functions. The program reads the input's text itself. */
#pragma once

#include <pthread.h>

#include "problems/table.h"
#include "stress/mistakes/table.h"
#include "stress/reduce/reduce.h"
#include "stress/report/diagnosis.h"

enum { MOST_NODES = 20001 };

/* One case, as a solution would hold it. In Stroll, node 0 is the pasture. */
typedef struct {
    bool is_stroll, lines_in_order;
    uint32_t size, root, index; /* index: of the case in its file, from 0 */
    uint32_t child[MOST_NODES][2], traps[MOST_NODES];
    const run_limits *limits;
    uint64_t run; /* starts of the program before this one */
    run_facts *facts;
    FILE *out;
} fake_case;

/* Moves *at past one case. False at the end of the input. Set c->is_stroll first. */
bool read_fake_case(const char **at, fake_case *c);

/* Returns the answer, or NO_ANSWER if it has printed for itself. May set c->facts. */
typedef int64_t fake_solver(const fake_case *c);
#define NO_ANSWER INT64_MIN

typedef struct {
    fake_solver *solve;
    bool expects_count, solves_the_other; /* ways to misread the input */
    uint32_t is_refused_from_size;        /* by the sandbox; 0 for never */
    double start_up;                      /* seconds that each run takes at least */
    job_pool pool;
    pthread_mutex_t lock;
    uint64_t runs, digest; /* the digest is of every input, in any order */
    double clock;
    uint64_t interrupt_at; /* runs from this one on do not take place; 0 for never */
} fake;

tester fake_tester(fake *self, const fw_problem_def *problem, uint32_t jobs);

/* The contract's recurrences. */
int64_t right_below(const fake_case *c, uint32_t node);
int64_t right_answer(const fake_case *c);
uint32_t depth_of(const fake_case *c);

extern const run_limits usual_limits;

/* The search and the reducing, as stress puts them together. */
typedef struct {
    search_ending ending;
    pass_record passes;
    counterexample example; /* if it failed; else all zeros */
} finding;

finding find_counterexample(const tester *program, const plan *inputs, run_limits limits);

/* With the default plan. */
finding search_fake(fake *self, const fw_problem_def *problem, uint32_t jobs);

/* For a test to look through; it lasts until the next call for the same reader. */
const char *told(const diagnosis *found, const counterexample *example,
                 const fw_problem_def *problem, audience who);

static inline bool is_of_kind(const diagnosis *found, const char *kinds) {
    return is_one_of(span_of(found->mistake->kind), kinds);
}

#define KINDS_WITH_A_TWIN "leftover numbering smallest size depth magnitude"
