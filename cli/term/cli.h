/* What every command shares: its flags, its messages and its exit statuses. */
#ifndef CLI_H
#define CLI_H

#include "tree/tree.h"

typedef enum {
    CLI_DONE = 0,
    CLI_WRONG = 1,  /* the input is wrong, or stress found a failure */
    CLI_TROUBLE = 2 /* a wrong call, or trouble outside the input */
} cli_status;

enum { CLI_MOST_FLAGS = 8 };

typedef struct {
    const char *name;  /* with its dashes */
    const char *value; /* what --help calls its value; NULL if it takes none */
    const char *help;
} cli_flag;

typedef struct cli_call cli_call;

typedef struct {
    const char *name, *summary, *details;
    bool takes_file, takes_program;
    cli_flag flag[CLI_MOST_FLAGS]; /* up to the first with no name */
    void (*more_help)(void);       /* or NULL */
    cli_status (*run)(const cli_call *call);
} cli_command;

struct cli_call {
    const cli_command *command;
    const fw_rules *rules;
    bool wants_help;
    const char *file;                  /* NULL if none is given */
    const char *value[CLI_MOST_FLAGS]; /* by flag; NULL if it is not given */
    char *const *program;              /* what follows "--", ending with NULL */
};

extern const cli_command cli_solve, cli_explain, cli_validate, cli_gen, cli_stress;

/* ---- options.c: each returns false after printing an error ---- */

bool cli_parse(const cli_command *command, char *const *words, cli_call *call);

/* Finds `word`, which may be NULL, among `count` names; the error lists them. */
bool cli_choose(const char *what, const char *word, const char *const *names, size_t count,
                size_t *chosen);

/* The same for a flag's value. Leaves *chosen alone if the flag is not given. */
bool cli_choice(const cli_call *call, size_t flag, const char *const *names, size_t count,
                size_t *chosen);

/* Leaves *number alone if the flag is not given. */
bool cli_number(const cli_call *call, size_t flag, uint64_t least, uint64_t most, uint64_t *number);

/* ---- message.c ---- */

typedef struct {
    char text[4096];
} cli_text;

/* A user's word or path, with whatever a terminal would act on escaped. */
cli_text cli_shown(const char *word);

/* The length of the printable character that starts `text`, or 0 if it needs escaping. */
size_t cli_printable(const char *text);

typedef struct {
    char text[160];
} cli_phrase;

cli_phrase cli_format(const char *format, ...) FW_PRINTF(1, 2);

/* "9,031 deaths" or "1 death"; with a NULL noun, just "9,031". */
cli_phrase cli_count(uint64_t count, const char *noun);

bool cli_has_colour(FILE *stream);

/* Prints "forkwalk: error: ..." and returns CLI_TROUBLE. */
cli_status cli_fail(const char *format, ...) FW_PRINTF(1, 2);
void cli_warn(const char *format, ...) FW_PRINTF(1, 2);

/* Prints "FILE:LINE:COLUMN: error: ...", or a warning. */
void cli_report(const char *file, const fw_error *what, bool is_error);

/* Replaces the progress line on a terminal; "" removes it, as does any message. */
void cli_progress(const char *line);

/* Flushes standard output. Returns `status`, or CLI_TROUBLE if any write has failed. */
cli_status cli_finish(cli_status status);

/* ---- temporary.c ---- */

/* A descriptor, or -1 after printing an error. */
int cli_temporary_file(void);

/* ---- graphviz.c ---- */

/* Writes the SVG of the DOT text in the file `drawing` to standard output. */
cli_status cli_render_svg(FILE *drawing);

#endif
