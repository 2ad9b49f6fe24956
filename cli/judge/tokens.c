#include "judge/tokens.h"

#include <ctype.h>

span next_token(const text *from, size_t *at) {
    while (*at < from->size && isspace((unsigned char)from->bytes[*at])) ++*at;
    const size_t start = *at;
    while (*at < from->size && !isspace((unsigned char)from->bytes[*at])) ++*at;
    return (span){from->bytes + start, *at - start};
}

span token_numbered(const text *from, size_t index) {
    size_t at = 0;
    span found = next_token(from, &at);
    for (; index; index--) found = next_token(from, &at);
    return found;
}

size_t count_tokens(const text *from) {
    size_t count = 0;
    for (size_t at = 0; next_token(from, &at).length;) count++;
    return count;
}

bool has_one_token_a_line(const text *output) {
    for (size_t at = 0; at < output->size;) {
        const char *const line = output->bytes + at;
        const span found = next_token(output, &at);
        if (!found.length) return true;
        if (found.start != line) return false;
        at += strspn(output->bytes + at, " \t\r");
        if (at < output->size && output->bytes[at++] != '\n') return false;
    }
    return true;
}
