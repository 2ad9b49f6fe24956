/* For mistakes that show only at some scale: finds where a tree's size, depth or traps begin to
 * matter, by turning that one thing down and up. */
#pragma once

#include "cases/generate.h"
#include "stress/diagnose/sentences.h"

/* Something about a tree that can be turned down and up. */
typedef struct {
    draft (*twin)(const draft *tree, uint32_t setting);
    const char *shape; /* of other trees with the same setting, by their forks; or NULL */
    uint32_t least, most, failing; /* settings; the last is the example's */
} dial;

/* Whether a lower setting passes, and the failure lasts at higher ones. */
bool follows_dial(diagnosis_state *self, const dial *turned);

/* Other trees are tried in both, since one may pass by luck. */
extern const label_order both_label_orders[2];

/* With few traps, so that large numbers can't be what fails. */
draft other_tree(diagnosis_state *self, const char *shape_name, uint32_t forks, label_order labels);

/* "at depth 64". */
typedef phrase setting_words(const telling *self, const draft *tree);

/* Where it is right and where wrong. `gap` is a blank, or a line end if the settings are long. */
void say_threshold(const telling *self, const char *followed, setting_words *setting, char gap);

/* "On a shallow maze of 99 rooms it is right", and then `ending`. */
void say_shallow(const telling *self, const char *ending);
