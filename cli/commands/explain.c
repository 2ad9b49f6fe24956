/* forkwalk explain: why the answer is what it is. */
#include <inttypes.h>

#include "cases/input.h"
#include "explain/story.h"

enum { CASE, HUNTER, FORMAT, FULL };
enum { SVG = STORY_DOT + 1 };

typedef struct {
    telling how;
    uint64_t wanted, seen; /* cases; 0 wants all */
    FILE *out;
} request;

static cli_status explain_case(void *context, const fw_tree *tree, uint64_t number) {
    request *const asked = context;
    asked->seen = number;
    if (asked->wanted && number != asked->wanted) return CLI_DONE;
    if (!asked->wanted && number > 1 && asked->how.format == STORY_TEXT) fputc('\n', asked->out);
    const cli_status status = story_tell(tree, number, &asked->how, asked->out);
    return ferror(stdout) ? CLI_TROUBLE : status;
}

/* The rest of the file is read too, so that an error in it is never hidden. */
static cli_status explain_cases(const cli_call *call, request *asked) {
    const cli_consumer consumer = {explain_case, NULL, asked};
    const cli_status status = cli_read_cases(call->rules, call->file, FW_READ_TOLERANT, &consumer);
    if (status != CLI_DONE || asked->seen >= asked->wanted) return status;
    return cli_fail("there is no case %" PRIu64 ": the input has %s", asked->wanted,
                    cli_count(asked->seen, "case").text);
}

static cli_status explain_as_svg(const cli_call *call, request *asked) {
    const int file = cli_temporary_file();
    if (file < 0) return CLI_TROUBLE;
    asked->out = fdopen(file, "w");
    if (!asked->out) return cli_fail("out of memory");
    if (!asked->wanted) asked->wanted = 1;
    cli_status status = explain_cases(call, asked);
    if (status != CLI_TROUBLE && asked->seen >= asked->wanted) {
        if (!call->value[CASE] && asked->seen > 1)
            cli_warn("drawing the first of %s; choose another with --case",
                     cli_count(asked->seen, "case").text);
        if (cli_render_svg(asked->out) != CLI_DONE) status = CLI_TROUBLE;
    }
    fclose(asked->out);
    return status;
}

static cli_status run(const cli_call *call) {
    static const char *const formats[] = {
        [STORY_TEXT] = "text", [STORY_JSON] = "json", [STORY_DOT] = "dot", [SVG] = "svg"};
    request asked = {.how = {.hunter = FW_WINNER, .is_full = call->value[FULL]}, .out = stdout};
    size_t format = STORY_TEXT;
    if (call->value[HUNTER] && !fw_has_traps(call->rules))
        return cli_fail("--hunter does not apply: %s has no hunters", call->rules->name);
    if (!cli_number(call, CASE, 1, UINT64_MAX, &asked.wanted) ||
        !cli_number(call, HUNTER, 1, UINT64_MAX, &asked.how.hunter) ||
        !cli_choice(call, FORMAT, formats, FW_COUNT(formats), &format))
        return CLI_TROUBLE;
    asked.how.format = format == SVG ? STORY_DOT : (story_format)format;
    return format == SVG ? explain_as_svg(call, &asked) : explain_cases(call, &asked);
}

const cli_command cli_explain = {
    .name = "explain",
    .summary = "show the route, and who dies where",
    .details =
        "Shows why the answer is what it is: the route, and for revenge each room's deaths.\n"
        "A large tree is folded around its route, except in JSON.",
    .takes_file = true,
    .flag =
        {
            [CASE] = {"--case", "K", "only case K (default: all; for svg, the first)"},
            [HUNTER] = {"--hunter", "K", "for revenge, follow hunter K (default: the winner)"},
            [FORMAT] = {"--format", "FORMAT", "text (default), json, dot, or svg (needs Graphviz)"},
            [FULL] = {"--full", NULL, "fold nothing"},
        },
    .run = run,
};
