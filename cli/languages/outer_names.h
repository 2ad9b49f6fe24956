/* The names that a source with braces declares outside its functions. It goes by tokens alone, so
 * it may list a field or a type's name as well. */
#pragma once

#include "languages/lexer.h"

typedef struct {
    span name;
    span owner;          /* Tree, for Tree::add; or empty */
    bool has_parameters; /* and so may be a function */
    bool has_body;
    bool is_private; /* static, inline or a template */
    bool is_member;  /* within the braces of a class, a struct or an enum */
} outer_name;

typedef struct {
    outer_name *item; /* for the caller to free; they point into the source */
    size_t count;
} outer_name_list;

outer_name_list outer_names_of(span source);
