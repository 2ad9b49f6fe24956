/* Picks out of gcc's or clang's warnings those that mean a real bug. */
#pragma once

#include "languages/source.h"
#include "term/phrase.h"

typedef struct {
    uint32_t line;
    phrase words; /* "'ans' is used uninitialized [-Wuninitialized]" */
    /* For "may be used uninitialized", which is often wrong: the variable that `line` declares. */
    span doubted_variable;
} compiler_warning;

/* Takes the next one from *said. False if there is none. */
bool take_serious_warning(const source_file *source, span *said, compiler_warning *found);
