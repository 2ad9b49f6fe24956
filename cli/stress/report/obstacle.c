/* Why a solution has no failing input to show, in words. */
#include <errno.h>
#include <inttypes.h>
#include <unistd.h>

#include "stress/report/words.h"
#include "term/quote.h"

/* Says what to type instead, for the usual slips. */
static void put_command_not_started(FILE *out, const report_row *row, int error) {
    const char *const name = row->solution.command[0];
    const char *const problem = row->problem->name;
    fprintf(out, "cannot start '%s': %s", shown(name).text, strerror(error));
    if (language_of(name) && !access(name, F_OK)) {
        fprintf(out, "; to have a source built and run, leave out the --: forkwalk stress %s ",
                problem);
        put_shell_word(out, name);
    } else if (!strchr(name, '/') && !access(name, X_OK)) {
        fputs("; for a program in this folder, put ./ before its name", out);
    } else if (error == ENOENT && strchr(name, ' ')) {
        fprintf(out, "; give the command's words without quotes: forkwalk stress %s -- %s", problem,
                shown(name).text);
    } else if ((error == EACCES || error == ENOEXEC) && !access(name, F_OK)) {
        fputs("; for a script, name what runs it first, as in: -- python3 ", out);
        put_shell_word(out, name);
    }
}

static void put_refused_run(FILE *out, const source_file *source, const obstacle *met) {
    fprintf(out, "'%s' has no verdict, since it failed after the sandbox had refused it something",
            shown(source->shown_as).text);
    if (met->line)
        fprintf(out, " on line %" PRIu32 "%s", met->line,
                place_in_notebook(source, met->line).text);
    if (met->said) fprintf(out, ":\n    %s", met->said);
    if (met->line) fprintf(out, "\n    %s", phrase_from(source_line(source, met->line)).text);
    fprintf(out, "%s\nA run may write only in the folder that it starts in, and has no network.",
            met->said ? "" : ".");
}

static void put_obstacle(FILE *out, const report_row *row) {
    const obstacle *const met = &row->result->obstacle;
    const source_file *const source = row->result->source;
    switch (met->kind) {
    case NO_OBSTACLE:
    case WAS_INTERRUPTED: break;
    case DOES_NOT_COMPILE:
    case CANNOT_BE_READ:
    case CANNOT_BE_BUILT: fputs(met->said, out); break;
    case EMPTY_PROGRAM_DOES_NOT_COMPILE:
        fprintf(out, "even an empty %s program does not compile on this machine: %s",
                source->language->name, met->said);
        break;
    case EMPTY_PROGRAM_CRASHES:
        fprintf(out, "even an empty %s program crashes on this machine: %s", source->language->name,
                met->said);
        break;
    case CANNOT_PREPARE_RUN:
        fprintf(out, "cannot make a run in the temporary folder (TMPDIR): %s",
                strerror(met->error));
        break;
    case CANNOT_CONFINE_RUN: fprintf(out, "cannot confine a run: %s", strerror(met->error)); break;
    case CANNOT_START:
        if (!source) put_command_not_started(out, row, met->error);
        else
            fprintf(out, "cannot start the program built from '%s': %s",
                    shown(source->shown_as).text, strerror(met->error));
        break;
    case MAY_NOT_BE_THE_PROGRAM:
        fprintf(out,
                "'%s' has no verdict. What was taken for its program does not pass, but %s.\nHand "
                "in the program as a source file.",
                shown(source->shown_as).text, source->doubt.text);
        break;
    case BUILD_WAS_REFUSED:
        fprintf(out,
                "'%s' was not built, since the sandbox refused its compiler a file:\n    %s\n"
                "A program can use only the files that were handed in with it.",
                shown(source->shown_as).text, met->said);
        break;
    case RUN_WAS_REFUSED: put_refused_run(out, source, met); break;
    }
}

static bool may_be_the_sandbox(const obstacle *met) {
    return met->kind == CANNOT_CONFINE_RUN || met->kind == BUILD_WAS_REFUSED ||
           met->kind == RUN_WAS_REFUSED || met->is_of_confined_control;
}

char *message_in_words(const report_row *row, audience who) {
    const outcome *const result = row->result;
    if (result->verdict == VERDICT_PASSED || result->failure || was_interrupted(result))
        return NULL;
    if (result->obstacle.kind == NO_OBSTACLE)
        return xstrdup(
            "It fails one of the tests or more, though no other input was found on which "
            "it fails.");
    text message;
    FILE *const out = text_open(&message);
    put_obstacle(out, row);
    if (may_be_the_sandbox(&result->obstacle) && has_forkwalk(who))
        fputs("\n--no-sandbox turns the sandbox off, and lets it run with all your rights.", out);
    text_close(out);
    return message.bytes;
}
