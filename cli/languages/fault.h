/* Reads what a crash wrote to standard error: its cause, and the line of the source that it blames.
 * The program's own debugging output may come before it. */
#pragma once

#include "term/phrase.h"

typedef struct {
    uint32_t line; /* 0 if none is named */
    phrase cause;  /* "heap-buffer-overflow"; the program's own words, so escape them */
    enum {
        OTHER_CRASH,
        PYTHON_RECURSION_LIMIT,
        SANITIZED_STACK_OVERFLOW,
        SANITIZED_OVERRUN,   /* of an array */
        SANITIZED_ARITHMETIC /* a number that overflows, or a shift that is too far */
    } kind;
} fault;

/* `file` is the name that the source was compiled under. All zeros if there is no such report. */
typedef fault crash_reader(const char *file, span errors);

crash_reader read_sanitizer_report, read_c_crash, read_python_crash, read_jvm_crash,
    read_node_crash, read_rust_crash, read_go_crash, read_pascal_crash;
