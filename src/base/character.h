/* UTF-8, and the few kinds of character that matter in a file of numbers. */
#pragma once

#include "forkwalk.h"

typedef struct {
    uint32_t code, length;
    bool is_valid; /* if not, it is one byte that starts no character */
} fw_character;

/* `left` is at least 1. */
fw_character fw_character_at(const void *text, size_t left);

bool fw_is_blank(fw_character c);
bool fw_is_foreign_digit(fw_character c); /* of another script, or full-width */
