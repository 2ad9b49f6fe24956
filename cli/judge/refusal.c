#include "judge/refusal.h"

span line_of_refusal(span said) {
    /* Less their first letters, whose case differs from language to language. */
    static const char *const marks[] = {"ermission denied", "peration not permitted",
                                        "ccess denied",     "AccessDenied",
                                        "EACCES",           "EPERM",
                                        "Runtime error 5 "};
    for (span line; take_line(&said, &line);) {
        /* A compiler or a traceback indents what it quotes of the source. */
        if (starts_with(line, " ") || starts_with(line, "\t")) continue;
        for (size_t i = 0; i < FW_COUNT(marks); i++)
            if (find_in(line, marks[i])) return line;
    }
    return span_of("");
}

bool shows_a_refusal(const run_record *run) {
    return *run->facts.refused.text || line_of_refusal(whole_of(&run->errors)).length ||
           line_of_refusal(whole_of(&run->output)).length;
}
