/* What --verbose adds to every report. */
#include "stress/report/words.h"

void put_workings(FILE *out, const outcome *result) {
    static const char *const names[STEPS] = {
        [BUILDING] = "building",   [SEARCHING] = "searching",   [CONFIRMING] = "confirming",
        [SHRINKING] = "shrinking", [DIAGNOSING] = "diagnosing", [INSPECTING] = "inspecting"};
    if (result->commands) fputs(result->commands, out);
    fputs("Seconds, over all jobs:", out);
    for (check_step step = 0; step < STEPS; step++)
        fprintf(out, " %s %.2f%c", names[step], result->totals.seconds_in[step],
                step + 1 < STEPS ? ',' : '\n');
}
