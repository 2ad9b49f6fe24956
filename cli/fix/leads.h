/* Where no one edit is a fix: the edits that get more right than the source does, and so may mend
 * one of its two mistakes. */
#pragma once

#include "fix/search.h"

enum { MOST_LEADS = 14 };

typedef struct {
    size_t edit;
    double score;
    uint64_t fingerprint; /* of its answers; of leads with the same, only the cheapest is kept */
    size_t first_wrong;   /* of the graded tests; their count if it gets them all right */
} lead;

typedef struct {
    lead item[MOST_LEADS]; /* the best first */
    size_t count;
    test_list graded;
} lead_list;

/* Scores the edits that the search has sifted, the cheapest first, for about so many seconds. */
void find_leads(lead_list *self, const edit_search *search, double seconds);
void leads_release(lead_list *self);

/* One edit for each two leads that do not overlap, the best first. `does` is that of the earlier.
 */
typedef struct {
    edit_list edits;
    const char *second_does[MOST_LEADS * MOST_LEADS]; /* by edit */
} pair_list;

pair_list pairs_of(const lead_list *leads, const edit_search *search);
