#include "languages/source.h"

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "languages/c_project.h"
#include "languages/decode.h"
#include "process/files.h"
#include "term/quote.h"

static char *name_unknown_language(const char *path) {
    char *const known = list_extensions();
    char *const message = xformat("unknown language of '%s': a source ends in one of %s; for "
                                  "anything else, put -- before the command that runs it",
                                  shown(path).text, known);
    free(known);
    return message;
}

static bool is_taken(const source_file *self, const char *name) {
    for (size_t i = 0; i < self->neighbours.count; i++)
        if (!strcmp(self->neighbours.item[i].name, name)) return true;
    return false;
}

source_file source_from_bytes(const char *name, text saved, const neighbour_list *neighbours) {
    source_file made = {.path = name,
                        .shown_as = name,
                        .language = language_of(name),
                        .saved = saved,
                        .neighbours = neighbours_copy(neighbours)};
    assert(made.language);
    made.content = compiled_form(&saved, made.language);
    /* Node goes by the extension to tell one kind of module from the other. */
    const char *usual = made.language->copy_name;
    if (has_extension_among(name, ".mjs")) usual = "solution.mjs";
    if (has_extension_among(name, ".cjs")) usual = "solution.cjs";
    if (!usual) made.java = java_names_of(whole_of(&made.content), name);
    if (!usual) made.copy_name = xstrdup(made.java.file_name);
    else if (is_taken(&made, usual))
        made.copy_name = xformat("main_%s", usual); /* it imports solution.py */
    else made.copy_name = xstrdup(usual);
    return made;
}

/* What lies in the source's own folder, and for C and C++ where a project keeps its other files.
 * These are the user's own, and so are the links among them. */
static file_list list_beside(const char *folder, const language *written_in) {
    static const char *const of_projects[] = {"src/", "lib/", "../lib/", "include/", "../include/"};
    file_list listed = {0};
    list_folder(folder, "", SIZE_MAX, &listed);
    for (size_t i = 0; written_in->finds_files == BY_INCLUDE && i < FW_COUNT(of_projects); i++) {
        char *const inner = xformat("%s/%s", folder, of_projects[i]);
        list_folder(inner, of_projects[i], SIZE_MAX, &listed);
        free(inner);
    }
    for (named_file *next = listed.item; next < listed.item + listed.count; next++) {
        char *const real = with_links_followed(next->path);
        free(next->path);
        next->path = real;
    }
    return listed;
}

/* `folder` is where else on the disk to look, or NULL. */
static neighbour_list neighbours_among(const file_list *others, const char *folder,
                                       const text *saved, const language *written_in) {
    const text content = compiled_form(saved, written_in);
    const neighbour_list used = written_in->finds_files == BY_INCLUDE
                                    ? c_files_used(whole_of(&content), written_in, others, folder)
                                    : neighbours_used(whole_of(&content), written_in, others);
    free(content.bytes);
    return used;
}

source_file source_of_file(const char *path, const char *name, text saved, const file_list *beside,
                           const file_list *written) {
    const language *const written_in = language_of(name);
    char *const folder = beside ? NULL : xformat("%.*s.", (int)(base_name(path) - path), path);
    file_list listed = folder ? list_beside(folder, written_in) : (file_list){0};
    const file_list *const lists[] = {written, beside ? beside : &listed};
    file_list others = {0}; /* which borrows its strings */
    for (size_t i = 0; i < FW_COUNT(lists); i++) {
        for (const named_file *next = lists[i]->item; next < lists[i]->item + lists[i]->count;
             next++) {
            const bool is_itself =
                folder ? !strcmp(next->name, base_name(path)) : !strcmp(next->path, path);
            if (!is_itself) APPEND(others.item, others.count, *next);
        }
    }
    neighbour_list used = neighbours_among(&others, folder, &saved, written_in);
    const source_file made = source_from_bytes(name, saved, &used);
    neighbours_release(&used);
    free(others.item);
    files_release(&listed);
    free(folder);
    return made;
}

char *source_read(source_file *self, const char *path, const char *name, const file_list *beside) {
    text saved;
    if (!language_of(name)) return name_unknown_language(name);
    char *const real = beside ? xstrdup(path) : with_links_followed(path);
    const int error = read_ordinary_file(real, LARGEST_SOURCE_MB << 20, &saved) ? 0 : errno;
    free(real);
    if (!error) {
        *self = source_of_file(path, name, saved, beside, &(file_list){0});
        return NULL;
    }
    if (error == EFBIG)
        return xformat("'%s' is over the limit of %d MB for a source", shown(name).text,
                       LARGEST_SOURCE_MB);
    const char *const cause = error == EINVAL ? "not a regular file" : strerror(error);
    return xformat("cannot read '%s': %s", shown(name).text, cause);
}

source_file source_edited(const source_file *original, text saved) {
    source_file made = source_from_bytes(original->path, saved, &original->neighbours);
    made.shown_as = original->shown_as;
    return made;
}

void source_release(source_file *self) {
    free(self->saved.bytes);
    free(self->content.bytes);
    free(self->copy_name);
    free(self->cell_lengths);
    java_names_release(&self->java);
    neighbours_release(&self->neighbours);
}

bool source_mentions(const source_file *self, const char *wanted) {
    bool does = find_in(whole_of(&self->content), wanted) != NULL;
    for (size_t i = 0; i < self->neighbours.count && !does; i++)
        does = find_in(whole_of(&self->neighbours.item[i].content), wanted) != NULL;
    return does;
}

span source_line(const source_file *self, uint32_t number) {
    return trimmed(line_numbered(whole_of(&self->content), number));
}

phrase place_in_notebook(const source_file *self, uint32_t line) {
    if (line <= self->lines_before_cells) return phrase_of("%s", "");
    line -= self->lines_before_cells;
    for (size_t i = 0; i < self->cell_count; i++) {
        if (line <= self->cell_lengths[i])
            return phrase_of(" (line %" PRIu32 " of code cell %zu)", line, i + 1);
        line -= self->cell_lengths[i];
    }
    return phrase_of("%s", "");
}

/* After Python's `", line 7` or `, line 7`, which follows a file's name: that, with its place in a
 * notebook. Returns how much of `rest` it has put. */
static size_t put_line_of_notebook(FILE *out, const source_file *self, span rest) {
    const char *const before = starts_with(rest, "\"") ? "\", line " : ", line ";
    if (!self->is_notebook || !starts_with(rest, before)) return 0;
    char *end;
    const uint32_t line = (uint32_t)strtoul(rest.start + strlen(before), &end, 10);
    fprintf(out, "%s%" PRIu32 "%s", before, line, place_in_notebook(self, line).text);
    return (size_t)(end - rest.start);
}

text with_users_name(const source_file *self, span message) {
    const char *const name = self->copy_name;
    text renamed;
    FILE *const out = text_open(&renamed);
    for (const char *at = message.start; at < end_of(message);) {
        const span rest = {at, (size_t)(end_of(message) - at)};
        const bool starts_word = at == message.start || !isalnum((unsigned char)at[-1]);
        if (starts_word && starts_with(rest, name)) {
            fputs(shown(self->shown_as).text, out);
            at += strlen(name);
            at += put_line_of_notebook(out, self,
                                       (span){.start = at, .length = rest.length - strlen(name)});
        } else {
            fputc(*at++, out);
        }
    }
    text_close(out);
    return renamed;
}
