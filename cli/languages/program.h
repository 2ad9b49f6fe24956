/* Something that can be run: a command of the user's, or what was built from a source. */
#pragma once

#include "languages/installation.h"
#include "languages/source.h"

typedef enum { AS_A_JUDGE, SANITIZED, BUILD_KINDS } build_kind;

typedef struct {
    enum { BUILD_NOT_STARTED, BUILD_DONE, BUILD_REJECTED, BUILD_INTERRUPTED } result;
    char *message;         /* why it was rejected or could not be started; else NULL */
    text said;             /* all that the compiler printed */
    bool is_cause_unclear; /* of a rejection: it may be the compiler that is broken */
    bool lacked_room;
    double seconds;
} build;

typedef struct {
    const launcher *launcher;
    deadline *until;           /* of its builds and its runs; or NULL */
    char *const *command;      /* NULL if there is a source */
    const source_file *source; /* which must outlive the program */
    char *folder;              /* holds a copy of the source, and what is built from it */
    char *root;                /* the same; or above it, if a neighbour's name starts with ../ */
    const installation *installed; /* of its language */
    const standard *standard;      /* that it needed instead of ours; or NULL */
    build builds[BUILD_KINDS];
} built_program;

built_program program_of_command(const launcher *starter, char *const *command);

/* Builds the first `kinds` kinds, as far as the language has them. Close it whatever the result. */
built_program program_open(const launcher *starter, const source_file *source, size_t kinds,
                           deadline *until);
void program_close(built_program *self);

/* Whether the source with that index includes bits/stdc++.h. */
typedef bool header_question(const void *context, size_t index);

/* Makes later builds of such sources several times faster, at the cost of about three. If it fails,
 * they are merely no faster. Only the first call does anything. */
void precompile_if_worth_it(const launcher *starter, size_t sources, header_question *includes_them,
                            const void *context);

static inline bool is_built(const built_program *self, build_kind kind) {
    return self->builds[kind].result == BUILD_DONE;
}

/* A new argv; see free_command. */
char **run_command_of(const built_program *self, build_kind kind, uint64_t stack_kib,
                      bool skips_site);

/* For a report: new lines, with the commands as they would be typed beside the copy. */
char *commands_of(const built_program *self, uint64_t stack_kib);
