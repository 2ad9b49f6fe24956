#include "languages/source.h"

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <string.h>

#include "languages/c_project.h"
#include "languages/decode.h"
#include "languages/shortcuts.h"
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
    const char *const usual = made.language->copy_name;
    if (!usual) made.java = java_names_of(whole_of(&made.content), name);
    made.skips_site = can_skip_site(&made);
    /* main.py may well import a solution.py. */
    made.copy_name = usual ? xformat("%s%s", is_taken(&made, usual) ? "main_" : "", usual)
                           : xstrdup(made.java.file_name);
    return made;
}

static neighbour_list neighbours_of(const char *path, const text *saved, const language *written_in,
                                    const file_list *beside) {
    file_list listed = {0};
    file_list others = {0};
    char *const folder = xformat("%.*s.", (int)(base_name(path) - path), path);
    const bool has_includes = written_in->finds_files == BY_INCLUDE;
    static const char *const prefixes[] = {"", "src/", "lib/",
                                           "../lib/"}; /* the rest are a C project's */
    for (size_t i = 0; !beside && i < (has_includes ? FW_COUNT(prefixes) : 1); i++) {
        char *const inner = xformat("%s/%s", folder, prefixes[i]);
        list_folder(inner, prefixes[i], SIZE_MAX, &listed);
        free(inner);
    }
    if (!beside) beside = &listed;
    for (size_t i = 0; i < beside->count; i++)
        if (strcmp(beside->item[i].path, path) != 0 &&
            (beside != &listed || strcmp(listed.item[i].name, base_name(path)) != 0))
            APPEND(others.item, others.count, beside->item[i]);
    const text content = compiled_form(saved, written_in);
    const neighbour_list used = has_includes
                                    ? c_files_used(whole_of(&content), written_in, &others,
                                                   beside == &listed ? folder : NULL)
                                    : neighbours_used(whole_of(&content), written_in, &others);
    free(content.bytes);
    free(others.item);
    files_release(&listed);
    free(folder);
    return used;
}

char *source_read(source_file *self, const char *path, const char *name, const file_list *beside) {
    text saved;
    if (!language_of(name)) return name_unknown_language(name);
    if (read_regular_file(path, LARGEST_SOURCE_MB << 20, &saved)) {
        neighbour_list used = neighbours_of(path, &saved, language_of(name), beside);
        *self = source_from_bytes(name, saved, &used);
        neighbours_release(&used);
        return NULL;
    }
    if (errno == EFBIG)
        return xformat("'%s' is over the limit of %d MB for a source", shown(name).text,
                       LARGEST_SOURCE_MB);
    const char *const cause = errno == EINVAL ? "not a regular file" : strerror(errno);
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
        } else {
            fputc(*at++, out);
        }
    }
    text_close(out);
    return renamed;
}
