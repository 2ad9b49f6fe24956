/* C has no namespaces, so macros rename all that a copy declares outside its functions. */
#include "fix/sift/joined.h"
#include "languages/outer_names.h"
#include "term/string_list.h"

/* Each once. Renaming a field as well does no harm. */
static string_list global_names(span content) {
    const outer_name_list all = outer_names_of(content);
    string_list names = {.count = 0};
    for (size_t i = 0; i < all.count; i++) {
        const phrase name = phrase_from(all.item[i].name);
        if (!strings_hold(&names, name.text)) strings_add(&names, "%s", name.text);
    }
    free(all.item);
    return names;
}

static void put_copy(FILE *out, const source_file *source, size_t number) {
    syntax_tree copy = parse(whole_of(&source->content), &c_grammar);
    string_list names = global_names(copy.text);
    /* First, since an error in a renamed name is reported where its macro stands. */
    fprintf(out, "#line 1 \"" COPY_NAME "%zu\"\n", number);
    for (size_t i = 0; i < names.count; i++)
        fprintf(out, "#undef %s\n#define %s %s_" COPY_NAME "%zu\n", names.item[i], names.item[i],
                names.item[i], number);
    put_joined_copy(out, &copy, NULL);
    for (size_t i = 0; i < names.count; i++) fprintf(out, "#undef %s\n", names.item[i]);
    strings_release(&names);
    tree_release(&copy);
}

static void write_batch(batch_files *self) {
    FILE *const out = self->runner;
    put_headers(out, &self->copies[0]->source, NULL);
    for (size_t i = 0; i < self->count; i++)
        if (self->copies[i]->state == COPY_WAITS) put_copy(out, &self->copies[i]->source, i);
    put_joined_runner(out);
    fputs("int main(void) {\nforkwalk_begin();\n", out);
    for (size_t i = 0; i < self->count; i++)
        if (self->copies[i]->state == COPY_WAITS)
            fprintf(out, "forkwalk_reach(%zu, (forkwalk_main)main_" COPY_NAME "%zu);\n", i, i);
    fputs("}\n", out);
}

const batch_language c_batches = {.write = write_batch,
                                  .compile = "gcc -std=gnu17 -fgnu89-inline" QUICK_BUILD,
                                  .compile_sanitized =
                                      "gcc -std=gnu17 -fgnu89-inline" BATCH_SANITIZERS QUICK_BUILD,
                                  .first_round = 60};
