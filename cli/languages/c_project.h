/* The other files of a C or C++ program: the headers that it includes, and the files without a main
 * that define what it lacks. */
#pragma once

#include "languages/neighbours.h"

/* Looks among `beside`; and on the disk too, unless `folder`, which is the source's, is NULL. */
neighbour_list c_files_used(span content, const language *written_in, const file_list *beside,
                            const char *folder);
