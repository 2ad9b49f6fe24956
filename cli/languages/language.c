#include "languages/language.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "term/memory.h"

/* As judges build, less -static, which fails on macOS. -Wall feeds compiler_warnings.c. */
#define JUDGE_FLAGS " -O2 -Wall -DONLINE_JUDGE {source} -o solution -lm"

/* Unoptimised, which compiles faster and keeps every line. */
#define SANITIZER_FLAGS                                                                            \
    " -O0 -g1 -w -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all"       \
    " -DONLINE_JUDGE {source} -o sanitized -lm"

/* A small heap that grows on demand. Left alone, the JVM sizes it by the machine's memory, and a
 * lean program passes 128 MB before its first garbage collection. Only the quick compiler, as in
 * Kattis's problemtools: the other one's thread would count against the time limit. */
#define JVM                                                                                        \
    "java -Xss{jvm_stack}k -Xms32m -Xmn16m -XX:+UseSerialGC -XX:TieredStopAtLevel=1"               \
    " -XX:-UsePerfData -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true"

static const language languages[] = {
    {".c ", "solution.c", "CC", "gcc -std=gnu17" JUDGE_FLAGS, "{folder}/solution",
     "gcc -std=gnu17" SANITIZER_FLAGS, "{folder}/sanitized", .trace_style = TRACE_COLON},
    {".cpp .cc .cxx ", "solution.cpp", "CXX", "g++ -std=gnu++20" JUDGE_FLAGS, "{folder}/solution",
     "g++ -std=gnu++20" SANITIZER_FLAGS, "{folder}/sanitized", .trace_style = TRACE_COLON},
    {".py ", "solution.py", .compile = "python3 -m py_compile {source}",
     .run = "python3 {folder}/{source}", .trace_style = TRACE_PYTHON,
     .locate_runtime = "python3 -c print(__import__('sys').executable)"},
    {".java ", NULL,
     .compile = "javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn -d . "
                "{source}",
     .run = JVM " -cp {folder} {class}"},
    {".kt ", "solution.kt", .compile = "kotlinc -nowarn {source} -include-runtime -d solution.jar",
     .run = JVM " -jar {folder}/solution.jar"},
    {".rs ", "solution.rs",
     .compile = "rustc -O --edition 2021 --cfg ONLINE_JUDGE -A warnings {source} -o solution",
     .run = "{folder}/solution"},
    {".go ", "solution.go", .compile = "go build -tags ONLINE_JUDGE -o solution {source}",
     .run = "{folder}/solution"},
    {".js ", "solution.js", .compile = "node --check {source}",
     .run = "node --stack-size={node_stack} {folder}/{source}"},
    {".pas ", "solution.pas", .compile = "fpc -O2 -Sg -gl -v0 -l- -dONLINE_JUDGE {source}",
     .run = "{folder}/solution", .trace_style = TRACE_PASCAL},
};

static bool has_extension_among(const char *path, const char *extensions) {
    const char *const extension = strrchr(path, '.');
    for (const char *at = extensions; extension && *at; at = strchr(at, ' ') + 1)
        if (strlen(extension) == strcspn(at, " ") && !strncasecmp(extension, at, strlen(extension)))
            return true;
    return false;
}

const language *language_of(const char *path) {
    for (size_t i = 0; i < FW_COUNT(languages); i++)
        if (has_extension_among(path, languages[i].extensions)) return &languages[i];
    return NULL;
}

bool has_source_extension(const char *path) {
    return language_of(path) ||
           has_extension_among(path,
                               ".h .hpp .c++ .cs .d .dart .hs .jl .lua .mjs .ml .nim .php .pl "
                               ".pp .py3 .rb .scala .sh .swift .ts .zig ");
}

char *list_extensions(void) {
    text list;
    FILE *const out = text_open(&list);
    for (size_t i = 0; i < FW_COUNT(languages); i++) fputs(languages[i].extensions, out);
    text_close(out);
    list.bytes[list.size - 1] = '\0';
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

char **expand_command(const char *pattern, const char *variable, const command_values *values) {
    const char *chosen = variable ? getenv(variable) : NULL;
    if (!chosen) chosen = "";
    char **const argv = xcalloc(strlen(pattern) + strlen(chosen) + 1, sizeof *argv);
    size_t count = 0;
    /* As in make, the variable may hold several words: "ccache g++". */
    for (; *(chosen += strspn(chosen, " \t")); chosen += strcspn(chosen, " \t"))
        argv[count++] = xstrndup(chosen, strcspn(chosen, " \t"));
    if (count) {
        argv[0] = anchor(argv[0]);
        pattern += strcspn(pattern, " ");
    }
    for (; *(pattern += strspn(pattern, " ")); pattern += strcspn(pattern, " "))
        argv[count++] = expand_word(pattern, values);
    return argv;
}

void free_command(char **argv) {
    for (char **word = argv; *word; word++) free(*word);
    free(argv);
}
