/* The report of a failure that stress found, and the saving of its input. */
#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/wait.h>

#include "stress/session.h"
#include "explain/story.h"

enum { SHORT_INPUT_LINES = 40, SHOWN_LINES = 10 };

static bool save(const buffer *input, const char *path, const char *mode) {
    FILE *const file = fopen(path, mode);
    if (!file) return false;
    const bool written = fwrite(input->text, 1, input->size, file) == input->size;
    return fclose(file) == 0 && written;
}

static bool save_as_new(const failure *found, char *name, size_t size) {
    for (uint64_t number = 1;; number++) {
        snprintf(name, size, "%s-failure-%" PRIu64 ".in", found->call->rules->name, number);
        if (save(&found->input, name, "wx")) return true;
        if (errno != EEXIST) return false;
    }
}

static void print_escaped(const char *text, size_t size) {
    for (size_t i = 0; i < size; i++) {
        char shown[5];
        fw_escape(shown, (const uint8_t *)text + i, 1);
        fputs(text[i] == '"' ? "\"" : shown, stdout);
    }
}

static size_t count_lines(const char *text, size_t size) {
    size_t lines = size && text[size - 1] != '\n';
    for (size_t i = 0; i < size; i++) lines += text[i] == '\n';
    return lines;
}

/* Prints `most` lines from line `first`, counted from 0, with "..." for what is left out. */
static void print_lines(const char *title, const char *text, size_t size, size_t first,
                        size_t most) {
    printf("\n%s:%s\n", title, size ? "" : " (nothing)");
    if (first) puts("    ...");
    size_t at = 0;
    for (size_t line = 0; at < size && line < first + most; line++) {
        const char *const end = memchr(text + at, '\n', size - at);
        const size_t length = end ? (size_t)(end - text) - at : size - at;
        if (line >= first) {
            fputs("    ", stdout);
            print_escaped(text + at, length);
            putchar('\n');
        }
        at += length + 1;
    }
    if (at < size) puts("    ...");
}

static void print_token(const excerpt *token, const char *if_none) {
    if (!token->size) fputs(if_none, stdout);
    print_escaped(token->text, token->size);
    if (token->clipped) fputs("...", stdout);
}

static void print_verdict(const failure *found) {
    const run_result *const result = &found->result;
    const int status = result->ending.wait_status;
    const bool colour = cli_has_colour(stdout);
    fputs(colour ? "\033[1;31m" : "", stdout);
    if (result->verdict == VERDICT_WRONG_ANSWER) {
        fputs("Wrong answer", stdout);
        if (found->shrunk.cases > 1 && result->expected.size)
            printf(" in case %zu", result->wrong_token + 1);
        fputs(": expected ", stdout);
        print_token(&result->expected, "no more output");
        fputs(", got ", stdout);
        print_token(&result->got, "nothing");
    } else if (result->verdict == VERDICT_TIME_LIMIT) {
        printf("Time limit exceeded: still running after %g s", found->time_limit);
    } else if (result->verdict == VERDICT_MEMORY_LIMIT) {
        printf("Memory limit exceeded: %.1f MB resident", (double)result->ending.peak_kib / 1024);
    } else if (result->verdict == VERDICT_TOO_MUCH_OUTPUT) {
        fputs("Too much output: over 8 MB", stdout);
    } else if (WIFSIGNALED(status)) {
        printf("Run-time error: signal %d (%s)", WTERMSIG(status), strsignal(WTERMSIG(status)));
    } else {
        printf("Run-time error: exit status %d", WEXITSTATUS(status));
    }
    puts(colour ? "\033[0m" : "");
}

static void print_extent(const failure *found, const extent *size) {
    if (size->cases != 1) printf("%s with ", cli_count(size->cases, "case").text);
    fputs(cli_count(size->size, found->call->rules->unit).text, stdout);
}

static void print_history(const failure *found) {
    static const char *const endings[] = {
        [FW_SHRUNK_MINIMAL] = "It is locally minimal: no single cut keeps the failure.",
        [FW_SHRUNK_SAMPLED] = "It is too large to try every cut, so it may not be locally minimal.",
        [FW_SHRUNK_STOPPED] = "Shrinking stopped early; to go on, pass the saved file to --input.",
        [FW_SHRUNK_NO_MEMORY] = "Shrinking ran out of memory; this is the best so far.",
    };
    printf("Found on run %" PRIu64 " (", found->search_runs);
    print_extent(found, &found->found);
    fputs("); ", stdout);
    print_extent(found, &found->shrunk);
    printf(" after %s.\n", cli_count(found->shrink_runs, "more run").text);
    if (found->is_flaky)
        puts("The failure is flaky: the same input did not fail in the same way again. Look for\n"
             "uninitialised memory, an index out of bounds, or a time close to the limit.");
    else if (found->backed_off)
        puts("A smaller input failed only on some runs; this one failed on all.");
    else puts(endings[found->ending]);
}

/* Prints a word so that a shell reads it back unchanged, and a terminal acts on none of it. */
static void print_quoted(const char *word) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:,";
    if (*word && !word[strspn(word, plain)]) {
        fputs(word, stdout);
        return;
    }
    putchar('\'');
    for (size_t length; *word; word += length ? length : 1) {
        length = cli_printable(word);
        if (*word == '\'') fputs("'\\''", stdout);
        else if (length) fwrite(word, 1, length, stdout);
        else printf("'$'\\%03o''", (uint8_t)*word);
    }
    putchar('\'');
}

static void print_replay(const failure *found, const char *path) {
    printf("\nSaved the input as %s\nReplay it with:\n    ", cli_shown(path).text);
    for (char *const *word = found->call->program; *word; word++) {
        print_quoted(*word);
        putchar(' ');
    }
    fputs("< ", stdout);
    print_quoted(path);
    putchar('\n');
}

/* The case with the wrong answer, or else the last one. */
static void draw_case(const failure *found) {
    const size_t count = found->cases.count, wrong = found->result.wrong_token;
    const size_t index =
        found->result.verdict == VERDICT_WRONG_ANSWER && wrong < count ? wrong : count - 1;
    fw_tree tree = {0};
    if (count && fw_sketch_to_tree(&found->cases.item[index], found->call->rules, &tree)) {
        putchar('\n');
        story_tell(&tree, index + 1, &(telling){.format = STORY_TEXT, .hunter = FW_WINNER}, stdout);
    }
    fw_tree_release(&tree);
}

cli_status failure_report(const failure *found, const char *path) {
    cli_status status = CLI_WRONG;
    char new_name[64];
    if (path && !save(&found->input, path, "w")) {
        status = cli_fail("cannot write '%s': %s", cli_shown(path).text, strerror(errno));
        path = NULL;
    }
    if (!path && save_as_new(found, new_name, sizeof new_name)) path = new_name;
    if (!path) status = cli_fail("cannot save the input in this folder: %s", strerror(errno));

    const buffer *const input = &found->input;
    const excerpt *const output = &found->result.output, *const errors = &found->result.errors;
    const bool is_short = count_lines(input->text, input->size) <= SHORT_INPUT_LINES;
    print_verdict(found);
    print_history(found);
    /* An input that could not be saved would be lost, so it is shown however long it is. */
    if (is_short || !path) print_lines("Input", input->text, input->size, 0, input->size);
    print_lines("Expected output", found->expected.text, found->expected.size, 0, SHOWN_LINES);
    print_lines(output->clipped ? "Actual output (its start)" : "Actual output", output->text,
                output->size, 0, SHOWN_LINES);
    const size_t lines = count_lines(errors->text, errors->size);
    if (lines)
        print_lines(errors->clipped ? "Standard error (its end)" : "Standard error", errors->text,
                    errors->size, lines > SHOWN_LINES ? lines - SHOWN_LINES : 0, SHOWN_LINES);
    if (is_short) draw_case(found);
    if (path) print_replay(found, path);
    return status;
}
