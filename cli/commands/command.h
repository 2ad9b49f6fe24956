/* A command describes itself in a table, from which its words are parsed and its help is printed.
 */
#pragma once

#include "term/status.h"
#include "tree/problem_def.h"

enum { MOST_FLAGS = 16 };

typedef struct {
    const char *name;  /* with its dashes */
    const char *value; /* what --help calls its value; NULL if it takes none */
    const char *help;
} flag;

typedef struct command_call command_call;

typedef struct {
    const char *name, *summary, *details;
    enum {
        TAKES_NOTHING,
        TAKES_FILE,
        TAKES_FOLDER,
        TAKES_SOURCE,
        TAKES_FILES,
        TAKES_SOLUTIONS
    } operands;
    flag flag[MOST_FLAGS];   /* up to the first with no name */
    void (*more_help)(void); /* or NULL */
    exit_status (*run)(const command_call *call);
} command;

typedef struct {
    const char **item;
    size_t count;
} word_list;

struct command_call {
    const char *own_name; /* forkwalk, as the user called it */
    const command *command;
    const fw_problem_def *problem;
    bool wants_help;
    word_list files;              /* the words after the problem that are no flags */
    word_list values[MOST_FLAGS]; /* by flag, in the order given */
    char *const *program;         /* what follows "--", ending with NULL; or NULL */
};

extern const command statement_command, solve_command, explain_command, validate_command,
    gen_command, stress_command, fix_command, grade_command;

/* NULL if the list is empty. */
static inline const char *last_word(word_list words) {
    return words.count ? words.item[words.count - 1] : NULL;
}

/* NULL if the flag is not given; its last value if it is given twice. */
static inline const char *flag_value(const command_call *call, size_t index) {
    return last_word(call->values[index]);
}
