/* Real batches in each language: a right copy is found whatever its neighbours do. */
#include "fix/sieve.h"

#include "check.h"
#include "problems/table.h"
#include "process/files.h"

/* The right answer is 1. A copy fills in what stands outside its function, and what within. */
typedef struct {
    const char *path, *needs, *form;
    const char *right, *wrong[8], *wrong_outside;
} batch_language;

static const batch_language batch_languages[] = {
    {"a.c",
     "gcc",
     "#include <stdio.h>\n#include <stdlib.h>\nint n, in[2], str;\n%s\nint main() { scanf(\"%%d\", "
     "&n); %s }\n",
     "printf(\"%d\\n\", n - 1);",
     {"for (;;) {}", "abort();", "puts(\"1\"); exit(3);", "n = ;", "missing();", "puts(\"7\");",
      "main();"},
     "int negative[-1];"},
    {"a.cpp",
     "g++",
     "#include <bits/stdc++.h>\nint n;\n%s\nint main() { std::cin >> n; %s }\n",
     "std::cout << n - 1;",
     {"for (;;) {}", "throw 1;", "exit(0);", "n = ;", "std::vector<int> v; v + 1;"},
     "std::vector<int> vast(1000000000000000000, -1);"},
    {"rare_header.cpp",
     "g++",
     "#include <bits/stdc++.h>\nstd::bitset<9> rare;\n%s\nint main() { %s }\n",
     "std::cout << 1;",
     {"n = ;", "std::cout << 7;"},
     "int negative[-1];"},
    {"a.py",
     "python3",
     "import math, os\nn = int(input())\n%s\n%s\n",
     "print(n - int(math.sqrt(1)))",
     {"while True: pass", "1 / 0", "os._exit(0)", "n = ;", "math.sqrt = None", "print(1); exit(3)"},
     "def f(): f()\nf()"},
    {"Main.java",
     "javac",
     "public class Main { static int runs; %s public static void main(String[] a) {\n"
     "int n = new java.util.Scanner(System.in).nextInt(); %s } }\n",
     "int[] big = new int[500000]; int i = 0; while (i < big.length) big[i++] = 1;\n"
     "do i--; while (i > 9); if (n < 0) while (true) {} else System.out.println(n - ++runs);",
     {"while (n > 0) runs++;", "for (;;) {}", "n /= 0;", "System.exit(0);", "n = \"\";",
      "Runtime.getRuntime().halt(0);", "System.out.close();"},
     "static int[] negative = new int[-1];"},
    {"a.js",
     "node",
     "const n = parseInt(require(\"fs\").readFileSync(0));\n%s\n%s\n",
     "console.log(n - Math.sqrt(1));",
     {"for (;;);", "null.x;", "process.exit(0);", "n = ;", "Math.sqrt = null;",
      "(async () => null.x)();", "Promise.resolve().then(() => { for (;;); });"},
     "(function f() { f(); })();"}};

enum { COPIES = 12 };

static void sift_among_wrong_copies(const sieve *tests, const batch_language *in,
                                    random_source *random) {
    edited_copy copies[COPIES], *pointers[COPIES];
    size_t kinds = 1, wrong_states = 0;
    while (in->wrong[kinds]) kinds++;
    const size_t right = random_below(random, COPIES), turn = random_below(random, COPIES);
    for (size_t i = 0; i < COPIES; i++) {
        const bool is_outside = i == (right + COPIES - 1) % COPIES;
        char *const content =
            xformat(in->form, is_outside ? in->wrong_outside : "",
                    i == right || is_outside ? in->right : in->wrong[(i + turn) % kinds]);
        copies[i] = (edited_copy){
            source_from_bytes(in->path, (text){content, strlen(content)}, &(neighbour_list){0}),
            .is_global = is_outside || i == right};
        pointers[i] = &copies[i];
    }
    sift(tests, pointers, COPIES);
    for (size_t i = 0; i < COPIES; i++) {
        wrong_states += (copies[i].state == COPY_SURVIVES) != (i == right) ||
                        copies[i].state == COPY_LOST || copies[i].state == COPY_WAITS;
        source_release(&copies[i].source);
    }
    CHECK_ON(in->path, !wrong_states);
}

static sieve sieve_of_one_test(const launcher *starter, const char *path, double start_up) {
    static char input[] = "2\n1 0 0\n", expected[] = "1\n";
    static const search_settings settings = {.plan = {.problem = &fw_stroll},
                                             .limits = {2, .stack_kib = 8192}};
    return (sieve){&settings,
                   starter,
                   .start_up = start_up,
                   .is_warm = dialect_of(language_of(path))->runner != NULL,
                   .tests = {{{{input, strlen(input)}, {expected, strlen(expected)}}, 2}},
                   .count = 1};
}

TEST(a_fix_is_found_among_edits_that_crash_hang_or_do_not_compile) {
    random_source random = {1};
    launcher starter;
    CHECK(launcher_open(&starter, 2));
    for (size_t i = 0; i < FW_COUNT(batch_languages); i++) {
        const batch_language *const in = &batch_languages[i];
        char *const found = find_program(in->needs);
        const sieve tests = sieve_of_one_test(&starter, in->path, 0.15);
        if (found) sift_among_wrong_copies(&tests, in, &random);
        else skip(in->needs);
        free(found);
    }
    launcher_close(&starter);
}

/* The second copy is right only in the JVM in which the first one ran. */
TEST(an_endless_while_in_java_costs_no_restart) {
    const char *const bodies[] = {"System.setProperty(\"ran\", \"1\"); while (a.length == 0) {}",
                                  "System.out.println(System.getProperty(\"ran\"));"};
    char *const found = find_program("javac");
    if (!found) {
        skip("javac");
        return;
    }
    free(found);
    launcher starter;
    CHECK(launcher_open(&starter, 2));
    edited_copy copies[2];
    for (size_t i = 0; i < 2; i++) {
        char *const content =
            xformat("class Main { public static void main(String[] a) { %s } }", bodies[i]);
        copies[i] =
            (edited_copy){.source = source_from_bytes("Main.java", (text){content, strlen(content)},
                                                      &(neighbour_list){0})};
    }
    const sieve tests = sieve_of_one_test(&starter, "Main.java", 1);
    sift(&tests, (edited_copy *[]){&copies[0], &copies[1]}, 2);
    CHECK(copies[0].state == COPY_FAILS);
    CHECK(copies[1].state == COPY_SURVIVES);
    for (size_t i = 0; i < 2; i++) source_release(&copies[i].source);
    launcher_close(&starter);
}
