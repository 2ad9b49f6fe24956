#include "languages/source.h"

#include <assert.h>
#include <errno.h>
#include <string.h>

#include "languages/decode.h"
#include "process/files.h"
#include "term/quote.h"

enum { LARGEST_SOURCE_MB = 4 };

static char *name_unknown_language(const char *path) {
    char *const known = list_extensions();
    char *const message = xformat("unknown language of '%s': a source ends in one of %s; for "
                                  "anything else, put -- before the command that runs it",
                                  shown(path).text, known);
    free(known);
    return message;
}

source_file source_from_bytes(const char *path, text saved) {
    source_file made = {path, language_of(path), .saved = saved};
    assert(made.language);
    made.content = compiled_form(&saved, made.language);
    if (!made.language->copy_name) made.java = java_names_of(whole_of(&made.content), path);
    made.copy_name = xstrdup(made.java.file_name ? made.java.file_name : made.language->copy_name);
    return made;
}

char *source_read(source_file *self, const char *path) {
    *self = (source_file){0};
    text saved;
    if (!language_of(path)) return name_unknown_language(path);
    if (read_regular_file(path, LARGEST_SOURCE_MB << 20, &saved)) {
        *self = source_from_bytes(path, saved);
        return NULL;
    }
    if (errno == EFBIG)
        return xformat("'%s' is over the limit of %d MB for a source", shown(path).text,
                       LARGEST_SOURCE_MB);
    const char *const cause = errno == EINVAL ? "not a regular file" : strerror(errno);
    return xformat("cannot read '%s': %s", shown(path).text, cause);
}

void source_release(source_file *self) {
    free(self->saved.bytes);
    free(self->content.bytes);
    free(self->copy_name);
    java_names_release(&self->java);
}

span source_line(const source_file *self, uint32_t number) {
    return trimmed(line_numbered(whole_of(&self->content), number));
}

const char *start_of_line(const char *message, const char *at) {
    while (at > message && at[-1] != '\n') at--;
    return at;
}
