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
