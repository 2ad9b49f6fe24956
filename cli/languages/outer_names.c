#include "languages/outer_names.h"

#include "term/memory.h"

static bool declares_a_name(const token *at) {
    /* A function may have no type: main in old C, and a constructor. */
    const bool follows_type = at[-1].kind == TOKEN_NAME || !at[-1].kind || ends_its_line(at - 1) ||
                              token_is(at - 1, ", * ** & > >> ] :: } { ; (");
    return at->kind == TOKEN_NAME && follows_type && token_is(at + 1, "( [ = , ; { } )") &&
           !token_is(at, "enum union struct void char short int long float double signed unsigned "
                         "sizeof __attribute__");
}

static const token *partner_of(const token_list *tokens, const token *bracket) {
    return tokens->item + bracket->partner;
}

static bool has_body(const token_list *tokens, const token *name) {
    return token_is(name + 1, "(") &&
           token_is(partner_of(tokens, name + 1) + 1, "{ const noexcept throws -> :");
}

/* Parameters, sizes, first values and bodies declare nothing for the rest of the file. */
static bool opens_what_is_skipped(const token *at, bool is_in_head_of_function) {
    if (token_is(at, "( [")) return !token_is(at + 1, "*");
    return token_is(at, "{") && (is_in_head_of_function || token_is(at - 1, "= )"));
}

outer_name_list outer_names_of(span source) {
    token_list tokens = tokens_of(source, BRACE_SYNTAX);
    outer_name_list names = {.count = 0};
    const token *end_of_type = tokens.item;
    bool is_private = false;
    bool is_in_head_of_function = false;
    for (const token *at = tokens.item; at->kind; at++) {
        if (token_is(at, "#")) {
            while (at[1].kind && !ends_its_line(at)) at++;
            continue;
        }
        is_private |= token_is(at, "static inline template");
        if (!is_in_head_of_function && declares_a_name(at)) {
            is_in_head_of_function = has_body(&tokens, at);
            APPEND(names.item, names.count,
                   (outer_name){.name = at->text,
                                .owner = token_is(at - 1, "::") ? at[-2].text : span_of(""),
                                .has_parameters = token_is(at + 1, "("),
                                .has_body = is_in_head_of_function,
                                .is_private = is_private,
                                .is_member = at < end_of_type});
        }
        if (opens_what_is_skipped(at, is_in_head_of_function)) at = partner_of(&tokens, at);
        else if (token_is(at, "{") && !token_is(at - 2, "namespace extern") && at >= end_of_type)
            end_of_type = partner_of(&tokens, at);
        if (token_is(at, "; }")) is_private = false;
        if (token_is(at, "; } =")) is_in_head_of_function = false; /* Kotlin: fun f(): Int = 1 */
    }
    tokens_release(&tokens);
    return names;
}
