#include "languages/installation.h"

#include <pthread.h>

#include "process/files.h"

/* Of PREFIX/bin/program, only the parts of PREFIX that hold a language: the prefix itself may be a
 * home folder, or a project with a virtual environment at its top. */
static void add_prefix_of(const char *program, installation *found, size_t *count) {
    static const char *const parts[] = {"lib", "lib64", "conf", "pyvenv.cfg"};
    const int folder = (int)(base_name(program) - program);
    APPEND(found->readable, *count, xstrdup(program));
    for (size_t i = 0; i < FW_COUNT(parts); i++)
        APPEND(found->readable, *count, xformat("%.*s../%s", folder, program, parts[i]));
}

static void add_program(const char *program, installation *found, size_t *count) {
    char *const target = realpath(program, NULL);
    add_prefix_of(program, found, count);
    if (target && strcmp(target, program) != 0) add_prefix_of(target, found, count);
    free(target);
}

static void ask_runtime(const launcher *starter, const char *asking, installation *found,
                        size_t *count) {
    static const char java_home[] = "    java.home = ";
    char **const argv = expand_command(asking, NULL, &(command_values){0});
    run_record run = launcher_run(
        starter, &(run_request){argv, (char *[]){"NODE_EXTRA_CA_CERTS=", NULL}, starter->folder,
                                .limits.seconds = 30, .role = TRUSTED_PROGRAM});
    for (span rest = whole_of(run.output.size ? &run.output : &run.errors), line;
         rest.length && !run.facts.exit_status && take_line(&rest, &line);) {
        const size_t skipped = starts_with(line, java_home) ? strlen(java_home) : 0;
        if (line.start[skipped] != '/') continue;
        char *const program = xformat("%.*s%s", (int)(line.length - skipped), line.start + skipped,
                                      skipped ? "/bin/java" : "");
        add_program(program, found, count);
        if (found->runtime) free(program);
        else found->runtime = program;
    }
    run_record_release(&run);
    free_command(argv);
}

static installation find_installation(const launcher *starter, const language *written_in) {
    installation found = {0};
    size_t count = 0;
    if (written_in->locate_runtime) {
        ask_runtime(starter, written_in->locate_runtime, &found, &count);
    } else {
        /* What a compiler builds may load the libraries that came with it. */
        char **const argv = expand_command(written_in->compile, written_in->compiler_variable,
                                           &(command_values){.source = ""});
        char *const compiler = find_program(argv[0]);
        if (compiler) add_program(compiler, &found, &count);
        free(compiler);
        free_command(argv);
    }
    APPEND(found.readable, count, NULL);
    return found;
}

const installation *installation_of(const launcher *starter, const language *written_in) {
    enum { MOST_LANGUAGES = 16 };
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static const char *names[MOST_LANGUAGES];
    static installation known[MOST_LANGUAGES];
    size_t place = 0;
    pthread_mutex_lock(&lock);
    while (names[place] && strcmp(names[place], written_in->name) != 0) place++;
    if (!names[place]) known[place] = find_installation(starter, written_in);
    names[place] = written_in->name;
    pthread_mutex_unlock(&lock);
    return &known[place];
}
