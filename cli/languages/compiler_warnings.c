#include "languages/compiler_warnings.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

/* Each is undefined behaviour or a lost value, in gcc's and in clang's spelling. */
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
};

static bool is_in_name(char c) { return isalnum((unsigned char)c) || c == '_'; }

/* The next place from `at` where `name` stands as a whole word, or NULL. */
static const char *find_name(const char *at, const char *name) {
    const size_t length = strlen(name);
    for (const char *found = at; length && (found = strstr(found, name)) != NULL; found++)
        if ((found == at || !is_in_name(found[-1])) && !is_in_name(found[length])) return found;
    return NULL;
}

/* gcc says "may be used uninitialized" of `int root; for (...) if (p == 0) root = i;`, which is
 * right for every legal input. So a variable counts only if its first use is not an assignment. */
static bool is_assigned_first(const source_file *source, uint32_t declared_on,
                              const char *warning) {
    const char *at = source->content.bytes;
    for (; declared_on > 1 && strchr(at, '\n'); declared_on--) at = strchr(at, '\n') + 1;
    while (*warning && !is_in_name(*warning)) warning++;
    size_t length = 0;
    while (is_in_name(warning[length])) length++;
    char *const name = xstrndup(warning, length);
    const char *const declared = find_name(at, name);
    const char *const used = declared ? find_name(declared + length, name) : NULL;
    bool is_assigned = true; /* if we can't tell, say nothing */
    if (used) {
        const char *const next = used + length + strspn(used + length, " \t");
        const char *const again = find_name(next, name), *before = used - 1;
        while (*before == ' ') before--;
        const bool is_read_in =
            (*before == '&' && before[-1] != '&') || !strncmp(before - 1, ">>", 2);
        is_assigned = is_read_in || (next[0] == '=' && next[1] != '=' &&
                                     (!again || again > next + strcspn(next, ";")));
    }
    free(name);
    return is_assigned;
}

/* `%lld` for a `long`, or the reverse: the same 64 bits wherever forkwalk runs. */
static bool mixes_up_longs(const char *warning) {
    /* Both compilers name the type that the format wants, and then the one that it got. */
    const char *const wanted = strstr(warning, "long"), *const got = strstr(warning, " has type ");
    return strstr(warning, "[-Wformat") && wanted && got && wanted < got && strstr(got, "long");
}

/* The line's number if `at` starts with "COPY:NUMBER", else 0. */
static uint32_t line_named(const source_file *source, const char *at) {
    const size_t length = strlen(source->copy_name);
    if (strncmp(at, source->copy_name, length) != 0 || at[length] != ':') return 0;
    return (uint32_t)strtoul(at + length + 1, NULL, 10);
}

/* `at` is where ": warning: " stands in `said`. Returns a new string, or NULL for noise. */
static char *describe(const source_file *source, const char *said, const char *at) {
    uint32_t line = line_named(source, start_of_line(said, at));
    at += strlen(": warning: ");
    char *const warning = xstrndup(at, strcspn(at, "\n"));
    bool is_serious = false;
    for (size_t i = 0; i < FW_COUNT(serious); i++)
        is_serious |= strstr(warning, serious[i]) != NULL;
    if (strstr(warning, "[-Wmaybe-uninitialized]")) {
        const char *const note = strstr(at, " declared here");
        line = note ? line_named(source, start_of_line(said, note)) : 0;
        is_serious = line && !is_assigned_first(source, line, warning);
    }
    char *const described = is_serious && line && !mixes_up_longs(warning)
                                ? xformat("line %" PRIu32 ": %s", line, warning)
                                : NULL;
    free(warning);
    return described;
}

size_t serious_warnings(const source_file *source, const char *said,
                        char *found[MOST_COMPILER_WARNINGS]) {
    size_t count = 0;
    for (const char *at = said; count < MOST_COMPILER_WARNINGS && (at = strstr(at, ": warning: "));
         at++) {
        char *const described = describe(source, said, at);
        if (described && (!count || strcmp(described, found[count - 1]) != 0))
            found[count++] = described;
        else free(described);
    }
    return count;
}
