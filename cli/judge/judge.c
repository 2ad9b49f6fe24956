#include "judge/judge.h"

#include "judge/refusal.h"
#include "judge/toolchain.h"
#include "languages/shortcuts.h"

static bool is_in_doubt(const judge *self) {
    return self->built.source && *self->built.source->doubt.text;
}

static obstacle obstacle_of_build(const judge *self) {
    const build *const plain = &self->built.builds[AS_A_JUDGE];
    switch (plain->result) {
    case BUILD_DONE: return (obstacle){.kind = NO_OBSTACLE};
    case BUILD_INTERRUPTED: return (obstacle){.kind = WAS_INTERRUPTED};
    case BUILD_NOT_STARTED:
        return (obstacle){.kind = CANNOT_BE_BUILT, .said = xstrdup(plain->message)};
    case BUILD_REJECTED: break;
    }
    const obstacle of_machine =
        plain->is_cause_unclear ? try_empty_program(self, BUILD_IT) : (obstacle){0};
    if (of_machine.kind != NO_OBSTACLE) return of_machine;
    const span refusal = line_of_refusal(whole_of(&plain->said));
    if (refusal.length && is_confined(self->built.launcher, TOOL_ON_ITS_FILES))
        return (obstacle){.kind = BUILD_WAS_REFUSED,
                          .said = with_users_name(self->built.source, refusal).bytes};
    if (is_in_doubt(self)) return (obstacle){.kind = MAY_NOT_BE_THE_PROGRAM};
    return (obstacle){.kind = DOES_NOT_COMPILE, .said = xstrdup(plain->message)};
}

static judge *judge_of(const search_settings *settings, built_program built,
                       progress_listener *progress) {
    judge *const self = xcalloc(1, sizeof *self);
    self->settings = settings;
    self->built = built;
    self->step = SEARCHING;
    for (build_kind kind = 0; kind < BUILD_KINDS; kind++)
        self->totals.seconds_in[BUILDING] += built.builds[kind].seconds;
    for (way_to_run way = 0; way < WAYS_TO_RUN; way++)
        self->runs[way] = (process_tester){.program = &self->built,
                                           .problem = settings->plan.problem,
                                           .totals = &self->totals,
                                           .step = &self->step,
                                           .progress = progress,
                                           .kind = way == AS_BUILT ? AS_A_JUDGE : SANITIZED,
                                           .skips_lines = way == UNDER_QUICK_SANITIZERS};
    judge_take_shortcuts(self,
                         (run_shortcuts){.skips_site = built.source && can_skip_site(built.source),
                                         .watch = WATCH_NO_OPEN});
    self->obstacle = obstacle_of_build(self);
    return self;
}

judge *judge_open(const search_settings *settings, const source_file *source, deadline *until,
                  progress_listener *progress) {
    if (progress) progress("compiling", 0, 0);
    return judge_of(settings, program_open(&settings->launcher, source, BUILD_KINDS, until),
                    progress);
}

judge *judge_open_command(const search_settings *settings, char *const *command,
                          progress_listener *progress) {
    return judge_of(settings, program_of_command(&settings->launcher, command), progress);
}

void judge_close(judge *self) {
    program_close(&self->built);
    obstacle_release(&self->obstacle);
    free(self);
}

void judge_take_shortcuts(judge *self, run_shortcuts taken) {
    for (way_to_run way = 0; way < WAYS_TO_RUN; way++) self->runs[way].shortcuts = taken;
}

tester judge_tester(judge *self, way_to_run way) { return tester_of(&self->runs[way]); }

static obstacle obstacle_of_refusal(const trial *tried) {
    const run_record *const run = &tried->run;
    span said = line_of_refusal(whole_of(&run->errors));
    if (!said.length) said = line_of_refusal(whole_of(&run->output));
    obstacle met = {.kind = RUN_WAS_REFUSED, .line = tried->crash.line};
    if (said.length) met.said = xstrdup(phrase_from(said).text);
    else met.said = xstrdup(run->facts.refused.text);
    return met;
}

/* A runtime that can't start fails before the program has read anything. */
static bool may_not_have_started(const judge *self, const search_result *searched) {
    const trial *const tried = &searched->first.trial;
    return self->built.source && tried->verdict == VERDICT_RUN_TIME_ERROR &&
           !searched->passes.runs && !tried->run.facts.read_input;
}

static obstacle obstacle_of_search(const judge *self, const search_result *searched) {
    const run_record *const run = &searched->first.trial.run;
    if (searched->ending == ALL_PASSED) return (obstacle){.kind = NO_OBSTACLE};
    if (searched->ending == CUT_SHORT) return obstacle_of_run(&run->facts);
    const obstacle of_machine = may_not_have_started(self, searched)
                                    ? try_empty_program(self, BUILD_AND_RUN_IT)
                                    : (obstacle){0};
    if (of_machine.kind != NO_OBSTACLE) return of_machine;
    if (searched->ending == MET_REFUSAL) return obstacle_of_refusal(&searched->first.trial);
    return (obstacle){.kind = is_in_doubt(self) ? MAY_NOT_BE_THE_PROGRAM : NO_OBSTACLE};
}

/* Starts again for as long as a failure is owed to a shortcut. */
static search_result search_plan(judge *self, search_request asked) {
    process_tester without_shortcuts = self->runs[AS_BUILT];
    without_shortcuts.shortcuts = (run_shortcuts){.skips_site = false, .watch = WATCH_EVERY_OPEN};
    without_shortcuts.is_second_look = true;
    const tester careful = tester_of(&without_shortcuts);
    const tester program = judge_tester(self, AS_BUILT);
    const bool is_in_sandbox = self->built.source && self->built.launcher->confined.landlock;
    asked.limits = self->settings->limits;
    for (;;) {
        asked.shortcuts = self->runs[AS_BUILT].shortcuts;
        asked.careful = is_in_sandbox || asked.shortcuts.skips_site ? &careful : NULL;
        search_result searched = run_plan(&program, &asked);
        if (searched.ending != MET_SHORTCUT) return searched;
        judge_take_shortcuts(self, shortcuts_left(asked.shortcuts, &searched.first.trial));
        failure_release(&searched.first);
    }
}

judgement judge_plan(judge *self, search_request asked) {
    if (self->obstacle.kind != NO_OBSTACLE)
        return (judgement){.verdict = verdict_of_obstacle(&self->obstacle),
                           .obstacle = obstacle_copy(&self->obstacle)};
    const search_result searched = search_plan(self, asked);
    judgement made = {.verdict = VERDICT_PASSED,
                      .obstacle = obstacle_of_search(self, &searched),
                      .passes = searched.passes,
                      .first = searched.first};
    made.has_failure = searched.ending == FOUND_FAILURE && made.obstacle.kind == NO_OBSTACLE;
    if (made.has_failure) made.verdict = made.first.trial.verdict;
    else if (made.obstacle.kind != NO_OBSTACLE) made.verdict = VERDICT_NOT_RUN;
    return made;
}

void judgement_release(judgement *self) {
    obstacle_release(&self->obstacle);
    failure_release(&self->first);
}
