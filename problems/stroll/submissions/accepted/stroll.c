/* The Leisurely Stroll in O(P). The recursion goes up to 1,000 calls deep, which takes under 100 KB
 * of stack; stroll_no_recursion.c needs none. */
#include <inttypes.h>
#include <stdio.h>

enum { MAX_PASTURES = 1000, PASTURE = 0, BARN = 1 };

static int32_t d1[MAX_PASTURES], d2[MAX_PASTURES];

/* The paths in the longest walk from here: one, and then the longer of the two ways on. */
static int32_t d(int32_t node) {
    if (node == PASTURE) return 0;
    const int32_t by_d1 = d(d1[node]), by_d2 = d(d2[node]);
    return 1 + (by_d1 > by_d2 ? by_d1 : by_d2);
}

int main(void) {
    int32_t pastures, node;
    if (scanf("%" SCNd32, &pastures) != 1) return 1;
    for (int32_t line = 1; line < pastures; line++) {
        if (scanf("%" SCNd32, &node) != 1) return 1;
        if (scanf("%" SCNd32 "%" SCNd32, &d1[node], &d2[node]) != 2) return 1;
    }
    printf("%" PRId32 "\n", d(pastures > 1 ? BARN : PASTURE));
    return 0;
}
