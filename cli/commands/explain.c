/* forkwalk explain: why the answer is what it is. */
#include <inttypes.h>

#include "cases/input.h"
#include "commands/options.h"
#include "explain/format.h"
#include "term/message.h"
#include "term/output.h"
#include "term/phrase.h"

enum { CASE, HUNTER, TRACE, FORMAT, FULL, QUESTION };

static const explain_format *const formats[] = {&text_format, &json_format, &dot_format,
                                                &svg_format, &html_format};

typedef struct {
    const explain_format *format;
    uint64_t wanted, seen; /* cases; 0 wants all */
    explain_job job;
} request;

static exit_status explain_case(void *context, const fw_tree *tree, uint64_t number) {
    request *const asked = context;
    asked->seen = number;
    if (asked->wanted && number != asked->wanted) return STATUS_DONE;
    subject s = subject_of(asked->job.problem, tree, number, asked->job.options);
    const exit_status status = asked->format->write_case(&asked->job, &s);
    asked->job.cases++;
    subject_release(&s);
    return output_has_failed() ? STATUS_TROUBLE : status;
}

/* The rest of the file is read too, so that an error in it is never hidden. */
static exit_status explain_cases(const command_call *call, request *asked) {
    const case_consumer consumer = {.take = explain_case, .flush = NULL, .context = asked};
    const exit_status status = read_cases(call->problem, last_word(call->files), false, &consumer);
    if (status != STATUS_DONE || asked->job.cases || (!asked->wanted && !asked->format->finish))
        return status;
    return print_error("there is no case %" PRIu64 ": the input has %s",
                       asked->wanted ? asked->wanted : 1, counted(asked->seen, "case").text);
}

static exit_status explain_and_finish(const command_call *call, request *asked) {
    text cases;
    asked->job.out = text_open(&cases);
    exit_status status = explain_cases(call, asked);
    text_close(asked->job.out);
    if (status != STATUS_TROUBLE && asked->job.cases) {
        if (!flag_value(call, CASE) && asked->seen > asked->job.cases)
            print_warning("drawing the first of %s; choose another with --case",
                          counted(asked->seen, "case").text);
        if (asked->format->finish(&asked->job, &cases) != STATUS_DONE) status = STATUS_TROUBLE;
    }
    free(cases.bytes);
    return status;
}

static bool read_request(const command_call *call, request *asked) {
    const char *names[FW_COUNT(formats)];
    size_t format = 0;
    for (size_t i = 0; i < FW_COUNT(formats); i++) names[i] = formats[i]->name;
    asked->job.options =
        (explain_options){.hunter = FW_WINNER,
                          .is_full = flag_value(call, FULL) || flag_value(call, QUESTION),
                          .is_question = flag_value(call, QUESTION),
                          .is_traced = flag_value(call, TRACE)};
    if (!flag_number(call, CASE, 1, UINT64_MAX, &asked->wanted) ||
        !flag_number(call, HUNTER, 1, UINT64_MAX, &asked->job.options.hunter) ||
        !flag_choice(call, FORMAT, names, FW_COUNT(names), &format))
        return false;
    asked->format = formats[format];
    if (asked->format->shows_one_case && !asked->wanted) asked->wanted = 1;
    return true;
}

static exit_status run(const command_call *call) {
    const char *const path = last_word(call->files);
    request asked = {.job = {.problem = call->problem,
                             .path = is_standard_input(path) ? NULL : path,
                             .out = stdout}};
    if (!read_request(call, &asked)) return STATUS_TROUBLE;
    if ((flag_value(call, HUNTER) || asked.job.options.is_traced) && !call->problem->has_traps)
        return print_error("%s does not apply: %s has no hunters",
                           asked.job.options.is_traced ? "--trace" : "--hunter",
                           call->problem->name);
    if (asked.job.options.is_traced && asked.format != &text_format)
        return print_error("--trace goes with --format text");
    if (asked.job.options.is_question &&
        (asked.format == &json_format || asked.format == &html_format))
        return print_error("--question goes with --format text, dot or svg");
    if (asked.job.options.is_question && (flag_value(call, HUNTER) || flag_value(call, TRACE)))
        return print_error(
            "--question shows the maze before any hunter, so it takes no --hunter or --trace");
    return asked.format->finish ? explain_and_finish(call, &asked) : explain_cases(call, &asked);
}

const command explain_command = {
    .name = "explain",
    .summary = "show the route, and who dies where",
    .details =
        "Shows why the answer is what it is: the route, each node's own answer, and for\n"
        "revenge each room's deaths. A large tree is folded around its route, except in JSON.",
    .operands = TAKES_FILE,
    .flag =
        {
            [CASE] = {.name = "--case",
                      .value = "K",
                      .help = "only case K (default: all; for svg, the first)"},
            [HUNTER] = {.name = "--hunter",
                        .value = "K",
                        .help = "for revenge, follow hunter K (default: the winner)"},
            [TRACE] = {.name = "--trace",
                       .value = NULL,
                       .help = "for revenge, add a line for each hunter"},
            [FORMAT] = {.name = "--format",
                        .value = "FORMAT",
                        .help = "text (default), json, html, dot, or svg (needs Graphviz)"},
            [FULL] = {.name = "--full", .value = NULL, .help = "fold nothing"},
            [QUESTION] = {.name = "--question",
                          .value = NULL,
                          .help = "the whole tree as it starts, with no answer, to print"},
        },
    .run = run,
};
