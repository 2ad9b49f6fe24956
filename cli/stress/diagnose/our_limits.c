#include "stress/diagnose/our_limits.h"

#include <signal.h>

static bool says(const trial *tried, const char *words) {
    return find_in(whole_of(&tried->run.errors), words) ||
           find_in(whole_of(&tried->run.output), words);
}

/* Python, Java and Node ignore the signal, and get an error instead. */
bool met_file_size_limit(const trial *tried) {
    return tried->run.facts.signal_number == SIGXFSZ || says(tried, "ile too large");
}

bool shows_a_refusal(const trial *tried, const source_file *source) {
    /* Less their first letters, whose case differs from language to language. */
    static const char *const refusals[] = {"ermission denied", "peration not permitted",
                                           "ccess denied",     "AccessDenied",
                                           "EACCES",           "EPERM",
                                           "Runtime error 5 "};
    for (size_t i = 0; i < FW_COUNT(refusals); i++)
        if (source && says(tried, refusals[i])) return true;
    /* C's tmpfile ignores TMPDIR, and a program seldom checks what it returns. */
    return source && tried->run.facts.signal_number &&
           find_word(whole_of(&source->content), "tmpfile");
}
