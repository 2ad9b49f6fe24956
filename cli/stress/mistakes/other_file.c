/* A program whose file is missing reads or prints nothing, and no experiment on the input helps. */
#include <inttypes.h>

#include "languages/file_use.h"
#include "stress/diagnose/our_limits.h"
#include "stress/diagnose/sentences.h"

static bool finds(diagnosis_state *self) {
    const trial *const tried = &self->example->trial;
    const char *const name = self->problem->name;
    if (!self->tested->source || self->example->found_on_run > 1 || met_file_size_limit(tried) ||
        (tried->run.facts.read_input &&
         (tried->run.output.size || tried->verdict != VERDICT_WRONG_ANSWER)))
        return false;
    const phrase usual = phrase_of("%s.in %s.out input.txt in.txt output.txt out.txt", name, name);
    self->found->noted.opened = opened_file(self->tested->source, usual.text);
    return self->found->noted.opened.name.kind != TOKEN_END;
}

static void tell(const telling *self) {
    const file_use *const file = &self->found->noted.opened;
    say(self,
        "It seems to %s a file, %s on line %" PRIu32
        "%s. Judges give the input on standard input,\nand take the answer from standard output.",
        file->is_written ? "write" : "read", phrase_from(file->name.text).text, file->name.line,
        place_in_notebook(self->source, file->name.line).text);
}

const mistake other_file = {.kind = "always",
                            .answers_nothing = true,
                            .in_brief = "fails whatever the input",
                            .suspected = SUSPECT_CHECKS,
                            .finds = finds,
                            .tell = tell,
                            .precedes_survey = true};
