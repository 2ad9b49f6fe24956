/* Reads what a compiler says when it fails. */
#pragma once

#include "languages/source.h"

/* A new string: the first error and the lines after it, and a hint if the cause is a known one. */
char *describe_compile_error(const source_file *source, span said);

/* What a message of a compiler or of a crash means, where it does not say so itself; or NULL. */
const char *hint_for(const source_file *source, span message);

typedef enum {
    BLAMES_SOURCE,  /* it names a line of the source */
    BLAMES_MACHINE, /* memory or processes ran out */
    BLAMES_DISK,
    BLAME_UNCLEAR
} blame;

blame blame_in(const source_file *source, span said);

size_t count_errors(span said);

/* Whether the linker, or javac, names something that is defined nowhere. */
bool lacks_a_definition(span said);
