/* Reads a command's words. Not with getopt_long, which takes any prefix for a flag: that would
 * hide typing mistakes, and each prefix would have to keep working when flags are added. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "term/cli.h"

bool cli_choose(const char *what, const char *word, const char *const *names, size_t count,
                size_t *chosen) {
    char list[256] = "";
    for (size_t i = 0; i < count; i++) {
        if (word && strcmp(word, names[i]) == 0) {
            *chosen = i;
            return true;
        }
        const size_t used = strlen(list);
        snprintf(list + used, sizeof list - used, "%s%s", i ? ", " : "", names[i]);
    }
    if (word) cli_fail("unknown %s '%s'; choose from: %s", what, cli_shown(word).text, list);
    else cli_fail("missing %s; choose from: %s", what, list);
    return false;
}

bool cli_choice(const cli_call *call, size_t flag, const char *const *names, size_t count,
                size_t *chosen) {
    return !call->value[flag] ||
           cli_choose(call->command->flag[flag].name, call->value[flag], names, count, chosen);
}

bool cli_number(const cli_call *call, size_t flag, uint64_t least, uint64_t most,
                uint64_t *number) {
    const char *const word = call->value[flag];
    if (!word) return true;
    errno = 0;
    *number = strtoull(word, NULL, 10);
    if (*word && !word[strspn(word, "0123456789")] && !errno && *number >= least && *number <= most)
        return true;
    cli_fail("%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
             call->command->flag[flag].name, least, most, cli_shown(word).text);
    return false;
}

static bool parse_problem(const char *word, cli_call *call) {
    const char *names[8] = {0};
    size_t count = 0, chosen = 0;
    for (; count < FW_COUNT(names) && fw_rules_of((fw_problem)count); count++)
        names[count] = fw_rules_of((fw_problem)count)->name;
    if (!cli_choose("problem", word, names, count, &chosen)) return false;
    call->rules = fw_rules_of((fw_problem)chosen);
    return true;
}

/* Takes "--flag", "--flag VALUE" or "--flag=VALUE". Returns the words used, or 0 on an error. */
static size_t parse_flag(char *const *words, cli_call *call) {
    const cli_flag *const flags = call->command->flag;
    const char *names[CLI_MOST_FLAGS + 1];
    size_t count = 0, chosen = 0;
    for (; count < CLI_MOST_FLAGS && flags[count].name; count++) names[count] = flags[count].name;
    names[count] = "--help";
    char name[64];
    const char *const equals = strchr(words[0], '=');
    snprintf(name, sizeof name, "%.*s", (int)strcspn(words[0], "="), words[0]);
    if (!cli_choose("flag", strcmp(name, "-h") == 0 ? "--help" : name, names, count + 1, &chosen))
        return 0;
    if (chosen == count) {
        call->wants_help = true;
        return 1;
    }
    const bool takes_value = flags[chosen].value != NULL;
    call->value[chosen] = equals ? equals + 1 : words[takes_value];
    if (takes_value ? call->value[chosen] != NULL : !equals) return takes_value && !equals ? 2 : 1;
    cli_fail("%s %s value", name, takes_value ? "needs a" : "takes no");
    return 0;
}

static bool parse_operand(const char *word, cli_call *call) {
    if (!call->rules) return parse_problem(word, call);
    if (call->command->takes_file && !call->file) {
        call->file = word;
        return true;
    }
    cli_fail("unexpected '%s'; %s", cli_shown(word).text,
             call->command->takes_program ? "put -- before the command that runs your solution"
                                          : "see --help");
    return false;
}

bool cli_parse(const cli_command *command, char *const *words, cli_call *call) {
    *call = (cli_call){.command = command};
    bool flags_ended = false;
    while (*words && !call->wants_help && !call->program) {
        size_t used = 1;
        if (flags_ended || (*words)[0] != '-' || !(*words)[1]) used = parse_operand(*words, call);
        else if (strcmp(*words, "--") != 0) used = parse_flag(words, call);
        else if (command->takes_program) call->program = words + 1;
        else flags_ended = true;
        if (!used) return false;
        words += used;
    }
    if (call->wants_help) return true;
    if (!call->rules) return parse_problem(NULL, call);
    if (!command->takes_program || (call->program && *call->program)) return true;
    cli_fail("missing command to run, as in: forkwalk %s %s -- ./a.out", command->name,
             call->rules->name);
    return false;
}
