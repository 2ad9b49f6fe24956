/* C has no namespaces, so macros rename all that a copy declares outside its functions. */
#include "fix/sift/joined.h"
#include "term/string_list.h"

static bool declares_a_name(const token *at) {
    const bool follows_type =
        at[-1].kind == TOKEN_NAME || token_is(at - 1, ", * ** } { ; (") || !at[-1].kind;
    return at->kind == TOKEN_NAME && follows_type && token_is(at + 1, "( [ = , ; { } )") &&
           !token_is(at, "enum union struct void char short int long float double signed unsigned "
                         "sizeof __attribute__");
}

/* Variables, functions, tags, types and constants. Renaming a field as well does no harm. */
static string_list global_names(const syntax_tree *copy) {
    string_list names = {.count = 0};
    for (const node *top = copy->root->first_part; top; top = top->next) {
        if (top->kind == NODE_IMPORT || top->kind == NODE_MACRO) continue;
        for (const token *at = top->first; at <= top->last; at++) {
            const bool starts_main = at == top->first && token_is(at, "main");
            const phrase name = phrase_from(at->text);
            if ((declares_a_name(at) || starts_main) && !strings_hold(&names, name.text))
                strings_add(&names, "%s", name.text);
            /* Parameters, sizes, first values and bodies declare nothing for the rest of the file.
             */
            if (token_is(at, "(") && top->kind == NODE_FUNCTION) break;
            const bool opens_a_value =
                token_is(at, "( [") || (token_is(at, "{") && token_is(at - 1, "="));
            if (opens_a_value && !token_is(at + 1, "*")) at = copy->tokens.item + at->partner;
        }
    }
    return names;
}

static void put_copy(FILE *out, const source_file *source, size_t number) {
    syntax_tree copy = parse(whole_of(&source->content), &c_grammar);
    string_list names = global_names(&copy);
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
