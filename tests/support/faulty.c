#include "faulty.h"

#include <signal.h>

struct faulty_program faulty;

static bool is_smallest(const fake_case *c) { return c->size == 1u + c->is_stroll; }

static bool is_triggered(const made_fault *made, const fake_case *c) {
    switch (made->trigger) {
    case ON_SMALLEST: return is_smallest(c);
    case BELOW_SIZE: return c->size < 6;
    case FROM_SIZE: return c->size >= made->bound;
    case FROM_DEPTH: return depth_of(c) >= made->bound;
    case FROM_ANSWER: return right_answer(c) >= 100 * made->bound;
    case ON_SOME_SIZES: return c->size > made->bound && c->size % 4 == 3;
    case ON_LATER_CASES: return c->index > 0;
    case ON_ODD_NUMBERING: return c->root != 1 || !c->lines_in_order;
    default: return true;
    }
}

int64_t faulty_answer(const fake_case *c) {
    if (!c->index && !is_smallest(c)) c->facts->seconds += faulty.slow_start;
    if (c->facts->signal_number || c->facts->exit_status || c->facts->seconds > 99)
        return NO_ANSWER;
    for (const made_fault *made = faulty.faults; made < faulty.faults + faulty.count; made++) {
        if (!is_triggered(made, c)) continue;
        if (made->effect == ADDS_ONE) return right_answer(c) + 1;
        if (made->effect == CRASHES) c->facts->signal_number = SIGSEGV;
        if (made->effect == EXITS) c->facts->exit_status = 3;
        if (made->effect == HANGS) c->facts->seconds = 100;
        if (made->effect == FILLS_MEMORY) c->facts->peak_kib = UINT32_MAX;
        if (made->effect == FLOODS) c->facts->printed_too_much = true;
        return NO_ANSWER;
    }
    return right_answer(c);
}

void draw_faults(uint64_t seed, const fw_problem_def *problem) {
    random_source random = {2 * seed + problem->has_cases};
    faulty = (struct faulty_program){.count = seed < SINGLE_FAULTS ? 1 : 2};
    for (size_t i = 0; i < faulty.count; i++) {
        const uint64_t kind = faulty.count == 1 ? seed : random_below(&random, SINGLE_FAULTS);
        faulty.faults[i] =
            (made_fault){kind / EFFECTS, kind % EFFECTS, 30 + random_below(&random, 40)};
    }
    if (faulty.count > 1 && !random_below(&random, 4)) faulty.slow_start = 0.3;
}
