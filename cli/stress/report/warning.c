/* A warning in words. */
#include <inttypes.h>

#include "cases/input.h"
#include "judge/inspection.h"
#include "stress/report/words.h"
#include "term/quote.h"

static char *sanitizer_finding(const source_file *source, const warning *given) {
    if (!given->line) return xstrdup(given->quoted.text);
    return xformat("line %" PRIu32 ": %s, in: %s", given->line, given->quoted.text,
                   phrase_from(source_line(source, given->line)).text);
}

/* To glibc it means an int in 64 columns. */
static const char *advice_on_format(span code) {
    return find_in(code, "%I64") ? "; %I64d is a Windows habit, so write %lld" : "";
}

char *warning_in_words(const report_row *row, const warning *given) {
    const source_file *const source = row->result->source;
    const char *const quoted = given->quoted.text;
    switch (given->cause) {
    case ODD_LAYOUT:
        return xformat("the numbers are right, but the output is not exactly one number a line, "
                       "which Luogu and Baekjoon insist on%s",
                       source ? advice_on_format(whole_of(&source->content)) : "");
    case SLOW_RUN:
        return xformat("a run took %.2f s, over the %d s that Baekjoon set", given->amount,
                       JUDGE_SECONDS);
    case STRAY_TIME_OUTS:
        return xformat("%s went over the time limit, but not when run again; the machine may be "
                       "busy, or the program close to the limit",
                       counted(given->count, "run").text);
    case MUCH_MEMORY:
        return xformat("a run took %.1f MB, over the %d MB that Baekjoon set", given->amount,
                       JUDGE_MB);
    case READS_NAMED_FILE:
        return xformat("it reads a file, one of %s.in, input.txt and in.txt, and fails without it; "
                       "most judges want standard input",
                       row->problem->name);
    case WRITES_NAMED_FILE:
        return xformat(
            "it writes %s, and was judged on that file; most judges want standard input and output",
            quoted);
    case COMPILER_FINDING:
        return xformat("line %" PRIu32 ": %s%s", given->line, quoted,
                       advice_on_format(source_line(source, given->line)));
    case OLDER_STANDARD:
        return xformat("it was built as %s, since it does not compile as C++20", quoted);
    case MISSPELT_HEADER:
        return xformat("it includes '%s', whose true name differs in letter case or has / for a "
                       "backslash; a judge on Linux would not find it",
                       quoted);
    case JAVA_PACKAGE:
        return xstrdup("it has a package line, and Kattis's problemtools looks for the class "
                       "outside any package; delete that line before you submit");
    case OWN_SANITIZER: return xformat("its own sanitizer reports %s", quoted);
    case SANITIZER_FINDING: return sanitizer_finding(source, given);
    case WRONG_IF_SANITIZED:
        return xstrdup("built without optimisation and with sanitizers, it gives a wrong answer; "
                       "look for a variable that is never initialised");
    case FAILS_AS_SAVED:
        return xformat("it passes '%s' in the statement's exact format, but gets %s on the file as "
                       "saved; 'forkwalk validate' names the difference",
                       shown(input_name(given->path)).text, verdict_name(given->verdict));
    case FAILS_BEYOND_TESTS:
        return xformat("it passes these tests, but gets %s on another input, of %s: it %s",
                       verdict_name(given->verdict), counted(given->count, row->problem->unit).text,
                       quoted);
    case NOT_OPENED: return xformat("handed in, but not opened: %s", given->path);
    case NOT_RUN_WITHOUT_FILES:
        return xstrdup("the run without input.txt and its like could not be made");
    case NOT_RUN_AS_SAVED:
        return xformat("the run on '%s' as saved could not be made",
                       shown(input_name(given->path)).text);
    case NOT_SANITIZED:
        return xformat("it was not run under the sanitizers, since that build failed: %s", quoted);
    case SANITIZED_NOT_RUN:
        return xformat("the runs under the sanitizers could not be made: %s", quoted);
    case SANITIZED_STOPPED:
        return xformat("the runs under the sanitizers stopped at run %" PRIu64 ", with %s%s%s",
                       given->count, verdict_name(given->verdict), *quoted ? ": " : "", quoted);
    }
    abort();
}

phrase warning_kinds(const warning_list *warnings) {
    phrase kinds = {""};
    for (size_t i = 0; i < warnings->count; i++) {
        const char *const kind = kind_of_warning(warnings->item[i].cause);
        bool is_new = true;
        for (size_t earlier = 0; earlier < i; earlier++)
            is_new &= strcmp(kind_of_warning(warnings->item[earlier].cause), kind) != 0;
        if (is_new) kinds = phrase_of("%s%s%s", kinds.text, i ? ", " : "", kind);
    }
    return kinds;
}
