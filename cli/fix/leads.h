/* Where no one edit is a fix: the edits that get more right than the source does, and so may mend
 * one of its two mistakes. */
#pragma once

#include "fix/halfway.h"
#include "fix/search.h"

enum { MOST_LEADS = 14 };

typedef struct {
    size_t edit;
    double score;
    uint64_t fingerprint; /* of its answers; of leads with the same, only the cheapest is kept */
    size_t first_wrong;   /* of the graded tests; their count if it gets them all right */
    bool is_paired;       /* with each other lead that is */
} lead;

typedef struct {
    lead item[MOST_LEADS]; /* the best first */
    size_t count;
    size_t scored;         /* how many of the search's edits, from the first */
    test_list graded;      /* empty until the first are scored */
    edited_copy unedited;  /* on those */
    halfway_rules halfway; /* none, unless a wrong rule was fitted */
} lead_list;

/* A list starts as all zeros, but for `halfway`. Only the edits that the search has sifted can be
 * scored. */
bool has_edits_to_score(const lead_list *self, const edit_search *search);
void score_round(lead_list *self, const edit_search *search);
void leads_release(lead_list *self);

/* One edit for each two leads that do not overlap, the best first. `does` is that of the earlier.
 */
typedef struct {
    edit_list edits;
    const char *second_does[MOST_LEADS * MOST_LEADS]; /* by edit */
} pair_list;

/* Those that it has not given before. */
pair_list new_pairs_of(lead_list *leads, const edit_search *search);
