#include "grade/summary.h"

#include <inttypes.h>

#include "term/quote.h"

static phrase mistake_of(const outcome *result) {
    if (!result->failure) return phrase_of("%s", verdict_name(result->verdict));
    const mistake *const found = result->failure->diagnosis.mistake;
    return phrase_of("%s: %s", found->kind, found->in_brief);
}

static void join_group(group_list *groups, phrase shared, const char *label) {
    size_t place = 0;
    while (place < groups->count && strcmp(groups->item[place].shared.text, shared.text) != 0)
        place++;
    if (place == groups->count)
        APPEND(groups->item, groups->count, (student_group){.shared = shared});
    strings_add(&groups->item[place].who, "%s", label);
}

static void add_unmarked(class_summary *self, const class_row *row) {
    char *const cause = cause_in_one_line(&row->shown);
    strings_add(&self->unmarked, "%s (%s): %s", shown(row->label).text,
                verdict_name(row->shown.result->verdict), cause);
    free(cause);
}

void summary_add(class_summary *self, const class_row *row) {
    self->judged++;
    if (row->shown.result->verdict == VERDICT_PASSED) self->passed++;
    else if (row->hundredths && !*row->mark.text) add_unmarked(self, row);
    else join_group(&self->by_mistake, mistake_of(row->shown.result), row->label);
    if (row->graded->contents)
        join_group(&self->by_source, phrase_of("%" PRIx64, row->graded->contents), row->label);
}

static int commonest_first(const void *first, const void *second) {
    const student_group *const one = first;
    const student_group *const other = second;
    if (one->who.count != other->who.count) return one->who.count < other->who.count ? 1 : -1;
    return strcmp(one->shared.text, other->shared.text);
}

static void put_names(FILE *out, const student_group *shared) {
    enum { WIDTH = 96 };
    size_t used = WIDTH;
    for (size_t i = 0; i < shared->who.count; i++) {
        const shown_word name = shown(shared->who.item[i]);
        if (used + columns_of(name.text) >= WIDTH) used = (size_t)fprintf(out, "\n     ");
        fprintf(out, " %s%c", name.text, i + 1 < shared->who.count ? ',' : '\n');
        used += columns_of(name.text) + 2;
    }
}

void put_summary(FILE *out, class_summary *self) {
    const group_list *const mistakes = &self->by_mistake;
    const group_list *const sources = &self->by_source;
    if (mistakes->count)
        qsort(mistakes->item, mistakes->count, sizeof *mistakes->item, commonest_first);
    fprintf(out, "\n%zu of %s passed.\n", self->passed, counted(self->judged, "student").text);
    for (size_t i = 0; i < mistakes->count; i++) {
        fprintf(out, "%4zu  %s", mistakes->item[i].who.count, mistakes->item[i].shared.text);
        put_names(out, &mistakes->item[i]);
    }
    if (self->unmarked.count)
        fprintf(out, "%4zu  with no mark: look at these yourself\n", self->unmarked.count);
    for (size_t i = 0; i < self->unmarked.count; i++)
        fprintf(out, "      %s\n", self->unmarked.item[i]);
    for (size_t i = 0; i < sources->count; i++) {
        if (sources->item[i].who.count == 1) continue;
        fprintf(out, "\nThe judged sources of these %zu are the same, byte for byte:",
                sources->item[i].who.count);
        put_names(out, &sources->item[i]);
    }
}

static void groups_release(group_list *groups) {
    for (size_t i = 0; i < groups->count; i++) strings_release(&groups->item[i].who);
    free(groups->item);
}

void summary_release(class_summary *self) {
    groups_release(&self->by_mistake);
    groups_release(&self->by_source);
    strings_release(&self->unmarked);
}
