#include "fix/syntax/dialect.h"

#define SIGNS_OF_C                                                                                 \
    .negation = "!", .conjunction = "&&", .disjunction = "||", .division = "/", .semicolon = ";"

static const dialect dialects[] = {
    {.language = "C", .id = IN_C, .grammar = &c_grammar, SIGNS_OF_C, .truth = "1"},
    {.language = "C++",
     .id = IN_CPP,
     .grammar = &c_grammar,
     SIGNS_OF_C,
     .truth = "true",
     .larger = "std::max",
     .smaller = "std::min"},
    {.language = "Java",
     .id = IN_JAVA,
     .grammar = &java_grammar,
     SIGNS_OF_C,
     .truth = "true",
     .larger = "Math.max",
     .smaller = "Math.min"},
    {.language = "JavaScript",
     .id = IN_JAVASCRIPT,
     .grammar = &javascript_grammar,
     SIGNS_OF_C,
     .truth = "true",
     .larger = "Math.max",
     .smaller = "Math.min"},
    {.language = "Python",
     .id = IN_PYTHON,
     .grammar = &python_grammar,
     .negation = "not ",
     .conjunction = "and",
     .disjunction = "or",
     .division = "//",
     .semicolon = "",
     .truth = "True",
     .larger = "max",
     .smaller = "min"}};

const dialect *dialect_of(const language *written_in) {
    for (size_t i = 0; i < FW_COUNT(dialects); i++)
        if (!strcmp(dialects[i].language, written_in->name)) return &dialects[i];
    return NULL;
}
