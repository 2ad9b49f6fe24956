/* Java: the copies are compiled together, and each runs in one JVM with a class loader of its own.
 */
#include "fix/sift/batch.h"
#include "fix/syntax/tree.h"

extern const unsigned char java_runner[], java_builder[]; /* which the build makes from runners/ */

/* What a copy calls instead, so that it neither ends the JVM nor leaves input in a buffer of the
 * JVM's; or NULL. */
static const char *stand_in_for(const node *called) {
    const span name = extent_of(called);
    if (span_is(name, "System.exit")) return "forkwalk.Runner.exit";
    const bool reads_a_line =
        span_is(name, "IO.readln") || (span_is(name, "readln") && !called->variable);
    return reads_a_line ? "forkwalk.Runner.Lines.readln" : NULL;
}

static void put_adapted(FILE *out, span content) {
    syntax_tree tree = parse(content, &java_grammar);
    const char *done = content.start;
    for (const node *at = tree.root; at; at = next_within(at, tree.root)) {
        const span own = extent_of(at);
        const char *const stand_in = at->role == THE_OBJECT ? stand_in_for(at) : NULL;
        const bool is_dropped = is_with_sign(at, NODE_IMPORT, "package");
        const bool starts_a_lap = at->role == THE_BODY && at->parent->kind == NODE_WHILE;
        if (own.start < done || (!stand_in && !is_dropped && !starts_a_lap)) continue;
        fwrite(done, 1, between(done, own.start).length, out);
        /* A thread can't be stopped from outside, so each `while` asks before every lap. */
        if (starts_a_lap) fputs("if (forkwalk.Runner.Laps.count()); else ", out);
        if (stand_in) fputs(stand_in, out);
        done = starts_a_lap ? own.start : end_of(own);
    }
    fputs(done, out);
    tree_release(&tree);
}

/* A copy gets a package. A compact source can have none, and its file gives its class a name. */
static void add_copy(batch_files *self, size_t number, FILE *list) {
    const source_file *const copy = &self->copies[number]->source;
    const phrase name = phrase_of(COPY_NAME "%zu", number);
    const bool is_compact = copy->java.is_implicit;
    const char *const dot = strrchr(copy->java.main_class, '.');
    text content;
    FILE *const out = text_open(&content);
    if (!is_compact) fprintf(out, "package %s; ", name.text);
    put_adapted(out, whole_of(&copy->content));
    text_close(out);
    char *const path =
        is_compact ? xformat("%s.java", name.text) : xformat("%s/%s", name.text, copy->copy_name);
    fprintf(list, "%s\n", path);
    add_batch_file(self, path, content.bytes);
    add_batch_file(self, xformat("%s.main", name.text),
                   is_compact ? xstrdup(name.text)
                              : xformat("%s.%s", name.text, dot ? dot + 1 : copy->java.main_class));
}

static void write_batch(batch_files *self) {
    fputs((const char *)java_runner, self->runner);
    text list; /* for the builder */
    FILE *const out = text_open(&list);
    for (size_t i = 0; i < self->count; i++) {
        if (!self->copies[i]->source.java.main_class) self->copies[i]->state = COPY_DOES_NOT_BUILD;
        if (self->copies[i]->state == COPY_WAITS) add_copy(self, i, out);
    }
    text_close(out);
    add_batch_file(self, xstrdup("copies"), list.bytes);
    add_batch_file(self, xstrdup("forkwalk/Builder.java"), xstrdup((const char *)java_builder));
}

const batch_language java_batches = {
    .write = write_batch,
    .compile = "java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Duser.language=en "
               "forkwalk/Builder.java {source}",
    .first_round = 70,
    .is_warm = true};
