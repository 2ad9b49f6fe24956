#include "fix/batch.h"

#include "fix/edits/code.h"
#include "problems/table.h"
#include "stress/trial/process_tester.h"

/* Each member is called this and its number, wherever a compiler's error can name it. */
#define MEMBER "edit_"

static bool is_directive(span line, const char *names) {
    line = trimmed(line);
    if (!starts_with(line, "#")) return false;
    line = trimmed((span){line.start + 1, line.length - 1});
    return is_one_of((span){line.start, strspn(line.start, NAME_CHARACTERS)}, names);
}

/* Headers are read once, at the top. Their guards make nothing of them within each member. */
static void put_headers(span content, FILE *out) {
    for (span line; take_line(&content, &line);)
        if (is_directive(line, "include if ifdef ifndef elif else endif"))
            fprintf(out, "%.*s\n", (int)line.length, line.start);
    fputs("#include <stdlib.h>\n#include <string.h>\n", out);
}

/* C has no namespaces, so each name that is declared outside the functions is changed by a macro.
 */
static void put_for_own_names(const code *member, const char *pattern, size_t number, FILE *out) {
    for (const token *at = member->tokens.item; at->kind; at++) {
        const statement *const within = statement_of(member, at);
        const bool is_macro = token_is(at - 1, "define") && token_is(at - 2, "#");
        const bool is_own =
            member->dialect->batched == AS_RENAMED_COPIES && within && !within->function &&
            !token_is(within->first, "#") && is_variable(at) &&
            (token_is(at + 1, "( [ = , ; { }") &&
             (is_declared_at(at) || token_is(at - 1, ", * } { ;") || at == within->first)) &&
            !token_is(at, "enum union");
        if (!strcmp(pattern, "undef") && (is_macro || is_own))
            fprintf(out, "#undef %.*s\n", (int)at->text.length, at->text.start);
        else if (is_own)
            fprintf(out, "#undef %.*s\n#define %.*s %.*s_" MEMBER "%zu\n", (int)at->text.length,
                    at->text.start, (int)at->text.length, at->text.start, (int)at->text.length,
                    at->text.start, number);
    }
}

/* Only the real main may end without returning anything. */
static void put_member(const source_file *source, size_t number, FILE *out) {
    code member = code_of(whole_of(&source->content), source->language);
    const bool has_namespace = member.dialect->batched == AS_NAMESPACES;
    const char *end_of_main = end_of(member.text);
    for (const statement *next = member.statements; next < member.statements + member.count; next++)
        if (next->is_function && has_token(next, "main") && !token_is(next->first, "void"))
            end_of_main = next->end->text.start;
    put_for_own_names(&member, "define", number, out);
    if (has_namespace) fprintf(out, "namespace " MEMBER "%zu {\n", number);
    fprintf(out, "#line 1 \"" MEMBER "%zu\"\n%.*s%s%s\n%s\n", number,
            (int)(end_of_main - member.text.start), member.text.start,
            *end_of_main ? "return 0;" : "", end_of_main, has_namespace ? "}" : "");
    put_for_own_names(&member, "undef", number, out);
    code_release(&member);
}

static text joined_source(const edit_batch *self, size_t count, bool has_namespaces) {
    text joined;
    FILE *const out = text_open(&joined);
    put_headers(whole_of(&self->members->content), out);
    for (size_t i = 0; i < count; i++)
        if (self->is_built[i]) put_member(&self->members[i], i, out);
    fputs("#line 1 \"batch\"\nint main(int count, char **words) {\nswitch (atoi(words[1])) {\n",
          out);
    for (size_t i = 0; i < count; i++)
        if (self->is_built[i])
            fprintf(out, "case %zu: return ((int (*)(int, char **))%s" MEMBER "%zu%s)(1, words);\n",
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
        const source_file *const member = &self->members[i];
        if (!self->is_built[i]) continue;
        const char *const package = strchr(member->java.main_class, '.')
                                        ? find_word(whole_of(&member->content), "package")
                                        : NULL;
        char *const content =
            xformat("package " MEMBER "%zu; %s", i,
                    package ? package + strcspn(package, ";") + 1 : member->content.bytes);
        APPEND(files->item, files->count,
               (neighbour){xformat(MEMBER "%zu/%s", i, member->copy_name),
                           {content, strlen(content)}});
        char *const marker = xformat("package " MEMBER "%zu; public class Start { %.*s named; }", i,
                                     (int)stem_of(member->copy_name).length, member->copy_name);
        APPEND(files->item, files->count,
               (neighbour){xformat(MEMBER "%zu/Start.java", i), {marker, strlen(marker)}});
        fprintf(out, "class Names%zu { " MEMBER "%zu.Start start; }\n", i, i);
    }
    fputs("class Batch { public static void main(String[] words) {} }", out);
    text_close(out);
    return naming;
}

static phrase file_of(const source_file *member, size_t number) {
    return phrase_of(MEMBER "%zu%s", number, strrchr(member->copy_name, '.'));
}

static void build_batch(edit_batch *self, const launcher *starter, size_t count) {
    const dialect *const words = dialect_of(self->members->language);
    neighbour_list files = neighbours_copy(&self->members->neighbours);
    for (size_t i = 0; i < count && words->batched == AS_FILES; i++)
        APPEND(
            files.item, files.count,
            (neighbour){xstrdup(file_of(&self->members[i], i).text),
                        text_copy(self->members[i].content.bytes, self->members[i].content.size)});
    const text content = words->batched == AS_FILES ? text_copy("", 0)
                         : words->batched == AS_PACKAGES
                             ? java_source(self, count, &files)
                             : joined_source(self, count, words->batched == AS_NAMESPACES);
    self->source = source_from_bytes(self->members->path, content, &files);
    self->source.language = &self->language;
    self->built = program_open(starter, &self->source, 1);
    neighbours_release(&files);
}

/* Returns whether the compiler blamed any. Its notes and suggestions name innocent members too. */
static bool leave_out_the_blamed(edit_batch *self, size_t count) {
    bool has_any = false;
    for (span said = whole_of(&self->built.builds[AS_A_JUDGE].said), line;
         take_line(&said, &line);) {
        const char *const name = find_in(line, MEMBER);
        if (!name || !(find_in(line, "error:") || find_in(line, "required from here") ||
                       find_in(line, "in function `")))
            continue;
        const size_t number = strtoul(name + strlen(MEMBER), NULL, 10);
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

/* No member has the number -1. */
static double time_to_start(const edit_batch *self) {
    source_file source = self->source;
    source.java.main_class = "-1";
    trial tried = try_build(self, source, &fw_stroll, &(test_file){{"", 0}, {"", 0}},
                            (run_limits){.seconds = 1});
    trial_release(&tried);
    return tried.run.facts.seconds;
}

void batch_open(edit_batch *self, const built_program *unedited, const source_file *members,
                size_t count, bool is_sanitized) {
    enum { MOST_TRIES = 4 };
    const launcher *const starter = unedited->launcher;
    const dialect *const words = dialect_of(members->language);
    *self = (edit_batch){*members->language, .members = members,
                         .is_built = xcalloc(count, sizeof *self->is_built)};
    if (words->compile_batch)
        self->language.compile =
            is_sanitized ? words->compile_batch_sanitized : words->compile_batch;
    if (words->run_batch) self->language.run = words->run_batch;
    for (size_t i = 0; i < count; i++)
        self->is_built[i] = words->batched != AS_PACKAGES || members[i].java.main_class;
    build_batch(self, starter, count);
    for (uint32_t tries = 1; !is_built(&self->built, AS_A_JUDGE) && tries < MOST_TRIES &&
                             leave_out_the_blamed(self, count);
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

trial try_member(const edit_batch *self, size_t member, const fw_problem_def *problem,
                 const test_file *file, run_limits limits) {
    source_file source = self->members[member];
    phrase name = file_of(&source, member);
    phrase class = source.java.main_class
                       ? phrase_of(MEMBER "%zu.%s", member, without_package(source.java.main_class))
                       : phrase_of("%zu", member);
    source.copy_name = name.text;
    source.java.main_class = class.text;
    limits.seconds += 2 * self->start_up;
    return try_build(self, source, problem, file, limits);
}
