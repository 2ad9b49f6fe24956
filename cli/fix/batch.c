#include "fix/batch.h"

#include "fix/edits/code.h"
#include "problems/table.h"
#include "stress/trial/process_tester.h"

/* Each edited copy is called this and its number, wherever a compiler's error can name it. */
#define COPY "edit_"

static bool is_directive(span line, const char *names) {
    line = trimmed(line);
    if (!starts_with(line, "#")) return false;
    line = trimmed((span){line.start + 1, line.length - 1});
    return is_one_of((span){line.start, strspn(line.start, NAME_CHARACTERS)}, names);
}

/* Headers are read once, at the top. Their guards make nothing of them within each copy. */
static void put_headers(span content, FILE *out) {
    for (span line; take_line(&content, &line);)
        if (is_directive(line, "include if ifdef ifndef elif else endif"))
            fprintf(out, "%.*s\n", (int)line.length, line.start);
    fputs("#include <stdlib.h>\n#include <string.h>\n", out);
}

/* C has no namespaces, so each name that is declared outside the functions is changed by a macro.
 */
static void put_for_own_names(const code *copy, const char *pattern, size_t number, FILE *out) {
    for (const token *at = copy->tokens.item; at->kind; at++) {
        const statement *const within = statement_of(copy, at);
        const bool is_macro = token_is(at - 1, "define") && token_is(at - 2, "#");
        const bool is_own =
            copy->dialect->batched == AS_RENAMED_COPIES && within && !within->function &&
            !token_is(within->first, "#") && is_variable(at) &&
            (token_is(at + 1, "( [ = , ; { }") &&
             (is_declared_at(at) || token_is(at - 1, ", * } { ;") || at == within->first)) &&
            !token_is(at, "enum union");
        if (!strcmp(pattern, "undef") && (is_macro || is_own))
            fprintf(out, "#undef %.*s\n", (int)at->text.length, at->text.start);
        else if (is_own)
            fprintf(out, "#undef %.*s\n#define %.*s %.*s_" COPY "%zu\n", (int)at->text.length,
                    at->text.start, (int)at->text.length, at->text.start, (int)at->text.length,
                    at->text.start, number);
    }
}

/* Only the real main may end without returning anything. */
static void put_copy(const source_file *source, size_t number, FILE *out) {
    code copy = code_of(whole_of(&source->content), source->language);
    const bool has_namespace = copy.dialect->batched == AS_NAMESPACES;
    const char *end_of_main = end_of(copy.text);
    for (const statement *next = copy.statements; next < copy.statements + copy.count; next++)
        if (next->is_function && has_token(next, "main") && !token_is(next->first, "void"))
            end_of_main = next->end->text.start;
    put_for_own_names(&copy, "define", number, out);
    if (has_namespace) fprintf(out, "namespace " COPY "%zu {\n", number);
    fprintf(out, "#line 1 \"" COPY "%zu\"\n%.*s%s%s\n%s\n", number,
            (int)(end_of_main - copy.text.start), copy.text.start, *end_of_main ? "return 0;" : "",
            end_of_main, has_namespace ? "}" : "");
    put_for_own_names(&copy, "undef", number, out);
    code_release(&copy);
}

static text joined_source(const edit_batch *self, size_t count, bool has_namespaces) {
    text joined;
    FILE *const out = text_open(&joined);
    put_headers(whole_of(&self->copies->content), out);
    for (size_t i = 0; i < count; i++)
        if (self->is_built[i]) put_copy(&self->copies[i], i, out);
    fputs("#line 1 \"batch\"\nint main(int count, char **words) {\nswitch (atoi(words[1])) {\n",
          out);
    for (size_t i = 0; i < count; i++)
        if (self->is_built[i])
            fprintf(out, "case %zu: return ((int (*)(int, char **))%s" COPY "%zu%s)(1, words);\n",
                    i, has_namespaces ? "" : "main_", i, has_namespaces ? "::main" : "");
    fputs("}\n}\n", out);
    text_close(out);
    return joined;
}

static const char *without_package(const char *name) {
    return strrchr(name, '.') ? strrchr(name, '.') + 1 : name;
}

/* javac compiles whatever class a source names, so the batch's own source only names them all. */
static text java_source(const edit_batch *self, size_t count, neighbour_list *files) {
    text naming;
    FILE *const out = text_open(&naming);
    for (size_t i = 0; i < count; i++) {
        const source_file *const copy = &self->copies[i];
        if (!self->is_built[i]) continue;
        const char *const package = strchr(copy->java.main_class, '.')
                                        ? find_word(whole_of(&copy->content), "package")
                                        : NULL;
        char *const content =
            xformat("package " COPY "%zu; %s", i,
                    package ? package + strcspn(package, ";") + 1 : copy->content.bytes);
        APPEND(files->item, files->count,
               (neighbour){xformat(COPY "%zu/%s", i, copy->copy_name),
                           .content = {content, strlen(content)}});
        char *const marker = xformat("package " COPY "%zu; public class Start { %.*s named; }", i,
                                     (int)stem_of(copy->copy_name).length, copy->copy_name);
        APPEND(files->item, files->count,
               (neighbour){xformat(COPY "%zu/Start.java", i), .content = {marker, strlen(marker)}});
        fprintf(out, "class Names%zu { " COPY "%zu.Start start; }\n", i, i);
    }
    fputs("class Batch { public static void main(String[] words) {} }", out);
    text_close(out);
    return naming;
}

static phrase file_of(const source_file *copy, size_t number) {
    return phrase_of(COPY "%zu%s", number, strrchr(copy->copy_name, '.'));
}

static void build_batch(edit_batch *self, const launcher *starter, size_t count) {
    const dialect *const words = dialect_of(self->copies->language);
    neighbour_list files = neighbours_copy(&self->copies->neighbours);
    for (size_t i = 0; i < count && words->batched == AS_FILES; i++)
        APPEND(files.item, files.count,
               (neighbour){xstrdup(file_of(&self->copies[i], i).text),
                           .content = text_copy(self->copies[i].content.bytes,
                                                self->copies[i].content.size)});
    const text content = words->batched == AS_FILES ? text_copy("", 0)
                         : words->batched == AS_PACKAGES
                             ? java_source(self, count, &files)
                             : joined_source(self, count, words->batched == AS_NAMESPACES);
    self->source = source_from_bytes(self->copies->path, content, &files);
    self->source.language = &self->language;
    self->built = program_open(starter, &self->source, 1);
    neighbours_release(&files);
}

/* Returns whether the compiler blamed any. Its notes and suggestions name innocent copies too. */
static bool drop_edits_with_errors(edit_batch *self, size_t count) {
    bool has_any = false;
    for (span said = whole_of(&self->built.builds[AS_A_JUDGE].said), line;
         take_line(&said, &line);) {
        const char *const name = find_in(line, COPY);
        if (!name || !(find_in(line, "error:") || find_in(line, "required from here") ||
                       find_in(line, "in function `")))
            continue;
        const size_t number = strtoul(name + strlen(COPY), NULL, 10);
        has_any |= number < count && self->is_built[number];
        if (number < count) self->is_built[number] = false;
    }
    return has_any;
}

static trial try_build(const edit_batch *self, source_file source, const fw_problem_def *problem,
                       const test_file *file, run_limits limits) {
    built_program built = self->built;
    source.language = &self->language;
    built.source = &source;
    process_tester runs = {&built, problem, .totals = &(run_totals){0}, .skips_lines = true};
    const tester program = tester_of(&runs);
    return try_file(&program, file, limits);
}

/* No copy has the number -1. */
static double time_to_start(const edit_batch *self) {
    source_file source = self->source;
    source.java.main_class = "-1";
    trial tried = try_build(self, source, &fw_stroll, &(test_file){{"", 0}, {"", 0}},
                            (run_limits){.seconds = 1});
    trial_release(&tried);
    return tried.run.facts.seconds;
}

void batch_open(edit_batch *self, const built_program *unedited, const source_file *copies,
                size_t count, bool is_sanitized) {
    enum { MOST_TRIES = 4 };
    const launcher *const starter = unedited->launcher;
    const dialect *const words = dialect_of(copies->language);
    *self = (edit_batch){*copies->language, .copies = copies,
                         .is_built = xcalloc(count, sizeof *self->is_built)};
    if (words->compile_batch)
        self->language.compile =
            is_sanitized ? words->compile_batch_sanitized : words->compile_batch;
    if (words->run_batch) self->language.run = words->run_batch;
    for (size_t i = 0; i < count; i++)
        self->is_built[i] = words->batched != AS_PACKAGES || copies[i].java.main_class;
    build_batch(self, starter, count);
    for (uint32_t tries = 1; !is_built(&self->built, AS_A_JUDGE) && tries < MOST_TRIES &&
                             drop_edits_with_errors(self, count);
         tries++) {
        program_close(&self->built);
        source_release(&self->source);
        build_batch(self, starter, count);
    }
    if (!is_built(&self->built, AS_A_JUDGE))
        memset(self->is_built, 0, count * sizeof *self->is_built);
    else if (words->run_batch) self->start_up = time_to_start(self);
}

void batch_close(edit_batch *self) {
    program_close(&self->built);
    source_release(&self->source);
    free(self->is_built);
}

trial try_edited_copy(const edit_batch *self, size_t copy, const fw_problem_def *problem,
                      const test_file *file, run_limits limits) {
    source_file source = self->copies[copy];
    phrase name = file_of(&source, copy);
    phrase class = source.java.main_class
                       ? phrase_of(COPY "%zu.%s", copy, without_package(source.java.main_class))
                       : phrase_of("%zu", copy);
    source.copy_name = name.text;
    source.java.main_class = class.text;
    limits.seconds += 2 * self->start_up;
    return try_build(self, source, problem, file, limits);
}
