#include "fix/edits/mirror.h"

#include "fix/edits/roles.h"

/* Declared together, and used alike. */
static bool are_a_pair(const variable *one, const variable *other) {
    enum { MOST_TOKENS_APART = 24, MOST_MENTIONS_APART = 5 };
    return one != other && !one->is_function && !other->is_function &&
           one->dimensions == other->dimensions && one->scope == other->scope &&
           labs(one->name->first - other->name->first) <= MOST_TOKENS_APART &&
           llabs((int64_t)one->mentions - other->mentions) <= MOST_MENTIONS_APART;
}

/* The l of Java's `record Fork(int l, int r)`. */
static bool declares_a_component(const token *at) {
    if (at[-1].kind != TOKEN_NAME || !token_is(at + 1, ", )")) return false;
    while (at->kind && !token_is(at, "( ; {")) at--;
    return token_is(at - 2, "record");
}

static bool calls_an_accessor(const syntax_tree *tree, const token *name) {
    if (tree->grammar != &java_grammar || !token_is(name + 2, ")")) return false;
    for (const token *at = tree->tokens.item; at->kind; at++)
        if (same_span(at->text, name->text) && declares_a_component(at)) return true;
    return false;
}

static bool names_a_field(const syntax_tree *tree, const token *at) {
    if (at->kind != TOKEN_NAME || token_is(at, "in h stdin length nval")) return false;
    if (!token_is(at - 1, ". ->")) return declares_a_component(at);
    return token_is(at + 1, "(") ? calls_an_accessor(tree, at) : !token_is(at + 1, ".");
}

const token *next_other_member(const proposer *self, const node *member, const token *after) {
    enum { NEARBY_TOKENS = 400 };
    const token *const all = self->tree->tokens.item;
    const token *const first =
        member->sign - all > NEARBY_TOKENS ? member->sign - NEARBY_TOKENS : all;
    if (!names_a_field(self->tree, member->sign)) return NULL;
    for (const token *at = after ? after + 1 : first; at->kind && at - member->sign < NEARBY_TOKENS;
         at++) {
        if (!names_a_field(self->tree, at) || same_span(at->text, member->sign->text)) continue;
        const token *earliest = first;
        while (!same_span(earliest->text, at->text) || !names_a_field(self->tree, earliest))
            earliest++;
        if (earliest == at) return at;
    }
    return NULL;
}

static void add_image(image_list *images, const node *original, const char *image) {
    for (size_t i = 0; i < images->count; i++)
        if (!strcmp(images->item[i].text, image)) return;
    if (images->count < MOST_IMAGES)
        images->item[images->count++] = (piece){.text = image, .binds = original->binds};
}

static void add_swapped(proposer *self, image_list *images, const node *original, span one,
                        span other) {
    add_image(images, original, with_word_changed(self, original, original, one, other, true));
}

static void add_with_other_subscript(proposer *self, image_list *images, const node *original,
                                     const node *subscript) {
    const span whole = extent_of(original);
    const span number = extent_of(subscript);
    add_image(images, original,
              words(self, "%s%s%s", string_of(self, between(whole.start, number.start)),
                    span_is(number, "1") ? "0" : "1",
                    string_of(self, between(end_of(number), end_of(whole)))));
}

image_list mirror_images(proposer *self, const node *original) {
    enum { MOST_TOKENS = 60 };
    image_list images = {.count = 0};
    if (original->last - original->first > MOST_TOKENS) return images;
    for (const node *at = original; at; at = next_within(at, original)) {
        if (at->role == A_SUBSCRIPT && is_with_sign(at, NODE_NUMBER, "0 1 2"))
            add_with_other_subscript(self, &images, original, at);
        for (size_t i = 0; at->variable && i < self->sight.variable_count; i++) {
            const variable *const other = self->sight.variables[i].variable;
            if (are_a_pair(at->variable, other))
                add_swapped(self, &images, original, at->sign->text, name_of(other));
        }
        if (at->kind != NODE_MEMBER) continue;
        for (const token *other = NULL; (other = next_other_member(self, at, other)) != NULL;)
            add_swapped(self, &images, original, at->sign->text, other->text);
    }
    return images;
}
