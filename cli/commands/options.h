/* Reads a command's words. Each function returns false after printing an error. */
#pragma once

#include "commands/command.h"

/* Release the call either way. */
bool parse_call(const command *chosen, char *const *words, command_call *call);
void release_call(command_call *call);

/* Finds `word`, which may be NULL, among `count` names; the error lists them. */
bool choose_word(const char *what, const char *word, const char *const *names, size_t count,
                 size_t *chosen);

/* The same for a flag's value. Leaves *chosen alone if the flag is not given. */
bool flag_choice(const command_call *call, size_t index, const char *const *names, size_t count,
                 size_t *chosen);

/* Leaves *number alone if the flag is not given. */
bool flag_number(const command_call *call, size_t index, uint64_t least, uint64_t most,
                 uint64_t *number);
bool flag_seconds(const command_call *call, size_t index, double *seconds);
