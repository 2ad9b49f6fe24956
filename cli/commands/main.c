/* Picks the command, and prints help from the commands' own tables. */
#include <signal.h>
#include <string.h>

#include "term/cli.h"

static const cli_command *const commands[] = {&cli_solve, &cli_explain, &cli_validate, &cli_gen,
                                              &cli_stress};

static const char problems[] = "PROBLEM is revenge (ACM Revenge) or stroll (The Leisurely Stroll).";

static void print_overview(FILE *out) {
    fputs("Usage: forkwalk COMMAND PROBLEM [ARGUMENT...]\n\nCommands:\n", out);
    for (size_t i = 0; i < FW_COUNT(commands); i++)
        fprintf(out, "  %-10s%s\n", commands[i]->name, commands[i]->summary);
    fprintf(out,
            "\n%s\n\nFlags:\n"
            "  --help     show this page; after a command, show that command's page\n"
            "  --version  show the version\n\n"
            "Exit status: 0 done; 1 the input is wrong, or stress found a failure;\n"
            "2 a wrong call, or trouble outside the input.\n",
            problems);
}

static void print_help(const cli_command *command) {
    printf("Usage: forkwalk %s PROBLEM%s%s%s\n\n%s\n\n%s\n", command->name,
           command->takes_file ? " [FILE]" : "", command->flag[0].name ? " [FLAG...]" : "",
           command->takes_program ? " -- COMMAND [ARG...]" : "", command->details, problems);
    if (command->takes_file) puts("With no FILE, or with -, it reads standard input.");
    puts("\nFlags:");
    for (size_t i = 0; i < CLI_MOST_FLAGS && command->flag[i].name; i++) {
        const cli_flag *const flag = &command->flag[i];
        printf("  %s %-*s%s\n", flag->name, 21 - (int)strlen(flag->name),
               flag->value ? flag->value : "", flag->help);
    }
    printf("  %-22sshow this page\n", "--help");
    if (command->more_help) command->more_help();
}

static cli_status run(char *const *words) {
    enum { HELP = FW_COUNT(commands), VERSION, CHOICES };
    const char *names[CHOICES] = {[HELP] = "--help", [VERSION] = "--version"};
    for (size_t i = 0; i < FW_COUNT(commands); i++) names[i] = commands[i]->name;
    size_t chosen = HELP;
    if (strcmp(words[0], "-h") != 0 && !cli_choose("command", words[0], names, CHOICES, &chosen))
        return CLI_TROUBLE;
    cli_call call;
    if (chosen == HELP) print_overview(stdout);
    else if (chosen == VERSION) printf("forkwalk %s\n", fw_version());
    else if (!cli_parse(commands[chosen], words + 1, &call)) return CLI_TROUBLE;
    else if (call.wants_help) print_help(call.command);
    else return call.command->run(&call);
    return CLI_DONE;
}

int main(int argc, char **argv) {
    /* A failed write must end in an exit status, not in a signal. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    if (argc > 1) return (int)cli_finish(run(argv + 1));
    print_overview(stderr);
    return CLI_TROUBLE;
}
