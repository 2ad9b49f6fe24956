#include "fix/reach.h"

#include "fix/syntax/dialect.h"
#include "fix/syntax/tree.h"

/* With which a program can write a file or start a process. */
static const char *outward_names(dialect_id language_id) {
    switch (language_id) {
    case IN_PYTHON:
        return "open FileIO os posix shutil pathlib tempfile subprocess multiprocessing pty ctypes "
               "logging sqlite3 shelve dbm fileinput gzip zipfile tarfile importlib __import__ "
               "exec "
               "save savez savetxt tofile to_csv";
    case IN_JAVA:
        return "File Files FileWriter FileOutputStream RandomAccessFile FileChannel FileHandler "
               "PrintWriter PrintStream Formatter ProcessBuilder ProcessHandle exec forName";
    case IN_JAVASCRIPT:
        return "writeFile appendFile createWriteStream WriteStream open unlink rm rmdir rename "
               "truncate "
               "copyFile cp mkdir mkdtemp link symlink chmod kill fork exec execFile spawn "
               "'child_process' \"child_process\" 'node:child_process' \"node:child_process\"";
    default:
        return "fopen fopen64 fopen_s freopen freopen_s open open64 openat creat ofstream "
               "wofstream fstream "
               "filebuf filesystem remove unlink unlinkat rename renameat truncate mkdir rmdir "
               "link symlink "
               "chmod mkstemp system popen fork vfork clone kill syscall dlopen asm __asm__ execl "
               "execle "
               "execlp execv execve execvp posix_spawn posix_spawnp";
    }
}

/* As open(0) and freopen("in.txt", "r", stdin) do. */
static bool opens_to_read(const token_list *tokens, const token *name) {
    if (!token_is(name, "open fopen freopen") || !token_is(name + 1, "(")) return false;
    const token *at = name + 2, *const end = tokens->item + name[1].partner;
    while (at < end && !token_is(at, ", *")) at = tokens->item + at->partner + 1;
    return at >= end ||
           (token_is(at + 1, "\"r\" \"rb\" \"rt\" 'r' 'rb' 'rt'") && token_is(at + 2, ", )"));
}

/* As new PrintWriter(System.out) does. Given a name, it would write that file. */
static bool wraps_a_stream(const token *name) {
    return token_is(name, "PrintWriter PrintStream Formatter") &&
           (!token_is(name - 1, "new .") || !token_is(name + 1, "(") ||
            token_is(name + 2, "System") ||
            (token_is(name + 2, "new") && !token_is(name + 3, "String")));
}

static bool only_reads_and_prints(const token *name) {
    if (!token_is(name, "os")) return false;
    if (token_is(name + 1, ".")) return token_is(name + 2, "read write fstat environ getenv _exit");
    const bool ends_its_import = name[1].line != name->line || token_is(name + 1, ", ;");
    return token_is(name - 1, "import ,") && ends_its_import;
}

/* A maze has forks and traps that kill, so a source may well have such names of its own. Only a
 * call of a function that it does not define is the system's. */
static bool is_its_own_word(const syntax_tree *tree, const token *word) {
    if (!token_is(word, "kill fork link open remove")) return false;
    if (token_is(word + 1, "[ =") || (token_is(word, "remove") && token_is(word - 1, ". ->")))
        return true;
    const node *const name = tree->name_at[word - tree->tokens.item];
    if (!name || !name->variable || name->first != word) return false;
    return name->variable->is_function || !token_is(word + 1, "(");
}

/* As writeFile for Node's writeFileSync. */
static span without_sync(span name) {
    const size_t ending = strlen("Sync");
    if (name.length > ending && span_is(between(end_of(name) - ending, end_of(name)), "Sync"))
        name.length -= ending;
    return name;
}

static span outward_name_in(span content, const language *written_in) {
    const dialect *const words = dialect_of(written_in);
    syntax_tree tree = parse(content, words->grammar);
    span found = {.length = 0};
    for (const token *at = tree.tokens.item; at->kind && !found.length; at++) {
        if (!is_one_of(without_sync(at->text), outward_names(words->id))) continue;
        const bool is_harmless = opens_to_read(&tree.tokens, at) || wraps_a_stream(at) ||
                                 only_reads_and_prints(at) || is_its_own_word(&tree, at);
        if (!is_harmless) found = at->text;
    }
    tree_release(&tree);
    return found;
}

span first_outward_name(const source_file *source) {
    span found = outward_name_in(whole_of(&source->content), source->language);
    for (size_t i = 0; i < source->neighbours.count && !found.length; i++)
        found = outward_name_in(whole_of(&source->neighbours.item[i].content), source->language);
    return found;
}
