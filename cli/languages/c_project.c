#include "languages/c_project.h"

#include <ctype.h>

#include "languages/outer_names.h"
#include "term/phrase.h"
#include "term/string_list.h"

typedef struct {
    span main_file;
    const language *written_in;
    const file_list *beside;
    const char *folder;
    neighbour_list used;
    string_list defined; /* the functions that the program has so far */
} project;

/* Where `name` leads from the folder of `from`, with no "." and no "x/..". A new string. */
static char *path_from(const char *from, span name) {
    char *const joined =
        xformat("%.*s%.*s", (int)(base_name(from) - from), from, (int)name.length, name.start);
    span *const kept = xcalloc(strlen(joined) + 1, sizeof *kept);
    size_t count = 0;
    for (const char *at = joined; *at;) {
        const span part = {at, strcspn(at, "/")};
        at = end_of(part) + strspn(end_of(part), "/");
        const bool goes_back = span_is(part, "..") && count && !span_is(kept[count - 1], "..");
        if (goes_back) count--;
        else if (part.length && !span_is(part, ".")) kept[count++] = part;
    }
    text path;
    FILE *const out = text_open(&path);
    for (size_t i = 0; i < count; i++)
        fprintf(out, "%s%.*s", i ? "/" : "", (int)kept[i].length, kept[i].start);
    text_close(out);
    free(kept);
    free(joined);
    return path.bytes;
}

static bool has_taken(const project *self, const char *name) {
    for (size_t i = 0; i < self->used.count; i++)
        if (!strcmp(self->used.item[i].name, name)) return true;
    return false;
}

static bool is_at(const char *listed, const char *name, bool is_anywhere) {
    if (!ends_with(span_of(listed), name)) return false;
    const size_t before = strlen(listed) - strlen(name);
    return !before || (is_anywhere && listed[before - 1] == '/');
}

/* The file of that name; or with `is_anywhere`, in any folder. */
static bool take_header(project *self, const char *name, bool is_anywhere) {
    static const char *const usual[] = {"", "include/", "../include/", "inc/", "../inc/"};
    if (has_taken(self, name)) return true;
    for (size_t i = 0; i < self->beside->count; i++) {
        const named_file *const file = &self->beside->item[i];
        if (is_at(file->name, name, is_anywhere))
            return add_neighbour(&self->used, file->path, name, self->written_in);
    }
    bool is_taken = false;
    for (size_t i = 0; self->folder && !is_taken && i < (is_anywhere ? FW_COUNT(usual) : 1); i++) {
        char *const path = xformat("%s/%s%s", self->folder, usual[i], name);
        char *const real = with_links_followed(path);
        is_taken = add_neighbour(&self->used, real, name, self->written_in);
        free(real);
        free(path);
    }
    return is_taken;
}

/* As Windows compares it: in lower case, and with / for a backslash. A new string. */
static char *folded(span name) {
    char *const made = xstrndup(name.start, name.length);
    for (char *at = made; *at; at++) {
        if (*at == '\\') *at = '/';
        else *at = (char)tolower((unsigned char)*at);
    }
    return made;
}

/* The true spelling of a name that leads to a file on Windows. A new string, or NULL. */
static char *take_header_in_any_case(project *self, const char *name, bool is_anywhere) {
    char *const wanted = folded(span_of(name));
    char *found = NULL;
    for (size_t i = 0; i < self->beside->count && !found; i++) {
        const char *const listed = self->beside->item[i].name;
        char *const its = folded(span_of(listed));
        if (is_at(its, wanted, is_anywhere) &&
            take_header(self, listed + strlen(its) - strlen(wanted), is_anywhere))
            found = xstrdup(listed + strlen(its) - strlen(wanted));
        free(its);
    }
    free(wanted);
    return found;
}

/* Those that contests use. Another name with a capital may be truly a library's. */
static char *standard_header_in_any_case(span name) {
    char *const plain = folded(name);
    if (!span_is(name, plain) &&
        is_one_of(span_of(plain), "assert.h ctype.h limits.h math.h memory.h stdbool.h stdint.h "
                                  "stdio.h stdlib.h string.h time.h "
                                  "algorithm bits/stdc++.h cmath cstdio cstdlib cstring iostream "
                                  "map queue set stack string vector"))
        return plain;
    free(plain);
    return NULL;
}

/* A header of the name as it is written leads on to the true one, so that #pragma once still sees
 * one file. */
static void take_misspelt_header(project *self, const char *beside, const char *anywhere) {
    const bool is_a_source = has_extension_among(beside, self->written_in->neighbour_extensions);
    char *real = is_a_source ? take_header_in_any_case(self, beside, false) : NULL;
    const char *const written = real ? beside : anywhere;
    if (!real && is_a_source) real = take_header_in_any_case(self, anywhere, true);
    if (!real) real = standard_header_in_any_case(span_of(anywhere));
    if (!real) return;
    char *const onward = xformat("#include \"%s\"\n", real);
    APPEND(self->used.item, self->used.count,
           (neighbour){.name = xstrdup(written),
                       .content = {onward, strlen(onward)},
                       .is_misspelling = true});
    free(real);
}

/* Beside the file that includes it, or else wherever a project's -I would find it. */
static void take_includes(project *self, const char *from, span content) {
    for (span line; take_line(&content, &line);) {
        const char *const word =
            starts_with(trimmed(line), "#") ? find_word(line, "include") : NULL;
        const char *const open = word ? word + strcspn(word, "\"<\r\n") : NULL;
        if (!open || open == end_of(line) || open[1] == '/') continue;
        const span name = {open + 1, strcspn(open + 1, "\">\r\n")};
        char *const beside = path_from(from, name);
        char *const anywhere = path_from("", name);
        const bool is_a_source =
            has_extension_among(beside, self->written_in->neighbour_extensions);
        const bool is_found =
            is_a_source && (take_header(self, beside, false) || take_header(self, anywhere, true));
        if (!is_found && !has_taken(self, anywhere)) take_misspelt_header(self, beside, anywhere);
        free(beside);
        free(anywhere);
    }
}

/* The functions that it defines for other files to use, such as "depth" and "Tree::add". */
static string_list exported_functions(span content) {
    const outer_name_list all = outer_names_of(content);
    string_list names = {0};
    for (size_t i = 0; i < all.count; i++) {
        const outer_name *const each = &all.item[i];
        if (each->has_body && !each->is_private && !each->is_member)
            strings_add(&names, "%s%s%s", phrase_from(each->owner).text,
                        each->owner.length ? "::" : "", phrase_from(each->name).text);
    }
    free(all.item);
    return names;
}

static bool mentions(const project *self, span name) {
    return is_mentioned(phrase_from(name).text, self->main_file, &self->used);
}

/* Another version of a file, or another whole solution, defines something that the program has. */
static bool belongs(const project *self, const named_file *file, const string_list *its_functions) {
    bool is_wanted = mentions(self, stem_of(file->name));
    for (size_t i = 0; i < its_functions->count; i++) {
        const char *const name = its_functions->item[i];
        if (strings_hold(&self->defined, name)) return false;
        const span function_or_class = {name, strcspn(name, ":")};
        is_wanted |= mentions(self, function_or_class);
    }
    return is_wanted;
}

static void link_if_it_belongs(project *self, const named_file *file) {
    const language *const its_language = language_of(file->name);
    neighbour_list read = {0};
    if (has_taken(self, file->name)) return;
    if ((its_language != self->written_in && its_language != language_of(".c")) ||
        !add_neighbour(&read, file->path, file->name, self->written_in))
        return;
    string_list functions = exported_functions(whole_of(&read.item->content));
    if (belongs(self, file, &functions) &&
        add_neighbour(&self->used, file->path, file->name, self->written_in)) {
        strings_add_all(&self->defined, &functions);
        self->used.item[self->used.count - 1].is_linked = true;
    }
    strings_release(&functions);
    neighbours_release(&read);
}

/* Of two versions, deep.c goes with deep.h, and not deep-old.c. */
static bool has_its_header(const project *self, const named_file *file) {
    for (size_t i = 0; i < self->used.count; i++)
        if (same_span(stem_of(self->used.item[i].name), stem_of(file->name))) return true;
    return false;
}

/* Those that go with a header; or if there are none, the first other. Returns whether any was. */
static bool link_more_files(project *self) {
    const file_list *const beside = self->beside;
    const size_t before = self->used.count;
    for (size_t i = 0; i < beside->count; i++)
        if (has_its_header(self, &beside->item[i])) link_if_it_belongs(self, &beside->item[i]);
    for (size_t i = 0; i < beside->count && self->used.count == before; i++)
        link_if_it_belongs(self, &beside->item[i]);
    return self->used.count > before;
}

neighbour_list c_files_used(span content, const language *written_in, const file_list *beside,
                            const char *folder) {
    project self = {.main_file = content,
                    .written_in = written_in,
                    .beside = beside,
                    .folder = folder,
                    .defined = exported_functions(content)};
    strings_add(&self.defined, "main");
    take_includes(&self, "", content);
    size_t followed = 0;
    do {
        for (; followed < self.used.count; followed++)
            take_includes(&self, self.used.item[followed].name,
                          whole_of(&self.used.item[followed].content));
    } while (link_more_files(&self));
    strings_release(&self.defined);
    return self.used;
}
