/* The files beside a source that it may use: headers, modules and classes. They are copied with it,
 * so that nothing is written beside the original, and only if it names them, so that another
 * student's file in the same folder changes nothing. */
#pragma once

#include "languages/language.h"
#include "process/files.h"

enum { LARGEST_SOURCE_MB = 4 };

typedef struct {
    char *name; /* a path from the source's copy; it may start with ../ */
    text content;
    bool is_linked;      /* given to the compiler, if the source does not build alone */
    bool is_misspelling; /* a header of ours, which only includes the one that is meant */
} neighbour;

typedef struct {
    neighbour *item;
    size_t count;
} neighbour_list;

/* False if it can't be read, or the list is full. */
bool add_neighbour(neighbour_list *list, const char *path, const char *name,
                   const language *written_in);

/* In the source, or in a file that it uses so far. */
bool is_mentioned(const char *word, span content, const neighbour_list *used);

/* For the languages that include no headers. `beside` may hold folders, in which links are not
 * followed. */
neighbour_list neighbours_used(span content, const language *written_in, const file_list *beside);

neighbour_list neighbours_copy(const neighbour_list *original);
void neighbours_release(neighbour_list *list);

/* Whether it defines a function called main. */
bool defines_main(span content);
