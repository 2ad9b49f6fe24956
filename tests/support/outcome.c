#include "outcome.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cases/strict.h"
#include "guarded.h"

typedef struct {
    fw_memory memory;
    size_t chunk;
} trickle;

static ptrdiff_t read_chunk(void *context, uint8_t *bytes, size_t size) {
    trickle *t = context;
    return fw_memory_source(&t->memory).read(&t->memory, bytes, size < t->chunk ? size : t->chunk);
}

static void digest(outcome *result, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        result->digest = (result->digest ^ ((const uint8_t *)bytes)[i]) * 0x100000001b3u + 1;
}

outcome read_once(fw_problem problem, const void *bytes, size_t size, fw_read_mode mode,
                  size_t chunk) {
    trickle source = {{bytes, size}, chunk};
    outcome result = {0};
    fw_reader *reader;
    strict_filter filter = {.problem = fw_problem_def_of(problem),
                            .inner = {read_chunk, &source, false}};
    result.status = fw_reader_open(filter.problem,
                                   mode == FW_READ_STRICT ? strict_source(&filter) : filter.inner,
                                   mode == FW_READ_TOLERANT, &reader);
    while (result.status == FW_OK) {
        const fw_tree *tree;
        result.status =
            strict_status(&filter, fw_reader_next(reader, &tree, &result.error), &result.error);
        for (fw_error warning; fw_reader_warning(reader, &warning); result.warnings++)
            digest(&result, &warning, sizeof warning);
        if (result.status != FW_OK) break;
        digest(&result, tree->row, tree->count * sizeof *tree->row);
        const size_t used = strlen(result.answers);
        snprintf(result.answers + used, sizeof result.answers - used, "%s%" PRIu64,
                 result.cases++ ? " " : "", fw_solve(tree));
    }
    fw_reader_free(reader);
    return result;
}

static void agree(const outcome *a, const outcome *b) {
    if (a->status == b->status && a->cases == b->cases && a->digest == b->digest &&
        !strcmp(a->answers, b->answers) && a->error.line == b->error.line &&
        a->error.column == b->error.column && !strcmp(a->error.message, b->error.message))
        return;
    for (const outcome *o = a; o; o = o == a ? b : NULL)
        fprintf(stderr, "# read as [%s] %" PRIu64 ":%" PRIu64 ": %s\n", o->answers, o->error.line,
                o->error.column, o->error.message);
    abort();
}

outcome read_every_way(fw_problem problem, const void *bytes, size_t size, fw_read_mode mode) {
    heap.guard = GUARD_AFTER;
    const outcome whole = read_once(problem, bytes, size, mode, SIZE_MAX);
    const fw_read_mode plain_mode = mode == FW_READ_TOLERANT ? FW_READ_PLAIN : mode;
    const outcome plain = read_once(problem, bytes, size, plain_mode, SIZE_MAX);
    heap.guard = GUARD_BEFORE;
    const outcome chunked = read_once(problem, bytes, size, mode, 2 + size % 150);
    heap.guard = GUARD_NONE;
    const outcome bytewise = read_once(problem, bytes, size, plain_mode, 1);
    agree(&whole, &plain);
    agree(&whole, &chunked);
    agree(&whole, &bytewise);
    for (const char *at = whole.error.message; *at; at++)
        if (*at < ' ' || *at > '~') abort();
    return whole;
}
