/* Real batches in each language: a right copy is found whatever its neighbours do. */
#include "fix/sift/sift.h"

#include "check.h"
#include "problems/table.h"
#include "process/files.h"

/* The right answer is 1. A copy fills in what stands outside its function, and what within. */
typedef struct {
    const char *path, *needs, *form;
    const char *right, *wrong[8], *wrong_outside;
} sample_language;

static const sample_language sample_languages[] = {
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
     "std::cout << ::n - 1 + ::abs(0);",
     {"for (;;) {}", "throw 1;", "exit(0);", "n = ;", "std::vector<int> v; v + 1;"},
     "std::vector<int> vast(1000000000000000000, -1);"},
    {"global_reads.cpp",
     "g++",
     "#include <cstdio>\nint next() { int x = 0; scanf(\"%%d\", &x); return x; }\n"
     "int n = next();\n%s\nint main() { %s }\n",
     "printf(\"%d\", n - next());",
     {"n = ;", "next(); next();"},
     "int negative[-1];"},
    {"global_cin.cpp",
     "g++",
     "#include <iostream>\nint next() { int x = 0; std::cin >> x; return x; }\n"
     "bool was = std::ios::sync_with_stdio(false); int n = next();\n%s\nint main() { %s }\n",
     "std::cout << n - next();",
     {"n = ;", "next(); next();"},
     "int negative[-1];"},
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
    {"module.js",
     "node",
     "import fs from \"node:fs\";\nlet all = \"\";\nfor await (const chunk of process.stdin) all "
     "+= new TextDecoder().decode(chunk);\n%s\n%s\n",
     "fs.writeSync(1, String(structuredClone(parseInt(all)) - 1));",
     {"for (;;);", "null.x;", "console.log(1); process.exitCode = 3;", "n = ;"},
     "await Promise.reject(1);"},
    {"a.js",
     "node",
     "const n = parseInt(require(\"fs\").readFileSync(0));\n%s\n%s\n",
     "console.log(n - Math.sqrt(1));",
     {"for (;;);", "null.x;", "process.exit(0);", "n = ;", "Math.sqrt = null;",
      "(async () => null.x)();", "Promise.resolve().then(() => { for (;;); });"},
     "(function f() { f(); })();"}};

enum { COPIES = 12 };

static char input[] = "2\n1 0 0\n", expected[] = "1\n";
static const quick_test one_test = {
    {{input, sizeof input - 1}, {expected, sizeof expected - 1}}, 2, FULL_CREDIT};

static void sift_among_wrong_copies(const sifter *about, const sample_language *in,
                                    random_source *random) {
    edited_copy copies[COPIES];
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
    }
    sift(about, &one_test, 1, copies, COPIES);
    for (size_t i = 0; i < COPIES; i++) {
        wrong_states += (copies[i].state == COPY_SURVIVES) != (i == right) ||
                        copies[i].state == COPY_LOST || copies[i].state == COPY_WAITS;
        source_release(&copies[i].source);
    }
    CHECK_ON(in->path, !wrong_states);
}

/* With one job, so that the copies share a batch. */
static bool open_settings(search_settings *settings) {
    *settings =
        (search_settings){.plan = {.problem = &fw_stroll}, .limits = {2, .stack_kib = 8192}};
    return launcher_open(&settings->launcher, 1);
}

TEST(a_fix_is_found_among_edits_that_crash_hang_or_do_not_compile) {
    random_source random = {1};
    search_settings settings;
    CHECK(open_settings(&settings));
    for (size_t i = 0; i < FW_COUNT(sample_languages); i++) {
        const sample_language *const in = &sample_languages[i];
        char *const found = find_program(in->needs);
        const sifter about = {.settings = &settings, .start_up = 0.15};
        if (found) sift_among_wrong_copies(&about, in, &random);
        else skip(in->needs);
        free(found);
    }
    launcher_close(&settings.launcher);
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
    search_settings settings;
    CHECK(open_settings(&settings));
    edited_copy copies[2];
    for (size_t i = 0; i < 2; i++) {
        char *const content =
            xformat("class Main { public static void main(String[] a) { %s } }", bodies[i]);
        copies[i] =
            (edited_copy){.source = source_from_bytes("Main.java", (text){content, strlen(content)},
                                                      &(neighbour_list){0})};
    }
    sift(&(sifter){.settings = &settings, .start_up = 1}, &one_test, 1, copies, 2);
    CHECK(copies[0].state == COPY_FAILS);
    CHECK(copies[1].state == COPY_SURVIVES);
    for (size_t i = 0; i < 2; i++) source_release(&copies[i].source);
    launcher_close(&settings.launcher);
}
