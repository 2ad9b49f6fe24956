#include "languages/language.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "term/memory.h"
#include "term/phrase.h"
#include "term/string_list.h"

/* As judges build, less -static, which fails on macOS. -Wall feeds compiler_warnings.c. */
#define JUDGE_FLAGS " -O2 -Wall -DONLINE_JUDGE {flags} {source} {neighbours} -o solution -lm"

/* Unoptimised, which compiles faster and keeps every line. */
#define SANITIZER_FLAGS                                                                            \
    " -O0 -g1 -w -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all"       \
    " -DONLINE_JUDGE {flags} {source} {neighbours} -o sanitized -lm"

/* A small heap that grows on demand. Left alone, the JVM sizes it by the machine's memory, and a
 * lean program passes 128 MB before its first garbage collection. Only the quick compiler, as in
 * Kattis's problemtools: the other one's thread would count against the time limit. */
#define JVM                                                                                        \
    "java -Xss{jvm_stack}k -Xms32m -Xmn16m -XX:+UseSerialGC -XX:TieredStopAtLevel=1"               \
    " -XX:-UsePerfData -Dfile.encoding=UTF-8 -Djava.io.tmpdir=. -DONLINE_JUDGE=true"

#define SHOW_PROPERTIES "XshowSettings:properties -version"
#define JAVA_HOME_MARK "    java.home = "
#define LIBRARIES "../lib ../lib64"
#define JAVA_PARTS LIBRARIES " ../bin ../conf ../release"
#define LOCATE_JVM                                                                                 \
    {                                                                                              \
        .command = "java -Xint -XX:+UseSerialGC -XX:-UsePerfData -" SHOW_PROPERTIES,               \
        .mark = JAVA_HOME_MARK, .ending = "/bin/java", .parts = JAVA_PARTS                         \
    }

/* Conda's compilers keep the system's headers in a folder that is named after the machine. */
#define LOCATE_GCC(name)                                                                           \
    {                                                                                              \
        .command = name " -v", .mark = "COLLECT_GCC=", .ending = "",                               \
        .parts = LIBRARIES " ../bin ../libexec ../include ../*-linux-gnu"                          \
    }

#define C_NEIGHBOURS ".h .hpp .hh .hxx .inc .inl .tpp .c .cpp .cc .cxx"

static const language languages[] = {
    {.name = "C",
     .extensions = ".c",
     .neighbour_extensions = C_NEIGHBOURS,
     .finds_files = BY_INCLUDE,
     .numbers = FIXED_WIDTH,
     .copy_name = "solution.c",
     .compiler_variable = "CC",
     .compile = "gcc -std=gnu17" JUDGE_FLAGS,
     .run = "{folder}/solution",
     /* Unoptimised, a C99 inline function would be left undefined. */
     .compile_sanitized = "gcc -std=gnu17 -fgnu89-inline" SANITIZER_FLAGS,
     .run_sanitized = "{folder}/sanitized",
     .other_standards = {{.flags = "-std=gnu2x"}},
     .read_crash = read_c_crash,
     .compiler = LOCATE_GCC("gcc"),
     .empty_program = "int main(void) { return 0; }"},

    {.name = "C++",
     .extensions = ".cpp .cc .cxx",
     .neighbour_extensions = C_NEIGHBOURS,
     .finds_files = BY_INCLUDE,
     .numbers = FIXED_WIDTH,
     .copy_name = "solution.cpp",
     .compiler_variable = "CXX",
     .compile = "g++ -std=gnu++20" JUDGE_FLAGS,
     .run = "{folder}/solution",
     .compile_sanitized = "g++ -std=gnu++20" SANITIZER_FLAGS,
     .run_sanitized = "{folder}/sanitized",
     /* C++23; what g++ takes with no flag; and C, since to Windows sol.C is sol.c. */
     .other_standards = {{.flags = "-std=gnu++2b"},
                         {.flags = "-std=gnu++17", .older_name = "C++17"},
                         {.flags = "-xc -std=gnu17", .only_for = ".C"}},
     .read_crash = read_c_crash,
     .compiler = LOCATE_GCC("g++"),
     .empty_program = "int main() {}"},

    {.name = "Python",
     .extensions = ".py .ipynb",
     .neighbour_extensions = ".py",
     .syntax = PYTHON_SYNTAX,
     .numbers = UNBOUNDED,
     .needs_utf8 = true,
     .copy_name = "solution.py",
     .compile = "python3 -I -S -m py_compile {source}",
     .run = "python3 {flags} {folder}/{source}",
     .read_crash = read_python_crash,
     .runtime = {.command = "python3 -I -c sys=__import__('sys');print(sys.executable);"
                            "print(sys.base_prefix+'/bin/python3')",
                 .mark = "",
                 .ending = "",
                 .parts = LIBRARIES " ../pyvenv.cfg"},
     .locate_packages = "python3 -c site=__import__('site');"
                        "print(site.getusersitepackages()*bool(site.ENABLE_USER_SITE))",
     .packages_variable = "PYTHONPATH",
     .empty_program = ""},

    {.name = "Java",
     .extensions = ".java",
     .neighbour_extensions = ".java",
     .numbers = FIXED_WIDTH | BOXED_IN_CACHE,
     .needs_utf8 = true,
     .compile = "javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -proc:none "
                "-encoding UTF-8 -nowarn -sourcepath . -d . {source} {neighbours}",
     .run = JVM " -cp {folder} {class}",
     .read_crash = read_jvm_crash,
     .runtime = LOCATE_JVM,
     .compiler = {.command = "javac -J-Xint -J-XX:-UsePerfData -J-" SHOW_PROPERTIES,
                  .mark = JAVA_HOME_MARK,
                  .ending = "/bin/javac",
                  .parts = JAVA_PARTS},
     .empty_program = "class Main { public static void main(String[] a) {} }"},

    {.name = "Kotlin",
     .extensions = ".kt",
     .neighbour_extensions = ".kt",
     .finds_files = WHOLE_FOLDER,
     .numbers = FIXED_WIDTH,
     .needs_utf8 = true,
     .copy_name = "solution.kt",
     .compile = "kotlinc -J-Djava.io.tmpdir=. -nowarn {source} {neighbours} -include-runtime "
                "-d solution.jar",
     .run = JVM " -jar {folder}/solution.jar",
     .read_crash = read_jvm_crash,
     .runtime = LOCATE_JVM,
     /* The JVM is told to stop before the compiler, which takes seconds to start. */
     .compiler = {.command = "kotlinc -J-XshowSettings:properties -J-version",
                  .mark = "    kotlin.home = ",
                  .ending = "/bin/kotlinc",
                  .parts = "../bin ../lib ../build.txt"},
     .empty_program = "fun main(a: Array<String>) {}"},

    {.name = "Rust",
     .extensions = ".rs",
     .neighbour_extensions = ".rs",
     .numbers = FIXED_WIDTH,
     .needs_utf8 = true,
     .copy_name = "solution.rs",
     .compile = "rustc -O --edition 2021 --cfg ONLINE_JUDGE -A warnings {source} -o solution",
     .run = "{folder}/solution",
     .read_crash = read_rust_crash,
     .compiler = {.command = "rustc --print sysroot",
                  .mark = "",
                  .ending = "/bin/rustc",
                  .parts = LIBRARIES " ../bin ../libexec ../*-linux-gnu"},
     .empty_program = "fn main() {}"},

    {.name = "Go",
     .extensions = ".go",
     .neighbour_extensions = ".go",
     .finds_files = WHOLE_FOLDER,
     .numbers = FIXED_WIDTH,
     .needs_utf8 = true,
     .copy_name = "solution.go",
     .compile = "go build -tags ONLINE_JUDGE -o solution {source} {neighbours}",
     .run = "{folder}/solution",
     .read_crash = read_go_crash,
     .compiler = {.command = "go env GOROOT",
                  .mark = "",
                  .ending = "/bin/go",
                  .parts = "../bin ../lib ../pkg ../src ../go.env ../VERSION"},
     .cache_variable = "GOCACHE",
     .empty_program = "package main\nfunc main() {}"},

    {.name = "JavaScript",
     .extensions = ".js .mjs .cjs",
     .neighbour_extensions = ".js .mjs .cjs",
     .syntax = JAVASCRIPT_SYNTAX,
     .numbers = FIXED_WIDTH,
     .copy_name = "solution.js",
     .compile = "node --check {source}",
     .run = "node --stack-size={node_stack} {folder}/{source}",
     .read_crash = read_node_crash,
     .runtime =
         {.command = "node -p process.execPath", .mark = "", .ending = "", .parts = LIBRARIES},
     .locate_packages = "node -p require('module').globalPaths.join('\\n')",
     .packages_variable = "NODE_PATH",
     .empty_program = ""},

    {.name = "Pascal",
     .extensions = ".pas",
     .neighbour_extensions = ".pas .pp .inc",
     .numbers = FIXED_WIDTH,
     .copy_name = "solution.pas",
     .compile = "fpc -O2 -Sg -gl -v0 -l- -dONLINE_JUDGE -osolution {source}",
     .run = "{folder}/solution",
     .read_crash = read_pascal_crash,
     .compiler = {.command = "fpc -PB",
                  .mark = "",
                  .ending = "",
                  .parts = "units msg fpc.cfg ../etc/fpc.cfg ../lib/fpc"},
     .empty_program = "begin end."},
};

bool has_extension_among(const char *path, const char *extensions) {
    const char *const dot = strrchr(path, '.');
    phrase extension = phrase_of("%s", dot ? dot : "none");
    for (char *at = extension.text; *at; at++) *at = (char)tolower((unsigned char)*at);
    return is_one_of(span_of(extension.text), extensions);
}

static const language *language_by_extension(const char *path) {
    if (ends_with(span_of(path), ".C")) path = ".cpp";
    for (size_t i = 0; i < FW_COUNT(languages); i++)
        if (has_extension_among(path, languages[i].extensions)) return &languages[i];
    return NULL;
}

const language *language_of(const char *path) {
    if (!has_extension_among(path, ".txt")) return language_by_extension(path);
    char *const without_txt = xstrndup(path, strlen(path) - strlen(".txt"));
    const language *const found =
        has_extension_among(without_txt, ".ipynb") ? NULL : language_by_extension(without_txt);
    free(without_txt);
    return found;
}

bool has_source_extension(const char *path) {
    return language_of(path) ||
           has_extension_among(path, ".h .hpp .c++ .cs .d .dart .hs .jl .lua .ml .nim .php .pl "
                                     ".pp .py3 .rb .scala .sh .swift .ts .zig");
}

char *list_extensions(void) {
    text list;
    FILE *const out = text_open(&list);
    for (size_t i = 0; i < FW_COUNT(languages); i++)
        fprintf(out, "%s%s", i ? " " : "", languages[i].extensions);
    text_close(out);

    return list.bytes;
}

static bool take_prefix(const char **at, const char *prefix) {
    const bool matches = strncmp(*at, prefix, strlen(prefix)) == 0;
    if (matches) *at += strlen(prefix);
    return matches;
}

static char *expand_word(const char *at, const command_values *values) {
    enum { LARGEST_JVM_STACK_KIB = 1 << 20 };
    const uint64_t kib = values->stack_kib;
    text word;
    FILE *const out = text_open(&word);
    while (*at && *at != ' ') {
        if (take_prefix(&at, "{source}")) fputs(values->source, out);
        else if (take_prefix(&at, "{folder}")) fputs(values->folder, out);
        else if (take_prefix(&at, "{class}")) fputs(values->main_class, out);
        else if (take_prefix(&at, "{jvm_stack}"))
            fprintf(out, "%" PRIu64, kib < LARGEST_JVM_STACK_KIB ? kib : LARGEST_JVM_STACK_KIB);
        /* Node must stop short of the real end of the stack, to report an overflow with its line.
         */
        else if (take_prefix(&at, "{node_stack}")) fprintf(out, "%" PRIu64, kib - kib / 8);
        else fputc(*at++, out);
    }
    text_close(out);
    return word.bytes;
}

/* The compiler runs in another folder, so a relative path to it must be made absolute. Only the
 * folder is resolved: a compiler may act on the name that it is called by. */
static char *anchor(char *path) {
    char *const here = strchr(path, '/') && *path != '/' ? realpath(".", NULL) : NULL;
    if (!here) return path;
    char *const anchored = xformat("%s/%s", here, path);
    free(here);
    free(path);
    return anchored;
}

/* Of two flags that disagree the later one wins, so the user's must follow ours. */
static bool may_disagree(span word) {
    static const char *const starts[] = {"-std=", "--std=", "-ansi", "-O", "-W", "-f", "-D", "-U"};
    for (size_t i = 0; i < FW_COUNT(starts); i++)
        if (starts_with(word, starts[i]))
            return !is_one_of(word, "-D -U"); /* those take the next word */
    return false;
}

/* As in make, the variable may hold several words: "ccache g++ -std=c++14". */
static void add_chosen_words(string_list *argv, const char *chosen, bool those_that_may_disagree) {
    for (span rest = span_of(chosen), word; take_word(&rest, &word);)
        if (may_disagree(word) == those_that_may_disagree)
            strings_add(argv, "%.*s", (int)word.length, word.start);
}

static void add_flags(string_list *argv, const char *shortcuts, const char *chosen) {
    for (span rest = span_of(shortcuts ? shortcuts : ""), flag; take_word(&rest, &flag);)
        strings_add(argv, "%.*s", (int)flag.length, flag.start);
    add_chosen_words(argv, chosen, true);
}

char **expand_command(const char *pattern, const char *variable, const command_values *values) {
    const char *chosen = variable ? getenv(variable) : NULL;
    if (!chosen) chosen = "";
    string_list argv = {0};
    span rest = span_of(pattern);
    span word;
    add_chosen_words(&argv, chosen, false);
    if (argv.count) {
        argv.item[0] = anchor(argv.item[0]);
        take_word(&rest, &word); /* our own compiler, which the user's replaces */
    }
    while (take_word(&rest, &word)) {
        if (span_is(word, "{flags}")) {
            add_flags(&argv, values->shortcuts, chosen);
        } else if (span_is(word, "{neighbours}")) {
            for (char *const *name = values->neighbours; name && *name; name++)
                strings_add(&argv, "./%s", *name);
        } else {
            char *const expanded = expand_word(word.start, values);
            strings_add(&argv, "%s", expanded);
            free(expanded);
        }
    }
    return argv.item;
}

void free_command(char **argv) {
    for (char **word = argv; *word; word++) free(*word);
    free(argv);
}
