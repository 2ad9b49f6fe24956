#include "judge/inspection.h"

#include "languages/compiler_warnings.h"
#include "languages/fault.h"

typedef struct {
    judge *judge;
    const plan *plan;
    const pass_record *passes;
    const failure *failed;
    warning_list found;
} inspection;

/* ---- What the compiler said ---- */

static bool has_other_verdict(const inspection *self, const source_file *changed) {
    const built_program *const built = &self->judge->built;
    built_program rebuilt = program_open(built->launcher, changed, 1, built->until);
    process_tester runs = {.program = &rebuilt,
                           .problem = self->plan->problem,
                           .shortcuts = self->judge->runs[AS_BUILT].shortcuts};
    const tester program = tester_of(&runs);
    bool differs = false;
    if (is_built(&rebuilt, AS_A_JUDGE) && self->failed) {
        trial tried = try_cases(&program, &self->failed->cases, self->failed->limits);
        differs = has_passed(&tried);
        trial_release(&tried);
    } else if (is_built(&rebuilt, AS_A_JUDGE)) {
        const search_request sample = {
            .plan = self->plan, .limits = self->judge->settings->limits, .takes_only_sample = true};
        search_result searched = run_plan(&program, &sample);
        differs = searched.ending == FOUND_FAILURE;
        failure_release(&searched.first);
    }
    program_close(&rebuilt);
    return differs;
}

/* gcc doubts `int root; for (...) if (p == 0) root = i;` too, which is right on every legal input.
 * So the variable is given a first value, and counts only if that changes the verdict: a large one
 * spoils a pass, or 0 mends a failure. */
static bool first_value_matters(const inspection *self, const compiler_warning *doubt) {
    const source_file *const source = self->judge->built.source;
    if (self->failed && self->failed->trial.verdict == VERDICT_TIME_LIMIT) return false;
    const char *const name =
        find_word(source_line(source, doubt->line), phrase_from(doubt->doubted_variable).text);
    if (!name) return false;
    const char *const after = name + doubt->doubted_variable.length;
    char *const content = xformat("%.*s = %s%s", (int)(after - source->content.bytes),
                                  source->content.bytes, self->failed ? "0" : "1000000", after);
    source_file changed = source_edited(source, (text){content, strlen(content)});
    const bool matters = has_other_verdict(self, &changed);
    source_release(&changed);
    return matters;
}

static void pass_on_compiler_warnings(inspection *self) {
    enum { MOST_WARNINGS = 3 };
    const built_program *const built = &self->judge->built;
    span said = whole_of(&built->builds[AS_A_JUDGE].said);
    compiler_warning last = {0};
    compiler_warning next;
    for (size_t count = 0;
         count < MOST_WARNINGS && take_serious_warning(built->source, &said, &next);) {
        if (next.line == last.line && !strcmp(next.words.text, last.words.text)) continue;
        last = next;
        count++;
        if (!next.doubted_variable.length || first_value_matters(self, &next))
            add_warning(
                &self->found,
                (warning){.cause = COMPILER_FINDING, .line = next.line, .quoted = next.words});
    }
}

static void warn_of_allowances(inspection *self) {
    const built_program *const built = &self->judge->built;
    if (built->standard && built->standard->older_name)
        add_warning(&self->found,
                    (warning){.cause = OLDER_STANDARD,
                              .quoted = phrase_of("%s", built->standard->older_name)});
    const char *const main_class = built->source->java.main_class;
    if (main_class && strchr(main_class, '.'))
        add_warning(&self->found, (warning){.cause = JAVA_PACKAGE});
    const neighbour_list *const used = &built->source->neighbours;
    for (const neighbour *next = used->item; next < used->item + used->count; next++)
        if (next->is_misspelling)
            add_warning(&self->found,
                        (warning){.cause = MISSPELT_HEADER, .quoted = phrase_of("%s", next->name)});
}

/* ---- Files ---- */

static void warn_of_named_output(inspection *self, phrase name) {
    if (*name.text)
        add_warning(&self->found, (warning){.cause = WRITES_NAMED_FILE, .quoted = name});
}

static trial try_without_named_input(const inspection *self) {
    judge *const judged = self->judge;
    run_totals apart = {0}; /* without its file it may well hang, which says nothing of its speed */
    process_tester runs = judged->runs[AS_BUILT];
    runs.totals = &apart;
    runs.hides_named_input = true;
    const tester program = tester_of(&runs);
    /* Ample for a run that passes, and short for one that hangs. */
    run_limits limits = judged->settings->limits;
    limits.seconds = limits.seconds / 4 + 3 * self->passes->slowest_seconds;
    /* The plan's last answer is seldom one that a program with no input would print. */
    case_list cases = plan_input(self->plan, self->plan->runs - 1);
    const trial tried = try_cases(&program, &cases, limits);
    judged->totals.runs += apart.runs;
    cases_release(&cases);
    return tried;
}

/* A program that never moved on in its standard input has mapped it, or reopened it, or read a
 * file. And many use files only where they find them. One run without the files tells which. */
static void warn_of_named_files(inspection *self) {
    const phrase output_file = self->passes->output_file;
    if (!self->judge->built.source || (self->passes->read_input && !*output_file.text)) return;
    trial tried = try_without_named_input(self);
    if (!took_place(&tried)) add_warning(&self->found, (warning){.cause = NOT_RUN_WITHOUT_FILES});
    else if (has_passed(&tried)) warn_of_named_output(self, tried.output_file);
    else if (*output_file.text) warn_of_named_output(self, output_file);
    else add_warning(&self->found, (warning){.cause = READS_NAMED_FILE});
    trial_release(&tried);
}

static void warn_of_untidy_input(inspection *self, const own_input *own) {
    const tester program = judge_tester(self->judge, AS_BUILT);
    test_file clean = test_file_of(&own->cases, program.problem);
    if (!same_span(whole_of(&clean.input), whole_of(&own->as_saved))) {
        const test_file as_saved = {.input = own->as_saved, .expected = clean.expected};
        trial tried = try_file(&program, &as_saved, self->judge->settings->limits);
        if (!has_passed(&tried))
            add_warning(&self->found,
                        (warning){.cause = took_place(&tried) ? FAILS_AS_SAVED : NOT_RUN_AS_SAVED,
                                  .path = own->path,
                                  .verdict = tried.verdict});
        trial_release(&tried);
    }
    test_file_release(&clean);
}

/* ---- The sanitizers ---- */

static warning warning_of_sanitized(const source_file *source, const failure *failed) {
    const trial *const tried = &failed->trial;
    if (!took_place(tried))
        return (warning){.cause = SANITIZED_NOT_RUN,
                         .quoted = phrase_of("%s", strerror(tried->run.facts.start_error))};
    const span errors = whole_of(&tried->run.errors);
    const fault found = read_sanitizer_report(source->copy_name, errors);
    if (*found.cause.text)
        return (warning){.cause = SANITIZER_FINDING, .line = found.line, .quoted = found.cause};
    if (tried->verdict == VERDICT_WRONG_ANSWER) return (warning){.cause = WRONG_IF_SANITIZED};
    return (warning){.cause = SANITIZED_STOPPED,
                     .count = failed->run + 1,
                     .verdict = tried->verdict,
                     .quoted = phrase_from(line_numbered(errors, 1))};
}

static void warn_of_undefined_behaviour(inspection *self) {
    const double slowdown = 3;
    /* Sanitizers make frames several times larger, and take much memory of their own. */
    const search_request sample = {
        .plan = self->plan,
        .limits = {.seconds = slowdown * self->judge->settings->limits.seconds,
                   .stack_kib = AMPLE_STACK_KIB},
        .takes_only_sample = true};
    const tester program = judge_tester(self->judge, UNDER_SANITIZERS);
    search_result searched = run_plan(&program, &sample);
    if (searched.ending != ALL_PASSED)
        add_warning(&self->found, warning_of_sanitized(self->judge->built.source, &searched.first));
    failure_release(&searched.first);
}

static void inspect_pass(inspection *self) {
    const pass_record *const passes = self->passes;
    warning_list *const found = &self->found;
    const double megabytes = (double)self->judge->totals.peak_kib / 1024;
    if (passes->had_odd_layout) add_warning(found, (warning){.cause = ODD_LAYOUT});
    if (passes->slowest_seconds > (double)JUDGE_SECONDS)
        add_warning(found, (warning){.cause = SLOW_RUN, .amount = passes->slowest_seconds});
    if (megabytes > (double)JUDGE_MB)
        add_warning(found, (warning){.cause = MUCH_MEMORY, .amount = megabytes});
    if (*passes->sanitizer_report.text)
        add_warning(found, (warning){.cause = OWN_SANITIZER, .quoted = passes->sanitizer_report});
    warn_of_named_files(self);
    for (uint64_t i = 0; self->plan->own && i < self->plan->runs; i++)
        warn_of_untidy_input(self, &self->plan->own[i]);
    if (is_built(&self->judge->built, SANITIZED)) warn_of_undefined_behaviour(self);
}

warning_list inspect(judge *self, const plan *inputs, const pass_record *passes,
                     const failure *failed) {
    inspection made = {.judge = self, .plan = inputs, .passes = passes, .failed = failed};
    if (self->built.source) pass_on_compiler_warnings(&made);
    if (self->built.source) warn_of_allowances(&made);
    if (!failed) inspect_pass(&made);
    const char *const why_not_sanitized = self->built.builds[SANITIZED].message;
    if (why_not_sanitized)
        add_warning(&made.found,
                    (warning){.cause = NOT_SANITIZED,
                              .quoted = phrase_from(line_numbered(span_of(why_not_sanitized), 1))});
    if (passes->stray_timeouts)
        add_warning(&made.found,
                    (warning){.cause = STRAY_TIME_OUTS, .count = passes->stray_timeouts});
    if (failed) warn_of_named_output(&made, failed->trial.output_file);
    return made.found;
}
