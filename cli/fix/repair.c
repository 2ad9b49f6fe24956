#include "fix/repair.h"

#include "fix/reach.h"
#include "fix/strategy.h"
#include "fix/verify.h"

static bool needs_another_idea(const outcome *failed) {
    return failed->failure->diagnosis.mistake->suspected == SUSPECT_THE_IDEA;
}

/* REPAIR_NOT_ASKED if nothing stands in the way. */
static repair what_stands_in_the_way(const launcher *starter, const outcome *failed) {
    const source_file *const source = failed->source;
    if (needs_another_idea(failed)) return (repair){.result = NEEDS_ANOTHER_IDEA};
    if (!dialect_of(source->language)) return (repair){.result = LANGUAGE_NOT_EDITED};
    if (source->is_notebook) return (repair){.result = NOTEBOOK_NOT_EDITED};
    if (source->saved.size > MOST_EDITED_KB * 1024 ||
        count_lines(whole_of(&source->saved)) > MOST_EDITED_LINES)
        return (repair){.result = TOO_LARGE_TO_EDIT};
    if (count_unchecked(&failed->warnings)) return (repair){.result = LACKS_SANITIZERS};
    const bool is_safe =
        starter->may_run_unconfined || landlock_version() >= LANDLOCK_STOPS_TRUNCATION;
    const span outward = is_safe ? span_of("") : first_outward_name(source);
    if (outward.length)
        return (repair){.result = LACKS_SANDBOX, .outward_name = phrase_from(outward)};
    return (repair){.result = REPAIR_NOT_ASKED};
}

bool is_worth_fixing(const launcher *starter, const outcome *checked) {
    return checked->failure && checked->source &&
           what_stands_in_the_way(starter, checked).result == REPAIR_NOT_ASKED;
}

repair find_repair(judge *judged, const outcome *failed, deadline *until,
                   progress_listener *progress) {
    const repair hindered = what_stands_in_the_way(judged->built.launcher, failed);
    if (hindered.result != REPAIR_NOT_ASKED) return hindered;
    repair_task task = {
        .settings = judged->settings,
        .original = failed,
        .tester = {.sift = sift, .is_a_fix = is_a_fix, .diagnose_again = diagnose_again},
        .until = until,
        .progress = progress};
    const starting_point start = start_from(judged, failed);
    found_edits found = find_edits(&task, judged->built.source, &start);
    repair made = {.result = until->trouble ? REPAIR_HAD_TROUBLE : REPAIR_NOT_FOUND,
                   .counts = task.counts,
                   .is_cut_short = found.is_cut_short,
                   .does = found.does,
                   .second_does = found.second_does,
                   .trouble = until->trouble};
    if (found.is_found) {
        made.result = REPAIR_FOUND;
        made.patch = patch_between(judged->built.source, &found.edited);
    }
    source_release(&found.edited);
    return made;
}

void repair_release(repair *self) { patch_release(&self->patch); }
