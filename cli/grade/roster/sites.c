#include "grade/roster/entry.h"

#include "languages/language.h"
#include "process/files.h"

static span from_to(const char *start, const char *end) {
    return (span){start, (size_t)(end - start)};
}

/* The digits at `at`, if an underscore follows them; else empty. */
static span number_field(const char *at) {
    const size_t length = strspn(at, "0123456789");
    return (span){at, at[length] == '_' ? length : 0};
}

/* NAME_ID_assignsubmission_PLUGIN_FILE, where a group may have no ID and a folder has no FILE. */
static entry read_moodle(const char *name, const char *mark, bool is_folder) {
    const char *const plugin = mark + strlen("_assignsubmission_"), *id = mark;
    while (id > name && id[-1] >= '0' && id[-1] <= '9') id--;
    entry read = {FROM_MOODLE, from_to(name, mark),
                  .is_online_text = strncmp(plugin, "file", strlen("file")) != 0};
    if (id < mark && id > name && id[-1] == '_') {
        read.student = from_to(name, id - 1);
        read.id = from_to(id, mark);
    }
    if (!is_folder && starts_with(span_of(plugin), "file_"))
        read.file = span_of(plugin + strlen("file_"));
    return read;
}

/* What follows "ID_": "ATTACHMENT_FILE", or the page of an online text or a link. */
static bool read_canvas_file(const char *at, entry *read) {
    read->is_online_text = is_one_of(span_of(at), "text.html link.html");
    read->attachment = number_field(at);
    read->file = read->attachment.length ? span_of(end_of(read->attachment) + 1) : (span){at, 0};
    return read->is_online_text || read->file.length;
}

static size_t gap(size_t one, size_t other) { return one > other ? one - other : other - one; }

/* A group's name and a file's may hold numbers too. Canvas's own have as many digits as in the rest
 * of the download; with nothing to compare, a group's number is the short one. */
static size_t unlikeliness(const entry *read, const entry *typical) {
    if (read->is_late || read->is_online_text) return 0;
    if (!typical->attachment.length) return 1 + (read->id.length < 3 ? 3 - read->id.length : 0);
    return 1 + gap(read->id.length, typical->id.length) +
           gap(read->attachment.length, typical->attachment.length);
}

/* NAME_ID_ATTACHMENT_FILE, with LATE after the NAME if it was. */
static entry read_canvas(const char *name, const entry *typical) {
    entry best = {0};
    size_t readings = 0;
    for (const char *at = name; (at = strchr(at + 1, '_')) != NULL;) {
        entry read = {FROM_CANVAS, from_to(name, at), .id = number_field(at + 1)};
        if (!read.id.length || !read_canvas_file(end_of(read.id) + 1, &read)) continue;
        const size_t late = strlen("_LATE");
        read.is_late = read.student.length > late && !strncmp(at - late, "_LATE", late);
        if (read.is_late) read.student.length -= late;
        if (!readings++ || unlikeliness(&read, typical) < unlikeliness(&best, typical)) best = read;
    }
    best.readings = readings;
    return best;
}

/* anon_ID_ATTACHMENT_FILE, with LATE in front if it was. */
static entry read_anonymous(const char *name) {
    entry read = {FROM_CANVAS, .is_late = starts_with(span_of(name), "LATE_")};
    if (read.is_late) name += strlen("LATE_");
    if (!starts_with(span_of(name), "anon_")) return (entry){0};
    read.student = (span){name, strlen("anon")};
    read.id = (span){name + strlen("anon_"), strcspn(name + strlen("anon_"), "_")};
    return *end_of(read.id) && !span_is(read.id, "LATE") &&
                   read_canvas_file(end_of(read.id) + 1, &read)
               ? read
               : (entry){0};
}

entry read_entry(const char *name, bool is_folder, const entry *typical) {
    const char *const moodle_mark = strstr(name, "_assignsubmission_");
    if (is_one_of(span_of(name), "__MACOSX Thumbs.db")) return (entry){0};
    if (moodle_mark) return read_moodle(name, moodle_mark, is_folder);
    if (is_folder) return (entry){FROM_FOLDER, .student = span_of(name)};
    entry read = read_anonymous(name);
    if (!read.origin) read = read_canvas(name, typical);
    if (read.origin || !has_source_extension(name) || has_extension_among(name, ".h .hpp .sh"))
        return read;
    return (entry){FROM_LOOSE_FILE, stem_of(name), .file = span_of(name)};
}
