/* Random numbers that are the same on every platform: a counter, scrambled as in SplitMix64.
 * Changing this changes what `gen` writes, which is promised not to change. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t counter; /* starts as the seed */
} random_source;

static inline uint64_t random_wide(random_source *random) {
    uint64_t bits = random->counter += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

static inline uint32_t random_below(random_source *random, uint32_t bound) {
    return (uint32_t)((random_wide(random) >> 32) * bound >> 32);
}
