#include "languages/installation.h"

#include <glob.h>
#include <pthread.h>
#include <unistd.h>

#include "process/files.h"

/* The paths that a command of ours prints after `mark`, on either stream. */
static string_list ask_for_paths(const launcher *starter, char *const *argv, const char *mark) {
    enum { MOST_SECONDS = 30 };
    const run_request request = {.argv = argv,
                                 .environment = (char *[]){"NODE_EXTRA_CA_CERTS=", NULL},
                                 .folder = starter->folder,
                                 .limits = {.seconds = MOST_SECONDS},
                                 .role = TRUSTED_PROGRAM};
    run_record run = launcher_run(starter, &request);
    string_list paths = {0};
    span rest = whole_of(*mark ? &run.errors : &run.output);
    for (span line; !run.facts.exit_status && rest.length && take_line(&rest, &line);) {
        const size_t skipped = strlen(mark);
        if (starts_with(line, mark) && line.start[skipped] == '/')
            strings_add(&paths, "%.*s", (int)(line.length - skipped), line.start + skipped);
    }
    run_record_release(&run);
    return paths;
}

/* A folder's own name may hold a bracket or a star. A new string. */
static char *as_a_pattern(span path) {
    text pattern;
    FILE *const out = text_open(&pattern);
    for (size_t i = 0; i < path.length; i++)
        fprintf(out, "%s%c", strchr("*?[\\", path.start[i]) ? "\\" : "", path.start[i]);
    text_close(out);
    return pattern.bytes;
}

static void add_parts_beside(const char *program, const char *parts, string_list *readable) {
    char *const folder = as_a_pattern(between(program, base_name(program)));
    strings_add(readable, "%s", program);
    for (span rest = span_of(parts), part; take_word(&rest, &part);) {
        char *const pattern = xformat("%s%.*s", folder, (int)part.length, part.start);
        glob_t found;
        if (!glob(pattern, 0, NULL, &found))
            for (size_t i = 0; i < found.gl_pathc; i++)
                strings_add(readable, "%s", found.gl_pathv[i]);
        globfree(&found);
        free(pattern);
    }
    free(folder);
}

/* A link has two places, and the tool may look beside either. */
static void add_program(const char *program, const char *parts, string_list *readable) {
    char *const target = realpath(program, NULL);
    add_parts_beside(program, parts, readable);
    if (target && strcmp(target, program) != 0) add_parts_beside(target, parts, readable);
    free(target);
}

static located_tool locate(const launcher *starter, const locator *how, string_list *readable) {
    char **const argv = expand_command(how->command, NULL, &(command_values){0});
    string_list paths = ask_for_paths(starter, argv, how->mark);
    located_tool found = {.name = xstrdup(argv[0])};
    for (size_t i = 0; i < paths.count; i++) {
        char *const program = xformat("%s%s", paths.item[i], how->ending);
        add_program(program, how->parts, readable);
        if (!i && !access(program, X_OK)) found.path = program;
        else free(program);
    }
    strings_release(&paths);
    free_command(argv);
    return found;
}

/* The one that the PATH or CC names. What it builds may load the libraries that came with it. */
static char *add_compiler_as_named(const language *written_in, string_list *readable) {
    char **const argv = expand_command(written_in->compile, written_in->compiler_variable,
                                       &(command_values){.source = ""});
    char *const compiler = find_program(argv[0]);
    if (compiler) add_program(compiler, written_in->compiler.parts, readable);
    free_command(argv);
    return compiler;
}

/* A run in grade has a home of its own, so the runtime would not find these by itself. */
static void add_users_packages(const launcher *starter, const language *written_in,
                               installation *found) {
    char **const argv = expand_command(written_in->locate_packages, NULL, &(command_values){0});
    use_real_tool(found, argv);
    string_list folders = ask_for_paths(starter, argv, "");
    text listed;
    FILE *const out = text_open(&listed);
    for (size_t i = 0; i < folders.count; i++) fprintf(out, "%s%s", i ? ":" : "", folders.item[i]);
    text_close(out);
    strings_add_all(&found->for_runs.readable, &folders);
    strings_add(&found->for_runs.variables, "%s=%s", written_in->packages_variable, listed.bytes);
    free(listed.bytes);
    strings_release(&folders);
    free_command(argv);
}

static void put_folder_of(FILE *out, const char *program) {
    if (program) fprintf(out, "%.*s:", (int)(base_name(program) - program), program);
}

/* A compiler starts other tools: an assembler or a linker beside it, or for Kotlin the JVM. */
static void add_search_path(const char *compiler, installation *found) {
    text path;
    FILE *const out = text_open(&path);
    put_folder_of(out, found->runtime.path);
    put_folder_of(out, found->compiler.path ? found->compiler.path : compiler);
    text_close(out);
    strings_add(&found->for_builds.variables, "PATH=%s" SYSTEM_PATH, path.bytes);
    free(path.bytes);
}

/* Only compilers can reach the cache, and no source can name a file in it. */
static void add_cache(const launcher *starter, const char *variable, provisions *given) {
    strings_add(&given->writable, "%s/%s", starter->folder, variable);
    const char *const cache = given->writable.item[given->writable.count - 1];
    make_folders(cache);
    strings_add(&given->variables, "%s=%s", variable, cache);
}

static installation find_installation(const launcher *starter, const language *written_in) {
    installation found = {0};
    string_list *const readable = &found.for_runs.readable;
    char *compiler = NULL;
    if (written_in->runtime.command)
        found.runtime = locate(starter, &written_in->runtime, readable);
    if (written_in->locate_packages && starter->confined.hides_environment)
        add_users_packages(starter, written_in, &found);
    if (!is_confined(starter, TOOL_ON_ITS_FILES)) return found;

    if (written_in->compiler.command) {
        compiler = add_compiler_as_named(written_in, readable);
        found.compiler = locate(starter, &written_in->compiler, readable);
    }
    strings_add_all(&found.for_builds.readable, readable);
    add_search_path(compiler, &found);
    if (written_in->cache_variable)
        add_cache(starter, written_in->cache_variable, &found.for_builds);
    free(compiler);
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

void use_real_tool(const installation *installed, char **argv) {
    const located_tool *const tools[] = {&installed->runtime, &installed->compiler};
    for (size_t i = 0; i < FW_COUNT(tools); i++) {
        if (!tools[i]->path || strcmp(tools[i]->name, argv[0]) != 0) continue;
        free(argv[0]);
        argv[0] = xstrdup(tools[i]->path);
    }
}
