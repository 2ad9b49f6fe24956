#include "commands/batch.h"

#include <pthread.h>
#include <string.h>

#include "check/check.h"
#include "languages/language.h"
#include "process/interruption.h"
#include "process/parallel.h"
#include "report/report.h"
#include "report/save.h"
#include "term/message.h"
#include "term/output.h"
#include "term/phrase.h"
#include "term/quote.h"
#include "term/terminal.h"

typedef struct {
    const stress_settings *settings;
    const launcher *launcher;
    const grading *asked;
    size_t name_columns;

    pthread_mutex_t lock; /* guards the rest, and the printing */
    outcome *outcomes;    /* one is ready once it has its solution's name */
    size_t finished, reported;
    exit_status status;
} batch;

static bool is_table(const batch *self) { return self->asked->count > 1 && !self->asked->is_json; }

static exit_status status_of(verdict given) {
    return given == VERDICT_PASSED    ? STATUS_DONE
           : given == VERDICT_NOT_RUN ? STATUS_TROUBLE
                                      : STATUS_WRONG;
}

/* Saves first: the terminal may be gone. */
static void report(batch *self, outcome *result) {
    const grading *const asked = self->asked;
    if (result->was_interrupted) return;
    clear_progress();
    if (status_of(result->verdict) > self->status) self->status = status_of(result->verdict);
    if (result->has_failure &&
        !save_failure(self->settings, asked->solutions, asked->count, result))
        self->status = STATUS_TROUBLE;
    if (asked->is_json) report_json(self->settings, result);
    else if (is_table(self)) report_table_row(self->settings, result, self->name_columns);
    else report_text(self->settings, result);
    output_flush();
    report_missing_sanitizers(result);
    if (result->verdict == VERDICT_NOT_RUN && !is_table(self)) print_error("%s", result->message);
}

static void show_class_progress(const batch *self) {
    if (self->asked->count > 1) show_progress("checking", self->finished, self->asked->count);
}

static bool check_one(void *context, uint64_t index) {
    batch *const self = context;
    const grading *const asked = self->asked;
    const outcome result = check_solution(self->settings, self->launcher, asked->solutions[index],
                                          asked->count == 1 ? show_progress : NULL);
    pthread_mutex_lock(&self->lock);
    self->outcomes[index] = result;
    self->finished++;
    while (self->reported < asked->count && self->outcomes[self->reported].solution.name)
        report(self, &self->outcomes[self->reported++]);
    show_class_progress(self);
    const bool goes_on = !interruption() && !output_has_failed();
    pthread_mutex_unlock(&self->lock);
    return goes_on;
}

/* Each language's commands once, and then what each row leaves out. */
static void report_below_table(const batch *self) {
    putchar('\n');
    for (size_t i = 0; i < self->reported; i++) {
        const outcome *const result = &self->outcomes[i];
        bool is_new = result->run_command != NULL;
        for (size_t j = 0; j < i && is_new; j++)
            is_new =
                !self->outcomes[j].run_command ||
                language_of(self->outcomes[j].solution.name) != language_of(result->solution.name);
        if (is_new) report_commands(result);
    }
    for (size_t i = 0; i < self->reported; i++)
        if (!self->outcomes[i].was_interrupted) report_table_details(&self->outcomes[i]);
}

exit_status check_all(const stress_settings *settings, const launcher *starter,
                      const grading *asked, bool *is_unfinished) {
    batch self = {settings, starter, asked, strlen("solution"),
                  .outcomes = xcalloc(asked->count, sizeof *self.outcomes)};
    pthread_mutex_init(&self.lock, NULL);
    for (size_t i = 0; i < asked->count; i++) {
        const size_t columns = columns_of(shown(asked->solutions[i].name).text);
        if (columns > self.name_columns) self.name_columns = columns;
    }
    if (is_table(&self)) report_table_head(self.name_columns);
    output_flush();
    show_class_progress(&self);
    in_parallel(starter->pool, asked->count, check_one, &self);
    clear_progress();
    if (is_table(&self)) report_below_table(&self);

    size_t judged = 0;
    for (size_t i = 0; i < self.reported; i++) judged += !self.outcomes[i].was_interrupted;
    *is_unfinished = judged < asked->count && interruption();
    output_flush();
    if (*is_unfinished && asked->count == 1)
        print_warning("interrupted after %s, with no failure found",
                      counted(self.outcomes[0].passes.runs, "run").text);
    else if (*is_unfinished)
        print_warning("interrupted after %zu of %zu solutions", judged, asked->count);
    for (size_t i = 0; i < self.reported; i++) outcome_release(&self.outcomes[i]);
    free(self.outcomes);
    pthread_mutex_destroy(&self.lock);
    return self.status;
}
