/* The languages that `stress` can build and run, and their commands. */
#pragma once

#include "languages/fault.h"
#include "languages/lexer.h"

/* How its whole numbers behave. A language may have several of these. */
typedef enum { FIXED_WIDTH = 1, BOXED_IN_CACHE = 2, UNBOUNDED = 4 } number_style;

/* How to ask a tool where it really is. A version manager such as pyenv puts a script on the PATH
 * that takes ten times as long to start, and needs the user's files and environment. */
typedef struct {
    const char *command; /* NULL if it can't be asked */
    /* Each line of its output that starts with `mark` goes on with a path. With `ending` added, the
     * first is the tool, and any other is a program that it stands on. */
    const char *mark, *ending;
    /* What it must read, as patterns from the tool's folder with a space between them. Never a
     * whole prefix, which may be a home folder. */
    const char *parts;
} locator;

/* What a student's own compiler may take a source for, where ours rejects it. */
typedef struct {
    const char *flags;      /* NULL after the last */
    const char *older_name; /* for a warning, if a judge is likely to have moved on; or NULL */
    const char *only_for;   /* the sources whose names end so; or NULL for all */
} standard;

enum { MOST_STANDARDS = 3 };

/* Commands are words between spaces, in which {source}, {folder}, {class}, {jvm_stack} and
 * {node_stack} are filled in, and {flags} and {neighbours} stand for any number of words. No shell
 * is involved. */
typedef struct {
    const char *name;
    const char *extensions;           /* each with its dot, and a space between them */
    const char *neighbour_extensions; /* of the other files that a source may use */
    /* How those are found. Go and Kotlin name none: a program is all that their compiler is given.
     */
    enum { BY_NAME, BY_INCLUDE, WHOLE_FOLDER } finds_files;
    syntax syntax;
    number_style numbers;
    bool needs_utf8;               /* otherwise its compiler reads the bytes as they are */
    const char *copy_name;         /* of the source's copy; NULL if the source's class decides */
    const char *compiler_variable; /* replaces the first word of `compile` if it is set; or NULL */
    const char *compile, *run;
    const char *compile_sanitized, *run_sanitized; /* NULL if the language has no sanitizers */
    standard other_standards[MOST_STANDARDS];
    crash_reader *read_crash;
    locator runtime, compiler; /* of the first words of `run` and of `compile` */
    /* Prints the folders of the user's own packages, and names the variable that lists them. */
    const char *locate_packages, *packages_variable;
    const char *cache_variable; /* names a folder without which every build is slow; or NULL */
    /* A program that does nothing. If even that fails, the trouble is with the machine. */
    const char *empty_program;
} language;

bool has_extension_among(const char *path, const char *extensions);

/* By the extension, in either letter case, but that .C is C++; sol.py.txt counts as sol.py. NULL if
 * there is none. */
const language *language_of(const char *path);

/* Also true for sources that we can't build, such as headers and C#. */
bool has_source_extension(const char *path);

/* ".c .cpp ...", as a new string. */
char *list_extensions(void);

typedef struct {
    const char *source, *folder, *main_class;
    uint64_t stack_kib;
    char *const *neighbours; /* up to a NULL; or NULL for none */
    const char *shortcuts;   /* flags that save time, with a space between them; or NULL */
} command_values;

/* A new argv. `variable` is as compiler_variable. */
char **expand_command(const char *pattern, const char *variable, const command_values *values);
void free_command(char **argv);
