#include "grade/roster/sites.h"

#include <regex.h>

#include "grade/roster/canvas_numbers.h"
#include "term/phrase.h"
#include "term/quote.h"

enum { GROUPS = 16 };

static regex_t compiled(const char *pattern) {
    regex_t made;
    if (regcomp(&made, pattern, REG_EXTENDED)) out_of_memory();
    return made;
}

/* Whether the pattern is found in the name, from the byte `from` on. Other scripts become x first,
 * since the locale would decide what they match. */
static bool find_groups(const regex_t *pattern, const char *name, size_t from, span group[GROUPS]) {
    regmatch_t found[GROUPS];
    char *const plain = xstrdup(name + from);
    for (char *at = plain; *at; at++)
        if (*at & 0x80) *at = 'x';
    const bool matches = !regexec(pattern, plain, GROUPS, found, 0);
    for (size_t i = 0; i < GROUPS && matches; i++)
        group[i] = found[i].rm_so < 0 ? (span){name, 0}
                                      : (span){name + from + found[i].rm_so,
                                               (size_t)(found[i].rm_eo - found[i].rm_so)};
    free(plain);
    return matches;
}

/* ---- Every name by one layout ---- */

static bool read_as(const name_form *form, const regex_t *pattern, size_t from, entry *read) {
    const char *const name = read->file->name;
    span group[GROUPS];
    /* Canvas makes no folders, and lab_3_2026_ana may well be one. */
    if ((is_of_canvas(form->layout) && read->is_folder) || !find_groups(pattern, name, from, group))
        return false;
    const span before = {name, (size_t)(group[0].start - name)};
    group[0] = (span){name, 0};
    *read = (entry){.file = read->file,
                    .is_folder = read->is_folder,
                    .site = form->site,
                    .layout = form->layout,
                    .student = form->student ? group[form->student] : before,
                    .id = group[form->id],
                    .attachment = group[form->attachment],
                    .own_name = group[form->file],
                    .attempt = group[form->attempt],
                    .is_timed = form->late > 0,
                    .is_late = group[form->late].length > 0,
                    .is_online_text = group[form->online_text].length > 0};
    return true;
}

static bool read_next_numbers(const name_form *form, const regex_t *pattern, entry *read) {
    return read_as(form, pattern, (size_t)(read->id.start - read->file->name), read);
}

static size_t gap(size_t one, size_t other) { return one > other ? one - other : other - one; }

/* With nothing to compare, a group's number is the short one. */
static size_t unlikeliness(const entry *read, const entry *typical) {
    if (!typical) return read->id.length < 3 ? 3 - read->id.length : 0;
    return gap(read->id.length, typical->id.length) +
           (read->is_online_text || typical->is_online_text
                ? 0
                : gap(read->attachment.length, typical->attachment.length));
}

/* A group's name and a file's may hold numbers too. Canvas's own have as many digits as in a name
 * that can be read in only one way. */
static void settle_canvas_numbers(const name_form *form, const regex_t *pattern, entry *all,
                                  size_t count) {
    const entry *typical = NULL;
    for (size_t i = 0; i < count && (!typical || typical->is_online_text); i++) {
        entry other = all[i];
        if (other.site && !read_next_numbers(form, pattern, &other)) typical = &all[i];
    }
    for (size_t i = 0; i < count; i++)
        for (entry other = all[i]; other.site && read_next_numbers(form, pattern, &other);)
            if (unlikeliness(&other, typical) < unlikeliness(&all[i], typical)) all[i] = other;
}

/* TITLE_USER, where both may hold underscores. */
static void drop_blackboard_title(entry *all, size_t count) {
    span title = {.start = NULL};
    for (const entry *next = all; next < all + count; next++) {
        if (!next->site) continue;
        if (!title.start) title = next->student;
        while (title.length && (end_of(title)[-1] != '_' || title.length >= next->student.length ||
                                memcmp(title.start, next->student.start, title.length) != 0))
            title.length--;
    }
    for (entry *next = all; next < all + count; next++)
        if (next->site)
            next->student =
                (span){next->student.start + title.length, next->student.length - title.length};
}

typedef struct {
    entry *entries; /* with no site where a name does not fit */
    size_t fitting;
} reading;

static reading read_all_by(layout used, const entry *unread, size_t count) {
    reading made = {.entries = xcalloc(count + 1, sizeof(entry))};
    memcpy(made.entries, unread, count * sizeof(entry));
    for (const name_form *form = name_forms; form < name_forms + name_form_count; form++) {
        if (form->layout != used) continue;
        regex_t pattern = compiled(form->pattern);
        for (entry *next = made.entries; next < made.entries + count; next++)
            if (!next->site) read_as(form, &pattern, 0, next);
        if (used == CANVAS_NAMES) settle_canvas_numbers(form, &pattern, made.entries, count);
        regfree(&pattern);
    }
    if (used == BLACKBOARD_NAMES) drop_blackboard_title(made.entries, count);
    if (is_of_canvas(used)) drop_impossible_numbers(made.entries, count);
    for (size_t i = 0; i < count; i++) made.fitting += made.entries[i].site != NULL;
    return made;
}

/* ---- The download as a whole ---- */

/* The first layout that fits most of the names which fit any; or else the first. */
static layout main_layout(const reading *by, size_t count) {
    size_t named = 0;
    for (size_t i = 0; i < count; i++) {
        bool fits = false;
        for (layout used = 0; used < LAYOUTS; used++) fits |= by[used].entries[i].site != NULL;
        named += fits;
    }
    for (layout used = 0; used < LAYOUTS; used++)
        if (2 * by[used].fitting > named) return used;
    return 0;
}

/* Whether the other layout fits each of the chosen one's names too, and takes what marks that one
 * for part of the student's own name for the file. Returns one such name's place, or `count`. */
static size_t place_of_rivalry(const reading *chosen, const reading *other, size_t count) {
    size_t found = count;
    for (size_t i = 0; i < count; i++) {
        const entry *const one = &chosen->entries[i];
        const entry *const rival = &other->entries[i];
        if (!one->site) continue;
        if (!rival->site || !rival->own_name.length ||
            rival->own_name.start > end_of(one->student) ||
            (is_of_canvas(rival->layout) && has_doubtful_numbers(rival)))
            return count;
        found = i;
    }
    return found;
}

static phrase student_in_words(const entry *read) {
    const phrase name = phrase_of("%.60s", shown(phrase_from(read->student).text).text);
    if (!read->id.length) return phrase_of("%s's student '%s'", read->site, name.text);
    return phrase_of("%s's student '%s', with the id %.20s", read->site, name.text,
                     phrase_from(read->id).text);
}

static char *two_readings(const entry *one, const char *other) {
    return xformat(
        "it can be read in two ways. '%s' may be a file of %s, or %s. To settle it, put each "
        "student's files in a folder of their own, or give the site's whole download",
        shown(one->file->name).text, student_in_words(one).text, other);
}

static char *why_ambiguous(const reading *by, layout chosen, size_t count) {
    for (layout other = 0; other < LAYOUTS; other++) {
        const size_t place =
            other == chosen ? count : place_of_rivalry(&by[chosen], &by[other], count);
        if (place < count)
            return two_readings(
                &by[chosen].entries[place],
                phrase_of("of %s", student_in_words(&by[other].entries[place]).text).text);
    }
    const entry *const doubted =
        chosen == CANVAS_NAMES ? may_be_loose_files(by[chosen].entries, count) : NULL;
    return doubted ? two_readings(doubted, "each file may be a student of its own") : NULL;
}

char *read_site_names(entry *entries, size_t count) {
    reading by[LAYOUTS];
    for (layout used = 0; used < LAYOUTS; used++) by[used] = read_all_by(used, entries, count);
    const layout chosen = main_layout(by, count);
    for (size_t i = 0; i < count; i++) {
        entries[i] = by[chosen].entries[i];
        for (layout used = 0; used < LAYOUTS && !entries[i].site; used++)
            entries[i] = by[used].entries[i];
    }
    char *const ambiguity = why_ambiguous(by, chosen, count);
    for (layout used = 0; used < LAYOUTS; used++) free(by[used].entries);
    return ambiguity;
}

char *name_before_renaming(const char *name) {
    regex_t pattern = compiled("-([0-9]+|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})(\\..*)?$");
    span group[GROUPS];
    char *const before =
        find_groups(&pattern, name, 1, group)
            ? xformat("%.*s%s", (int)(group[0].start - name), name, end_of(group[1]))
            : xstrdup(name);
    regfree(&pattern);
    return before;
}
