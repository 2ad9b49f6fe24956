#include "fix/edits/dialect.h"

#define WITH_BRACES                                                                                \
    .is_zero = "$1 == 0", .semicolon = ";", .negation = "!", .conjunction = "&&",                  \
    .guard = "if ($1) $2;"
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

/* Unoptimised, which compiles several times faster; but with the macros of the precompiled header.
 */
#define QUICKLY " -O0 -w -DONLINE_JUDGE {flags} {source} {neighbours} -o solution -lm"
#define CXX_QUICKLY " -D__OPTIMIZE__ -U__NO_INLINE__ -U__SANITIZE_ADDRESS__" QUICKLY
#define SANITIZERS " -fsanitize=address,undefined -fno-sanitize-recover=all"

static const dialect dialects[] = {
    {"C", WITH_BRACES, .division = "/", .larger = "if ($2 > $1) $1 = $2",
     .smaller = "if ($2 < $1) $1 = $2",
     .array_resets = {"memset($1, 0, sizeof $1)", "memset($1, -1, sizeof $1)"},
     .as_whole_number = "(long long)($1)", .widenings = C_WIDENINGS,
     .outward_names = C_OUTWARD_NAMES, .batched = AS_RENAMED_COPIES, .batch_size = 100,
     .compile_batch = "gcc -std=gnu17 -fgnu89-inline" QUICKLY,
     .compile_batch_sanitized = "gcc -std=gnu17 -fgnu89-inline" SANITIZERS QUICKLY,
     .run_batch = "{folder}/solution {class}"},
    {"C++", WITH_BRACES, .division = "/", .larger = "if ($2 > $1) $1 = $2",
     .smaller = "if ($2 < $1) $1 = $2",
     .array_resets = {"for (auto &each : $1) each.clear()", "memset($1, 0, sizeof $1)",
                      "memset($1, -1, sizeof $1)", "$1.clear()", "$1.assign($1.size(), {})"},
     .container_resets = {"$1.clear()", "$1 = {}"}, .as_whole_number = "(long long)($1)",
     .widenings = C_WIDENINGS, .outward_names = C_OUTWARD_NAMES, .batched = AS_NAMESPACES,
     .batch_size = 60, .compile_batch = "g++ -std=gnu++20" CXX_QUICKLY,
     .compile_batch_sanitized = "g++ -std=gnu++20" SANITIZERS CXX_QUICKLY,
     .run_batch = "{folder}/solution {class}"},
    {"Python",
     .semicolon = "",
     .negation = "not ",
     .conjunction = "and",
     .division = "//",
     .guard = "if $1: $2",
     .larger = "$1 = max($1, $2)",
     .smaller = "$1 = min($1, $2)",
     .array_resets = {"$1.clear()"},
     .container_resets = {"$1.clear()"},
     .as_whole_number = "int($1)",
     .one_a_line = "*$1, sep=\"\\n\"",
     .is_zero = "not $1",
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
     .batch_size = 100,
     .compile_batch = "true"},
    {"Java", WITH_BRACES, .division = "/", .larger = "$1 = Math.max($1, $2)",
     .smaller = "$1 = Math.min($1, $2)",
     .array_resets = {"java.util.Arrays.fill($1, 0)",
                      "for (int[] row : $1) java.util.Arrays.fill(row, 0)",
                      "java.util.Arrays.fill($1, false)", "java.util.Arrays.fill($1, -1)",
                      "java.util.Arrays.fill($1, null)"},
     .container_resets = {"$1.clear()", "$1.setLength(0)"}, .as_whole_number = "(long) ($1)",
     .same_value = ".equals($1)", .other_value = ".intValue() != $1",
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
     .batched = AS_PACKAGES, .batch_size = 60,
     /* It goes on past an error, so that one try names every edit that does not compile. */
     .compile_batch =
         "javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -proc:none -encoding UTF-8 -nowarn "
         "-Xmaxerrs 9999 -XDshould-stop.ifError=FLOW -sourcepath . -d . {source}"},
    {"JavaScript", WITH_BRACES, .division = "/", .larger = "$1 = Math.max($1, $2)",
     .smaller = "$1 = Math.min($1, $2)",
     .array_resets = {"$1.fill(0)", "$1.length = 0", "$1.forEach((each) => (each.length = 0))"},
     .container_resets = {"$1.clear()", "$1.length = 0"}, .as_whole_number = "String($1)",
     .one_a_line = "$1.join(\"\\n\")", .may_omit_semicolon = true,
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
     .batched = AS_FILES, .batch_size = 100, .compile_batch = "true"},
};

const dialect *dialect_of(const language *written_in) {
    for (size_t i = 0; i < FW_COUNT(dialects); i++)
        if (!strcmp(dialects[i].language, written_in->name)) return &dialects[i];
    return NULL;
}
