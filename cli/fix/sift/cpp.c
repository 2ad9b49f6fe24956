/* C++: each copy gets a namespace, and runs as soon as its global objects are made. */
#include "fix/sift/joined.h"
#include "languages/shortcuts.h"

static void put_copy(FILE *out, const source_file *source, size_t number) {
    syntax_tree copy = parse(whole_of(&source->content), &c_grammar);
    const phrase name = phrase_of(COPY_NAME "%zu", number);
    fprintf(out, "#line 1 \"%s\"\nnamespace %s {\n", name.text, name.text);
    put_joined_copy(out, &copy, name.text);
    fprintf(out, "int forkwalk_ran = ::forkwalk_reach(%zu, (forkwalk_main)main); }\n", number);
    tree_release(&copy);
}

static void write_batch(batch_files *self) {
    FILE *const out = self->runner;
    put_headers(out, &self->copies[0]->source, self->is_abridged ? usual_headers : NULL);
    fputs("int forkwalk_began = forkwalk_begin();\n", out);
    for (size_t i = 0; i < self->count; i++)
        if (self->copies[i]->state == COPY_WAITS) put_copy(out, &self->copies[i]->source, i);
    put_joined_runner(out);
    fputs("int main() { _exit(0); }\n", out);
}

const batch_language cpp_batches = {.write = write_batch,
                                    .compile = "g++ -std=gnu++20" QUICK_BUILD,
                                    .compile_sanitized =
                                        "g++ -std=gnu++20" BATCH_SANITIZERS QUICK_BUILD,
                                    .first_round = 70,
                                    .can_abridge = includes_all_headers};
