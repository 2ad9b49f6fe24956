/* How a mistake is put in words, and the sentences that several mistakes share. */
#pragma once

#include "stress/diagnose/state.h"

/* Each adds a line: to both wordings, or to one. */
void say(const diagnosis_state *self, const char *format, ...) FW_PRINTF(2, 3);
void say_only(const diagnosis_state *self, wording which, const char *format, ...) FW_PRINTF(3, 4);

/* "It fails on all 17 ordinary small farms tried: it crashes on 8, and gives a wrong answer on 9."
 */
void say_survey(const diagnosis_state *self);

/* "gives a wrong answer". */
const char *what_it_does_there(behaviour observed);

/* "7 rooms", and "12 ordinary small mazes". */
phrase size_in_words(const diagnosis_state *self, const draft *tree);
phrase small_trees(const diagnosis_state *self, size_t count);
