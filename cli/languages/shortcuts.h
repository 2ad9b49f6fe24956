/* Ways to build and start programs sooner. A failure counts only if it happens without them. */
#pragma once

#include "languages/source.h"

/* Whether Python's `site` module, which can take most of its start-up, has nothing to offer this
 * source: it imports only common standard modules, and calls neither exit() nor quit(). */
bool can_skip_site(const source_file *source);

/* Whether it includes <bits/stdc++.h>, which takes most of the time of its builds. */
bool includes_all_headers(const source_file *source);

/* Lines that include those of them that most solutions use, and compile in a third of the time.
 * They may let through a name that the rest would clash with, so the judge's own build never has
 * them. */
extern const char usual_headers[];
