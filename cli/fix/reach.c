#include "fix/reach.h"

#include "fix/edits/code.h"

/* As open(0) and freopen("in.txt", "r", stdin) do. */
static bool opens_to_read(const token_list *tokens, const token *name) {
    if (!token_is(name, "open fopen freopen") || !token_is(name + 1, "(")) return false;
    const token *at = name + 2, *const end = tokens->item + name[1].partner;
    while (at < end && !token_is(at, ", *")) at = tokens->item + at->partner + 1;
    return at >= end ||
           (token_is(at + 1, "\"r\" \"rb\" \"rt\" 'r' 'rb' 'rt'") && token_is(at + 2, ", )"));
}

/* As new PrintWriter(System.out) does. Given a name, it would write that file. */
static bool wraps_a_stream(const token *name) {
    return token_is(name, "PrintWriter PrintStream Formatter") &&
           (!token_is(name - 1, "new .") || !token_is(name + 1, "(") ||
            token_is(name + 2, "System") ||
            (token_is(name + 2, "new") && !token_is(name + 3, "String")));
}

static bool only_reads_and_prints(const token *name) {
    return token_is(name, "os") &&
           (token_is(name + 1, ".") ? token_is(name + 2, "read write fstat environ getenv _exit")
                                    : name[1].line != name->line || token_is(name + 1, ", ;")) &&
           (token_is(name + 1, ".") || token_is(name - 1, "import ,"));
}

/* A maze has forks and traps that kill, so a source may well have such names of its own. Only a
 * call of a function that it does not define is the system's. */
static bool is_its_own_word(const token_list *tokens, const token *name) {
    if (!token_is(name, "kill fork link open remove")) return false;
    if (token_is(name + 1, "[ =") || (token_is(name, "remove") && token_is(name - 1, ". ->")))
        return true;
    for (const token *at = tokens->item; at->kind; at++)
        if (same_span(at->text, name->text) && !token_is(name - 1, ". ::") &&
            (token_is(at + 1, "(")
                 ? is_declared_at(at) && token_is(tokens->item + at[1].partner + 1, "{ : ->")
                 : !token_is(name + 1, "(") && (is_declared_at(at) || token_is(at + 1, "="))))
            return true;
    return false;
}

static span outward_name_in(span content, const language *written_in) {
    token_list tokens = tokens_of(content, written_in->syntax);
    span found = {0};
    for (const token *at = tokens.item; at->kind && !found.length; at++) {
        span name = at->text;
        if (name.length > strlen("Sync") && starts_with((span){end_of(name) - 4, 4}, "Sync"))
            name.length -= strlen("Sync");
        if (is_one_of(name, dialect_of(written_in)->outward_names) && !opens_to_read(&tokens, at) &&
            !wraps_a_stream(at) && !only_reads_and_prints(at) && !is_its_own_word(&tokens, at))
            found = at->text;
    }
    tokens_release(&tokens);
    return found;
}

span first_outward_name(const source_file *source) {
    span found = outward_name_in(whole_of(&source->content), source->language);
    for (size_t i = 0; i < source->neighbours.count && !found.length; i++)
        found = outward_name_in(whole_of(&source->neighbours.item[i].content), source->language);
    return found;
}
