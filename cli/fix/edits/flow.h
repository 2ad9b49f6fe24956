/* Which names a value passes through. Names go by their spelling, so that a field is one too. */
#pragma once

#include "fix/syntax/tree.h"
#include "term/string_list.h"

/* Whether the variable, element or field has one of the names. */
bool is_named_among(const node *stored, const string_list *names);

/* Those that get their type from this word: as it declares them, or converts a value for them. */
string_list names_typed_by(const syntax_tree *tree, const token *word);

/* Adds those that are given a value of one of the names; and with `takes_givers`, those that give
 * one. It goes only one step. */
void follow_values(const syntax_tree *tree, string_list *names, bool takes_givers);
