#include "languages/file_use.h"

static bool opens_a_file(const token *name) {
    return token_is(
        name,
        "open fopen freopen fopen_s freopen_s ifstream ofstream fstream File FileReader FileWriter "
        "FileInputStream FileOutputStream PrintWriter PrintStream Path Paths readFileSync "
        "writeFileSync createReadStream read_to_string Open ReadFile assign Assign AssignFile");
}

token opened_file(const source_file *source, const char *usual) {
    token_list tokens = tokens_of(whole_of(&source->content), source->language->syntax);
    token found = {0};
    const token *end_of_call = tokens.item;
    for (const token *at = tokens.item; at->kind && !found.kind; at++) {
        /* As in open("a"), Paths.get("a") and ifstream in("a"). */
        for (size_t i = 1; i <= 3 && opens_a_file(at) && end_of_call <= at; i++)
            if (token_is(at + i, "( {")) end_of_call = tokens.item + at[i].partner;
        if (at->kind != TOKEN_STRING || at >= end_of_call || at->text.length < sizeof "'a.b'" - 1)
            continue;
        const span name = {at->text.start + 1, at->text.length - 2};
        if (!starts_with(name, "/dev/") && !is_one_of(name, usual) &&
            !is_one_of(name, "utf8 utf-8 UTF-8 ascii") && !find_in(name, "%") &&
            !find_in(name, "\\n"))
            found = *at;
    }
    tokens_release(&tokens);
    return found;
}
