#include "stress/diagnose/sentences.h"

#include "cases/convert.h"

void say(const telling *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(self->out, format, arguments);
    va_end(arguments);
    fputc('\n', self->out);
}

const char *what_it_does_there(behaviour observed) {
    static const char *const does[BEHAVIOURS] = {[RIGHT] = "is right",
                                                 [MISPRINTED] = "prints the right number wrongly",
                                                 [WRONG_NUMBER] = "gives a wrong answer",
                                                 [NO_NUMBER] = "prints no number",
                                                 [CRASHED] = "crashes",
                                                 [TIMED_OUT] = "runs past the time limit",
                                                 [OVER_MEMORY] = "goes over the memory limit",
                                                 [OVER_OUTPUT] = "prints too much",
                                                 [SANITIZER_FIRED] = "trips the sanitizers"};
    return does[observed];
}

phrase size_in_words(const telling *self, const draft *tree) {
    return counted(size_with(self->problem, draft_forks(tree)), self->problem->unit);
}

phrase small_trees(const telling *self, size_t count) {
    return counted(count, phrase_of("ordinary small %s", self->words->tree).text);
}

void say_survey(const telling *self) {
    static const behaviour failures[] = {MISPRINTED, WRONG_NUMBER, NO_NUMBER,   CRASHED,
                                         TIMED_OUT,  OVER_MEMORY,  OVER_OUTPUT, SANITIZER_FIRED};
    FILE *const out = self->out;
    const size_t tried = self->seen->small_trees.count - count_with_result(self->seen, NO_EVIDENCE);
    const size_t failed = tried - count_behaving(self->seen, RIGHT);
    if (!tried) return;
    const phrase trees = small_trees(self, tried);
    if (!failed) fprintf(out, "It gets all %s tried right", trees.text);
    else if (failed < tried) fprintf(out, "It fails on %zu of %s tried", failed, trees.text);
    else if (tried > 1) fprintf(out, "It fails on all %s tried", trees.text);
    else fprintf(out, "It fails on an ordinary small %s too", self->words->tree);
    const char *before = ": it";
    for (size_t i = 0; i < FW_COUNT(failures); i++) {
        const size_t count = count_behaving(self->seen, failures[i]);
        if (!count) continue;
        fprintf(out, "%s %s", before, what_it_does_there(failures[i]));
        if (count < failed) fprintf(out, " on %zu", count);
        before = ", and";
    }
    fputs(".\n", out);
    const size_t stopped = count_behaving(self->seen, STOPPED_EARLY);
    if (stopped) say(self, "On %zu more it was still running at a shorter limit of ours.", stopped);
}
