#define _GNU_SOURCE 1 /* for strcasestr */
#include "grade/roster/choose.h"

#include "languages/decode.h"
#include "languages/neighbours.h"
#include "term/phrase.h"
#include "term/quote.h"

bool is_archive(const char *path) {
    return has_extension_among(path, ".zip .7z .rar .tar .gz .tgz .bz2 .xz .jar .egg .alz");
}

/* Empty if it can't be read. */
static text content_of(const named_file *file) {
    text saved;
    if (!read_regular_file(file->path, LARGEST_SOURCE_MB << 20, &saved)) return text_copy("", 0);
    const text content = compiled_form(&saved, language_of(file->name));
    free(saved.bytes);
    return content;
}

static bool has_any_word(span content, const char *words, syntax written_in) {
    token_list tokens = tokens_of(content, written_in);
    bool has = false;
    for (const token *at = tokens.item; at->kind && !has; at++) has = token_is(at, words);
    tokens_release(&tokens);
    return has;
}

static bool imports(span content, const named_file *module) {
    for (span line; take_line(&content, &line);)
        if ((find_word(line, "import") || find_word(line, "require")) &&
            find_word(line, phrase_from(stem_of(module->name)).text))
            return true;
    return false;
}

/* A script has no main. It starts a program if no other imports it, and it reads, prints or
 * imports another. */
static bool starts_a_program(const named_file *const *sources, const text *contents, size_t count,
                             size_t index) {
    const language *const written_in = language_of(sources[index]->name);
    const span content = whole_of(&contents[index]);
    if (!strcmp(written_in->name, "Pascal"))
        return !has_any_word(content, "unit Unit UNIT", BRACE_SYNTAX);
    if (*written_in->empty_program) return defines_main(content, written_in);
    if (find_word(content, "__main__")) return true;
    bool does = has_any_word(content, "input stdin print stdout console readline readFileSync",
                             written_in->syntax);
    for (size_t i = 0; i < count; i++) {
        if (i != index && imports(whole_of(&contents[i]), sources[index])) return false;
        does |= i != index && imports(content, sources[i]);
    }
    return does;
}

/* Moves those that start a program to the front, and returns how many they are. */
static size_t keep_programs(const named_file **sources, size_t count) {
    enum { MOST_COMPARED = 200 };
    if (count > MOST_COMPARED) return count;
    const named_file *programs[MOST_COMPARED];
    text contents[MOST_COMPARED];
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) contents[i] = content_of(sources[i]);
    for (size_t i = 0; i < count; i++)
        if (starts_a_program(sources, contents, count, i)) programs[kept++] = sources[i];
    for (size_t i = 0; i < count; i++) free(contents[i].bytes);
    for (size_t i = 0; i < kept; i++) sources[i] = programs[i];
    return kept ? kept : count;
}

static char *why_no_source(const student *whose) {
    for (const named_file *next = whose->files.item; next < whose->files.item + whose->files.count;
         next++) {
        if (is_archive(next->name))
            return xformat("'%s' is an archive; the source itself is needed, unpacked",
                           shown(next->name).text);
        if (has_source_extension(next->name))
            return xformat("'%s' is not a program in a language that can be built here",
                           shown(next->name).text);
    }
    if (whose->has_links)
        return xstrdup("no source file was handed in, apart from links, which are not followed");
    return xstrdup(whose->has_online_text ? "no source file was handed in, only online text"
                                          : "no source file was handed in");
}

void choose_source(student *whose, const fw_problem_def *problem) {
    if (whose->why_none) return;
    const named_file **const sources = xcalloc(whose->files.count, sizeof(const named_file *));
    size_t count = 0;
    /* Those whose path names the problem; if there are none, all. */
    for (int takes_all = 0; takes_all < 2 && !count; takes_all++)
        for (const named_file *next = whose->files.item;
             next < whose->files.item + whose->files.count; next++)
            if (language_of(next->name) && (takes_all || strcasestr(next->name, problem->name)))
                sources[count++] = next;
    if (count > 1) count = keep_programs(sources, count);
    if (count == 1) whose->source = sources[0];
    else if (!count) whose->why_none = why_no_source(whose);
    else
        whose->why_none = xformat("%zu sources can't be told apart, such as '%s' and '%s'; put "
                                  "'%s' in the name of the one that is meant",
                                  count, shown(sources[0]->name).text, shown(sources[1]->name).text,
                                  problem->name);
    free(sources);
}
