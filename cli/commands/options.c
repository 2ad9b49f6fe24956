/* Not getopt_long, which takes any prefix for a flag: that would
 * hide typing mistakes, and each prefix would have to keep working when flags are added. */
#include "commands/options.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "problems/table.h"
#include "term/memory.h"
#include "term/message.h"
#include "term/quote.h"

bool choose_word(const char *what, const char *word, const char *const *names, size_t count,
                 size_t *chosen) {
    char list[512] = "";
    for (size_t i = 0; i < count; i++) {
        if (word && strcmp(word, names[i]) == 0) {
            *chosen = i;
            return true;
        }
        const size_t used = strlen(list);
        snprintf(list + used, sizeof list - used, "%s%s", i ? ", " : "", names[i]);
    }
    if (word) print_error("unknown %s '%s'; choose from: %s", what, shown(word).text, list);
    else print_error("missing %s; choose from: %s", what, list);
    return false;
}

bool flag_choice(const command_call *call, size_t index, const char *const *names, size_t count,
                 size_t *chosen) {
    return !flag_value(call, index) || choose_word(call->command->flag[index].name,
                                                   flag_value(call, index), names, count, chosen);
}

bool flag_number(const command_call *call, size_t index, uint64_t least, uint64_t most,
                 uint64_t *number) {
    const char *const word = flag_value(call, index);
    if (!word) return true;
    errno = 0;
    *number = strtoull(word, NULL, 10);
    if (*word && !word[strspn(word, "0123456789")] && !errno && *number >= least && *number <= most)
        return true;
    print_error("%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                call->command->flag[index].name, least, most, shown(word).text);
    return false;
}

bool flag_seconds(const command_call *call, size_t index, double *seconds) {
    const char *const word = flag_value(call, index);
    if (!word) return true;
    char *end;
    *seconds = strtod(word, &end);
    if (!*end && *seconds >= 0.001 && *seconds <= 86400) return true;
    print_error("%s takes seconds from 0.001 to 86400, not '%s'", call->command->flag[index].name,
                shown(word).text);
    return false;
}

static bool parse_problem(const char *word, command_call *call) {
    enum { PROBLEMS = FW_STROLL + 1 };
    const char *names[PROBLEMS];
    size_t chosen = 0;
    for (size_t i = 0; i < PROBLEMS; i++) names[i] = fw_problem_def_of((fw_problem)i)->name;
    if (!choose_word("problem", word, names, PROBLEMS, &chosen)) return false;
    call->problem = fw_problem_def_of((fw_problem)chosen);
    return true;
}

static void add_word(word_list *words, const char *word) {
    APPEND(words->item, words->count, word);
}

/* Takes "--flag", "--flag VALUE" or "--flag=VALUE". Returns the words used, or 0 on an error. */
static size_t parse_flag(char *const *words, command_call *call) {
    const flag *const flags = call->command->flag;
    const char *names[MOST_FLAGS + 1];
    size_t count = 0;
    size_t chosen = 0;
    for (; count < MOST_FLAGS && flags[count].name; count++) names[count] = flags[count].name;
    names[count] = "--help";
    char name[64];
    const char *const equals = strchr(words[0], '=');
    snprintf(name, sizeof name, "%.*s", (int)strcspn(words[0], "="), words[0]);
    if (!choose_word("flag", strcmp(name, "-h") == 0 ? "--help" : name, names, count + 1, &chosen))
        return 0;
    if (chosen == count) {
        call->wants_help = true;
        return 1;
    }
    const bool takes_value = flags[chosen].value != NULL;
    const char *const value = equals ? equals + 1 : words[takes_value];
    add_word(&call->values[chosen], value);
    if (takes_value ? value != NULL : !equals) return takes_value && !equals ? 2 : 1;
    print_error("%s %s value", name, takes_value ? "needs a" : "takes no");
    return 0;
}

static bool parse_operand(const char *word, command_call *call) {
    if (!call->problem) return parse_problem(word, call);
    const bool takes_many =
        call->command->operands == TAKES_FILES || call->command->operands == TAKES_SOLUTIONS;
    if (takes_many || (call->command->operands != TAKES_NOTHING && !call->files.count)) {
        add_word(&call->files, word);
        return true;
    }
    print_error("unexpected '%s'; see --help", shown(word).text);
    return false;
}

static bool is_flag(const command *chosen, const char *word) {
    if (word[0] != '-' || !word[1]) return false;
    /* In stress, "--" starts a command, so it can't be what marks a file such as -a.cpp. */
    const size_t name_length = strcspn(word, "=");
    return chosen->operands != TAKES_SOLUTIONS || !memchr(word, '.', name_length) ||
           access(word, F_OK) != 0;
}

bool parse_call(const command *chosen, char *const *words, command_call *call) {
    call->command = chosen;
    bool flags_ended = false;
    while (*words && !call->wants_help && !call->program) {
        size_t used = 1;
        if (flags_ended || !is_flag(chosen, *words)) used = parse_operand(*words, call);
        else if (strcmp(*words, "--") != 0) used = parse_flag(words, call);
        else if (chosen->operands == TAKES_SOLUTIONS) call->program = words + 1;
        else flags_ended = true;
        if (!used) return false;
        words += used;
    }
    return call->wants_help || call->problem || parse_problem(NULL, call);
}

void release_call(command_call *call) {
    free(call->files.item);
    for (size_t i = 0; i < MOST_FLAGS; i++) free(call->values[i].item);
}
