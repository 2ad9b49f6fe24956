#include "languages/java_names.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

#include "term/memory.h"

typedef struct {
    const char *start;
    int length;
} token;

static const char *skip_past(const char *at, const char *end_mark) {
    const char *const end = strstr(at, end_mark);
    return end ? end + strlen(end_mark) : at + strlen(at);
}

static const char *skip_literal(const char *at) {
    const char quote = *at++;
    while (*at && *at != quote && *at != '\n') at += *at == '\\' && at[1] ? 2 : 1;
    return at + (*at != '\0');
}

static bool is_in_name(char c) {
    return isalnum((unsigned char)c) || c == '_' || c == '$' || c == '.' || (c & 0x80);
}

/* A name with its dots, or one other character. Comments and literals are passed over. */
static token next_token(token last) {
    const char *at = last.start + last.length;
    for (;;) {
        if (isspace((unsigned char)*at)) at++;
        else if (!strncmp(at, "//", 2)) at += strcspn(at, "\r\n");
        else if (!strncmp(at, "/*", 2)) at = skip_past(at + 2, "*/");
        else if (!strncmp(at, "\"\"\"", 3)) at = skip_past(at + 3, "\"\"\"");
        else if (*at == '"' || *at == '\'') at = skip_literal(at);
        else break;
    }
    int length = 0;
    while (is_in_name(at[length])) length++;
    return (token){at, length ? length : *at != '\0'};
}

static bool is(token found, const char *word) {
    return (size_t)found.length == strlen(word) && !strncmp(found.start, word, strlen(word));
}

enum { DEEPEST_CLASS = 8 };

/* `classes` are those that enclose the main method, outermost first. */
static char *class_name(token package, const token *classes, size_t depth) {
    text name;
    FILE *const out = text_open(&name);
    if (package.length) fprintf(out, "%.*s.", package.length, package.start);
    for (size_t i = 0; i < depth; i++)
        fprintf(out, "%s%.*s", i ? "$" : "", classes[i].length, classes[i].start);
    text_close(out);
    return name.bytes;
}

java_names java_names_of(const char *source) {
    token package = {source, 0}, public_class = {"Main", 4}, classes[DEEPEST_CLASS] = {{0}};
    char *main_class = NULL;
    size_t depth = 0; /* of braces */
    bool is_public = false;
    for (token at = next_token(package); at.length; at = next_token(at)) {
        const token next = next_token(at);
        if (is(at, "{")) depth++;
        if (is(at, "}") && depth) depth--;
        if (is(at, "public") || is(at, "}")) is_public = !depth && is(at, "public");
        if (!depth && is(at, "package")) package = next;
        const bool starts_class =
            is(at, "class") || is(at, "interface") || is(at, "enum") || is(at, "record");
        if (starts_class && is_in_name(*next.start) && depth < DEEPEST_CLASS) {
            classes[depth] = next;
            if (is_public && !depth) public_class = next;
        }
        if (!is(at, "void") || !is(next, "main") || !depth || depth > DEEPEST_CLASS) continue;
        /* Of several main methods, the public class's or Main's is the one that is meant. */
        if (main_class &&
            (depth > 1 || !(is(classes[0], "Main") || classes[0].start == public_class.start)))
            continue;
        free(main_class);
        main_class = class_name(package, classes, depth);
    }
    return (java_names){xformat("%.*s.java", public_class.length, public_class.start), main_class};
}
