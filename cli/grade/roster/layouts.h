/* How each course site names what a student has handed in. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    MOODLE_NAMES,
    BLACKBOARD_NAMES,
    BRIGHTSPACE_NAMES,
    CANVAS_QUIZ_NAMES,
    CANVAS_ANONYMOUS_NAMES,
    CANVAS_NAMES,
    LAYOUTS
} layout;

/* One form that a layout's names take. */
typedef struct {
    layout layout;
    const char *site, *pattern;
    /* The pattern's groups; 0 for none. With no group for the student, that is all before the
     * match, which is the first there is: a file's own name may look like the site's. */
    uint8_t student, id, attachment, file, attempt, late, online_text;
    struct {
        const char *name, *student, *id, *file;
    } example;
} name_form;

/* The most particular first. */
extern const name_form name_forms[];
extern const size_t name_form_count;

static inline bool is_of_canvas(layout used) {
    return used == CANVAS_QUIZ_NAMES || used == CANVAS_ANONYMOUS_NAMES || used == CANVAS_NAMES;
}
