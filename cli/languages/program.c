#include "languages/program.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "languages/compile_errors.h"
#include "languages/shortcuts.h"
#include "process/clock.h"
#include "process/files.h"
#include "term/quote.h"

enum { COMPILE_SECONDS = 30, COMPILE_MB = 2048 };

#define PRECOMPILED "precompiled" /* a folder beside the programs' own */

#define ABRIDGED ".abridged" /* a folder beside the source's copy */

static char **compile_command_of(const built_program *self, build_kind kind,
                                 char *const *neighbours, const char *more_flags) {
    const source_file *const source = self->source;
    const language *const written_in = source->language;
    /* A header that a project finds by -I is copied beside the source. */
    const bool has_headers = written_in->finds_files == BY_INCLUDE && source->neighbours.count;
    const phrase flags = phrase_of("%s %s %s", self->standard ? self->standard->flags : "",
                                   more_flags, has_headers ? "-idirafter ." : "");
    return expand_command(kind == SANITIZED ? written_in->compile_sanitized : written_in->compile,
                          written_in->compiler_variable,
                          &(command_values){.source = source->copy_name,
                                            .neighbours = neighbours,
                                            .shortcuts = flags.text});
}

/* Go insists on a place for its cache. */
static void add_a_home(const launcher *starter, string_list *variables) {
    const char *const home = getenv("HOME");
    if (!home || !*home) strings_add(variables, "HOME=%s", starter->folder);
    else if (access(home, W_OK)) strings_add(variables, "XDG_CACHE_HOME=%s", starter->folder);
}

static run_record run_compiler(const built_program *self, char **argv) {
    enum { MOST_OUTPUT_BYTES = 1 << 24 };
    /* The first two, because we look for English words in what it says. */
    static const char *const settings[] = {"LC_MESSAGES=C", "LANGUAGE=C", "GOWORK=off",
                                           "PYTHON_COLORS=0", "NODE_EXTRA_CA_CERTS="};
    const provisions *const given = &self->installed->for_builds;
    string_list variables = {0};
    for (size_t i = 0; i < FW_COUNT(settings); i++) strings_add(&variables, "%s", settings[i]);
    strings_add_all(&variables, &given->variables);
    if (!is_confined(self->launcher, TOOL_ON_ITS_FILES)) add_a_home(self->launcher, &variables);
    string_list readable = {0};
    strings_add(&readable, "%s", self->root);
    strings_add(&readable, "%s/" PRECOMPILED, self->launcher->folder);
    strings_add_all(&readable, &given->readable);

    use_real_tool(self->installed, argv);
    const run_request request = {.argv = argv,
                                 .environment = variables.item,
                                 .folder = self->folder,
                                 .limits = {.seconds = COMPILE_SECONDS,
                                            .memory_kib = (uint64_t)COMPILE_MB * 1024,
                                            .output_bytes = MOST_OUTPUT_BYTES,
                                            .errors_are_output = true},
                                 .until = self->until,
                                 .role = TOOL_ON_ITS_FILES,
                                 .readable = readable.item,
                                 .writable = given->writable.item,
                                 .watch = WATCH_SHARED_FILES};
    const run_record run = launcher_run(self->launcher, &request);
    strings_release(&readable);
    strings_release(&variables);
    return run;
}

static char *why_rejected(const built_program *self, const text *said, const run_facts *facts) {
    if (facts->timed_out)
        return xformat("the compiler was still running after %d s, and was stopped",
                       COMPILE_SECONDS);
    if (facts->peak_kib > (uint64_t)COMPILE_MB * 1024)
        return xformat("the compiler took over %d MB of memory, and was stopped", COMPILE_MB);
    if (!said->size) return xformat("the compiler failed without a message");
    char *const lines = describe_compile_error(self->source, whole_of(said));
    char *const message = with_users_name(self->source, span_of(lines)).bytes;
    free(lines);
    return message;
}

static run_record compile(const built_program *self, build_kind kind, char *const *neighbours,
                          const char *more_flags) {
    char **const argv = compile_command_of(self, kind, neighbours, more_flags);
    const run_record run = run_compiler(self, argv);
    free_command(argv);
    return run;
}

static string_list linked_names(const neighbour_list *neighbours) {
    string_list names = {0};
    for (size_t i = 0; i < neighbours->count; i++)
        if (neighbours->item[i].is_linked) strings_add(&names, "%s", neighbours->item[i].name);
    return names;
}

/* The source goes alone first, so that a stray file beside it can't spoil a whole program. */
static run_record compile_whole(const built_program *self, build_kind kind,
                                const char *more_flags) {
    run_record alone = compile(self, kind, NULL, more_flags);
    const bool has_linker = self->source->language->finds_files == BY_INCLUDE;
    const bool needs_more = lacks_a_definition(whole_of(&alone.output));
    string_list names = linked_names(&self->source->neighbours);
    if (alone.facts.exit_status && names.count && (needs_more || !has_linker)) {
        run_record together = compile(self, kind, names.item, more_flags);
        const bool counts = needs_more || !together.facts.exit_status;
        run_record_release(counts ? &alone : &together);
        if (counts) alone = together;
    }
    strings_release(&names);
    return alone;
}

static bool has_precompiled_header(const launcher *starter) {
    char *const path = xformat("%s/" PRECOMPILED "/bits/stdc++.h.gch", starter->folder);
    const bool has = !access(path, F_OK);
    free(path);
    return has;
}

/* Flags that save most of the time of <bits/stdc++.h>; or NULL. */
static const char *header_shortcut(const built_program *self, build_kind kind) {
    if (!includes_all_headers(self->source) || self->standard) return NULL;
    /* The sanitized build takes on the other's macros, so that one precompiled header serves both.
     */
    static const char *const to_use_precompiled[BUILD_KINDS] = {
        [AS_A_JUDGE] = "-I../" PRECOMPILED,
        [SANITIZED] = "-I../" PRECOMPILED " -D__OPTIMIZE__ -U__NO_INLINE__ -U__SANITIZE_ADDRESS__"};
    if (has_precompiled_header(self->launcher)) return to_use_precompiled[kind];
    if (kind == AS_A_JUDGE) return NULL;
    const text abridged = text_copy(usual_headers, strlen(usual_headers));
    const bool is_written = write_file_in(self->folder, ABRIDGED "/bits/stdc++.h", &abridged);
    free(abridged.bytes);
    return is_written ? "-I" ABRIDGED : NULL;
}

/* A shortcut may only speed up a build that succeeds. */
static run_record compile_soonest(const built_program *self, build_kind kind) {
    const char *const shortcut = header_shortcut(self, kind);
    if (shortcut) {
        run_record quick = compile_whole(self, kind, shortcut);
        if (!quick.facts.exit_status && !quick.facts.signal_number) return quick;
        run_record_release(&quick);
    }
    return compile_whole(self, kind, "");
}

static void blame_machine(build *made, const char *trouble) {
    char *const message = xformat("%s: %s", trouble, made->message);
    free(made->message);
    made->message = message;
    made->result = BUILD_NOT_STARTED;
}

/* `made` has what the compiler said. */
static void judge_build(const built_program *self, const run_facts *facts, build *made) {
    const java_names *const java = &self->source->java;
    made->result = BUILD_REJECTED;
    if (facts->signal_number || facts->exit_status) {
        const bool was_stopped = facts->timed_out || facts->peak_kib > (uint64_t)COMPILE_MB * 1024;
        const blame blamed = blame_in(self->source, whole_of(&made->said));
        made->message = why_rejected(self, &made->said, facts);
        made->is_cause_unclear = blamed == BLAME_UNCLEAR && !was_stopped;
        made->lacked_room = blamed == BLAMES_DISK || !has_room(self->folder);
        if (made->lacked_room)
            blame_machine(made, "no space is left in the temporary folder (TMPDIR)");
        else if (blamed == BLAMES_MACHINE ||
                 (facts->signal_number && !was_stopped && !facts->printed_too_much))
            blame_machine(made, "the compiler could not finish on this machine");
        else if (java->is_implicit && (strstr(made->message, "enum, or record expected") ||
                                       strstr(made->message, "or enum expected") ||
                                       strstr(made->message, "preview feature")))
            blame_machine(made,
                          "a main method outside any class needs Java 25, and this javac is older");
    } else if (java->file_name && !java->main_class) {
        made->message = xstrdup("no class has a main method");
    } else if (java->rival) {
        made->message = xformat("it is ambiguous which class to run: %s and %s both have a main "
                                "method.\nMake one of them public, or call it Main.",
                                java->rival, java->main_class);
    } else {
        made->result = BUILD_DONE;
    }
}

/* Where the sandbox has no broker, a linker's own chmod does nothing. */
static void make_runnable(const built_program *self, build_kind kind) {
    char **const argv = run_command_of(self, kind, 0, false);
    if (starts_with(span_of(argv[0]), self->folder)) chmod(argv[0], S_IRWXU);
    free_command(argv);
}

static bool build_one(void *context, uint64_t kind) {
    built_program *const self = context;
    build *const made = &self->builds[kind];
    const double start = seconds_now();
    run_record run = compile_soonest(self, (build_kind)kind);
    made->seconds = seconds_now() - start;
    if (run.facts.progress == RUN_INTERRUPTED) {
        made->result = BUILD_INTERRUPTED;
    } else if (run.facts.progress == RUN_TOOK_PLACE) {
        made->said = text_copy(run.output.bytes, strlen(run.output.bytes));
        judge_build(self, &run.facts, made);
        if (made->result == BUILD_DONE) make_runnable(self, (build_kind)kind);
    } else {
        char **const argv = compile_command_of(self, (build_kind)kind, NULL, "");
        const bool is_missing =
            run.facts.progress == RUN_NOT_STARTED && run.facts.start_error == ENOENT;
        made->message = xformat("cannot start '%s', which '%s' needs: %s%s", shown(argv[0]).text,
                                shown(self->source->shown_as).text, strerror(run.facts.start_error),
                                is_missing ? "; is it installed?" : "");
        free_command(argv);
    }
    run_record_release(&run);
    return made->result == BUILD_DONE;
}

static void builds_release(built_program *self) {
    for (size_t kind = 0; kind < BUILD_KINDS; kind++) {
        free(self->builds[kind].message);
        free(self->builds[kind].said.bytes);
        self->builds[kind] = (build){.result = BUILD_NOT_STARTED};
    }
}

typedef struct {
    const built_program *program;
    size_t errors[MOST_STANDARDS]; /* SIZE_MAX where the compiler lacks that standard */
} standards_trial;

static bool count_errors_under(void *context, uint64_t index) {
    standards_trial *const trial = context;
    const source_file *const source = trial->program->source;
    const standard *const other = &source->language->other_standards[index];
    trial->errors[index] = SIZE_MAX;
    if (!other->flags || (other->only_for && !ends_with(span_of(source->path), other->only_for)))
        return true;
    string_list names = linked_names(&source->neighbours);
    run_record run = compile(trial->program, AS_A_JUDGE, names.item,
                             phrase_of("%s -fsyntax-only", other->flags).text);
    const span said = whole_of(&run.output);
    if (run.facts.progress == RUN_TOOK_PLACE && !run.facts.signal_number &&
        (!run.facts.exit_status || blame_in(source, said) == BLAMES_SOURCE))
        trial->errors[index] = count_errors(said);
    run_record_release(&run);
    strings_release(&names);
    return true;
}

/* For a rejected source: the standard under which it has the fewest errors, or NULL if that is
 * ours. */
static const standard *better_standard(const built_program *self) {
    const build *const plain = &self->builds[AS_A_JUDGE];
    standards_trial trial = {.program = self};
    size_t fewest = count_errors(whole_of(&plain->said));
    const standard *best = NULL;
    if (plain->result != BUILD_REJECTED || !fewest || lacks_a_definition(whole_of(&plain->said)))
        return NULL;
    in_parallel(self->launcher->pool, MOST_STANDARDS, count_errors_under, &trial);
    for (size_t i = 0; i < MOST_STANDARDS; i++) {
        if (trial.errors[i] >= fewest) continue;
        fewest = trial.errors[i];
        best = &self->source->language->other_standards[i];
    }
    return best;
}

/* Deep enough that every neighbour stays below the root. A new string. */
static char *folder_within(const char *root, const neighbour_list *neighbours) {
    text path;
    FILE *const out = text_open(&path);
    fputs(root, out);
    for (size_t i = 0, climbed = 0; i < neighbours->count; i++)
        for (; strspn(neighbours->item[i].name, "./") >= climbed + strlen("../");
             climbed += strlen("../"))
            fputs("/src", out);
    text_close(out);
    return path.bytes;
}

/* False with errno set. */
static bool write_copies(const built_program *self) {
    const source_file *const source = self->source;
    /* Node would otherwise obey any package.json in a folder above. */
    bool is_written = write_file_in(self->folder, "package.json", &(text){"{}", 2}) &&
                      write_file_in(self->folder, source->copy_name, &source->content);
    for (size_t i = 0; i < source->neighbours.count && is_written; i++) {
        const neighbour *const next = &source->neighbours.item[i];
        /* Another student's Main.java gives way to this one. */
        is_written = write_file_in(self->folder, next->name, &next->content) || errno == EEXIST;
    }
    return is_written;
}

/* g++ takes HEADER.gch for the header if it was built with the same macros. If not, or if a source
 * has defined one that the header uses, or includes it again, it reads HEADER, which leads on to
 * the real one. A build with debugging information, as the sanitized one is, needs it in the header
 * too. */
static void precompile_headers(const launcher *starter) {
    static char header[] = "#include <bits/stdc++.h>\n";
    static char onward[] = "#include_next <bits/stdc++.h>\n";
    const source_file source = {.language = language_of(".cpp")};
    char *const folder = xformat("%s/" PRECOMPILED, starter->folder);
    const built_program builder = {.launcher = starter,
                                   .source = &source,
                                   .folder = folder,
                                   .root = folder,
                                   .installed = installation_of(starter, source.language)};
    char *const made = xformat("%s/solution", builder.folder);
    char *const wanted = xformat("%s/bits/stdc++.h.gch", builder.folder);
    char **const argv =
        expand_command(source.language->compile, source.language->compiler_variable,
                       &(command_values){.source = "bits/all.hpp", .shortcuts = "-c -g1"});
    const bool is_first =
        write_file_in(builder.folder, "bits/all.hpp", &(text){header, sizeof header - 1}) &&
        write_file_in(builder.folder, "bits/stdc++.h", &(text){onward, sizeof onward - 1});
    run_record run =
        is_first ? run_compiler(&builder, argv) : (run_record){.facts.progress = RUN_NOT_PREPARED};
    /* By its final name only once it is whole, since sources may be compiling meanwhile. */
    if (run.facts.progress == RUN_TOOK_PLACE && !run.facts.exit_status && !run.facts.signal_number)
        rename(made, wanted);
    else if (is_first) unlink(made);
    run_record_release(&run);
    free_command(argv);
    free(made);
    free(wanted);
    free(builder.folder);
}

void precompile_if_worth_it(const launcher *starter, size_t sources, header_question *includes_them,
                            const void *context) {
    enum { ENOUGH_SOURCES = 5 }; /* with fewer, making the header takes about as long as it saves */
    if (sources < ENOUGH_SOURCES) return;
    size_t count = 0;
    for (size_t i = 0; i < sources && count < ENOUGH_SOURCES; i++)
        count += includes_them(context, i);
    if (count == ENOUGH_SOURCES) precompile_headers(starter);
}

built_program program_of_command(const launcher *starter, char *const *command) {
    return (built_program){
        .launcher = starter, .command = command, .builds[AS_A_JUDGE].result = BUILD_DONE};
}

built_program program_open(const launcher *starter, const source_file *source, size_t kinds,
                           deadline *until) {
    built_program made = {.launcher = starter,
                          .until = until,
                          .source = source,
                          .root = make_private_folder(starter->folder)};
    if (made.root) made.folder = folder_within(made.root, &source->neighbours);
    if (!made.root || !make_folders(made.folder) || !write_copies(&made)) {
        made.builds[AS_A_JUDGE].message =
            xformat("cannot copy the source to a temporary folder: %s", strerror(errno));
        note_trouble(until, errno);
        return made;
    }
    made.installed = installation_of(starter, source->language);
    if (!source->language->compile_sanitized) kinds = 1;
    in_parallel(starter->pool, kinds, build_one, &made);
    made.standard = better_standard(&made);
    if (made.standard) {
        builds_release(&made);
        in_parallel(starter->pool, kinds, build_one, &made);
    }
    /* Without room for one build, the other would be judged with a check left out. */
    build *const plain = &made.builds[AS_A_JUDGE];
    if (made.builds[SANITIZED].lacked_room && plain->result == BUILD_DONE) {
        plain->result = BUILD_NOT_STARTED;
        plain->message = xstrdup(made.builds[SANITIZED].message);
    }
    if (plain->lacked_room || made.builds[SANITIZED].lacked_room) note_trouble(until, ENOSPC);
    return made;
}

void program_close(built_program *self) {
    if (self->root) remove_folder(self->root);
    free(self->root);
    free(self->folder);
    builds_release(self);
}

static char **run_command_in(const char *folder, const source_file *source, build_kind kind,
                             uint64_t stack_kib, bool skips_site) {
    return expand_command(
        kind == SANITIZED ? source->language->run_sanitized : source->language->run, NULL,
        &(command_values){.source = source->copy_name,
                          .folder = folder,
                          .main_class = source->java.main_class,
                          .stack_kib = stack_kib,
                          .shortcuts = skips_site ? "-S" : NULL});
}

char **run_command_of(const built_program *self, build_kind kind, uint64_t stack_kib,
                      bool skips_site) {
    char **const argv = run_command_in(self->folder, self->source, kind, stack_kib, skips_site);
    use_real_tool(self->installed, argv);
    return argv;
}

static void put_command(FILE *out, const char *title, char **argv) {
    fputs(title, out);
    put_shell_command(out, argv);
    fputc('\n', out);
    free_command(argv);
}

char *commands_of(const built_program *self, uint64_t stack_kib) {
    text lines;
    FILE *const out = text_open(&lines);
    put_command(out, "Compiled with: ", compile_command_of(self, AS_A_JUDGE, NULL, ""));
    if (is_built(self, AS_A_JUDGE))
        put_command(out,
                    "Run with: ", run_command_in(".", self->source, AS_A_JUDGE, stack_kib, false));
    text_close(out);
    return lines.bytes;
}
