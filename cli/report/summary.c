/* What to teach next: how many passed, and who shares each mistake, the commonest first. */
#include "report/format.h"
#include "term/quote.h"

typedef struct {
    phrase mistake;
    const char **who;
    size_t count;
} group;

typedef struct {
    group *groups;
    size_t group_count, judged, passed;
} tally;

static phrase mistake_of(const outcome *result) {
    static const char *const meanings[] = {
        [DIAGNOSIS_UNKNOWN] = "no one cause was found",
        [DIAGNOSIS_ALWAYS] = "fails whatever the input",
        [DIAGNOSIS_FORMAT] = "prints the right numbers wrongly",
        [DIAGNOSIS_CASES] = "prints too few or too many answers",
        [DIAGNOSIS_RULE] = "follows a wrong rule",
        [DIAGNOSIS_LEFTOVER] = "keeps state from one case to the next",
        [DIAGNOSIS_NUMBERING] = "counts on an order of the numbers or lines",
        [DIAGNOSIS_SMALLEST] = "fails on the smallest input",
        [DIAGNOSIS_SIZE] = "fails on large trees",
        [DIAGNOSIS_DEPTH] = "fails on deep trees",
        [DIAGNOSIS_MAGNITUDE] = "fails with many traps"};
    const diagnosis_kind kind = result->diagnosis.kind;
    return result->has_failure ? phrase_of("%s: %s", diagnosis_kind_name(kind), meanings[kind])
                               : phrase_of("%s", verdict_name(result->verdict));
}

static void begin(report *self) { self->kept = xcalloc(1, sizeof(tally)); }

static void count_row(report *self, const outcome *result) {
    tally *const kept = self->kept;
    kept->judged++;
    kept->passed += result->verdict == VERDICT_PASSED;
    if (result->verdict == VERDICT_PASSED) return;
    const phrase mistake = mistake_of(result);
    size_t place = 0;
    while (place < kept->group_count && strcmp(kept->groups[place].mistake.text, mistake.text) != 0)
        place++;
    if (place == kept->group_count)
        APPEND(kept->groups, kept->group_count, (group){.mistake = mistake});
    APPEND(kept->groups[place].who, kept->groups[place].count, self->student->label);
}

static int commonest_first(const void *first, const void *second) {
    const group *const one = first, *const other = second;
    return one->count == other->count  ? strcmp(one->mistake.text, other->mistake.text)
           : one->count < other->count ? 1
                                       : -1;
}

static void put_names(FILE *out, const group *shared) {
    enum { WIDTH = 96 };
    size_t used = WIDTH;
    for (size_t i = 0; i < shared->count; i++) {
        const shown_word name = shown(shared->who[i]);
        if (used + columns_of(name.text) >= WIDTH) used = (size_t)fprintf(out, "\n     ");
        fprintf(out, " %s%c", name.text, i + 1 < shared->count ? ',' : '\n');
        used += columns_of(name.text) + 2;
    }
}

static void end(report *self) {
    tally *const kept = self->kept;
    if (kept->group_count)
        qsort(kept->groups, kept->group_count, sizeof *kept->groups, commonest_first);
    fprintf(self->out, "\n%zu of %s passed.\n", kept->passed,
            counted(kept->judged, "student").text);
    for (const group *next = kept->groups; next < kept->groups + kept->group_count; next++) {
        fprintf(self->out, "%4zu  %s", next->count, next->mistake.text);
        put_names(self->out, next);
        free(next->who);
    }
    free(kept->groups);
    free(kept);
}

const report_format summary_report = {begin, count_row, end};
