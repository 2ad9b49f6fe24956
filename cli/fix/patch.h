/* From a source's bytes as saved to the text that is edited, back again, and their difference. */
#pragma once

#include "languages/source.h"

/* The bytes as saved, past any byte-order mark; or for UTF-16, the same as UTF-8. A new text. */
text editable_text(const source_file *source);

/* The source with `replaced`, a part of its editable text, changed; in the same encoding. */
source_file with_replacement(const source_file *source, span editable, span replaced,
                             const char *replacement);

typedef struct {
    text hunks;      /* of a unified diff, without the two lines that name the file */
    text json_hunks; /* the same, as far as UTF-8 can hold them: with no context, or else empty */
    char *shown;     /* the lines before and after, with their numbers, for people */
    uint32_t *lines; /* of the original that change, or that a new line follows */
    size_t line_count;
} patch;

patch patch_between(const source_file *original, const source_file *changed);
void patch_release(patch *self);

/* A new text, with the lines that name the file. */
text whole_patch(const char *path, const text *hunks);

/* The key "patch" after a comma; and "message", if JSON can't hold it. */
void put_json_patch(FILE *out, const char *path, const patch *made);
