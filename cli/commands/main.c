/* Picks the command, and prints help from the commands' own tables. */
#include <string.h>

#include "commands/options.h"
#include "term/output.h"

static const command *const commands[] = {&statement_command, &solve_command, &explain_command,
                                          &validate_command,  &gen_command,   &stress_command,
                                          &fix_command,       &grade_command};

static const char problems[] = "PROBLEM is revenge (ACM Revenge) or stroll (The Leisurely Stroll).";

static void print_overview(FILE *out) {
    fputs("Usage: forkwalk COMMAND PROBLEM [ARGUMENT...]\n\nCommands:\n", out);
    for (size_t i = 0; i < FW_COUNT(commands); i++)
        fprintf(out, "  %-11s%s\n", commands[i]->name, commands[i]->summary);
    fprintf(out,
            "\n%s\n\nFlags:\n"
            "  --help     show this page; after a command, show that command's page\n"
            "  --version  show the version\n\n"
            "Exit status: 0 done; 1 the input is wrong, or a solution fails;\n"
            "2 a wrong call, or trouble outside the input.\n",
            problems);
}

static void print_help(const command *chosen) {
    enum { HELP_COLUMN = 22 };
    static const char *const operands[] = {
        [TAKES_NOTHING] = "",       [TAKES_FILE] = " [FILE]",     [TAKES_FOLDER] = " FOLDER",
        [TAKES_SOURCE] = " SOURCE", [TAKES_FILES] = " [FILE...]", [TAKES_SOLUTIONS] = ""};
    const bool takes_file = chosen->operands == TAKES_FILE || chosen->operands == TAKES_FILES;
    printf("Usage: forkwalk %s PROBLEM%s%s", chosen->name, operands[chosen->operands],
           chosen->flag[0].name ? " [FLAG...]" : "");
    if (chosen->operands == TAKES_SOLUTIONS)
        printf(" SOURCE...\n       forkwalk %s PROBLEM [FLAG...] -- COMMAND [ARG...]",
               chosen->name);
    printf("\n\n%s\n\n%s\n", chosen->details, problems);
    if (takes_file) puts("With no FILE, or with -, it reads standard input.");
    puts("\nFlags:");
    for (const flag *next = chosen->flag; next < chosen->flag + MOST_FLAGS && next->name; next++)
        printf("  %s %-*s%s\n", next->name, HELP_COLUMN - 1 - (int)strlen(next->name),
               next->value ? next->value : "", next->help);
    printf("  %-*sshow this page\n", HELP_COLUMN, "--help");
    if (chosen->more_help) chosen->more_help();
}

static exit_status run(char *const *words, command_call *call) {
    enum { HELP = FW_COUNT(commands), VERSION, CHOICES };
    const char *names[CHOICES] = {[HELP] = "--help", [VERSION] = "--version"};
    for (size_t i = 0; i < FW_COUNT(commands); i++) names[i] = commands[i]->name;
    size_t chosen = HELP;
    if (strcmp(words[0], "-h") != 0 && !choose_word("command", words[0], names, CHOICES, &chosen))
        return STATUS_TROUBLE;
    if (chosen == HELP) print_overview(stdout);
    else if (chosen == VERSION) printf("forkwalk %s\n", fw_version());
    else if (!parse_call(commands[chosen], words + 1, call)) return STATUS_TROUBLE;
    else if (call->wants_help) print_help(call->command);
    else return call->command->run(call);
    return STATUS_DONE;
}

int main(int argc, char **argv) {
    output_prepare();
    if (argc < 2) {
        print_overview(stderr);
        return STATUS_TROUBLE;
    }
    command_call call = {.own_name = argv[0]};
    const exit_status status = output_finish(run(argv + 1, &call));
    release_call(&call);
    return (int)status;
}
