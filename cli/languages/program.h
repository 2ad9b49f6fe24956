/* Compiles a source, and says how to run the result. */
#pragma once

#include "languages/source.h"
#include "process/launcher.h"

typedef struct {
    enum { BUILD_DONE, BUILD_REJECTED, BUILD_NOT_STARTED, BUILD_INTERRUPTED } result;
    char *message; /* why it was rejected or not started; else NULL */
    text said;     /* all that the compiler printed */
} build;

build build_source(const launcher *starter, const source_file *source, bool is_sanitized);
void build_release(build *made);

/* Sets source->runtime, if the language says how. */
void locate_runtime(const launcher *starter, source_file *source);

/* A new argv; see free_command. */
char **run_command_of(const source_file *source, bool is_sanitized, uint64_t stack_kib);

/* For a report: new strings, with the commands as they would be typed beside the copy. */
char *shown_compile_command(const source_file *source);
char *shown_run_command(const source_file *source, uint64_t stack_kib);
