#include "languages/java_names.h"

#include "check.h"

#define MAIN "{ public static void main(String[] a) {} } "

TEST(java_names_come_from_the_code_and_not_from_comments_or_strings) {
    /* The source of a file called Mine.java; its copy's name; the class to run; its rival. */
    static const char *const sources[][4] = {
        {"class Main " MAIN, "Main.java", "Main"},
        {"package a.b; public final class Sol { static public void main(String... a) {} }",
         "Sol.java", "a.b.Sol"},
        {"// public class No\n/* package no; */ class P { public class In {} String s = \"void "
         "main }\"; char c = '}'; } class Q { public static void main(String a[]) { "
         "P.class.getName(); } }",
         "Q.java", "Q"},
        {"public class V { static class W " MAIN "}", "V.java", "V$W"},
        {"class Main " MAIN "class Mine " MAIN "public class U " MAIN, "U.java", "U"},
        {"class Main " MAIN "class Mine " MAIN "class T " MAIN, "Mine.java", "Mine"},
        {"class S " MAIN "class T " MAIN "class Main " MAIN, "Main.java", "Main"},
        {"class S " MAIN "class T " MAIN, "T.java", "T", "S"},
        {"class A { class B { void main(int x) {} } class C " MAIN
         " public static void main(final String[] a) {} }",
         "A.java", "A"},
        {"public class A { void main() {} } class B " MAIN, "A.java", "B"},
        {"class A { String s = \"\"\"\n\\\"\"\" }\n\"\"\"; public static void main(String[] a) {} "
         "}",
         "A.java", "A"},
        {"record Row(int c) {} void main() {}", "Main.java", "Main"},
    };
    for (size_t i = 0; i < FW_COUNT(sources); i++) {
        const char *const *const row = sources[i];
        java_names names = java_names_of(span_of(row[0]), "class/Mine.java");
        CHECK_ON(row[0], !strcmp(names.file_name, row[1]) && !strcmp(names.main_class, row[2]));
        CHECK_ON(row[0], row[3] ? names.rival && !strcmp(names.rival, row[3]) : !names.rival);
        java_names_release(&names);
    }
}
