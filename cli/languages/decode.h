#pragma once

#include "languages/language.h"
#include "text/decode.h"

/* What the file's byte-order mark says, if it has one. */
fw_encoding encoding_of(const text *saved);

/* With no byte-order mark, and UTF-16 as UTF-8. */
text decoded(const text *saved);

/* What the compiler gets for a file with these bytes: the same lines, with no byte-order mark, and
 * UTF-16 as UTF-8. */
text compiled_form(const text *saved, const language *written_in);
