/* The reading of what compilers and crashes say. */
#include "check.h"
#include "languages/compiler_warnings.h"
#include "languages/fault.h"

static source_file source_of(char *name, char *content) {
    return (source_file){name, language_of(name), .content = {content, strlen(content)},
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

TEST(a_traceback_gives_its_innermost_line_of_the_source) {
    const source_file python = source_of("solution.py", ""), java = source_of("Main.java", "");
    fault found =
        fault_in_traceback(&python, "Traceback:\n  File \"/t/solution.py\", line 9, in x\n"
                                    "  File \"/t/solution.py\", line 4, in y\nKeyError: 3\n");
    CHECK(found.line == 4 && !strcmp(found.cause.text, "KeyError: 3"));
    found = fault_in_traceback(
        &java, "Exception in thread \"main\" java.lang.Oops\n\tat X(NotMain.java:7)\n"
               "\tat Main.go(Main.java:12)\n\tat Main.main(Main.java:30)\n");
    CHECK(found.line == 12 && !strcmp(found.cause.text, "java.lang.Oops"));
    CHECK(!fault_in_sanitizer_report(&java, "debugging at Main.java:5\n").line);
}
