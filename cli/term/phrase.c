#include "term/phrase.h"

#include <inttypes.h>

phrase phrase_of(const char *format, ...) {
    phrase made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

phrase phrase_from(span piece) {
    enum { MOST = 200 };
    return phrase_of("%.*s", piece.length < MOST ? (int)piece.length : MOST, piece.start);
}

phrase counted(uint64_t count, const char *noun) {
    phrase made;
    char digits[sizeof "18446744073709551615"];
    char *at = made.text;
    const int length = snprintf(digits, sizeof digits, "%" PRIu64, count);
    for (int i = 0; i < length; i++) {
        if (i && (length - i) % 3 == 0) *at++ = ',';
        *at++ = digits[i];
    }
    *at = '\0';
    if (noun)
        snprintf(at, (size_t)(made.text + sizeof made.text - at), " %s%s", noun,
                 count == 1 ? "" : "s");
    return made;
}
