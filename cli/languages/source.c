#include "languages/source.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

#include "languages/java_names.h"
#include "process/files.h"
#include "term/quote.h"
#include "text/decode.h"

enum { LARGEST_SOURCE_MB = 4 };

/* Python, Rust and Go refuse a source that is not UTF-8, even in a comment. We don't guess which
 * code page it is in: its bytes past ASCII become underscores. */
static text as_utf8(const text *saved) {
    fw_memory memory = {(const uint8_t *)saved->bytes, saved->size};
    fw_decoder decoder = {.source = fw_memory_source(&memory)};
    uint8_t chunk[2 * sizeof decoder.raw];
    text content;
    FILE *const out = text_open(&content);
    for (size_t size; (size = fw_decode(&decoder, chunk, sizeof chunk)) != 0;)
        fwrite(chunk, 1, size, out);
    text_close(out);
    if (is_utf8(content.bytes, content.size)) return content;
    for (size_t i = 0; i < content.size; i++)
        if (content.bytes[i] & 0x80) content.bytes[i] = '_';
    return content;
}

static char *name_unknown_language(const char *path) {
    char *const known = list_extensions();
    char *const message = xformat("unknown language of '%s': a source ends in one of %s; for "
                                  "anything else, put -- before the command that runs it",
                                  shown(path).text, known);
    free(known);
    return message;
}

static bool write_copy(source_file *self, const char *parent) {
    self->folder = make_private_folder(parent);
    if (!self->folder) return false;
    char *const path = xformat("%s/%s", self->folder, self->copy_name);
    const bool written = write_file(path, "wx", &self->content);
    const int error = errno;
    free(path);
    errno = error;
    return written;
}

char *source_open(source_file *self, const char *path, const char *parent) {
    *self = (source_file){.path = path, .language = language_of(path)};
    if (!self->language) return name_unknown_language(path);
    text saved;
    if (!read_regular_file(path, LARGEST_SOURCE_MB << 20, &saved)) {
        if (errno == EFBIG)
            return xformat("'%s' is over the limit of %d MB for a source", shown(path).text,
                           LARGEST_SOURCE_MB);
        const char *const cause = errno == EINVAL ? "not a regular file" : strerror(errno);
        return xformat("cannot read '%s': %s", shown(path).text, cause);
    }
    self->content = as_utf8(&saved);
    free(saved.bytes);
    if (self->language->copy_name) {
        self->copy_name = xstrdup(self->language->copy_name);
    } else {
        const java_names names = java_names_of(self->content.bytes);
        self->copy_name = names.file_name;
        self->main_class = names.main_class;
    }
    if (write_copy(self, parent)) return NULL;
    return xformat("cannot copy the source to a temporary folder: %s", strerror(errno));
}

void source_release(source_file *self) {
    if (self->folder) remove_folder(self->folder);
    free(self->content.bytes);
    free(self->folder);
    free(self->copy_name);
    free(self->main_class);
    free(self->runtime);
}

span source_line(const source_file *self, uint32_t number) {
    return trimmed(line_numbered(whole_of(&self->content), number));
}

text with_users_name(const source_file *self, const text *message) {
    const size_t folder_length = strlen(self->folder), name_length = strlen(self->copy_name);
    text renamed;
    FILE *const out = text_open(&renamed);
    for (size_t i = 0; i < message->size;) {
        const char *const at = message->bytes + i;
        const bool starts_word = !i || !isalnum((unsigned char)at[-1]);
        if (!strncmp(at, self->folder, folder_length) && at[folder_length] == '/') {
            i += folder_length + 1;
        } else if (starts_word && !strncmp(at, self->copy_name, name_length)) {
            fputs(shown(self->path).text, out);
            i += name_length;
        } else {
            fputc(message->bytes[i++], out);
        }
    }
    text_close(out);
    return renamed;
}

const char *start_of_line(const char *message, const char *at) {
    while (at > message && at[-1] != '\n') at--;
    return at;
}
