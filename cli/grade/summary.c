#include "grade/summary.h"

#include "term/quote.h"

static phrase mistake_of(const outcome *result) {
    const mistake *const found = result->diagnosis.mistake;
    return result->has_failure ? phrase_of("%s: %s", found->kind, found->in_brief)
                               : phrase_of("%s", verdict_name(result->verdict));
}

void summary_add(class_summary *self, const class_row *row) {
    const outcome *const result = row->result;
    self->judged++;
    self->passed += result->verdict == VERDICT_PASSED;
    if (result->verdict == VERDICT_PASSED) return;
    const phrase shared = mistake_of(result);
    size_t place = 0;
    while (place < self->group_count && strcmp(self->groups[place].shared.text, shared.text) != 0)
        place++;
    if (place == self->group_count)
        APPEND(self->groups, self->group_count, (student_group){.shared = shared});
    APPEND(self->groups[place].who, self->groups[place].count, row->whose->label);
}

static int commonest_first(const void *first, const void *second) {
    const student_group *const one = first, *const other = second;
    return one->count == other->count  ? strcmp(one->shared.text, other->shared.text)
           : one->count < other->count ? 1
                                       : -1;
}

static void put_names(FILE *out, const student_group *shared) {
    enum { WIDTH = 96 };
    size_t used = WIDTH;
    for (size_t i = 0; i < shared->count; i++) {
        const shown_word name = shown(shared->who[i]);
        if (used + columns_of(name.text) >= WIDTH) used = (size_t)fprintf(out, "\n     ");
        fprintf(out, " %s%c", name.text, i + 1 < shared->count ? ',' : '\n');
        used += columns_of(name.text) + 2;
    }
}

void put_summary(FILE *out, class_summary *self) {
    if (self->group_count)
        qsort(self->groups, self->group_count, sizeof *self->groups, commonest_first);
    fprintf(out, "\n%zu of %s passed.\n", self->passed, counted(self->judged, "student").text);
    for (const student_group *next = self->groups; next < self->groups + self->group_count;
         next++) {
        fprintf(out, "%4zu  %s", next->count, next->shared.text);
        put_names(out, next);
    }
}

void summary_release(class_summary *self) {
    for (size_t i = 0; i < self->group_count; i++) free(self->groups[i].who);
    free(self->groups);
}
