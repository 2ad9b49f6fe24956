/* A program that expects the number of cases first. */
#include "stress/diagnose/sentences.h"
#include "stress/diagnose/survey.h"

static test_file with_count_first(const case_list *cases, const fw_problem_def *problem) {
    test_file file = test_file_of(cases, problem);
    char *const input = xformat("%zu\n%s", cases->count, file.input.bytes);
    free(file.input.bytes);
    file.input = (text){input, strlen(input)};
    return file;
}

static bool finds(diagnosis_state *self) {
    return passes_only_when(self, self->problem, with_count_first);
}

static void tell(const telling *self) {
    say(self,
        "It expects a count of cases first: with a line \"1\" put before them, it gets small %ss "
        "right.",
        self->words->tree);
    say(self, "The input has no such count: it %s, and starts with %s.\n%s",
        self->problem->has_cases ? "holds any number of cases" : "holds one farm",
        self->problem->size_name, self->words->on_length);
}

const mistake count_first = {.kind = "input",
                             .in_brief = "expects a count of cases first",
                             .suspected = SUSPECT_CASE_LOOP,
                             .finds = finds,
                             .tell = tell};
