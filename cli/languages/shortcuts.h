/* Ways to build and start programs sooner. A failure counts only if it happens without them. */
#pragma once

#include "languages/source.h"

/* Whether Python's `site` module, which can take most of its start-up, has nothing to offer this
 * source: it imports only common standard modules, and calls neither exit() nor quit(). */
bool can_skip_site(const source_file *source);

/* Whether compiling it would gain from precompile_headers. */
bool includes_all_headers(const source_file *source);
