#include "languages/shortcuts.h"

#define COMMON_MODULES                                                                             \
    "array bisect collections copy dataclasses functools heapq io itertools math operator os "     \
    "queue re resource sys threading typing"

static bool needs_site(const token *at) {
    if (token_is(at, "exit quit help license credits copyright __import__ eval exec"))
        return !token_is(at - 1, ".");
    if (!token_is(at, "import from") || token_is(at - 2, "from") || token_is(at - 1, "yield"))
        return false;
    for (const token *module = at + 1;
         module->line == at->line && module->kind && !token_is(module, "import ;"); module++)
        if (token_is(module - 1, "import from , .") && !token_is(module, COMMON_MODULES))
            return true;
    return at[1].line != at->line;
}

bool can_skip_site(const source_file *source) {
    if (source->language->syntax != PYTHON_SYNTAX) return false;
    token_list tokens = tokens_of(whole_of(&source->content), PYTHON_SYNTAX);
    const token *at = tokens.item;
    while (at->kind && !needs_site(at)) at++;
    const bool can = !at->kind;
    tokens_release(&tokens);
    return can;
}

bool includes_all_headers(const source_file *source) {
    return !strcmp(source->language->name, "C++") && strstr(source->content.bytes, "bits/stdc++.h");
}

const char usual_headers[] =
    "#include <algorithm>\n#include <array>\n#include <cassert>\n#include <climits>\n"
    "#include <cmath>\n#include <cstdint>\n#include <cstdio>\n#include <cstdlib>\n"
    "#include <cstring>\n#include <deque>\n#include <string>\n#include <functional>\n#include "
    "<iostream>\n#include <limits>\n"
    "#include <map>\n#include <numeric>\n#include <queue>\n#include <set>\n#include <stack>\n"
    "#include <unordered_map>\n#include <vector>\n";
