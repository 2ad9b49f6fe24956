/* forkwalk stress: search for an input that breaks the user's program, then shrink it. */
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "cases/input.h"
#include "stress/search.h"
#include "stress/session.h"

enum { INPUT, OUTPUT, SEED, RUNS, TIME_LIMIT, MEMORY_LIMIT };

/* ---- Searching ---- */

static cli_status take_own_case(void *context, const fw_tree *tree, uint64_t number) {
    failure *const f = context;
    const fw_rules *const rules = tree->rules;
    if (tree->size < rules->least_agreed_size)
        return cli_fail("stress does not use %s = 1, because solutions disagree about its answer",
                        rules->size_name);
    const fw_ranges ranges = rules->ranges(tree->size, true);
    bool is_past = tree->size > rules->statement_size;
    for (uint32_t i = 0; i < tree->count; i++)
        for (size_t field = 0; field < FW_FIELDS; field++)
            is_past |= tree->row[i][field] > ranges.most[field];
    if (is_past)
        cli_warn("case %s is past the statement's limits, so a right solution may fail on it",
                 cli_count(number, NULL).text);
    fw_sketch sketch;
    if (fw_sketch_from_tree(tree, &sketch) && fw_cases_add(&f->cases, &sketch)) return CLI_DONE;
    return cli_fail("out of memory");
}

static void count_pass(session *s) {
    const launch_ending *const ending = &s->latest.ending;
    s->seconds_passed += ending->seconds;
    s->total.cases += s->size.cases;
    if (s->size.largest > s->total.largest) s->total.largest = s->size.largest;
    if (ending->seconds > s->worst.seconds) s->worst.seconds = ending->seconds;
    if (ending->peak_kib > s->worst.peak_kib) s->worst.peak_kib = ending->peak_kib;
}

static void report_pass(const session *s, const search *plan) {
    const failure *const f = &s->failure;
    const char *tried = "the smallest trees, and some shapes but not all (raise --runs)";
    if (f->call->value[INPUT])
        tried = "your input alone, rewritten in the statement's exact format";
    else if (plan->stage == SEARCH_MIXED)
        tried = "the smallest trees, then every shape up to the statement's limits";
    cli_progress("");
    printf("No failure found in %s: %s of up to %s.\nTried %s.\n"
           "Slowest run: %.3f s. Peak memory: %.1f MB.\n",
           cli_count(f->search_runs, "run").text, cli_count(s->total.cases, "case").text,
           cli_count(s->total.largest, f->call->rules->unit).text, tried, s->worst.seconds,
           (double)s->worst.peak_kib / 1024);
}

static bool plan_run(session *s, search *plan, uint64_t runs) {
    failure *const f = &s->failure;
    fw_cases_release(&f->cases);
    /* The long file goes last, and only to a program that is sure to have time for it. */
    const bool is_fast = s->seconds_passed < 2 * f->time_limit;
    if (f->search_runs + 1 == runs && plan->stage == SEARCH_MIXED && plan->rules->has_cases &&
        is_fast)
        return search_long_file(plan, &f->cases);
    return search_next(plan, &f->cases);
}

static cli_status hunt(session *s, search *plan, uint64_t runs) {
    failure *const f = &s->failure;
    const char *const own = f->call->value[INPUT];
    for (; f->search_runs < (own ? 1 : runs); count_pass(s)) {
        if (!own && !plan_run(s, plan, runs)) return cli_fail("out of memory");
        if (!session_render(s, &f->cases)) return CLI_TROUBLE;
        session_progress(s, "searching", ++f->search_runs);
        const verdict got = session_run(s, f->time_limit);
        if (got == VERDICT_INTERRUPTED)
            cli_warn("interrupted after %s, with no failure found",
                     cli_count(f->search_runs - 1, "run").text);
        if (got >= VERDICT_INTERRUPTED) return CLI_TROUBLE;
        if (got != VERDICT_ACCEPTED)
            return session_reduce(s, !own) ? failure_report(f, f->call->value[OUTPUT])
                                           : CLI_TROUBLE;
    }
    report_pass(s, plan);
    return CLI_DONE;
}

/* ---- The call ---- */

static bool read_time_limit(const char *word, double *seconds) {
    if (!word) return true;
    char *end;
    *seconds = strtod(word, &end);
    if (!*end && *seconds >= 0.001 && *seconds <= 86400) return true;
    cli_fail("--time-limit takes seconds from 0.001 to 86400, not '%s'", cli_shown(word).text);
    return false;
}

static bool is_same_file(const char *one, const char *other) {
    struct stat a, b;
    return one && other && !stat(one, &a) && !stat(other, &b) && S_ISREG(a.st_mode) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

static bool spares_users_files(const cli_call *call) {
    bool clashes = is_same_file(call->value[OUTPUT], call->value[INPUT]);
    for (char *const *word = call->program; *word; word++)
        clashes |= is_same_file(call->value[OUTPUT], *word);
    if (clashes)
        cli_fail("--output would overwrite '%s', which is your input or part of your command",
                 cli_shown(call->value[OUTPUT]).text);
    return !clashes;
}

static cli_status run(const cli_call *call) {
    static session s;
    failure *const f = &s.failure;
    *f = (failure){.call = call, .time_limit = 2};
    search plan = {.rules = call->rules, .random = {1}};
    uint64_t runs = search_default_runs(call->rules), megabytes = 0;
    if (!cli_number(call, SEED, 0, UINT64_MAX, &plan.random.counter) ||
        !cli_number(call, RUNS, 1, UINT64_MAX, &runs) ||
        !cli_number(call, MEMORY_LIMIT, 1, UINT32_MAX, &megabytes) ||
        !read_time_limit(call->value[TIME_LIMIT], &f->time_limit) || !spares_users_files(call) ||
        runner_open(&s.runner, call->program, megabytes * 1024) != CLI_DONE)
        return CLI_TROUBLE;
    cli_status status = CLI_DONE;
    if (call->value[INPUT])
        status = cli_read_cases(call->rules, call->value[INPUT], FW_READ_TOLERANT,
                                &(cli_consumer){take_own_case, NULL, f});
    if (status == CLI_DONE) {
        runner_catch_interruptions();
        status = hunt(&s, &plan, runs);
    }
    runner_close(&s.runner);
    fw_cases_release(&f->cases);
    free(f->input.text);
    free(f->expected.text);
    if (runner_interruption() && !f->result.verdict) {
        /* With nothing to report, end as the signal would have, so that a calling script stops. */
        signal(runner_interruption(), SIG_DFL);
        raise(runner_interruption());
    }
    return status;
}

const cli_command cli_stress = {
    .name = "stress",
    .summary = "find a small input that breaks your own solution",
    .details = "Runs COMMAND on generated inputs until it fails, then shrinks the failing input\n"
               "until it is locally minimal. Ctrl-C keeps the best so far. COMMAND runs directly,\n"
               "with your rights and your stack size: this is no sandbox.",
    .takes_program = true,
    .flag =
        {
            [INPUT] = {"--input", "FILE", "start from this input instead of searching"},
            [OUTPUT] = {"--output", "FILE",
                        "save the failing input here (default: a new .in file)"},
            [SEED] = {"--seed", "N", "another number gives other inputs (default: 1)"},
            [RUNS] = {"--runs", "N", "most runs to search (default: revenge 120, stroll 400)"},
            [TIME_LIMIT] = {"--time-limit", "SECONDS", "wall-clock time for a run (default: 2)"},
            [MEMORY_LIMIT] = {"--memory-limit", "MB", "peak resident size (default: no limit)"},
        },
    .run = run,
};
