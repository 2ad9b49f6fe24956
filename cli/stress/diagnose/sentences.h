/* How a mistake is put in words, and the sentences that several mistakes share. */
#pragma once

#include "stress/diagnose/audience.h"
#include "stress/diagnose/state.h"
#include "stress/diagnose/words.h"

/* A diagnosis that is being told to someone. */
struct telling {
    FILE *out;
    audience who;
    const fw_problem_def *problem;
    const problem_words *words;
    const source_file *source; /* NULL for a command */
    const counterexample *example;
    const diagnosis *found;
    const evidence *seen; /* within `found` */
};

/* Adds a line. */
void say(const telling *self, const char *format, ...) FW_PRINTF(2, 3);

/* "It fails on all 17 ordinary small farms tried: it crashes on 8, and gives a wrong answer on 9."
 */
void say_survey(const telling *self);

/* "gives a wrong answer". */
const char *what_it_does_there(behaviour observed);

/* "7 rooms", and "12 ordinary small mazes". */
phrase size_in_words(const telling *self, const draft *tree);
phrase small_trees(const telling *self, size_t count);
