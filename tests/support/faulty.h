/* Fake programs made of a right one and one or two faults, drawn from a seed. */
#pragma once

#include "fake.h"

typedef struct {
    enum {
        ON_EVERY_CASE,
        ON_SMALLEST,
        BELOW_SIZE,
        FROM_SIZE,
        FROM_DEPTH,
        FROM_ANSWER,
        ON_SOME_SIZES,
        ON_LATER_CASES,
        ON_ODD_NUMBERING,
        TRIGGERS
    } trigger;
    enum { ADDS_ONE, CRASHES, EXITS, HANGS, FILLS_MEMORY, FLOODS, PRINTS_NOTHING, EFFECTS } effect;
    uint32_t bound;
} made_fault;

/* What faulty_answer does. The first fault that a case triggers decides. */
extern struct faulty_program {
    made_fault faults[2];
    size_t count;
    double slow_start; /* seconds, on all but the smallest tree */
} faulty;

fake_solver faulty_answer;

/* The first seeds give every trigger with every effect alone, and later ones mix two. */
enum { SINGLE_FAULTS = TRIGGERS * EFFECTS };
void draw_faults(uint64_t seed, const fw_problem_def *problem);
