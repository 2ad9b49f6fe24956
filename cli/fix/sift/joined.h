/* What C and C++ share: the copies are joined in one file, which ends with runners/runner.h. */
#pragma once

#include "fix/sift/batch.h"
#include "fix/syntax/tree.h"

/* Unoptimised, which compiles several times faster. */
#define QUICK_BUILD " -O0 -w -pipe -DONLINE_JUDGE {flags} {source} {neighbours} -o solution -lm"
#define BATCH_SANITIZERS " -fsanitize=address,undefined -fno-sanitize-recover=all"

/* Headers are read once, at the top. `for_all_headers` stands for <bits/stdc++.h>, unless NULL. */
void put_headers(FILE *out, const source_file *source, const char *for_all_headers);

/* The copy without its includes, and then what undoes its macros. `own_namespace` goes before each
 * ::name of its own, unless it is NULL. */
void put_joined_copy(FILE *out, const syntax_tree *copy, const char *own_namespace);

void put_joined_runner(FILE *out);
