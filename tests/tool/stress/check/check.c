/* The whole pipeline, on a command. */
#include "stress/check/check.h"

#include "check.h"
#include "problems/table.h"

TEST(an_outcome_does_not_keep_a_flood_of_output) {
    search_settings settings = {.plan = plan_make(&fw_stroll, 1, 1), .limits = {.seconds = 30}};
    CHECK(launcher_open(&settings.launcher, 2));
    judge *const judged = judge_open_command(&settings, (char *[]){"yes", NULL}, NULL);
    const outcome result = check(judged, NULL);
    judge_close(judged);
    launcher_close(&settings.launcher);
    CHECK(result.verdict == VERDICT_OUTPUT_LIMIT &&
          result.failure->example.trial.run.output.size < 100000);
    outcome_release(&result);
    plan_release(&settings.plan);
}
