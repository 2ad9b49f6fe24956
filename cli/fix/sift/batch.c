#include "fix/sift/batch.h"

const batch_language *batches_of(const language *written_in) {
    switch (dialect_of(written_in)->id) {
    case IN_C: return &c_batches;
    case IN_CPP: return &cpp_batches;
    case IN_JAVA: return &java_batches;
    case IN_JAVASCRIPT: return &javascript_batches;
    default: return &python_batches;
    }
}

void add_batch_file(batch_files *self, char *name, char *content) {
    neighbour added = {.content = {.bytes = content, .size = strlen(content)}};
    added.name = name;
    APPEND(self->files.item, self->files.count, added);
}

void write_as_files(batch_files *self, const unsigned char *runner) {
    fputs((const char *)runner, self->runner);
    for (size_t i = 0; i < self->count; i++) {
        const source_file *const copy = &self->copies[i]->source;
        if (self->copies[i]->state == COPY_WAITS)
            add_batch_file(self, xformat(COPY_NAME "%zu%s", i, strrchr(copy->copy_name, '.')),
                           xstrdup(copy->content.bytes));
    }
}

static void build_batch(edit_batch *self, const sifter *about, batch_files wanted) {
    const source_file *const first = &wanted.copies[0]->source;
    text runner;
    wanted.runner = text_open(&runner);
    wanted.files = neighbours_copy(&first->neighbours);
    batches_of(first->language)->write(&wanted);
    text_close(wanted.runner);
    const char *const usual_name = first->language->copy_name;
    self->source =
        source_from_bytes(usual_name ? usual_name : first->copy_name, runner, &wanted.files);
    self->source.language = &self->language;
    self->built = program_open(&about->settings->launcher, &self->source, 1, about->until);
    neighbours_release(&wanted.files);
}

/* The compiler's notes name innocent copies too, and so does a linker that finds all their arrays
 * together too large. */
static bool blames_its_copy(span line, bool is_too_large) {
    return find_in(line, "error:") || find_in(line, "required from here") ||
           (!is_too_large && find_in(line, "in function `"));
}

/* Returns how many more the compiler blames. */
static size_t drop_copies_with_errors(const edit_batch *self, edited_copy *const *copies,
                                      size_t count) {
    span said = whole_of(&self->built.builds[AS_A_JUDGE].said);
    const bool is_too_large =
        find_in(said, "relocation truncated") || find_in(said, "out of range");
    size_t dropped = 0;
    for (span line; take_line(&said, &line);) {
        const char *const name = find_in(line, COPY_NAME);
        if (!name || !blames_its_copy(line, is_too_large)) continue;
        const size_t number = strtoul(name + strlen(COPY_NAME), NULL, 10);
        if (number >= count || copies[number]->state != COPY_WAITS) continue;
        copies[number]->state = COPY_DOES_NOT_BUILD;
        dropped++;
    }
    return dropped;
}

void batch_open(edit_batch *self, const sifter *about, edited_copy *const *copies, size_t count) {
    const source_file *const first = &copies[0]->source;
    const batch_language *const way = batches_of(first->language);
    self->language = *first->language;
    self->compile = phrase_of("%s %s", about->is_sanitized ? way->compile_sanitized : way->compile,
                              about->standard ? about->standard->flags : "");
    self->language.compile = self->compile.text;
    memset(self->language.other_standards, 0, sizeof self->language.other_standards);
    batch_files wanted = {.copies = copies,
                          .count = count,
                          .is_abridged = way->can_abridge && way->can_abridge(first)};
    for (;;) {
        build_batch(self, about, wanted);
        const size_t dropped = drop_copies_with_errors(self, copies, count);
        if (is_built(&self->built, AS_A_JUDGE) || (!dropped && !wanted.is_abridged)) return;
        /* A header that was left out may be needed: by the source itself, when nearly all fail. */
        const bool names_a_header =
            find_in(whole_of(&self->built.builds[AS_A_JUDGE].said), "is defined in header");
        const bool lacks_header =
            wanted.is_abridged && (!dropped || dropped >= count * 3 / 4 || names_a_header);
        batch_close(self);
        if (!lacks_header) continue;
        wanted.is_abridged = false;
        for (size_t i = 0; i < count; i++)
            if (copies[i]->state == COPY_DOES_NOT_BUILD) copies[i]->state = COPY_WAITS;
    }
}

void batch_close(edit_batch *self) {
    program_close(&self->built);
    source_release(&self->source);
}
