/* The entries of an archive that bsdtar could not unpack, read from what it said. */
#pragma once

#include "term/span.h"

typedef struct {
    char *name; /* its path in the archive */
    char *why;
} lost_entry;

/* Starts as all zeros. */
typedef struct {
    lost_entry *item;
    size_t count;
} lost_list;

lost_list lost_entries_in(span said);

bool is_lost(const lost_list *list, const char *name);

/* Adds a copy, with `prefix` before its name. */
void lost_add(lost_list *list, const char *prefix, const lost_entry *added);

void lost_release(lost_list *list);
