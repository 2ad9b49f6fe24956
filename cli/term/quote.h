/* Writes users' text so that it stays text: for a terminal, a shell, or JSON. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

typedef struct {
    char text[4096];
} shown_word;

/* A user's word or path, with whatever a terminal would act on escaped. */
shown_word shown(const char *word);

/* The same for a message, which keeps its line ends. */
shown_word shown_lines(const char *message);

/* One line of a program's output, cut after `most` characters. Tabs are kept, and so is UTF-8 if
 * the locale has it. */
void put_shown(FILE *out, const char *bytes, size_t size, size_t most);

/* Shows <U+FF11> as the character that the user typed, if the locale has it. */
void put_library_message(FILE *out, const char *message);

/* A word that a shell reads back unchanged. */
void put_shell_word(FILE *out, const char *word);

/* Words up to a NULL, as a shell command. */
void put_shell_command(FILE *out, char *const *words);

/* A JSON string, or null for NULL. It is safe inside an HTML script element too. */
void put_json_string(FILE *out, const char *string);
void put_json_bytes(FILE *out, const char *string, size_t size);

bool is_utf8(const char *bytes, size_t size);

/* Turns each byte that is no part of a UTF-8 character into an underscore. */
void make_utf8(char *string);

/* How many columns of a terminal the UTF-8 string takes. */
size_t columns_of(const char *string);
