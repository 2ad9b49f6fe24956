#include "languages/c_project.h"

#include "term/phrase.h"

typedef struct {
    span main_file;
    const language *written_in;
    const file_list *beside;
    const char *folder;
    neighbour_list used;
} project;

/* Where `name` leads from the folder of `from`, with no "." and no "x/..". A new string. */
static char *path_from(const char *from, span name) {
    char *const joined =
        xformat("%.*s%.*s/", (int)(base_name(from) - from), from, (int)name.length, name.start);
    char *const path = xstrdup(joined);
    char *end = path;
    char *floor = path; /* what is kept; and of that, the leading ".." */
    for (span part = {joined, 0}; *part.start; part.start = end_of(part) + 1) {
        part.length = strcspn(part.start, "/");
        if (!part.length || span_is(part, ".")) continue;
        if (span_is(part, "..") && end > floor) {
            for (end--; end > floor && end[-1] != '/';) end--;
            continue;
        }
        end = (char *)memcpy(end, part.start, part.length + 1) + part.length + 1;
        if (span_is(part, "..")) floor = end;
    }
    end[end > path ? -1 : 0] = '\0';
    free(joined);
    return path;
}

/* The file of that name; or with `is_anywhere`, in any folder. */
static bool take_header(project *self, const char *name, bool is_anywhere) {
    static const char *const usual[] = {"", "include/", "../include/", "inc/", "../inc/"};
    for (size_t i = 0; i < self->used.count; i++)
        if (!strcmp(self->used.item[i].name, name)) return true;
    for (size_t i = 0; i < self->beside->count; i++) {
        const named_file *const file = &self->beside->item[i];
        const size_t before = strlen(file->name) - strlen(name);
        const bool is_below = is_anywhere && strlen(file->name) > strlen(name) &&
                              file->name[before - 1] == '/' && !strcmp(file->name + before, name);
        if (is_below || !strcmp(file->name, name))
            return add_neighbour(&self->used, file->path, name, self->written_in);
    }
    bool is_taken = false;
    for (size_t i = 0; self->folder && !is_taken && i < (is_anywhere ? FW_COUNT(usual) : 1); i++) {
        char *const path = xformat("%s/%s%s", self->folder, usual[i], name);
        is_taken = add_neighbour(&self->used, path, name, self->written_in);
        free(path);
    }
    return is_taken;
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
        if (has_extension_among(beside, self->written_in->neighbour_extensions) &&
            !take_header(self, beside, false))
            take_header(self, anywhere, true);
        free(beside);
        free(anywhere);
    }
}

/* " depth Tree::add": the functions that it defines for other files to use. A new string. */
static char *exported_functions(span content) {
    token_list tokens = tokens_of(content, BRACE_SYNTAX);
    text names;
    FILE *const out = text_open(&names);
    bool is_private = false;
    for (const token *at = tokens.item; at->kind; at++) {
        const token *const after = tokens.item + at[1].partner + 1;
        is_private |= token_is(at, "static inline template");
        if (!is_private && at->kind == TOKEN_NAME && token_is(at + 1, "(") &&
            token_is(after, "{ const noexcept :"))
            fprintf(out, " %s%s%s", token_is(at - 1, "::") ? phrase_from(at[-2].text).text : "",
                    token_is(at - 1, "::") ? "::" : "", phrase_from(at->text).text);
        if (token_is(at, "{") && !token_is(at - 2, "namespace extern"))
            at = tokens.item + at->partner;
        if (token_is(at, "; }")) is_private = false;
    }
    text_close(out);
    tokens_release(&tokens);
    return names.bytes;
}

static bool mentions(const project *self, span name) {
    bool does = name.length && find_word(self->main_file, phrase_from(name).text);
    for (size_t i = 0; name.length && i < self->used.count && !does; i++)
        does = find_word(whole_of(&self->used.item[i].content), phrase_from(name).text);
    return does;
}

/* Another version of a file, or another whole solution, defines something that the program has. */
static bool belongs(const project *self, const named_file *file, const char *its_functions,
                    const char *defined) {
    bool is_wanted = mentions(self, stem_of(file->name));
    for (span name = {its_functions, 0}; *end_of(name);) {
        name = (span){end_of(name) + 1, strcspn(end_of(name) + 1, " ")};
        if (span_is(name, "main") || is_one_of(name, defined)) return false;
        is_wanted |= mentions(self, (span){name.start, strcspn(name.start, ": ")});
    }
    return is_wanted;
}

/* Returns whether it took the file. *defined gains its functions. */
static bool link_if_it_belongs(project *self, const named_file *file, char **defined) {
    const language *const its_language = language_of(file->name);
    neighbour_list read = {0};
    for (size_t i = 0; i < self->used.count; i++)
        if (!strcmp(self->used.item[i].name, file->name)) return false;
    if ((its_language != self->written_in && its_language != language_of(".c")) ||
        !add_neighbour(&read, file->path, file->name, self->written_in))
        return false;
    char *const functions = exported_functions(whole_of(&read.item->content));
    const bool is_taken = belongs(self, file, functions, *defined + 1) &&
                          add_neighbour(&self->used, file->path, file->name, self->written_in);
    if (is_taken) {
        char *const more = xformat("%s%s", *defined, functions);
        free(*defined);
        *defined = more;
        self->used.item[self->used.count - 1].is_linked = true;
    }
    free(functions);
    neighbours_release(&read);
    return is_taken;
}

/* Of two versions, deep.c goes with deep.h, and not deep-old.c. */
static bool has_its_header(const project *self, const named_file *file) {
    for (size_t i = 0; i < self->used.count; i++)
        if (same_span(stem_of(self->used.item[i].name), stem_of(file->name))) return true;
    return false;
}

neighbour_list c_files_used(span content, const language *written_in, const file_list *beside,
                            const char *folder) {
    project self = {.main_file = content,
                    .written_in = written_in,
                    .beside = beside,
                    .folder = folder,
                    .used = {0}};
    char *const own = exported_functions(content);
    char *defined = xformat(" main%s", own);
    take_includes(&self, "", content);
    for (size_t followed = 0, before = SIZE_MAX; before != self.used.count;) {
        for (; followed < self.used.count; followed++)
            take_includes(&self, self.used.item[followed].name,
                          whole_of(&self.used.item[followed].content));
        before = self.used.count;
        for (size_t i = 0; i < beside->count; i++)
            if (has_its_header(&self, &beside->item[i]))
                link_if_it_belongs(&self, &beside->item[i], &defined);
        for (size_t i = 0; i < beside->count && before == self.used.count; i++)
            link_if_it_belongs(&self, &beside->item[i], &defined);
    }
    free(own);
    free(defined);
    return self.used;
}
