/* The reading of sources, and of what compilers and crashes say. */
#include "check.h"
#include "languages/compiler_warnings.h"
#include "languages/fault.h"
#include "languages/java_names.h"

TEST(java_names_come_from_the_code_and_not_from_comments_or_strings) {
    static const char *const sources[][3] = {
        {"class Main { public static void main(String[] a) {} }", "Main.java", "Main"},
        {"package a.b; public final class Sol { static public void main(String... a) {} }",
         "Sol.java", "a.b.Sol"},
        {"// public class No\n/* package no; */ class P { public class In {} String s = \"void "
         "main }\"; "
         "char c = '}'; } class Q { public static void main(String[] a) { P.class.getName(); } }",
         "Main.java", "Q"},
        {"class T { static void main(int x) {} } public class U { public static void main(String[] "
         "a) {} }",
         "U.java", "U"},
        {"public class V { static class W { public static void main(String[] a) {} } }", "V.java",
         "V$W"},
    };
    for (size_t i = 0; i < FW_COUNT(sources); i++) {
        java_names names = java_names_of(sources[i][0]);
        CHECK_ON(sources[i][0], !strcmp(names.file_name, sources[i][1]) &&
                                    !strcmp(names.main_class, sources[i][2]));
        free(names.file_name);
        free(names.main_class);
    }
}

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
