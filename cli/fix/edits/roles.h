/* What a piece of a source is for, as far as its words and its place can tell. */
#pragma once

#include "fix/syntax/tree.h"

#define READING_WORDS                                                                              \
    "scanf cin input readline readLine readln nextInt nextLong next read stdin getchar nextToken"
#define PRINTING_WORDS "printf puts putchar cout print println write log"

/* Outside its body. */
bool reads(const node *statement);
bool prints(const node *statement);

/* A link of `cin >> a >> b` or of `cout << a << b`. */
bool is_stream(const node *at);

bool is_comparison(const node *at);
bool is_clause_joint(const node *at); /* && or || */

/* A whole expression that is read, and that could be a number to compute with. */
bool is_value(const node *at);

/* A condition, or one of its clauses. */
bool is_tested(const node *at);

/* A whole value that is assigned, returned or printed. */
bool is_result(const node *at);
bool is_printed(const node *at);

/* A look-up of, or a store to, a table of answers. Without it a program may pass, and only be slow
 * on inputs that these problems don't have; the mistake is then in how the table is reset. */
bool keeps_a_memo(const node *statement);

/* Whether it says how large something is made, itself or through the name that it is given. */
bool is_a_size(const syntax_tree *tree, const node *at);

/* False if it is not a whole number written in decimal, with or without a minus sign. */
bool number_in(const node *at, int64_t *value);
