/* The whole pipeline, on a command. */
#include "stress/check/check.h"

#include "check.h"
#include "problems/table.h"

TEST(an_outcome_does_not_keep_a_flood_of_output) {
    launcher starter;
    CHECK(launcher_open(&starter, 2));
    search_settings settings = {.plan = plan_make(&fw_stroll, 1, 1), .limits = {.seconds = 30}};
    outcome result = check_solution(
        &settings, &starter, (solution){.name = "yes", .command = (char *[]){"yes", NULL}}, NULL);
    launcher_close(&starter);
    CHECK(result.verdict == VERDICT_OUTPUT_LIMIT && result.example.trial.run.output.size < 100000);
    outcome_release(&result);
    plan_release(&settings.plan);
}
