/* Where the languages that fix edits differ in shape: a row each. */
#pragma once

#include "languages/lexer.h"

/* How tightly an operator binds, the loosest first. */
typedef enum {
    BINDS_AS_LIST,
    BINDS_AS_ASSIGNMENT,
    BINDS_AS_CHOICE,
    BINDS_AS_OR,
    BINDS_AS_AND,
    BINDS_AS_WORD_NOT,
    BINDS_AS_PYTHON_COMPARISON,
    BINDS_AS_BIT_OR,
    BINDS_AS_BIT_XOR,
    BINDS_AS_BIT_AND,
    BINDS_AS_EQUALITY,
    BINDS_AS_ORDER,
    BINDS_AS_SHIFT,
    BINDS_AS_SUM,
    BINDS_AS_PRODUCT,
    BINDS_AS_PREFIX,
    BINDS_AS_POWER,
    BINDS_AS_OPERAND
} precedence;

typedef struct {
    const char *signs; /* with a space between them; NULL ends a list of these */
    precedence binds;
} operator_row;

typedef struct {
    syntax tokens;
    const operator_row *binary_operators;
    const char *prefixes, *member_signs;
    const char *lambda_arrow; /* or "" */
    bool has_indented_blocks;
    bool has_types;
    bool has_preprocessor;
    bool may_omit_semicolon;
} grammar;

extern const grammar c_grammar; /* for C++ too */
extern const grammar java_grammar, javascript_grammar, python_grammar;

/* False if it is no binary operator there. */
bool find_operator(const grammar *rules, span sign, precedence *binds);
