#pragma once

#include <time.h>

/* From some fixed moment. */
static inline double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static inline double longer_of(double one, double other) { return one > other ? one : other; }
static inline double shorter_of(double one, double other) { return one < other ? one : other; }
