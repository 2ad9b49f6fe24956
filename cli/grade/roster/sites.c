#include "grade/roster/sites.h"

#include <regex.h>

enum { GROUPS = 16 };

typedef struct site site;

/* Corrects what can be read only from the whole download. `own` are the entries of that row. */
typedef void settler(const site *row, const regex_t *pattern, entry *const *own, size_t count);
static settler settle_canvas_numbers, drop_blackboard_title;

struct site {
    const char *name, *pattern;
    /* The pattern's groups; 0 for none. With no group for the student, that is all before the
     * match, which is the first there is: a file's own name may look like the site's. */
    uint8_t student, id, attachment, file, attempt, late, online_text;
    bool names_feedback, is_canvas;
    settler *settle; /* or NULL */
};

#define CANVAS_ID "([1-9][0-9]*)"
#define CANVAS_FILE "(" CANVAS_ID "_(.+)|((text|link)\\.html))$"
#define NO_DASH "([^ ]| +[^- ]| +-[^ ])*" /* text without " - " */
#define DATE_AND_FILE " - (" NO_DASH " *[0-9]{4}" NO_DASH ")( - (.+))?$"

/* The most particular first. */
static const site sites[] = {
    {"Moodle", "(_([0-9]+))?_assignsubmission_file(_(.*))?$", .id = 2, .file = 4,
     .names_feedback = true},
    {"Moodle", "(_([0-9]+))?_assignsubmission_(.+)", .id = 2, .online_text = 3,
     .names_feedback = true},
    {"Blackboard", "_attempt_([0-9]{4}(-[0-9]{2}){5})(_(.+)|\\.txt)$", .attempt = 1, .file = 4,
     .settle = drop_blackboard_title},
    {"Brightspace", "^([0-9]+)-[0-9]+ - (" NO_DASH ")" DATE_AND_FILE, .id = 1, .student = 2,
     .attempt = 4, .file = 8},
    /* For a group with a dash in its name. */
    {"Brightspace", "^([0-9]+)-[0-9]+ - (.+)" DATE_AND_FILE, .id = 1, .student = 2, .attempt = 3,
     .file = 7},
    /* A quiz. */
    {"Canvas", CANVAS_ID "_question_[0-9]+_" CANVAS_ID "_(.+)$", .id = 1, .attachment = 2,
     .file = 3, .is_canvas = true},
    {"Canvas", "(_LATE)_" CANVAS_ID "_" CANVAS_FILE, .late = 1, .id = 2, .attachment = 4, .file = 5,
     .online_text = 6, .is_canvas = true},
    {"Canvas", "^(LATE_)?(anon)_([A-Za-z0-9]+)_" CANVAS_FILE, .late = 1, .student = 2, .id = 3,
     .attachment = 5, .file = 6, .online_text = 7, .is_canvas = true},
    {"Canvas", "_" CANVAS_ID "_" CANVAS_FILE, .id = 1, .attachment = 3, .file = 4, .online_text = 5,
     .is_canvas = true, .settle = settle_canvas_numbers},
};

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

static bool read_as(const site *row, const regex_t *pattern, size_t from, entry *read) {
    const char *const name = read->file->name;
    span group[GROUPS];
    /* Canvas makes no folders, and lab_3_2026_ana may well be one. */
    if ((row->is_canvas && read->is_folder) || !find_groups(pattern, name, from, group))
        return false;
    const span before = {name, (size_t)(group[0].start - name)};
    group[0] = (span){name, 0};
    *read = (entry){.file = read->file,
                    .is_folder = read->is_folder,
                    .site = row->name,
                    .student = row->student ? group[row->student] : before,
                    .id = group[row->id],
                    .attachment = group[row->attachment],
                    .own_name = group[row->file],
                    .attempt = group[row->attempt],
                    .is_timed = row->late > 0,
                    .is_late = group[row->late].length > 0,
                    .is_online_text = group[row->online_text].length > 0,
                    .names_feedback = row->names_feedback,
                    .may_be_renamed = row->is_canvas};
    return true;
}

static bool read_next_numbers(const site *row, const regex_t *pattern, entry *read) {
    return read_as(row, pattern, read->student.length + 1, read);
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
static void settle_canvas_numbers(const site *row, const regex_t *pattern, entry *const *own,
                                  size_t count) {
    const entry *typical = NULL;
    for (size_t i = 0; i < count && (!typical || typical->is_online_text); i++) {
        entry other = *own[i];
        if (!read_next_numbers(row, pattern, &other)) typical = own[i];
    }
    for (size_t i = 0; i < count; i++)
        for (entry other = *own[i]; read_next_numbers(row, pattern, &other);)
            if (unlikeliness(&other, typical) < unlikeliness(own[i], typical)) *own[i] = other;
}

/* TITLE_USER, where both may hold underscores. */
static void drop_blackboard_title(const site *row, const regex_t *pattern, entry *const *own,
                                  size_t count) {
    (void)row, (void)pattern;
    const char *const first = own[0]->student.start;
    size_t shared = own[0]->student.length;
    for (size_t i = 0; i < count; i++)
        while (shared && (first[shared - 1] != '_' || shared >= own[i]->student.length ||
                          memcmp(first, own[i]->student.start, shared) != 0))
            shared--;
    for (size_t i = 0; i < count; i++)
        own[i]->student = (span){own[i]->student.start + shared, own[i]->student.length - shared};
}

static int by_attachment(const void *one, const void *other) {
    return compare_spans((*(entry *const *)one)->attachment, (*(entry *const *)other)->attachment);
}

/* Canvas gives each file a number of its own, so hw_1_2026_ana.c and hw_1_2026_bo.c only look like
 * its names. */
static void drop_names_that_share_an_attachment(entry *entries, size_t count) {
    entry **const sorted = xcalloc(count, sizeof(entry *));
    for (size_t i = 0; i < count; i++) sorted[i] = &entries[i];
    qsort(sorted, count, sizeof(entry *), by_attachment);
    for (size_t first = 0, end; first < count; first = end) {
        const span shared = sorted[first]->attachment;
        end = first + 1;
        while (end < count && same_span(sorted[end]->attachment, shared)) end++;
        if (!shared.length || end == first + 1) continue;
        for (size_t i = first; i < end; i++) *sorted[i] = (entry){.file = sorted[i]->file};
    }
    free(sorted);
}

static regex_t compiled(const char *pattern) {
    regex_t made;
    if (regcomp(&made, pattern, REG_EXTENDED)) out_of_memory();
    return made;
}

void read_site_names(entry *entries, size_t count) {
    entry **const own = xcalloc(count, sizeof(entry *));
    for (const site *row = sites; row < sites + FW_COUNT(sites); row++) {
        regex_t pattern = compiled(row->pattern);
        size_t taken = 0;
        for (entry *next = entries; next < entries + count; next++)
            if (!next->site && read_as(row, &pattern, 0, next)) own[taken++] = next;
        if (taken && row->settle) row->settle(row, &pattern, own, taken);
        regfree(&pattern);
    }
    free(own);
    drop_names_that_share_an_attachment(entries, count);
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
