#include "languages/program.h"

#include <string.h>

#include "term/quote.h"

enum { COMPILE_SECONDS = 30, COMPILE_MB = 2048, LINES_SHOWN = 15 };

static char **compile_command_of(const source_file *source, bool is_sanitized) {
    const language *const written_in = source->language;
    return expand_command(is_sanitized ? written_in->compile_sanitized : written_in->compile,
                          written_in->compiler_variable,
                          &(command_values){.source = source->copy_name});
}

static run_record run_compiler(const launcher *starter, const source_file *source,
                               char *const *argv) {
    /* TMPDIR, so that a compiler that is stopped leaves nothing behind. LC_MESSAGES and LANGUAGE,
     * because we look for English words in what it says. */
    char *const temporary = xformat("TMPDIR=%s", source->folder);
    char *const environment[] = {temporary, "LC_MESSAGES=C", "LANGUAGE=C", NULL};
    const run_limits limits = {COMPILE_SECONDS, (uint64_t)COMPILE_MB * 1024,
                               .output_bytes = 1 << 24};
    const run_record run =
        launcher_run(starter, &(run_request){argv, environment, source->folder, .limits = limits});
    free(temporary);
    return run;
}

/* Starts at the first error, since -Wall may have put many warnings before it. */
static char *first_lines(const source_file *source, const text *said) {
    const char *start = strstr(said->bytes, " error: ");
    if (!start) start = strstr(said->bytes, ": undefined reference");
    if (!start) start = said->bytes;
    start = start_of_line(said->bytes, start);
    span rest = span_of(start), line = {start, 0};
    for (uint32_t i = 0; i < LINES_SHOWN; i++) take_line(&rest, &line);
    const char *const end = end_of(line);
    text excerpt = text_copy(start, (size_t)(end - start));
    const text renamed = with_users_name(source, &excerpt);
    free(excerpt.bytes);
    return renamed.bytes;
}

static char *why_rejected(const source_file *source, const build *made, const run_facts *facts) {
    if (facts->timed_out)
        return xformat("the compiler was still running after %d s, and was stopped",
                       COMPILE_SECONDS);
    if (facts->peak_kib > (uint64_t)COMPILE_MB * 1024)
        return xformat("the compiler took over %d MB of memory, and was stopped", COMPILE_MB);
    if (!made->said.size) return xformat("the compiler failed without a message");
    char *const lines = first_lines(source, &made->said);
    const bool lacks_header = strstr(lines, "'bits/stdc++.h' file not found") != NULL;
    char *const message = xformat(
        "%s%s", lines,
        lacks_header ? "\nbits/stdc++.h comes with GCC, and Apple's g++ is Clang. Include the "
                       "standard headers,\nor install GCC and name it in CXX, as in CXX=g++-14."
                     : "");
    free(lines);
    return message;
}

build build_source(const launcher *starter, const source_file *source, bool is_sanitized) {
    char **const argv = compile_command_of(source, is_sanitized);
    run_record run = run_compiler(starter, source, argv);
    build made = {.result = BUILD_INTERRUPTED};
    if (run.facts.start_error) {
        made.result = BUILD_NOT_STARTED;
        made.message =
            xformat("cannot start '%s', which '%s' needs: %s; is it installed?",
                    shown(argv[0]).text, shown(source->path).text, strerror(run.facts.start_error));
    } else if (run.facts.progress == RUN_TOOK_PLACE) {
        made.said.bytes = xformat("%s%s", run.output.bytes, run.errors.bytes);
        made.said.size = strlen(made.said.bytes);
        if (run.facts.signal_number || run.facts.exit_status)
            made.message = why_rejected(source, &made, &run.facts);
        else if (!source->language->copy_name && !source->main_class)
            made.message = xformat("no class has a main method");
        made.result = made.message ? BUILD_REJECTED : BUILD_DONE;
    }
    run_record_release(&run);
    free_command(argv);
    return made;
}

void build_release(build *made) {
    free(made->message);
    free(made->said.bytes);
}

void locate_runtime(const launcher *starter, source_file *source) {
    if (!source->language->locate_runtime) return;
    char **const argv =
        expand_command(source->language->locate_runtime, NULL, &(command_values){0});
    run_record run = run_compiler(starter, source, argv);
    if (run.output.size && run.output.bytes[0] == '/')
        source->runtime = xstrndup(run.output.bytes, strcspn(run.output.bytes, "\n"));
    run_record_release(&run);
    free_command(argv);
}

static char **run_command_in(const char *folder, const source_file *source, bool is_sanitized,
                             uint64_t stack_kib) {
    return expand_command(
        is_sanitized ? source->language->run_sanitized : source->language->run, NULL,
        &(command_values){source->copy_name, folder, source->main_class, stack_kib});
}

char **run_command_of(const source_file *source, bool is_sanitized, uint64_t stack_kib) {
    char **const argv = run_command_in(source->folder, source, is_sanitized, stack_kib);
    if (source->runtime) {
        free(argv[0]);
        argv[0] = xstrdup(source->runtime);
    }
    return argv;
}

/* Frees the argv. */
static char *as_typed(char **argv) {
    text typed;
    FILE *const out = text_open(&typed);
    put_shell_command(out, argv);
    text_close(out);
    free_command(argv);
    return typed.bytes;
}

char *shown_compile_command(const source_file *source) {
    return as_typed(compile_command_of(source, false));
}

char *shown_run_command(const source_file *source, uint64_t stack_kib) {
    return as_typed(run_command_in(".", source, false, stack_kib));
}
