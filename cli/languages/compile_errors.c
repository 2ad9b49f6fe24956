#include "languages/compile_errors.h"

#include "term/phrase.h"

enum { LINES_SHOWN = 15 };

#define PYTHON_2 "This is Python 2, and it is run as Python 3: use print(x), range and input."

#define MISSING_MODULE                                                                             \
    "That module is missing: it is not installed on this machine, nor a file beside the source."

#define VISUAL_STUDIOS_HEADER                                                                      \
    "That header is a Windows habit, from Visual Studio: delete the line, and include the "        \
    "standard headers."

static const struct {
    const char *mark, *hint;
} hints[] = {
    {"'bits/stdc++.h' file not found",
     "bits/stdc++.h comes with GCC, and Apple's g++ is Clang. Include the standard headers,\nor "
     "install GCC and name it in CXX, as in CXX=g++-14."},
    {"No module named", MISSING_MODULE},
    {"Cannot find module", MISSING_MODULE},
    {"Cannot find package", MISSING_MODULE},
    {"stdafx.h", VISUAL_STUDIOS_HEADER},
    {"pch.h", VISUAL_STUDIOS_HEADER},
    {"conio.h", "conio.h is a Windows habit: delete that line, and the calls of getch."},
    {"__int64", "__int64 is a Windows habit: write long long, and read and print it with %lld."},
    {"scanf_s", "scanf_s exists only in Visual Studio: use scanf."},
    {"Missing parentheses in call to", PYTHON_2},
    {"multiple exception types must be parenthesized", PYTHON_2},
    {"name 'xrange' is not defined", PYTHON_2},
    {"name 'raw_input' is not defined", PYTHON_2},
    {"name 'long' is not defined", PYTHON_2},
    {"'sys' has no attribute 'maxint'", PYTHON_2},
};

static bool looks_like_python_2(const source_file *source) {
    token_list tokens = tokens_of(whole_of(&source->content), PYTHON_SYNTAX);
    bool does = false;
    for (const token *at = tokens.item; at->kind && !does; at++)
        does = token_is(at, "xrange raw_input") || (token_is(at, "<") && token_is(at + 1, ">")) ||
               (token_is(at, "print") && at[1].line == at->line && at[1].kind != TOKEN_SIGN) ||
               (at->kind == TOKEN_NUMBER && end_of(at->text)[-1] == 'L');
    tokens_release(&tokens);
    return does;
}

const char *hint_for(const source_file *source, span message) {
    for (size_t i = 0; i < FW_COUNT(hints); i++)
        if (find_in(message, hints[i].mark)) return hints[i].hint;
    return source->language->syntax == PYTHON_SYNTAX && find_in(message, "SyntaxError") &&
                   looks_like_python_2(source)
               ? PYTHON_2
               : NULL;
}

/* As GNU ld, lld and Apple's linker name it; empty if the line names none. */
static span missing_name(span line) {
    static const char *const marks[] = {"undefined reference to ", "undefined symbol: "};
    for (size_t i = 0; i < FW_COUNT(marks); i++) {
        const char *at = find_in(line, marks[i]);
        if (!at) continue;
        at = first_name_in(span_of(at + strlen(marks[i]))).start;
        return (span){at, strcspn(at, "('\n")};
    }
    const char *const apple =
        find_in(line, "\", referenced from:") ? first_name_in(line).start : NULL;
    return apple ? (span){apple + (*apple == '_'), strcspn(apple, "(\"") - (*apple == '_')}
                 : (span){line.start, 0};
}

size_t count_errors(span said) {
    size_t count = 0;
    for (span line; take_line(&said, &line);) count += find_in(line, " error: ") != NULL;
    return count;
}

bool lacks_a_definition(span said) {
    if (find_in(said, "error: cannot find symbol")) return true;
    for (span line; take_line(&said, &line);)
        if (missing_name(line).length) return true;
    return false;
}

/* The linker speaks of object files and addresses, so its errors are put in our own words. */
static bool put_missing_names(const source_file *source, span said, FILE *out) {
    span last = {said.start, 0};
    for (size_t shown = 0; shown < LINES_SHOWN && said.length;) {
        span line;
        take_line(&said, &line);
        const span name = missing_name(line);
        if (!name.length || same_span(name, last)) continue;
        const char *const code = source->content.bytes;
        const char *const use = find_word(whole_of(&source->content), phrase_from(name).text);
        fprintf(out, "%s%s", shown++ ? "\n" : "", source->copy_name);
        if (use && !span_is(name, "main"))
            fprintf(out, ":%zu", count_lines(between(code, use + 1)));
        fprintf(out, ": error: undefined reference to '%s': ", phrase_from(name).text);
        fputs(span_is(name, "main") ? "the program has no main function"
                                    : "it is used, but defined nowhere",
              out);
        last = name;
    }
    return last.length;
}

/* -Wall may have put many warnings before it. The linker's last line only says that it failed. */
static span from_first_error(span said) {
    for (span rest = said, line; take_line(&rest, &line);)
        if (find_in(line, " error: ") || find_in(line, "ld: ") || find_in(line, ":(."))
            return between(line.start, end_of(said));
    return said;
}

char *describe_compile_error(const source_file *source, span said) {
    text message;
    FILE *const out = text_open(&message);
    if (!put_missing_names(source, said, out)) {
        span rest = from_first_error(said);
        span line;
        for (size_t i = 0; i < LINES_SHOWN && take_line(&rest, &line); i++)
            fprintf(out, "%s%.*s", i ? "\n" : "", (int)line.length, line.start);
    }
    fflush(out);
    const char *const hint = hint_for(source, whole_of(&message));
    if (hint) fprintf(out, "\n%s", hint);
    text_close(out);
    return message.bytes;
}

blame blame_in(const source_file *source, span said) {
    static const char *const shortages[] = {
        "Cannot allocate memory", "virtual memory exhausted",         "out of memory allocating",
        "Killed signal",          "Resource temporarily unavailable", "Too many open files"};
    blame found = BLAME_UNCLEAR;
    for (span line; take_line(&said, &line);) {
        if (starts_with(line, " ") || starts_with(line, "\t"))
            continue; /* quoted from the source */
        if (find_in(line, "o space left on device") || find_in(line, "isk quota exceeded"))
            return BLAMES_DISK;
        for (size_t i = 0; i < FW_COUNT(shortages); i++)
            if (find_in(line, shortages[i])) return BLAMES_MACHINE;
        const char *const name = find_in(line, source->copy_name);
        const char *const number = name ? name + strlen(source->copy_name) : "";
        if (*number == ':' && number[1] > '0' && number[1] <= '9' && !find_in(line, "warning"))
            found = BLAMES_SOURCE;
    }
    return found;
}
