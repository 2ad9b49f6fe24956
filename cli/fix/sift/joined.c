#include "fix/sift/joined.h"

extern const unsigned char c_runner[]; /* which the build makes from runners/ */

static bool is_directive(const node *at, const char *names) {
    return at->kind == NODE_IMPORT && token_is(at->first + 1, names);
}

void put_headers(FILE *out, const source_file *source, const char *for_all_headers) {
    syntax_tree tree = parse(whole_of(&source->content), &c_grammar);
    for (const node *at = tree.root; at; at = next_within(at, tree.root)) {
        const span line = extent_of(at);
        if (for_all_headers && is_directive(at, "include") && find_in(line, "bits/stdc++.h"))
            fputs(for_all_headers, out);
        else if (is_directive(at, "include if ifdef ifndef elif else endif"))
            fprintf(out, "%.*s\n", (int)line.length, line.start);
    }
    tree_release(&tree);
    fputs("#include <string.h>\n"
          "typedef int (*forkwalk_main)(int, char **);\n"
          "int forkwalk_begin(void);\n"
          "int forkwalk_reach(int, forkwalk_main);\n",
          out);
}

/* Only the real main may end without returning anything. NULL if there is no such brace. */
static const token *end_of_main(const syntax_tree *copy) {
    for (const node *at = copy->root->first_part; at; at = at->next)
        if (at->kind == NODE_FUNCTION && is_with_sign(part(at, THE_TARGET), NODE_NAME, "main"))
            return token_is(at->first, "void") ? NULL : at->last;
    return NULL;
}

static bool starts_own_global_name(const syntax_tree *copy, const token *at) {
    if (!token_is(at, "::") || !at[1].kind) return false;
    const node *const name = copy->name_at[at + 1 - copy->tokens.item];
    return name && name->first == at && name->variable;
}

void put_joined_copy(FILE *out, const syntax_tree *copy, const char *own_namespace) {
    const token *const last_brace = end_of_main(copy);
    const char *done = copy->text.start;
    for (const token *at = copy->tokens.item; at->kind; at++) {
        if (at->text.start < done) continue;
        fwrite(done, 1, between(done, at->text.start).length, out);
        done = at->text.start;
        if (token_is(at, "#") && token_is(at + 1, "include")) done += strcspn(done, "\r\n");
        if (at == last_brace) fputs("return 0;", out);
        if (own_namespace && starts_own_global_name(copy, at)) fprintf(out, "::%s", own_namespace);
    }
    fprintf(out, "%s\n\n", done);
    for (const token *at = copy->tokens.item; at->kind; at++)
        if (token_is(at - 2, "#") && token_is(at - 1, "define"))
            fprintf(out, "#undef %s\n", phrase_from(at->text).text);
}

void put_joined_runner(FILE *out) {
    fprintf(out, "#line 1 \"runner\"\n%s\n", (const char *)c_runner);
}
