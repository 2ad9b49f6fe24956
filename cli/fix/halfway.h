/* The rules between a wrong one and the right one. To mend one of two mistakes in a formula may
 * take its answers further from the right ones, but it makes them those of such a rule. */
#pragma once

#include "stress/diagnose/rule.h"

enum { MOST_WRONG_PARTS = 4 };

typedef struct {
    struct {
        uint64_t fingerprint; /* of its answers to the graded tests */
        double nearness;      /* the share of the wrong parts that it mends */
    } item[1 << MOST_WRONG_PARTS];
    size_t count;
} halfway_rules;

halfway_rules rules_between(const rule *wrong, const fw_problem_def *problem);

/* Of the rule that a copy with this fingerprint follows; 0 if it follows none of them. */
double nearness_of(const halfway_rules *self, uint64_t fingerprint);
