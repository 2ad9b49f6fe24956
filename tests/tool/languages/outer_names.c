#include "languages/outer_names.h"

#include "check.h"
#include "term/phrase.h"

/* With () after a function that other files can use. */
static phrase names_in(const char *source) {
    const outer_name_list names = outer_names_of(span_of(source));
    phrase all = {""};
    for (size_t i = 0; i < names.count; i++) {
        const outer_name *const each = &names.item[i];
        all = phrase_of("%s%s%s ", all.text, phrase_from(each->name).text,
                        each->has_body && !each->is_private && !each->is_member ? "()" : "");
    }
    free(names.item);
    return all;
}

TEST(outer_names_are_those_outside_functions_values_and_directives) {
    static const char *const cases[][2] = {
        {"#define A(x) \\\n int b;\nint c[D], e = {f, g};\nmain() { int h; }", "c e main() "},
        {"enum { A, B }; int (*p)(int q); static int f(int a) { g(); }", "A B p f "},
        {"struct T { int f() { int a; } }; T::T() : x(1) { g(); } int h();", "T f T() h "},
        {"class M { void main(String[] a) throws E { g(); } }", "M main "},
        {"fun f(): Int = 1\nfun main() { g() }", "f() main() "},
    };
    for (size_t i = 0; i < FW_COUNT(cases); i++)
        CHECK_ON(names_in(cases[i][0]).text, !strcmp(names_in(cases[i][0]).text, cases[i][1]));
}
