#include "languages/compiler_warnings.h"

#include <string.h>

/* Each is undefined behaviour or a lost value, or else an error from gcc 14 on; in gcc's and in
 * clang's spelling. */
static const char *const serious[] = {
    "[-Wuninitialized]",
    "[-Wmaybe-uninitialized]",
    "[-Wsometimes-uninitialized]",
    "[-Wreturn-type]",
    "[-Wreturn-local-addr]",
    "[-Wreturn-stack-address]",
    "[-Warray-bounds",
    "[-Wstringop-overflow",
    "[-Waggressive-loop-optimizations]",
    "[-Woverflow]",
    "[-Winteger-overflow]",
    "[-Wconstant-conversion]",
    "[-Wsequence-point]",
    "[-Wunsequenced]",
    "[-Wshift-count-overflow]",
    "[-Wdiv-by-zero]",
    "[-Wdivision-by-zero]",
    "[-Wsizeof-pointer-memaccess]",
    "[-Wformat=]",
    "[-Wformat]",
    "[-Wformat-insufficient-args]",
    "[-Wfortify-source]",
    "[-Wshift-overflow",
    "[-Wimplicit-int]",
    "[-Wimplicit-function-declaration]",
};

static bool names_long(span type) { return find_in(type, "long") && !find_in(type, "double"); }

/* `%lld` for a `long`, or the reverse: the same 64 bits wherever forkwalk runs. Both compilers name
 * the type that the format wants, and then the one that it got. */
static bool mixes_up_longs(const char *warning) {
    const char *const wants = strstr(warning, "type");
    const char *const has = strstr(warning, " has type ");
    if (!strstr(warning, "[-Wformat") || !has) return false;
    const span wanted = {wants, (size_t)(has - wants)};
    const span got = span_of(has);
    return wants < has && names_long(wanted) && names_long(got) &&
           !find_in(wanted, "*") == !find_in(got, "*") && !find_in(got, "**");
}

/* The line's number if the message starts with "COPY:NUMBER", else 0. */
static uint32_t line_named(const source_file *source, span message) {
    const size_t length = strlen(source->copy_name);
    if (!starts_with(message, source->copy_name) || message.start[length] != ':') return 0;
    return (uint32_t)strtoul(message.start + length + 1, NULL, 10);
}

/* From gcc's "COPY:4:12: note: 'ans' was declared here", whose quotes follow the locale. */
static void find_declaration(const source_file *source, span said, compiler_warning *found) {
    found->line = 0;
    for (span line; take_line(&said, &line) && !find_in(line, ": warning: ");) {
        const char *const note = find_in(line, ": note: ");
        if (!note || !find_in(line, " declared here")) continue;
        found->doubted_variable = first_name_in(span_of(note + strlen(": note: ")));
        found->line = line_named(source, line);
        return;
    }
}

bool take_serious_warning(const source_file *source, span *said, compiler_warning *found) {
    for (span line; take_line(said, &line);) {
        const char *at = find_in(line, ": warning: ");
        if (!at) continue;
        at += strlen(": warning: ");
        *found = (compiler_warning){.line = line_named(source, line),
                                    .words = phrase_of("%.*s", (int)(end_of(line) - at), at)};
        if (find_in(line, "[-Wimplicit-"))
            found->words = phrase_of("%s; gcc 14 rejects this", found->words.text);
        if (find_in(line, "[-Wmaybe-uninitialized]")) find_declaration(source, *said, found);
        for (size_t i = 0;
             i < FW_COUNT(serious) && found->line && !mixes_up_longs(found->words.text); i++)
            if (find_in(line, serious[i])) return true;
    }
    return false;
}
