/* Where a language is installed: what starts its programs, and what they must be able to read. */
#pragma once

#include "languages/language.h"
#include "process/launcher.h"

typedef struct {
    char *runtime;   /* see language's locate_runtime; NULL to go by the PATH */
    char **readable; /* up to a NULL */
} installation;

/* Found once for each language, and kept until forkwalk ends. Any thread may call it. */
const installation *installation_of(const launcher *starter, const language *written_in);
