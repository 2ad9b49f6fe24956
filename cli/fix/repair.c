#include "fix/repair.h"

#include "fix/reach.h"
#include "process/clock.h"
#include "stress/check/check.h"

enum { MOST_LINES = 2000, MOST_BYTES = 64 * 1024 };

typedef struct {
    source_file fixed;
    edit_kind kinds[2];
    size_t edit_count; /* 0 if no fix was found */
    edit_counts counts;
    bool is_cut_short; /* so that edits may be missing from the count of those made */
} findings;

static void take_result(findings *found, const edit_search *search, size_t edits_before) {
    if (search->fix == SIZE_MAX) return;
    found->fixed = edited_source(search, search->fix);
    found->kinds[edits_before] = search->edits.item[search->fix].kind;
    found->edit_count = edits_before + 1;
}

/* The source with that edit fails in another way, and gets a diagnosis and a search of its own. */
static void extend_partial_fix(const edit_search *first, size_t index, double seconds,
                               findings *found) {
    deadline sooner = deadline_after(seconds, first->until);
    source_file halfway = edited_source(first, index);
    judge *const judged = judge_open(first->settings, &halfway, &sooner, NULL);
    const outcome failed = check(judged);
    edit_search second = {first->settings, &judged->built,  &failed,       first->original, &sooner,
                          sooner.moment,   first->progress, first->counts, .fix = SIZE_MAX};
    if (failed.failure) search_edits(&second);
    found->is_cut_short |= was_interrupted(&failed);
    found->kinds[0] = first->edits.item[index].kind;
    take_result(found, &second, 1);
    edit_search_release(&second);
    outcome_release(&failed);
    judge_close(judged);
    source_release(&halfway);
}

static findings find_edits(const search_settings *settings, const built_program *built,
                           const outcome *failed, deadline *until, progress_listener *progress) {
    const double share_of_the_best = 0.7;
    findings found = {0};
    edit_search first = {settings, built,
                         failed,   failed,
                         until,    seconds_now() + seconds_left(until) * 2 / 3,
                         progress, .counts = &found.counts};
    search_edits(&first);
    take_result(&found, &first, 0);
    for (size_t i = 0; i < first.partial_fix_count && !found.edit_count && !must_stop(until); i++)
        extend_partial_fix(&first, first.partial_fixes[i].edit,
                           seconds_left(until) *
                               (i + 1 < first.partial_fix_count ? share_of_the_best : 1),
                           &found);
    found.is_cut_short |= must_stop(until);
    edit_search_release(&first);
    return found;
}

static phrase what_went_wrong(const outcome *failed, const text *expected) {
    const trial *const tried = &failed->failure->example.trial;
    if (tried->verdict != VERDICT_WRONG_ANSWER)
        return phrase_of("it got %s", verdict_name(tried->verdict));
    span wanted = {0}, got = {0};
    for (size_t i = 0, wanted_at = 0, got_at = 0; i <= tried->right_answers; i++) {
        wanted = next_token(expected, &wanted_at);
        got = next_token(&tried->run.output, &got_at);
    }
    return phrase_of("it printed %.40s where %.40s was due",
                     got.length ? phrase_from(got).text : "nothing",
                     wanted.length ? phrase_from(wanted).text : "nothing more");
}

static char *describe_fix(const fw_problem_def *problem, const outcome *failed,
                          const findings *found, const patch *made) {
    test_file file = test_file_of(&failed->failure->example.cases, problem);
    const phrase second = found->edit_count > 1
                              ? phrase_of(", and then %s", what_it_does(found->kinds[1]))
                              : (phrase){""};
    char *const words =
        xformat("%s\nThis %s%s.\nOn the failing input of %s %s; now it is right.\nIt passes the "
                "whole search on two seeds%s. That is evidence, not proof.",
                made->shown, what_it_does(found->kinds[0]), second.text,
                counted(failed->failure->example.size.total, problem->unit).text,
                what_went_wrong(failed, &file.expected).text,
                found->fixed.language->compile_sanitized ? ", sanitizers included" : "");
    test_file_release(&file);
    return words;
}

bool is_worth_fixing(const outcome *checked) {
    return checked->failure && checked->source && dialect_of(checked->source->language) &&
           checked->failure->diagnosis.mistake->suspected != SUSPECT_THE_IDEA;
}

/* Empty if nothing stands in the way. */
static phrase why_not_tried(const built_program *built, const outcome *failed) {
    const source_file *const source = built->source;
    if (failed->failure->diagnosis.mistake->suspected == SUSPECT_THE_IDEA)
        return phrase_of("it %s, and no small edit will help with that",
                         failed->failure->diagnosis.mistake->in_brief);
    if (!dialect_of(source->language))
        return (phrase){"edits are made only in C, C++, Python, Java and JavaScript"};
    if (source->saved.size > MOST_BYTES || count_lines(whole_of(&source->saved)) > MOST_LINES)
        return (phrase){"edits are made only in a source of up to 2,000 lines and 64 KB"};
    if (count_unchecked(&failed->warnings))
        return (phrase){"the sanitizers can't be run here, and no fix is offered without them"};
    if (built->launcher->may_run_unconfined || landlock_version() >= LANDLOCK_STOPS_TRUNCATION)
        return (phrase){""};
    const span outward = first_outward_name(source);
    if (!outward.length) return (phrase){""};
    return phrase_of(
        "with '%s' an edit could write a file or start a process,\nand this system has no sandbox "
        "to stop it (Landlock, from Linux 6.2).\n--no-sandbox takes that risk",
        phrase_from(outward).text);
}

repair find_repair(const judge *judged, const outcome *failed, deadline *until,
                   progress_listener *progress) {
    const search_settings *const settings = judged->settings;
    const built_program *const built = &judged->built;
    const phrase hindrance = why_not_tried(built, failed);
    if (*hindrance.text)
        return (repair){.words = xformat("No fix was looked for: %s.", hindrance.text)};
    findings found = find_edits(settings, built, failed, until, progress);
    const int trouble = until->trouble;
    repair made = {found.edit_count, trouble && !found.edit_count, .counts = found.counts};
    if (made.is_fixed) {
        made.patch = patch_between(built->source, &found.fixed);
        made.words = describe_fix(settings->plan.problem, failed, &found, &made.patch);
    } else if (made.had_trouble) {
        made.words = xformat("cannot build and run edits in the temporary folder (TMPDIR): %s",
                             strerror(trouble));
    } else if (!made.counts.tried && found.is_cut_short) {
        made.words = xstrdup("No fix was found: the budget ran out before any edit was tried. "
                             "--budget gives more time.");
    } else {
        made.words =
            xformat("No fix was found in %s to operators, conditions, constants, terms, names, "
                    "types,\nstatements and output. %s",
                    counted(made.counts.tried, "edit").text,
                    found.counts.tried < found.counts.made || found.is_cut_short
                        ? "The budget ran out before all were tried; --budget gives more time."
                        : "None is left to try: the mistake needs a larger change.");
    }
    source_release(&found.fixed);
    return made;
}

void repair_release(repair *self) {
    patch_release(&self->patch);
    free(self->words);
}
