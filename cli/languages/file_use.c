#include "languages/file_use.h"

#define OPENS_TO_WRITE                                                                             \
    "ofstream FileWriter FileOutputStream PrintWriter PrintStream writeFileSync appendFileSync "   \
    "createWriteStream"
#define OPENS                                                                                      \
    "open fopen freopen fopen_s freopen_s ifstream fstream File FileReader FileInputStream Path "  \
    "Paths readFileSync createReadStream read_to_string Open ReadFile assign Assign AssignFile"

/* The bracket that opens the arguments, as in open("a"), Paths.get("a") and ifstream in("a"). NULL
 * if the name starts no such call. */
static const token *arguments_after(const token *name) {
    enum { MOST_APART = 3 };
    if (!token_is(name, OPENS " " OPENS_TO_WRITE)) return NULL;
    for (size_t i = 1; i <= MOST_APART; i++)
        if (token_is(name + i, "( {")) return name + i;
    return NULL;
}

static span within_quotes(const token *string) {
    if (string->kind != TOKEN_STRING || string->text.length < 2) return span_of("");
    return (span){string->text.start + 1, string->text.length - 2};
}

static bool looks_like_a_file(span name, const char *usual) {
    return name.length >= strlen("a.b") && !starts_with(name, "/dev/") && !is_one_of(name, usual) &&
           !is_one_of(name, "utf8 utf-8 UTF-8 ascii") && !find_in(name, "%") &&
           !find_in(name, "\\n");
}

file_use opened_file(const source_file *source, const char *usual) {
    token_list tokens = tokens_of(whole_of(&source->content), source->language->syntax);
    file_use found = {0};
    for (const token *call = tokens.item; call->kind && !found.name.kind; call++) {
        const token *const opening = arguments_after(call);
        if (!opening) continue;
        found.is_written = token_is(call, OPENS_TO_WRITE);
        for (const token *at = opening; at < tokens.item + opening->partner; at++) {
            const span quoted = within_quotes(at);
            if (is_one_of(quoted, "w a x wb ab wt at w+ a+")) found.is_written = true;
            else if (!found.name.kind && looks_like_a_file(quoted, usual)) found.name = *at;
        }
    }
    tokens_release(&tokens);
    return found;
}
