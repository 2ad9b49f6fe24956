/* The reading of what compilers say. */
#include "check.h"
#include "languages/compiler_warnings.h"

static source_file source_of(char *name, char *content) {
    return (source_file){name, name, language_of(name), .content = {content, strlen(content)},
                         .copy_name = name};
}

static size_t count_serious(const char *said) {
    const source_file source = source_of("solution.c", "");
    size_t count = 0;
    compiler_warning found;
    for (span rest = span_of(said); take_serious_warning(&source, &rest, &found);) count++;
    return count;
}

TEST(only_warnings_that_mean_a_bug_are_passed_on) {
    CHECK(count_serious("solution.c:2:1: warning: unused variable 'y' [-Wunused-variable]\n") == 0);
    CHECK(count_serious(
              "solution.c:2:1: warning: format '%lld' expects argument of type 'long long int', "
              "but argument 2 has type 'int64_t' {aka 'long int'} [-Wformat=]\n") == 0);
    CHECK(count_serious(
              "solution.c:2:1: warning: format '%lld' expects argument of type 'long long int *', "
              "but argument 2 has type 'int *' [-Wformat=]\n") == 1);
}
TEST(a_missing_ampersand_and_what_gcc_14_rejects_are_passed_on) {
    static const char *const warnings[] = {
        "format '%lld' expects argument of type 'long long int *', but argument 2 has type 'long "
        "long int' [-Wformat=]",
        "format specifies type 'long long *' but the argument has type 'long long' [-Wformat]",
        "'memset' will always overflow; destination buffer has size 4, but size argument is 8 "
        "[-Wfortify-source]",
        "result of '1000000 << 20' requires 41 bits to represent, but 'int' only has 32 bits "
        "[-Wshift-overflow=]",
        "return type defaults to 'int' [-Wimplicit-int]",
        "implicit declaration of function 'scanf' [-Wimplicit-function-declaration]"};
    for (size_t i = 0; i < FW_COUNT(warnings); i++)
        CHECK_ON(warnings[i],
                 count_serious(phrase_of("solution.c:2:1: warning: %s\n", warnings[i]).text) == 1);
}
