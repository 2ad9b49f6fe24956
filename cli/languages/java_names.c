#include "languages/java_names.h"

#include "languages/lexer.h"
#include "process/files.h"

enum { DEEPEST_CLASS = 8 };

static void put_package(const token_list *tokens, char separator, FILE *out) {
    if (!token_is(tokens->item, "package")) return;
    for (const token *at = tokens->item + 1; at->kind == TOKEN_NAME; at += 2) {
        fprintf(out, "%.*s%c", (int)at->text.length, at->text.start, separator);
        if (!token_is(at + 1, ".")) return;
    }
}

char *java_package_folder(span source) {
    token_list tokens = tokens_of(source, BRACE_SYNTAX);
    text folder;
    FILE *const out = text_open(&folder);
    put_package(&tokens, '/', out);
    text_close(out);
    tokens_release(&tokens);
    return folder.bytes;
}

static bool declares_a_class(const token *at) {
    return token_is(at, "class interface enum record") && at[1].kind == TOKEN_NAME;
}

string_list java_classes_of(span source, bool only_outermost) {
    token_list tokens = tokens_of(source, BRACE_SYNTAX);
    string_list names = {0};
    for (const token *at = tokens.item; at->kind; at++) {
        if (declares_a_class(at))
            strings_add(&names, "%.*s", (int)at[1].text.length, at[1].text.start);
        if (only_outermost && token_is(at, "{")) at = tokens.item + at->partner;
    }
    tokens_release(&tokens);
    return names;
}

/* `classes` are those that enclose the main method, outermost first. */
static char *class_name(const token_list *tokens, const span *classes, size_t depth) {
    text name;
    FILE *const out = text_open(&name);
    put_package(tokens, '.', out);
    for (size_t i = 0; i < depth; i++)
        fprintf(out, "%s%.*s", i ? "$" : "", (int)classes[i].length, classes[i].start);
    text_close(out);
    return name.bytes;
}

typedef enum { NO_ENTRY, ENTRY_WITHOUT_ARGUMENTS, ENTRY_WITH_ARGUMENTS } entry_kind;

static entry_kind entry_at(const token_list *tokens, const token *at) {
    if (!token_is(at, "void") || !token_is(at + 1, "main") || !token_is(at + 2, "("))
        return NO_ENTRY;
    size_t strings = 0;
    size_t dimensions = 0;
    size_t commas = 0;
    for (const token *inside = at + 3; inside < tokens->item + at[2].partner; inside++) {
        strings += token_is(inside, "String");
        dimensions += token_is(inside, "[ ...");
        commas += token_is(inside, ",");
    }
    if (strings && dimensions == 1 && !commas) return ENTRY_WITH_ARGUMENTS;
    return token_is(at + 3, ")") ? ENTRY_WITHOUT_ARGUMENTS : NO_ENTRY;
}

static uint32_t claim_by_name(bool is_public, span outermost, span stem) {
    enum { NONE, CALLED_MAIN, CALLED_AS_THE_FILE, PUBLIC };
    if (is_public) return PUBLIC;
    if (same_span(outermost, stem)) return CALLED_AS_THE_FILE;
    return span_is(outermost, "Main") ? CALLED_MAIN : NONE;
}

/* Higher for a better claim, as three digits. Having arguments counts first, since main() is often
 * just a helper; then the name; and last that the class is not within another. */
static uint32_t claim_of(entry_kind kind, bool is_public, span outermost, size_t depth, span stem) {
    const uint32_t by_kind = kind == ENTRY_WITH_ARGUMENTS ? 2 : 1;
    return 100 * by_kind + 10 * claim_by_name(is_public, outermost, stem) + (depth == 1);
}

java_names java_names_of(span source, const char *path) {
    token_list tokens = tokens_of(source, BRACE_SYNTAX);
    java_names names = {0};
    span public_class = {0};
    span file_class = span_of("Main");
    span classes[DEEPEST_CLASS] = {{0}};
    size_t depth = 0; /* of braces */
    uint32_t best_claim = 0;
    bool is_public = false; /* the outermost class */
    for (const token *at = tokens.item; at->kind; at++) {
        if (token_is(at, "{")) depth++;
        if (token_is(at, "}") && depth) depth--;
        if (!depth && token_is(at, "public } ;")) is_public = token_is(at, "public");
        if (depth >= DEEPEST_CLASS) continue;
        if (declares_a_class(at)) {
            classes[depth] = at[1].text;
            if (is_public && !depth) public_class = at[1].text;
        }
        const entry_kind kind = entry_at(&tokens, at);
        const uint32_t claim = claim_of(kind, is_public, classes[0], depth, stem_of(path));
        names.is_implicit |= kind && !depth;
        if (!kind || !depth || claim < best_claim) continue;
        free(names.rival);
        names.rival = names.main_class;
        names.main_class = class_name(&tokens, classes, depth);
        if (claim > best_claim) {
            free(names.rival);
            names.rival = NULL;
        }
        best_claim = claim;
        file_class = classes[0];
    }
    tokens_release(&tokens);
    if (names.is_implicit) {
        java_names_release(&names);
        return (java_names){.file_name = xstrdup("Main.java"),
                            .main_class = xstrdup("Main"),
                            .rival = NULL,
                            .is_implicit = true};
    }
    if (public_class.length) file_class = public_class;
    names.file_name = xformat("%.*s.java", (int)file_class.length, file_class.start);
    return names;
}

void java_names_release(java_names *names) {
    free(names->file_name);
    free(names->main_class);
    free(names->rival);
}
