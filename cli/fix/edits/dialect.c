#include "fix/edits/dialect.h"

/* The build makes these from the files in runners/. */
extern const unsigned char python_runner[], java_runner[], node_runner[];

#define WITH_BRACES                                                                                \
    .semicolon = ";", .negation = "!", .conjunction = "&&", .disjunction = "||", .division = "/",  \
    .guard = "if ($1) $2"
#define LIKE_C WITH_BRACES, .is_zero = "$1 == 0", .is_not_zero = "$1 != 0"
#define C_CONVERSIONS                                                                              \
    { "(long long)($1)", "abs($1)", "(int)($1)" }
#define MATH_MAX .larger = "Math.max($1, $2)", .smaller = "Math.min($1, $2)"
/* The wider type is read and printed in the same way. */
#define NO_IO NULL, NULL
// clang-format off
#define C_WIDENINGS {                                                                              \
    {"short", "int", "%hd", "%d"}, {"char", "int", NO_IO}, {"float", "double", NO_IO},             \
    {"int", "long long", "%d", "%lld"}, {"unsigned", "long long", "%u", "%lld"},                   \
    {"double", "long long", "%.0f", "%lld"}, {"float", "long long", "%.0f", "%lld"},               \
    {"int8_t", "int32_t", NO_IO}, {"uint8_t", "uint32_t", NO_IO},                                  \
    {"int16_t", "int32_t", "%hd", "%d"}, {"uint16_t", "uint32_t", "%hu", "%u"},                    \
    {"int32_t", "int64_t", NO_IO}}
// clang-format on

#define C_OUTWARD_NAMES                                                                            \
    "fopen fopen64 fopen_s freopen freopen_s open open64 openat creat ofstream wofstream fstream " \
    "filebuf filesystem remove unlink unlinkat rename renameat truncate mkdir rmdir link symlink " \
    "chmod mkstemp system popen fork vfork clone kill syscall dlopen asm __asm__ execl execle "    \
    "execlp execv execve execvp posix_spawn posix_spawnp"

/* Unoptimised, which compiles several times faster. */
#define QUICKLY " -O0 -w -pipe -DONLINE_JUDGE {flags} {source} {neighbours} -o solution -lm"
#define SANITIZERS " -fsanitize=address,undefined -fno-sanitize-recover=all"

static const dialect dialects[] = {
    {"C", LIKE_C, .larger = "($1 > $2 ? $1 : $2)", .smaller = "($1 < $2 ? $1 : $2)",
     .array_resets = {"memset($1, 0, sizeof $1)", "memset($1, -1, sizeof $1)"},
     .conversions = C_CONVERSIONS, .widenings = C_WIDENINGS, .outward_names = C_OUTWARD_NAMES,
     .batched = AS_RENAMED_COPIES, .first_batch = 60,
     .compile_batch = "gcc -std=gnu17 -fgnu89-inline" QUICKLY,
     .compile_batch_sanitized = "gcc -std=gnu17 -fgnu89-inline" SANITIZERS QUICKLY},
    {"C++", LIKE_C, .larger = "std::max($1, $2)", .smaller = "std::min($1, $2)",
     .rewrites = {{CHANGES_OPERATOR, 1, "auto", "auto &", "for ="},
                  {WIDENS, 0, ">", "> &", "vector"}},
     .array_resets = {"for (auto &each : $1) each.clear()", "memset($1, 0, sizeof $1)",
                      "memset($1, -1, sizeof $1)", "$1.clear()", "$1.assign($1.size(), {})"},
     .container_resets = {"$1.clear()", "$1 = {}"}, .conversions = C_CONVERSIONS,
     .widenings = C_WIDENINGS, .outward_names = C_OUTWARD_NAMES, .batched = AS_NAMESPACES,
     .first_batch = 100, .compile_batch = "g++ -std=gnu++20" QUICKLY,
     .compile_batch_sanitized = "g++ -std=gnu++20" SANITIZERS QUICKLY},
    {"Python",
     .semicolon = "",
     .negation = "not ",
     .conjunction = "and",
     .disjunction = "or",
     .division = "//",
     .guard = "if $1: $2",
     .larger = "max($1, $2)",
     .smaller = "min($1, $2)",
     .array_resets = {"$1.clear()"},
     .container_resets = {"$1.clear()"},
     .conversions = {"int($1)", "abs($1)", "list($1)", "str($1)", "len($1)"},
     .function_openers = {"global $1", "nonlocal $1"},
     .is_zero = "not $1",
     .is_not_zero = "$1",
     .rewrites = {{CHANGES_OUTPUT, 2, "print ( @1 )", "print(*$1, sep=\"\\n\")", NULL},
                  {CHANGES_OPERATOR, 0, "/", "//", NULL},
                  {CHANGES_OPERATOR, 3, "if", "elif", NULL}},
     .allow_deep_recursion = "sys.setrecursionlimit(10**6)",
     .has_indented_blocks = true,
     .may_omit_semicolon = true,
     .widenings = {{"float", "int", NO_IO},
                   {"'h'", "'q'", NO_IO},
                   {"'H'", "'q'", NO_IO},
                   {"'b'", "'q'", NO_IO},
                   {"'B'", "'q'", NO_IO},
                   {"'f'", "'q'", NO_IO}},
     .outward_names =
         "open FileIO os posix shutil pathlib tempfile subprocess multiprocessing pty ctypes "
         "logging sqlite3 shelve dbm fileinput gzip zipfile tarfile importlib __import__ exec "
         "save savez savetxt tofile to_csv",
     .batched = AS_FILES,
     .first_batch = 30,
     .runner = python_runner,
     .compile_batch = "true"},
    {"Java", LIKE_C, MATH_MAX,
     .array_resets = {"java.util.Arrays.fill($1, 0)",
                      "for (int[] row : $1) java.util.Arrays.fill(row, 0)",
                      "java.util.Arrays.fill($1, false)", "java.util.Arrays.fill($1, -1)",
                      "java.util.Arrays.fill($1, null)"},
     .container_resets = {"$1.clear()", "$1.setLength(0)"},
     .conversions = {"(long) ($1)", "Math.abs($1)", "(int) ($1)"},
     /* == compares two boxed numbers as objects. */
     .rewrites = {{WIDENS, 0, "@1 == @2", "$1.equals($2)", NULL},
                  {WIDENS, 0, "@1 != @2", "!$1.equals($2)", NULL}},
     .widenings = {{"short", "int", "nextShort", "nextInt"},
                   {"byte", "int", "nextByte", "nextInt"},
                   {"char", "int", NO_IO},
                   {"float", "double", NO_IO},
                   {"int", "long", NO_IO},
                   {"double", "long", NO_IO},
                   {"float", "long", NO_IO},
                   {"Integer", "int", NO_IO}},
     .outward_names =
         "File Files FileWriter FileOutputStream RandomAccessFile FileChannel FileHandler "
         "PrintWriter PrintStream Formatter ProcessBuilder ProcessHandle exec forName",
     .batched = AS_PACKAGES, .first_batch = 200, .runner = java_runner,
     .compile_batch = "java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData "
                      "-Duser.language=en forkwalk/Builder.java {source}"},
    {"JavaScript", WITH_BRACES, MATH_MAX, .is_zero = "!$1", .is_not_zero = "$1",
     .array_resets = {"$1.fill(0)", "$1.length = 0", "$1.forEach((each) => (each.length = 0))"},
     .container_resets = {"$1.clear()", "$1.length = 0"},
     .conversions = {"String($1)", "Number($1)", "Math.floor($1)", "Math.abs($1)"},
     .rewrites = {{CHANGES_OUTPUT, 2, "( @1 )", "($1.join(\"\\n\"))", "log write"}},
     .may_omit_semicolon = true,
     .widenings = {{"Int8Array", "Int32Array", NO_IO},
                   {"Uint8Array", "Int32Array", NO_IO},
                   {"Int16Array", "Int32Array", NO_IO},
                   {"Uint16Array", "Int32Array", NO_IO},
                   {"Int32Array", "Float64Array", NO_IO},
                   {"Float32Array", "Float64Array", NO_IO},
                   {"const", "let", NO_IO},
                   {"var", "let", NO_IO}},
     .outward_names =
         "writeFile appendFile createWriteStream WriteStream open unlink rm rmdir rename truncate "
         "copyFile cp mkdir mkdtemp link symlink chmod kill fork exec execFile spawn "
         "'child_process' \"child_process\" 'node:child_process' \"node:child_process\"",
     .batched = AS_FILES, .first_batch = 30, .runner = node_runner, .compile_batch = "true"},
};

const dialect *dialect_of(const language *written_in) {
    for (size_t i = 0; i < FW_COUNT(dialects); i++)
        if (!strcmp(dialects[i].language, written_in->name)) return &dialects[i];
    return NULL;
}
