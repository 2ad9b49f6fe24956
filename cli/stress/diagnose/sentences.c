#include "stress/diagnose/sentences.h"

#include "cases/convert.h"

void say(const diagnosis_state *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *const line = xvformat(format, arguments);
    va_end(arguments);
    for (wording which = 0; which < WORDINGS; which++) say_only(self, which, "%s", line);
    free(line);
}

void say_only(const diagnosis_state *self, wording which, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(self->said[which], format, arguments);
    va_end(arguments);
    fputc('\n', self->said[which]);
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

phrase size_in_words(const diagnosis_state *self, const draft *tree) {
    return counted(size_with(self->problem, draft_forks(tree)), self->problem->unit);
}

phrase small_trees(const diagnosis_state *self, size_t count) {
    return counted(count, phrase_of("ordinary small %s", self->words->tree).text);
}

void say_survey(const diagnosis_state *self) {
    const size_t stopped = count_behaving(self->seen, STOPPED_EARLY),
                 right = count_behaving(self->seen, RIGHT);
    const size_t tried = self->seen->small_trees.count - count_with_result(self->seen, NO_EVIDENCE);
    if (!tried) return;
    text line;
    FILE *const out = text_open(&line);
    if (right == tried) fprintf(out, "It gets all %s tried right", small_trees(self, tried).text);
    else if (right)
        fprintf(out, "It fails on %zu of %s tried", tried - right, small_trees(self, tried).text);
    else if (tried > 1) fprintf(out, "It fails on all %s tried", small_trees(self, tried).text);
    else fprintf(out, "It fails on an ordinary small %s too", self->words->tree);
    const char *before = ": it";
    for (behaviour next = MISPRINTED; next < BEHAVIOURS; next++) {
        const size_t count = count_behaving(self->seen, next);
        if (!count) continue;
        fprintf(out, "%s %s", before, what_it_does_there(next));
        if (count < tried - right) fprintf(out, " on %zu", count);
        before = ", and";
    }
    text_close(out);
    say(self, "%s.", line.bytes);
    free(line.bytes);
    if (stopped) say(self, "On %zu more it was still running at a shorter limit of ours.", stopped);
}
