/* A list of strings that ends with a NULL, as a request takes its paths and its variables. */
#pragma once

#include <stdbool.h>

#include "term/memory.h"

/* Starts as all zeros, and its `item` is NULL while it is empty. */
typedef struct {
    char **item;
    size_t count;
} string_list;

/* Adds a new string, made as by printf. */
void strings_add(string_list *list, const char *format, ...) FW_PRINTF(2, 3);

/* Adds a copy of each. */
void strings_add_all(string_list *list, const string_list *added);

bool strings_hold(const string_list *list, const char *wanted);

void strings_release(string_list *list);
