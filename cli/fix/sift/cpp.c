/* C++: each copy gets a namespace, and runs as soon as its global objects are made. */
#include "fix/sift/joined.h"

/* They compile in a quarter of the time that all of <bits/stdc++.h> takes. */
static const char usual_headers[] =
    "#include <algorithm>\n#include <array>\n#include <cassert>\n#include <climits>\n"
    "#include <cmath>\n#include <cstdint>\n#include <cstdio>\n#include <cstdlib>\n"
    "#include <cstring>\n#include <functional>\n#include <iostream>\n#include <limits>\n"
    "#include <map>\n#include <numeric>\n#include <queue>\n#include <set>\n#include <stack>\n"
    "#include <unordered_map>\n#include <vector>\n";

static bool includes_everything(const source_file *source) {
    return find_in(whole_of(&source->content), "bits/stdc++.h");
}

static void put_copy(FILE *out, const source_file *source, size_t number) {
    syntax_tree copy = parse(whole_of(&source->content), &c_grammar);
    const phrase name = phrase_of(COPY_NAME "%zu", number);
    fprintf(out, "#line 1 \"%s\"\nnamespace %s {\n", name.text, name.text);
    put_joined_copy(out, &copy, name.text);
    fprintf(out, "int forkwalk_ran = ::forkwalk_run(%zu, (forkwalk_main)main); }\n", number);
    tree_release(&copy);
}

static void write_batch(batch_files *self) {
    FILE *const out = self->runner;
    put_headers(out, &self->copies[0]->source, self->is_abridged ? usual_headers : NULL);
    fputs("int forkwalk_began = forkwalk_run(0, 0);\n", out);
    for (size_t i = 0; i < self->count; i++)
        if (self->copies[i]->state == COPY_WAITS) put_copy(out, &self->copies[i]->source, i);
    put_joined_runner(out);
    fputs("int main() {}\n", out);
}

const batch_language cpp_batches = {.write = write_batch,
                                    .compile = "g++ -std=gnu++20" QUICK_BUILD,
                                    .compile_sanitized =
                                        "g++ -std=gnu++20" BATCH_SANITIZERS QUICK_BUILD,
                                    .first_round = 70,
                                    .can_abridge = includes_everything};
