/* The inputs that edited copies are sifted on. */
#pragma once

#include "fix/sift/sift.h"
#include "stress/diagnose/rule.h"

enum { MOST_QUICK_TESTS = 64 };

typedef struct {
    quick_test item[MOST_QUICK_TESTS];
    size_t count;
    size_t failing; /* the place of the input on which the source fails */
} test_list;

/* Those that an edit must get right before it is worth a whole check: the failing input and some of
 * the plan's, the cheapest first. */
void sieve_open(test_list *self, const plan *inputs, const test_file *failing, uint64_t its_nodes);

/* An input on which a survivor has failed. Returns its test, or NULL if the sieve is full. */
const quick_test *sieve_add(test_list *self, const case_list *cases, const fw_problem_def *problem);

/* Small inputs that leave out one difficulty or another: single cases, plain numbering, the
 * smallest tree. An edit that mends one of two mistakes gets more of them right. */
void graded_tests_open(test_list *self, const fw_problem_def *problem);

/* That a copy would have after all of those, if it followed the rule. */
uint64_t fingerprint_by_rule(const rule *followed, const fw_problem_def *problem);

void tests_release(test_list *self);
