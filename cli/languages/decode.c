#include "languages/decode.h"

#include "term/quote.h"

/* Python reads any code page that one of the first two lines names. */
static bool names_its_coding(span content, const language *written_in) {
    span line;
    for (uint32_t i = 0; written_in->syntax == PYTHON_SYNTAX && i < 2 && take_line(&content, &line);
         i++)
        if (starts_with(trimmed(line), "#") &&
            (find_in(line, "coding:") || find_in(line, "coding=")))
            return true;
    return false;
}

/* We don't guess the code page. Each byte past ASCII becomes a letter of its own, from U+0100 on,
 * so that comments compile and different names stay different. */
static text with_bytes_as_letters(const text *content) {
    text mapped;
    FILE *const out = text_open(&mapped);
    for (size_t i = 0; i < content->size; i++) {
        const uint8_t byte = (uint8_t)content->bytes[i];
        if (byte < 0x80) fputc(byte, out);
        else fprintf(out, "%c%c", byte < 0xc0 ? 0xc4 : 0xc5, byte & 0xbf);
    }
    text_close(out);
    return mapped;
}

fw_encoding encoding_of(const text *saved) {
    fw_memory memory = {.at = (const uint8_t *)saved->bytes, .left = saved->size};
    fw_decoder decoder = {.source = fw_memory_source(&memory)};
    uint8_t chunk[2 * sizeof decoder.raw];
    fw_decode(&decoder, chunk, sizeof chunk);
    return decoder.encoding;
}

text decoded(const text *saved) {
    fw_memory memory = {.at = (const uint8_t *)saved->bytes, .left = saved->size};
    fw_decoder decoder = {.source = fw_memory_source(&memory)};
    uint8_t chunk[2 * sizeof decoder.raw];
    text content;
    FILE *const out = text_open(&content);
    for (size_t size; (size = fw_decode(&decoder, chunk, sizeof chunk)) != 0;)
        fwrite(chunk, 1, size, out);
    text_close(out);
    return content;
}

text compiled_form(const text *saved, const language *written_in) {
    const text content = decoded(saved);
    if (!written_in->needs_utf8 || is_utf8(content.bytes, content.size) ||
        names_its_coding(whole_of(&content), written_in))
        return content;
    const text mapped = with_bytes_as_letters(&content);
    free(content.bytes);
    return mapped;
}
