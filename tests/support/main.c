#include <stdio.h>
#include <stdlib.h>

#include "check.h"
#include "guarded.h"
#include "oracle.h"

enum { MOST_TESTS = 200 };

static struct {
    const char *name;
    void (*body)(void);
} tests[MOST_TESTS];
static size_t count, faults;

void add_test(const char *name, void (*body)(void)) {
    if (count == MOST_TESTS) abort();
    tests[count].name = name;
    tests[count++].body = body;
}

void fail(const char *file, int line, const char *condition, const char *detail) {
    if (faults++ < 10) printf("# %s:%d: %s\n# %.400s\n", file, line, condition, detail);
}

static const char *lacking;

void skip(const char *missing) { lacking = missing; }

/* With a word, only the tests that have it in their name run. */
int main(int argc, char **argv) {
    int status = 0;
    printf("1..%zu\n", count);
    for (size_t i = 0; i < count; i++) {
        if (argc > 1 && !strstr(tests[i].name, argv[1])) continue;
        faults = 0;
        lacking = NULL;
        heap = (allocator){0};
        random_seed(2009);
        tests[i].body();
        if (heap.live) fail(tests[i].name, 0, "the library frees all that it allocates", "");
        printf("%s %zu %s%s%s\n", faults ? "not ok" : "ok", i + 1, tests[i].name,
               lacking ? " # skip it needs " : "", lacking ? lacking : "");
        fflush(stdout);
        status |= faults != 0;
    }
    return status;
}
