/* Each format, on the outcome of a fake program. */
#include "stress/report/format.h"

#include "check.h"
#include "fake.h"
#include "stress/diagnose/sentences.h"

static int64_t one_too_many(const fake_case *c) { return right_answer(c) + 1; }

static void tell(const telling *self) { say(self, "A cause."); }

TEST(each_format_writes_to_the_stream_that_it_is_given) {
    static const struct {
        const report_format *format;
        const char *words;
    } formats[] = {{&text_report, "Wrong answer: expected 1, got 2\nA cause."},
                   {&table_report, "a.c       wrong-answer    rule           2 pastures"},
                   {&table_report, "a.c\n    A cause."},
                   {&json_report, "\"solution\":\"a.c\",\"verdict\":\"wrong-answer\""}};
    const plan inputs = {.problem = &fw_stroll};
    explained_failure failed = {
        .example = search_fake(&(fake){.solve = one_too_many}, &fw_stroll, 1).example,
        .diagnosis = {.mistake = &(mistake){.kind = "rule", .tell = tell}}};
    const outcome result = {.verdict = VERDICT_WRONG_ANSWER, .failure = &failed};
    const report_row row = {.problem = &fw_stroll, .solution = {.name = "a.c"}, .result = &result};
    for (size_t i = 0; i < FW_COUNT(formats); i++) {
        const report_format *const format = formats[i].format;
        text written;
        report made = {text_open(&written), &inputs, .solutions = &row.solution, .count = 1};
        if (format->begin) format->begin(&made);
        format->row(&made, &row);
        if (format->end) format->end(&made);
        text_close(made.out);
        CHECK_ON(written.bytes, strstr(written.bytes, formats[i].words));
        free(written.bytes);
    }
    counterexample_release(&failed.example);
}
