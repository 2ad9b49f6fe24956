#include "grade/roster/canvas_numbers.h"

#include "grade/roster/archive.h"
#include "languages/language.h"
#include "term/phrase.h"

static uint64_t value_of(span digits) { return strtoull(phrase_from(digits).text, NULL, 10); }

static bool is_a_year(uint64_t value) { return value >= 2000 && value < 2100; }

/* As 20261001. */
static bool is_a_date(span digits) {
    const uint64_t value = value_of(digits);
    const uint64_t month = value / 100 % 100;
    const uint64_t day = value % 100;
    return is_a_year(value / 10000) && month >= 1 && month <= 12 && day >= 1 && day <= 31;
}

bool has_doubtful_numbers(const entry *read) {
    return read->id.length < strlen("100") || is_a_year(value_of(read->id)) ||
           is_a_date(read->id) || is_a_date(read->attachment);
}

/* ---- Names that can't be Canvas's ---- */

static int by_attachment(const void *one, const void *other) {
    return compare_spans((*(entry *const *)one)->attachment, (*(entry *const *)other)->attachment);
}

static int by_id(const void *one, const void *other) {
    return compare_spans((*(entry *const *)one)->id, (*(entry *const *)other)->id);
}

static bool share_an_attachment(const entry *one, const entry *other) {
    return one != other && one->attachment.length;
}

static bool are_two_with_one_id(const entry *one, const entry *other) {
    return !same_span(one->student, other->student);
}

/* Marks each group of equals in which the first clashes with another. */
static void mark_clashes(entry *entries, size_t count, int (*order)(const void *, const void *),
                         bool (*clash)(const entry *, const entry *), bool *is_impossible) {
    entry **const sorted = xcalloc(count + 1, sizeof(entry *));
    size_t fitting = 0;
    for (size_t i = 0; i < count; i++)
        if (entries[i].site) sorted[fitting++] = &entries[i];
    qsort(sorted, fitting, sizeof(entry *), order);
    for (size_t first = 0, end = 0; first < fitting; first = end) {
        bool clashes = false;
        for (; end < fitting && !order(&sorted[first], &sorted[end]); end++)
            clashes |= clash(sorted[first], sorted[end]);
        for (size_t i = first; i < end; i++) is_impossible[sorted[i] - entries] |= clashes;
    }
    free(sorted);
}

void drop_impossible_numbers(entry *entries, size_t count) {
    bool *const is_impossible = xcalloc(count + 1, sizeof(bool));
    mark_clashes(entries, count, by_attachment, share_an_attachment, is_impossible);
    mark_clashes(entries, count, by_id, are_two_with_one_id, is_impossible);
    size_t possible = 0;
    size_t others = 0; /* which could be students' too */
    for (size_t i = 0; i < count; i++) {
        const char *const name = entries[i].file->name;
        if (entries[i].site && !is_impossible[i]) possible++;
        else others += *name != '.' && (entries[i].is_folder || language_of(name));
    }
    /* Among mostly other names, only a plain case is taken for Canvas's. */
    for (size_t i = 0; i < count; i++)
        if (is_impossible[i] || (others > possible && has_doubtful_numbers(&entries[i])))
            entries[i] = (entry){.file = entries[i].file, .is_folder = entries[i].is_folder};
    free(is_impossible);
}

/* ---- Names that may not be ---- */

static bool has_a_mark_of_canvas(const entry *read) {
    if (read->is_late || read->is_online_text) return true;
    char *const before = name_before_renaming(read->own_name.start);
    const bool is_renamed = !span_is(read->own_name, before);
    free(before);
    return is_renamed && !has_doubtful_numbers(read);
}

const entry *may_be_loose_files(const entry *entries, size_t count) {
    enum { MOST_PROGRAMS_OF_ONE = 3 };
    const entry *first = NULL;
    size_t programs = 0;
    bool has_one_name = true;
    bool has_one_id = true;
    bool are_all_dated = true;
    for (const entry *next = entries; next < entries + count; next++) {
        if (!next->site) continue;
        if (has_a_mark_of_canvas(next)) return NULL;
        if (!first) first = next;
        programs += language_of(next->file->name) || is_archive(next->file->name);
        has_one_name &= same_span(next->student, first->student);
        has_one_id &= same_span(next->id, first->id);
        are_all_dated &= is_a_date(next->attachment) || is_a_date(next->id);
    }
    if (!first || are_all_dated) return first;
    const bool is_one_students =
        has_one_id && !has_doubtful_numbers(first) && programs <= MOST_PROGRAMS_OF_ONE;
    return has_one_name && programs > 1 && !is_one_students ? first : NULL;
}
