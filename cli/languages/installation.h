/* Where a language is installed: what builds and starts its programs, and what those must be able
 * to read once they are confined. */
#pragma once

#include "languages/language.h"
#include "process/launcher.h"
#include "term/string_list.h"

typedef struct {
    char *name; /* as the language's commands call it */
    char *path; /* NULL to go by the PATH */
} located_tool;

/* What a confined program is given, in place of the user's files and variables. */
typedef struct {
    string_list readable, writable, variables;
} provisions;

typedef struct {
    located_tool runtime, compiler;
    provisions for_runs, for_builds;
} installation;

/* Found once for each language, and kept until forkwalk ends. Any thread may call it. */
const installation *installation_of(const launcher *starter, const language *written_in);

/* If the command starts with the name of one of its tools, puts that tool's path there. */
void use_real_tool(const installation *installed, char **argv);
