#include "fix/words.h"

static phrase what_went_wrong(const report_row *row) {
    const counterexample *const example = &row->result->failure->example;
    const trial *const tried = &example->trial;
    if (tried->verdict != VERDICT_WRONG_ANSWER)
        return phrase_of("it got %s", verdict_name(tried->verdict));
    test_file file = test_file_of(&example->cases, row->problem);
    const span wanted = token_numbered(&file.expected, tried->right_answers);
    const span got = token_numbered(&tried->run.output, tried->right_answers);
    const phrase made = phrase_of("it printed %.40s where %.40s was due",
                                  got.length ? phrase_from(got).text : "nothing",
                                  wanted.length ? phrase_from(wanted).text : "nothing more");
    test_file_release(&file);
    return made;
}

static char *fix_in_words(const repair *made, const report_row *row) {
    const outcome *const failed = row->result;
    return xformat(
        "%s\nThis %s%s%s.\nOn the failing input of %s %s; now it is right.\nIt passes the "
        "whole search on two seeds%s. That is evidence, not proof.",
        made->patch.shown, made->does, made->second_does ? ", and then " : "",
        made->second_does ? made->second_does : "",
        counted(failed->failure->example.size.total, row->problem->unit).text,
        what_went_wrong(row).text,
        failed->source->language->compile_sanitized ? ", sanitizers included" : "");
}

static phrase what_was_tried(const repair *made, audience who) {
    if (who != THE_AUTHOR) return phrase_of("No small change was found that mends it.");
    if (!made->counts.tried && made->is_cut_short)
        return phrase_of("No fix was found: the budget ran out before any edit was tried. --budget "
                         "gives more time.");
    return phrase_of(
        "No fix was found in %s to operators, conditions, constants, terms, names, types,\n"
        "statements and output. %s",
        counted(made->counts.tried, "edit").text,
        made->is_cut_short ? "The budget ran out before all were tried; --budget gives more time."
                           : "None is left to try.");
}

#define NOT_LOOKED_FOR "No fix was looked for: "

char *repair_in_words(const repair *made, const report_row *row, audience who) {
    const bool may_know_machine = who == THE_AUTHOR;
    switch (made->result) {
    case REPAIR_NOT_ASKED: break;
    case REPAIR_FOUND: return fix_in_words(made, row);
    case REPAIR_NOT_FOUND: return xstrdup(what_was_tried(made, who).text);
    case NEEDS_ANOTHER_IDEA:
        return xformat(NOT_LOOKED_FOR "it %s, and no small edit will help with that.",
                       row->result->failure->diagnosis.mistake->in_brief);
    case LANGUAGE_NOT_EDITED:
        return xstrdup(NOT_LOOKED_FOR
                       "edits are made only in C, C++, Python, Java and JavaScript.");
    case NOTEBOOK_NOT_EDITED:
        return xstrdup(
            NOT_LOOKED_FOR
            "a notebook is not edited. Its code can be, once it is saved as a .py file.");
    case TOO_LARGE_TO_EDIT:
        return xformat(NOT_LOOKED_FOR "edits are made only in a source of up to %s and %d KB.",
                       counted(MOST_EDITED_LINES, "line").text, MOST_EDITED_KB);
    case REPAIR_HAD_TROUBLE:
        if (!may_know_machine) break;
        return xformat("cannot build and run edits in the temporary folder (TMPDIR): %s",
                       strerror(made->trouble));
    case LACKS_SANITIZERS:
        if (!may_know_machine) break;
        return xstrdup(NOT_LOOKED_FOR
                       "the sanitizers can't be run here, and no fix is offered without them.");
    case LACKS_SANDBOX:
        if (!may_know_machine) break;
        return xformat(
            NOT_LOOKED_FOR
            "with '%s' an edit could write a file or start a process,\nand this system has no "
            "sandbox to stop it (Landlock, from Linux 6.2).\n--no-sandbox takes that risk.",
            made->outward_name.text);
    }
    return NULL;
}
