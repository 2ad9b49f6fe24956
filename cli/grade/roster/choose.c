#define _GNU_SOURCE 1 /* for strcasestr */
#include "grade/roster/choose.h"

#include "languages/decode.h"
#include "languages/neighbours.h"
#include "languages/notebook.h"
#include "term/phrase.h"
#include "term/quote.h"

/* Empty if it can't be read. */
static text content_of(const named_file *file) {
    text saved;
    if (!read_ordinary_file(file->path, LARGEST_SOURCE_MB << 20, &saved)) return text_copy("", 0);
    const text content = compiled_form(&saved, language_of(file->name));
    free(saved.bytes);
    return content;
}

static bool imports(span content, const named_file *module) {
    for (span line; take_line(&content, &line);)
        if ((find_word(line, "import") || find_word(line, "require")) &&
            find_word(line, phrase_from(stem_of(module->name)).text))
            return true;
    return false;
}

/* That a file is the solution; the lower, the likelier. */
typedef enum {
    NAMES_PROBLEM = 1,
    OTHER_PROGRAM = 2,
    UNLIKELY_PROGRAM = 3,
    NO_PROGRAM = 4
} likelihood;

typedef struct {
    const named_file *file;
    text content;
    likelihood rank;
    size_t depth; /* in folders */
} candidate;

static int likeliest_first(const void *first, const void *second) {
    const candidate *const one = first;
    const candidate *const other = second;
    if (one->rank != other->rank) return one->rank < other->rank ? -1 : 1;
    if (one->depth != other->depth) return one->depth < other->depth ? -1 : 1;
    return one->file < other->file ? -1 : 1;
}

/* Such as test_stroll.py and StrollTest.java, but not test.py, which is often the solution. */
static bool is_named_as_a_test(const char *name) {
    return starts_with(span_of(base_name(name)), "test_") || strstr(name, "_test.") ||
           strstr(name, ".test.") || strstr(name, "Test.java");
}

bool names_problem(const char *name, const fw_problem_def *problem) {
    return strcasestr(name, problem->name) != NULL;
}

static likelihood rank_by_name(const char *name, const fw_problem_def *problem) {
    if (is_named_as_a_test(name)) return UNLIKELY_PROGRAM;
    return names_problem(name, problem) ? NAMES_PROBLEM : OTHER_PROGRAM;
}

static bool starts_a_program(span content, const language *written_in) {
    if (written_in == language_of(".pas"))
        return !has_any_token(content, "unit Unit UNIT", BRACE_SYNTAX);
    return defines_main(content);
}

/* A script has no main. It starts a program if it reads, prints or imports another. One that is
 * imported itself is more likely a helper, but may be all the same. */
static void rank_script(candidate *script, const candidate *all, size_t count) {
    const span content = whole_of(&script->content);
    if (find_word(content, "__main__")) return;
    bool does =
        has_any_token(content, "input stdin print stdout console readline readFileSync open",
                      language_of(script->file->name)->syntax);
    for (const candidate *other = all; other < all + count; other++) {
        if (other == script) continue;
        if (imports(whole_of(&other->content), script->file) &&
            !is_named_as_a_test(other->file->name))
            script->rank = UNLIKELY_PROGRAM;
        does |= imports(content, other->file);
    }
    if (!does) script->rank = NO_PROGRAM;
}

static void rank_by_content(candidate *all, size_t count) {
    for (size_t i = 0; i < count; i++) all[i].content = content_of(all[i].file);
    for (candidate *next = all; next < all + count; next++) {
        const language *const written_in = language_of(next->file->name);
        const span content = whole_of(&next->content);
        const bool is_script = written_in->syntax != BRACE_SYNTAX;
        if (is_notebook(next->file->name)) continue; /* whose code is within strings */
        if (is_script) rank_script(next, all, count);
        else if (!starts_a_program(content, written_in)) next->rank = NO_PROGRAM;
    }
    for (size_t i = 0; i < count; i++) free(all[i].content.bytes);
}

static char *why_no_source(const student *whose) {
    enum { MOST_NAMED = 10 };
    const file_list *const files = &whose->files;
    text words;
    FILE *const out = text_open(&words);
    fputs("no source that can be built here was handed in", out);
    for (size_t i = 0; i < files->count && i < MOST_NAMED; i++)
        fprintf(out, "%s'%s'", i ? ", " : ", only ", shown(files->item[i].name).text);
    if (files->count > MOST_NAMED) fprintf(out, " and %zu more", files->count - MOST_NAMED);
    if (whose->has_online_text)
        fputs(files->count ? ", and online text" : ", only online text", out);
    if (whose->has_links) fputs("; links are not followed", out);
    char *const extensions = list_extensions();
    fprintf(out, ".\nHand in the source itself, as a file that ends in one of %s", extensions);
    free(extensions);
    text_close(out);
    return words.bytes;
}

void choose_programs(student *whose, const fw_problem_def *problem) {
    enum { MOST_READ = 200 };
    candidate *const all = xcalloc(whose->files.count, sizeof *all);
    size_t count = 0;
    for (size_t i = 0; i < whose->files.count; i++) {
        const char *const name = whose->files.item[i].name;
        if (!language_of(name)) continue;
        all[count] =
            (candidate){.file = &whose->files.item[i], .rank = rank_by_name(name, problem)};
        for (const char *at = name; *at; at++) all[count].depth += *at == '/';
        count++;
    }
    qsort(all, count, sizeof *all, likeliest_first);
    const size_t read = count < MOST_READ ? count : MOST_READ;
    if (count > 1) rank_by_content(all, read);
    qsort(all, read, sizeof *all, likeliest_first);
    /* If none seems to start a program, they are all judged, and their compiler says what is wrong.
     */
    for (size_t i = 0; i < count; i++) {
        if (all[i].rank == NO_PROGRAM && all->rank != NO_PROGRAM) continue;
        if (whose->program_count == MOST_PROGRAMS) whose->programs_left_out++;
        else whose->programs[whose->program_count++] = all[i].file;
    }
    if (!count && !whose->why_none) whose->why_none = why_no_source(whose);
    free(all);
}
