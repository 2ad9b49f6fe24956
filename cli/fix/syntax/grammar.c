#include "fix/syntax/grammar.h"

static const operator_row operators_like_c[] = {{"|| or ??", BINDS_AS_OR},
                                                {"&& and", BINDS_AS_AND},
                                                {"|", BINDS_AS_BIT_OR},
                                                {"^", BINDS_AS_BIT_XOR},
                                                {"&", BINDS_AS_BIT_AND},
                                                {"== != === !==", BINDS_AS_EQUALITY},
                                                {"< <= > >= instanceof", BINDS_AS_ORDER},
                                                {"<< >> >>>", BINDS_AS_SHIFT},
                                                {"+ -", BINDS_AS_SUM},
                                                {"* / %", BINDS_AS_PRODUCT},
                                                {"**", BINDS_AS_POWER},
                                                {.signs = NULL}};

/* After a value, `not` can only be the start of `not in`. */
static const operator_row python_operators[] = {
    {"or", BINDS_AS_OR},
    {"and", BINDS_AS_AND},
    {"== != < <= > >= is in not", BINDS_AS_PYTHON_COMPARISON},
    {"|", BINDS_AS_BIT_OR},
    {"^", BINDS_AS_BIT_XOR},
    {"&", BINDS_AS_BIT_AND},
    {"<< >>", BINDS_AS_SHIFT},
    {"+ -", BINDS_AS_SUM},
    {"* / // %", BINDS_AS_PRODUCT},
    {"**", BINDS_AS_POWER},
    {.signs = NULL}};

const grammar c_grammar = {.tokens = BRACE_SYNTAX,
                           .binary_operators = operators_like_c,
                           .prefixes = "! - + ~ ++ -- * & not sizeof delete throw",
                           .member_signs = ". ->",
                           .lambda_arrow = "",
                           .has_types = true,
                           .has_preprocessor = true};

const grammar java_grammar = {.tokens = BRACE_SYNTAX,
                              .binary_operators = operators_like_c,
                              .prefixes = "! - + ~ ++ -- throw",
                              .member_signs = ".",
                              .lambda_arrow = "->",
                              .has_types = true};

const grammar javascript_grammar = {.tokens = JAVASCRIPT_SYNTAX,
                                    .binary_operators = operators_like_c,
                                    .prefixes = "! - + ~ ++ -- ... typeof await yield delete throw",
                                    .member_signs = ". ?.",
                                    .lambda_arrow = "=>",
                                    .may_omit_semicolon = true};

const grammar python_grammar = {.tokens = PYTHON_SYNTAX,
                                .binary_operators = python_operators,
                                .prefixes = "- + ~ * ** not await yield",
                                .member_signs = ".",
                                .lambda_arrow = "",
                                .has_indented_blocks = true,
                                .may_omit_semicolon = true};

bool find_operator(const grammar *rules, span sign, precedence *binds) {
    for (const operator_row *row = rules->binary_operators; row->signs; row++) {
        if (!is_one_of(sign, row->signs)) continue;
        *binds = row->binds;
        return true;
    }
    return false;
}
