#include "fix/batch.h"

#include "fix/edits/code.h"

/* The build makes these from the files in runners/. */
extern const unsigned char c_runner[], java_builder[];

/* Each copy is called this and its number, wherever a compiler's error can name it. */
#define COPY "edit_"

static bool is_directive(span line, const char *names) {
    line = trimmed(line);
    if (!starts_with(line, "#")) return false;
    line = trimmed((span){line.start + 1, line.length - 1});
    return is_one_of((span){line.start, strspn(line.start, NAME_CHARACTERS)}, names);
}

/* C has no namespaces, so each name that is declared outside the functions is changed by a macro.
 */
static bool needs_renaming(const code *copy, const token *at) {
    const statement *const within = statement_of(copy, at);
    return copy->dialect->batched == AS_RENAMED_COPIES && within && !within->function &&
           !token_is(within->first, "#") && at->kind == TOKEN_NAME &&
           token_is(at + 1, "( [ = , ; { }") &&
           (is_declared_at(at) || token_is(at - 1, ", * } { ;") || at == within->first) &&
           !token_is(at, "enum union struct void char short int long float double signed unsigned "
                         "sizeof __attribute__");
}

/* Headers are read once, at the top of the batch. */
static void put_without_includes(span content, FILE *out) {
    for (span line; take_line(&content, &line);)
        fprintf(out, "%.*s\n", is_directive(line, "include") ? 0 : (int)line.length, line.start);
}

static void put_copy(const source_file *source, size_t number, FILE *out) {
    code copy = code_of(whole_of(&source->content), source->language);
    const bool has_namespace = copy.dialect->batched == AS_NAMESPACES;
    const char *end_of_main = end_of(copy.text);
    for (const statement *next = copy.statements; next < copy.statements + copy.count; next++)
        if (next->is_function && statement_has(next, "main") && !token_is(next->first, "void"))
            end_of_main = next->end->text.start;
    /* First, since an error in a renamed name is reported where its macro stands. */
    fprintf(out, "#line 1 \"" COPY "%zu\"\n", number);
    text forgetting;
    FILE *const afterwards = text_open(&forgetting);
    for (const token *at = copy.tokens.item; at->kind; at++) {
        const bool is_renamed = needs_renaming(&copy, at);
        if (!is_renamed && !(token_is(at - 1, "define") && token_is(at - 2, "#"))) continue;
        const phrase name = phrase_from(at->text);
        fprintf(afterwards, "#undef %s\n", name.text);
        if (is_renamed)
            fprintf(out, "#undef %s\n#define %s %s_" COPY "%zu\n", name.text, name.text, name.text,
                    number);
    }
    text_close(afterwards);
    if (has_namespace) fprintf(out, "namespace " COPY "%zu {\n", number);
    put_without_includes(between(copy.text.start, end_of_main), out);
    /* Only the real main may end without returning anything. */
    if (*end_of_main) fputs("return 0;", out);
    put_without_includes(span_of(end_of_main), out);
    fputs(forgetting.bytes, out);
    if (has_namespace)
        fprintf(out, "int ran = ::forkwalk_run(%zu, (forkwalk_main)main); }\n", number);
    free(forgetting.bytes);
    code_release(&copy);
}

/* They compile in a quarter of the time that all of <bits/stdc++.h> takes. */
static void put_usual_headers(FILE *out) {
    for (const char *name =
             "algorithm array cassert climits cmath cstdint cstdio cstdlib cstring functional "
             "iostream limits map numeric queue set stack unordered_map vector ";
         *name; name = strchr(name, ' ') + 1)
        fprintf(out, "#include <%.*s>\n", (int)strcspn(name, " "), name);
}

static void put_joined_source(edited_copy *const *copies, size_t count, bool is_abridged,
                              FILE *out) {
    const bool has_namespaces = dialect_of(copies[0]->source.language)->batched == AS_NAMESPACES;
    for (span rest = whole_of(&copies[0]->source.content), line; take_line(&rest, &line);)
        if (is_abridged && is_directive(line, "include") && find_in(line, "bits/stdc++.h"))
            put_usual_headers(out);
        else if (is_directive(line, "include if ifdef ifndef elif else endif"))
            fprintf(out, "%.*s\n", (int)line.length, line.start);
    fputs("#include <string.h>\ntypedef int (*forkwalk_main)(int, char **);\nint forkwalk_run(int, "
          "forkwalk_main);\n",
          out);
    if (has_namespaces) fputs("int forkwalk_began = forkwalk_run(0, 0);\n", out);
    for (size_t i = 0; i < count; i++)
        if (copies[i]->state == COPY_WAITS) put_copy(&copies[i]->source, i, out);
    fprintf(out, "#line 1 \"runner\"\n%s\nint main(void) {\n%s", (const char *)c_runner,
            has_namespaces ? "" : "forkwalk_run(0, 0);\n");
    for (size_t i = 0; i < count && !has_namespaces; i++)
        if (copies[i]->state == COPY_WAITS)
            fprintf(out, "forkwalk_run(%zu, (forkwalk_main)main_" COPY "%zu);\n", i, i);
    fputs("}\n", out);
}

/* Takes both strings over. */
static void add_file(neighbour_list *files, char *name, char *content) {
    APPEND(files->item, files->count, (neighbour){.content = {content, strlen(content)}});
    files->item[files->count - 1].name = name;
}

/* A Java thread can't be stopped from outside, so each `while` asks the runner before every lap. */
static void put_with_laps_counted(span content, FILE *out) {
    token_list tokens = tokens_of(content, BRACE_SYNTAX);
    for (const token *at = tokens.item; at->kind; at++) {
        if (!token_is(at, "while") || !token_is(at + 1, "(")) continue;
        const token *const closing = tokens.item + at[1].partner;
        if (closing->text.start < content.start || token_is(closing + 1, ";")) continue;
        fwrite(content.start, 1, between(content.start, end_of(closing->text)).length, out);
        fputs(" if (forkwalk.Runner.Laps.count()); else ", out);
        content = between(end_of(closing->text), end_of(content));
    }
    fwrite(content.start, 1, content.length, out);
    tokens_release(&tokens);
}

/* Each copy gets a package, with a file that names its main class. The builder gets their list. */
static void add_java_files(edited_copy *const *copies, size_t count, neighbour_list *files) {
    text list;
    FILE *const out = text_open(&list);
    for (size_t i = 0; i < count; i++) {
        const source_file *const copy = &copies[i]->source;
        if (!copy->java.main_class) copies[i]->state = COPY_DOES_NOT_BUILD;
        if (copies[i]->state != COPY_WAITS) continue;
        const char *const package = strchr(copy->java.main_class, '.')
                                        ? find_word(whole_of(&copy->content), "package")
                                        : NULL;
        text content;
        FILE *const file = text_open(&content);
        fprintf(file, "package " COPY "%zu; ", i);
        put_with_laps_counted(
            span_of(package ? package + strcspn(package, ";") + 1 : copy->content.bytes), file);
        text_close(file);
        add_file(files, xformat(COPY "%zu/%s", i, copy->copy_name),
                 with_text_changed(content.bytes, "System.exit(", "forkwalk.Runner.exit("));
        const char *const dot = strrchr(copy->java.main_class, '.');
        add_file(files, xformat(COPY "%zu/main", i),
                 xformat(COPY "%zu.%s", i, dot ? dot + 1 : copy->java.main_class));
        fprintf(out, COPY "%zu/%s\n", i, copy->copy_name);
    }
    text_close(out);
    add_file(files, xstrdup("copies"), list.bytes);
    add_file(files, xstrdup("forkwalk/Builder.java"), xstrdup((const char *)java_builder));
}

static void build_batch(edit_batch *self, const launcher *starter, deadline *until,
                        edited_copy *const *copies, size_t count, bool is_abridged) {
    const source_file *const first = &copies[0]->source;
    const dialect *const words = dialect_of(first->language);
    neighbour_list files = neighbours_copy(&first->neighbours);
    text content;
    FILE *const out = text_open(&content);
    if (words->runner) fputs((const char *)words->runner, out);
    else put_joined_source(copies, count, is_abridged, out);
    text_close(out);
    if (words->batched == AS_PACKAGES) add_java_files(copies, count, &files);
    for (size_t i = 0; i < count && words->batched == AS_FILES; i++)
        add_file(&files, xformat(COPY "%zu%s", i, strrchr(first->copy_name, '.')),
                 xstrdup(copies[i]->source.content.bytes));
    self->source = source_from_bytes(first->path, content, &files);
    self->source.language = &self->language;
    /* So that Python starts with what the copies need; the runner needs nothing more. */
    if (words->batched == AS_FILES) self->source.skips_site = first->skips_site;
    self->built = program_open(starter, &self->source, 1, until);
    neighbours_release(&files);
}

/* Returns how many more the compiler blames. Its notes name innocent copies too, and so does a
 * linker that finds all their arrays together too large. */
static size_t drop_edits_with_errors(const edit_batch *self, edited_copy *const *copies,
                                     size_t count) {
    span said = whole_of(&self->built.builds[AS_A_JUDGE].said);
    const bool is_too_large =
        find_in(said, "relocation truncated") || find_in(said, "out of range");
    size_t dropped = 0;
    for (span line; take_line(&said, &line);) {
        const char *const name = find_in(line, COPY);
        const size_t number = name ? strtoul(name + strlen(COPY), NULL, 10) : count;
        if (number >= count || !(find_in(line, "error:") || find_in(line, "required from here") ||
                                 (!is_too_large && find_in(line, "in function `"))))
            continue;
        dropped += copies[number]->state == COPY_WAITS;
        copies[number]->state = COPY_DOES_NOT_BUILD;
    }
    return dropped;
}

void batch_open(edit_batch *self, const launcher *starter, deadline *until,
                edited_copy *const *copies, size_t count, bool is_sanitized) {
    const language *const written_in = copies[0]->source.language;
    const dialect *const words = dialect_of(written_in);
    self->language = *written_in;
    self->language.compile = is_sanitized ? words->compile_batch_sanitized : words->compile_batch;
    for (bool is_abridged = strstr(copies[0]->source.content.bytes, "bits/stdc++.h");;
         batch_close(self)) {
        build_batch(self, starter, until, copies, count, is_abridged);
        const size_t dropped = drop_edits_with_errors(self, copies, count);
        if (is_built(&self->built, AS_A_JUDGE) || (!dropped && !is_abridged)) return;
        if (!is_abridged || (dropped && dropped < count * 3 / 4)) continue;
        /* When nearly all fail, the source itself needs a header that was left out. */
        is_abridged = false;
        for (size_t i = 0; i < count; i++)
            if (copies[i]->state == COPY_DOES_NOT_BUILD) copies[i]->state = COPY_WAITS;
    }
}

void batch_close(edit_batch *self) {
    program_close(&self->built);
    source_release(&self->source);
}
