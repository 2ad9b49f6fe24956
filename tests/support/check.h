/* TEST(name) { CHECK(...); } registers a test; main.c runs them all and prints TAP. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

void add_test(const char *name, void (*body)(void));
void fail(const char *file, int line, const char *condition, const char *detail);

/* The test is reported as skipped, unless it fails. */
void skip(const char *missing);

#define TEST(name)                                                                                 \
    static void name(void);                                                                        \
    __attribute__((constructor)) static void add_##name(void) { add_test(#name, name); }           \
    static void name(void)

/* Both leave the function on a failure. `detail` says which input it was. */
#define CHECK_ON(detail, condition)                                                                \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail(__FILE__, __LINE__, #condition, detail);                                          \
            return;                                                                                \
        }                                                                                          \
    } while (0)
#define CHECK(condition) CHECK_ON("", condition)
