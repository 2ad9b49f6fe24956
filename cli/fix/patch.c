#include "fix/patch.h"

#include "languages/decode.h"
#include "term/quote.h"

text editable_text(const source_file *source) {
    return compiled_form(&source->saved, &(language){.needs_utf8 = false});
}

/* The decoder gave each unit of UTF-16 a sequence of its own, so this is its exact reverse. */
static void put_utf16(FILE *out, span piece, bool is_little_endian) {
    for (const uint8_t *at = (const uint8_t *)piece.start; at < (const uint8_t *)end_of(piece);) {
        const uint32_t following = (uint32_t)(*at >= 0x80) + (*at >= 0xe0);
        uint32_t unit = *at++ & (following ? 0x3fu >> following : 0x7fu);
        for (uint32_t i = 0; i < following; i++) unit = unit << 6 | (*at++ & 0x3fu);
        fputc((int)(is_little_endian ? unit & 0xff : unit >> 8), out);
        fputc((int)(is_little_endian ? unit >> 8 : unit & 0xff), out);
    }
}

source_file with_replacement(const source_file *source, span editable, span replaced,
                             const char *replacement) {
    const span parts[] = {{editable.start, (size_t)(replaced.start - editable.start)},
                          span_of(replacement),
                          {end_of(replaced), (size_t)(end_of(editable) - end_of(replaced))}};
    const fw_encoding encoding = encoding_of(&source->saved);
    const bool is_utf16 = encoding == FW_UTF16_LITTLE || encoding == FW_UTF16_BIG;
    size_t mark = is_utf16 ? 2 : 0; /* its bytes */
    if (encoding == FW_UTF8) mark = 3;
    text saved;
    FILE *const out = text_open(&saved);
    fwrite(source->saved.bytes, 1, mark, out);
    for (size_t i = 0; i < FW_COUNT(parts); i++) {
        if (is_utf16) put_utf16(out, parts[i], encoding == FW_UTF16_LITTLE);
        else fwrite(parts[i].start, 1, parts[i].length, out);
    }
    text_close(out);
    return source_edited(source, saved);
}

typedef struct {
    char sign; /* ' ', '-' or '+' */
    span line;
    size_t old, new; /* how many lines of each side come before it */
} step;

typedef struct {
    step *item;
    size_t count;
} step_list;

/* A line as patch sees it: with its LF, whatever the encoding. */
static bool take_raw_line(span *rest, span *line) {
    const char *const end = rest->length ? memchr(rest->start, '\n', rest->length) : NULL;
    *line = end ? between(rest->start, end + 1) : *rest;
    *rest = between(end_of(*line), end_of(*rest));
    return line->length;
}

typedef bool line_taker(span *rest, span *line);

static span *lines_of(span rest, line_taker *take, size_t *count) {
    span *lines = NULL;
    for (span line; take(&rest, &line);) APPEND(lines, *count, line);
    return lines;
}

/* By the longest common subsequence: shared[i][j] is its length from lines i and j on. */
static step_list steps_between(span before, span after, line_taker *take) {
    size_t olds = 0, news = 0;
    span *const old = lines_of(before, take, &olds), *const new = lines_of(after, take, &news);
    const size_t width = news + 1;
    uint16_t *const shared = xcalloc((olds + 1) * width, sizeof *shared);
    for (size_t i = olds; i-- > 0;)
        for (size_t j = news; j-- > 0;) {
            const uint16_t down = shared[(i + 1) * width + j];
            const uint16_t right = shared[i * width + j + 1];
            uint16_t longest = down > right ? down : right;
            if (same_span(old[i], new[j]))
                longest = (uint16_t)(shared[(i + 1) * width + j + 1] + 1);
            shared[i * width + j] = longest;
        }
    step_list steps = {0};
    for (size_t i = 0, j = 0; i < olds || j < news;) {
        const bool is_same = i < olds && j < news && same_span(old[i], new[j]);
        const bool is_removed =
            !is_same && i < olds &&
            (j == news || shared[(i + 1) * width + j] >= shared[i * width + j + 1]);
        step next = {.sign = is_same ? ' ' : '-', .old = i, .new = j};
        if (!is_same && !is_removed) next.sign = '+';
        next.line = next.sign == '+' ? new[j] : old[i];
        APPEND(steps.item, steps.count, next);
        i += is_same || is_removed;
        j += !is_removed;
    }
    free(shared);
    free(old);
    free(new);
    return steps;
}

static void put_hunk(FILE *out, const step *first, const step *end) {
    size_t olds = 0, news = 0;
    for (const step *at = first; at < end; at++) {
        olds += at->sign != '+';
        news += at->sign != '-';
    }
    fprintf(out, "@@ -%zu,%zu +%zu,%zu @@\n", first->old + (olds > 0), olds,
            first->new + (news > 0), news);
    for (const step *at = first; at < end; at++) {
        fputc(at->sign, out);
        fwrite(at->line.start, 1, at->line.length, out);
        if (end_of(at->line)[-1] != '\n') fputs("\n\\ No newline at end of file\n", out);
    }
}

static text hunks_of(const step_list *steps, size_t context) {
    text hunks;
    FILE *const out = text_open(&hunks);
    for (size_t i = 0; i < steps->count; i++) {
        if (steps->item[i].sign == ' ') continue;
        const size_t first = i > context ? i - context : 0;
        for (size_t next = i; next < steps->count && next <= i + 2 * context + 1; next++)
            if (steps->item[next].sign != ' ') i = next;
        put_hunk(out, steps->item + first,
                 steps->item + (i + context < steps->count ? i + context + 1 : steps->count));
    }
    text_close(out);
    return hunks;
}

static void describe(patch *made, const step_list *steps) {
    text shown;
    FILE *const out = text_open(&shown);
    for (const step *at = steps->item; at < steps->item + steps->count; at++) {
        if (at->sign == ' ') continue;
        const uint32_t line = (uint32_t)(at->sign == '-' || !at->old ? at->old + 1 : at->old);
        if (!made->line_count || made->lines[made->line_count - 1] != line)
            APPEND(made->lines, made->line_count, line);
        fprintf(out, "%5zu %c %.*s\n", (at->sign == '-' ? at->old : at->new) + 1, at->sign,
                (int)at->line.length, at->line.start);
    }
    text_close(out);
    made->shown = shown.bytes;
}

patch patch_between(const source_file *original, const source_file *changed) {
    enum { CONTEXT = 3 };
    patch made = {0};
    const text before = editable_text(original), after = editable_text(changed);
    const step_list of_bytes = steps_between(whole_of(&original->saved), whole_of(&changed->saved),
                                             take_raw_line),
                    of_lines = steps_between(whole_of(&before), whole_of(&after), take_line);
    made.hunks = hunks_of(&of_bytes, CONTEXT);
    made.json_hunks =
        hunks_of(&of_bytes, is_utf8(original->saved.bytes, original->saved.size) ? CONTEXT : 0);
    if (!is_utf8(made.json_hunks.bytes, made.json_hunks.size)) made.json_hunks.size = 0;
    describe(&made, &of_lines);
    free(of_bytes.item);
    free(of_lines.item);
    free(before.bytes);
    free(after.bytes);
    return made;
}

void patch_release(patch *self) {
    free(self->hunks.bytes);
    free(self->json_hunks.bytes);
    free(self->shown);
    free(self->lines);
}

/* git drops a path's first part, so a relative one gets ./ to lose. Both git and patch read a name
 * in quotes as C does, and take a tab for the end of one with spaces. */
static void put_name(FILE *out, const char *mark, const char *path) {
    const bool is_quoted = strcmp(shown(path).text, path) != 0 || strpbrk(path, "\"\\");
    while (starts_with(span_of(path), "./")) path += 1 + strspn(path + 1, "/");
    fprintf(out, "%s %s%s", mark, is_quoted ? "\"" : "", *path == '/' ? "" : "./");
    for (const char *at = path; *at; at++) {
        if (is_quoted && (*at < ' ' || *at > '~' || *at == '"' || *at == '\\'))
            fprintf(out, "\\%03o", (uint8_t)*at);
        else fputc(*at, out);
    }
    if (is_quoted) fputc('"', out);
    else if (strchr(path, ' ')) fputc('\t', out);
    fputc('\n', out);
}

text whole_patch(const char *path, const text *hunks) {
    text whole;
    FILE *const out = text_open(&whole);
    put_name(out, "---", path);
    put_name(out, "+++", path);
    fwrite(hunks->bytes, 1, hunks->size, out);
    text_close(out);
    return whole;
}

void put_json_patch(FILE *out, const char *path, const patch *made) {
    fputs(",\"patch\":", out);
    if (made->json_hunks.size) {
        const text whole = whole_patch(path, &made->json_hunks);
        put_json_bytes(out, whole.bytes, whole.size);
        free(whole.bytes);
    } else {
        fputs("null", out);
    }
    if (made->hunks.size && !made->json_hunks.size)
        fputs(",\"message\":\"a changed line is not UTF-8, which JSON can't hold; the text format "
              "has the patch, as does fix.patch\"",
              out);
}
