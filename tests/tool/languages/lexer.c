#include "languages/file_use.h"

#include "check.h"

static bool opens_a_file(const char *name, const char *code) {
    source_file source =
        source_from_bytes(name, text_copy(code, strlen(code)), &(neighbour_list){0});
    const bool does = opened_file(&source, "").name.kind;
    source_release(&source);
    return does;
}

TEST(only_a_string_within_an_opening_call_is_a_files_name) {
    CHECK(opens_a_file("a.js", "fs.readFileSync('data.txt')"));
    CHECK(opens_a_file("a.cpp", "ifstream in(\"data.txt\");"));
    CHECK(!opens_a_file("a.js", "fs.readFileSync(0).toString('latin1').split(/[\"']+/);"));
}

TEST(a_regular_expression_is_one_token_and_a_division_is_none) {
    token_list tokens = tokens_of(span_of("f(/[/\"]\\/'/, a / 2 / b)"), JAVASCRIPT_SYNTAX);
    const size_t count = tokens.count;
    tokens_release(&tokens);
    CHECK(count == 10);
}

TEST(a_name_has_the_same_characters_in_a_source_and_in_a_message) {
    CHECK(!find_word(span_of("$depth depth$ \xc3\xa9"
                             "depth"),
                     "depth"));
    const span quoted = span_of(" \xe2\x80\x98r\xc3\xa9$\xe2\x80\x99 was");
    CHECK(span_is(first_name_in(quoted), "r\xc3\xa9$"));
    CHECK(find_word(quoted, "r\xc3\xa9$"));
}
