/* Drives the shrinker with the user's program, within a budget of time. */
#include "stress/search.h"
#include "stress/session.h"

/* Shrinking gets BRIEF_SECONDS, or up to PATIENT_SECONDS for a slow program to make PATIENT_RUNS
 * runs. Where each step forward takes a whole time limit, it gets SLOW_LIMITS of those instead. */
enum { BRIEF_SECONDS = 5, PATIENT_SECONDS = 20, PATIENT_RUNS = 1000, SLOW_LIMITS = 10 };
enum { HANG_LIMITS = 2, REPEATS = 3 };

/* Without a margin, a slow run would shrink until it only sometimes misses the limit. */
#define TIME_MARGIN 1.25

static bool is_out_of_time(const session *s) {
    const failure *const f = &s->failure;
    const double spent = seconds_now() - s->shrink_start;
    if (f->result.verdict != VERDICT_TIME_LIMIT)
        return spent > (f->shrink_runs < PATIENT_RUNS ? PATIENT_SECONDS : BRIEF_SECONDS);
    return spent > f->time_limit * (s->trial_limit < f->time_limit ? HANG_LIMITS : SLOW_LIMITS);
}

static uint64_t hash(const buffer *text) {
    uint64_t value = 1;
    for (size_t i = 0; i < text->size; i++)
        value = (value ^ (uint8_t)text->text[i]) * UINT64_C(0x100000001b3);
    return value;
}

/* Keeps s->older clearly larger than the current input. The smallest input that overflows a stack,
 * say, does so only on some runs; the checkpoint is then the better example. */
static void keep_checkpoint(session *s, const fw_cases *cases) {
    const size_t bytes = s->failure.input.size;
    if (s->newer.bytes && bytes > s->newer.bytes - s->newer.bytes / 32) return;
    fw_cases_release(&s->older.cases);
    s->older = s->newer;
    s->newer = (checkpoint){fw_cases_copy(cases), bytes, s->failure.result};
    if (!s->older.bytes) s->older = (checkpoint){fw_cases_copy(cases), bytes, s->failure.result};
}

static fw_trial try_candidate(void *context, const fw_cases *candidate) {
    session *const s = context;
    failure *const f = &s->failure;
    if (is_out_of_time(s) || !session_render(s, candidate)) return FW_TRIAL_STOP;
    const uint64_t key = hash(&f->input);
    uint64_t *const memory = &s->tried[(key >> 24) % SESSION_REMEMBERED];
    if (*memory == key) return FW_TRIAL_DIFFERS;
    session_progress(s, "shrinking", ++f->shrink_runs);
    const verdict got = session_run(s, s->trial_limit);
    if (got >= VERDICT_INTERRUPTED) return FW_TRIAL_STOP;
    if (got != f->result.verdict) {
        *memory = key;
        return FW_TRIAL_DIFFERS;
    }
    if (s->trial_limit >= f->time_limit) {
        f->result = s->latest;
        keep_checkpoint(s, candidate);
    }
    return FW_TRIAL_SAME_FAILURE;
}

/* Takes `other` over, and makes it the failing input if it has the same failure. */
static bool replace_with(session *s, fw_cases *other) {
    const bool fails = other->count && try_candidate(s, other) == FW_TRIAL_SAME_FAILURE;
    fw_cases_release(fails ? &s->failure.cases : other);
    if (fails) s->failure.cases = *other;
    return fails;
}

/* An endless loop shows under a far shorter limit, which allows many more steps. A program that is
 * merely slow then passes the result under the real limit, and the result is dropped. */
static bool shrink_as_hang(session *s) {
    failure *const f = &s->failure;
    const double real_limit = s->trial_limit,
                 short_limit = f->time_limit / 20 + 3 * s->worst.seconds;
    if (short_limit > f->time_limit / 2) return false;
    fw_cases copy = fw_cases_copy(&f->cases);
    s->trial_limit = short_limit;
    if (copy.count) f->ending = fw_shrink(f->call->rules, &copy, SIZE_MAX, try_candidate, s);
    s->trial_limit = real_limit;
    return replace_with(s, &copy) && f->ending != FW_SHRUNK_STOPPED;
}

/* Many cases may be too slow only together. One heavy case says more, and shrinks in fewer steps.
 */
static void try_heavy_cases(session *s) {
    const fw_rules *const rules = s->failure.call->rules;
    for (size_t i = 0; s->failure.cases.count > 1; i++) {
        fw_cases heavy = {0};
        if (!search_heavy_case(rules, i, &heavy) || replace_with(s, &heavy)) return;
    }
}

/* Runs the rendered input again. An interrupted run says nothing either way. */
static void check_repeats(session *s) {
    failure *const f = &s->failure;
    const uint32_t times = f->result.verdict == VERDICT_TIME_LIMIT ? 1 : REPEATS;
    for (uint32_t i = 0; i < times && !f->is_flaky; i++, f->shrink_runs++) {
        const verdict again = session_run(s, f->time_limit);
        if (again >= VERDICT_INTERRUPTED) return;
        f->is_flaky = again != f->result.verdict;
    }
}

static void shrink(session *s, bool may_replace) {
    failure *const f = &s->failure;
    const fw_rules *const rules = f->call->rules;
    const bool is_slow = f->result.verdict == VERDICT_TIME_LIMIT;
    s->shrink_start = seconds_now();
    s->trial_limit = f->time_limit * (is_slow ? TIME_MARGIN : 1);
    if (is_slow && shrink_as_hang(s)) return;
    if (is_slow && may_replace && f->found.size > rules->statement_size) try_heavy_cases(s);
    const size_t suspect =
        f->result.verdict == VERDICT_WRONG_ANSWER ? f->result.wrong_token : SIZE_MAX;
    f->ending = fw_shrink(rules, &f->cases, suspect, try_candidate, s);
}

static bool back_off(session *s) {
    failure *const f = &s->failure;
    fw_cases_release(&f->cases);
    f->cases = s->older.cases;
    f->result = s->older.result;
    s->older.cases = (fw_cases){0};
    f->is_flaky = false;
    f->backed_off = true;
    if (!session_render(s, &f->cases)) return false;
    check_repeats(s);
    return true;
}

bool session_reduce(session *s, bool may_replace) {
    failure *const f = &s->failure;
    bool rendered = true;
    f->result = s->latest;
    f->found = s->size;
    check_repeats(s);
    if (!f->is_flaky) {
        keep_checkpoint(s, &f->cases);
        shrink(s, may_replace);
        rendered = session_render(s, &f->cases);
        /* A run that outlasted the margin has repeated well enough. */
        if (rendered && f->result.verdict != VERDICT_TIME_LIMIT) check_repeats(s);
        if (f->is_flaky && s->older.cases.count) rendered = back_off(s);
    }
    fw_cases_release(&s->older.cases);
    fw_cases_release(&s->newer.cases);
    f->shrunk = s->size;
    cli_progress("");
    return rendered;
}
