/* Something that a judge might still reject, or a check that could not be made. A report puts it in
 * words. */
#pragma once

#include "judge/trial.h"

/* After each stand the fields that it fills. */
typedef enum {
    ODD_LAYOUT,
    SLOW_RUN,        /* amount: seconds */
    STRAY_TIME_OUTS, /* count */
    MUCH_MEMORY,     /* amount: MB */
    READS_NAMED_FILE,
    WRITES_NAMED_FILE, /* quoted: its name */
    COMPILER_FINDING,  /* line, quoted */
    OLDER_STANDARD,    /* quoted: its name */
    MISSPELT_HEADER,   /* quoted: as it is included */
    JAVA_PACKAGE,
    OWN_SANITIZER,     /* quoted */
    SANITIZER_FINDING, /* line or 0, quoted */
    WRONG_IF_SANITIZED,
    FAILS_AS_SAVED,     /* path, verdict */
    FAILS_BEYOND_TESTS, /* verdict, count: the size, quoted: the mistake in brief */

    NOT_OPENED, /* path: a list of what a student handed in */
    NOT_RUN_WITHOUT_FILES,
    NOT_RUN_AS_SAVED,  /* path */
    NOT_SANITIZED,     /* quoted: why that build failed */
    SANITIZED_NOT_RUN, /* quoted: why */
    SANITIZED_STOPPED  /* count: the run, verdict, quoted: what it said */
} warning_cause;

typedef struct {
    warning_cause cause;
    uint32_t line;
    uint64_t count;
    double amount;
    verdict verdict;
    const char *path; /* which outlives the warning */
    phrase quoted;
} warning;

/* Starts as all zeros. Free its `item`. */
typedef struct {
    warning *item;
    size_t count;
} warning_list;

static inline void add_warning(warning_list *list, warning added) {
    APPEND(list->item, list->count, added);
}

/* As JSON spells it. Several causes may be of one kind. */
const char *kind_of_warning(warning_cause cause);

/* Those that say only that a check of ours could not be made. */
size_t count_unchecked(const warning_list *list);
