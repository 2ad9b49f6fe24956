#include "term/terminal.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "term/phrase.h"

static bool is_dumb(void) {
    const char *const terminal = getenv("TERM");
    return terminal && strcmp(terminal, "dumb") == 0;
}

bool has_colour(FILE *stream) {
    const char *const refusal = getenv("NO_COLOR");
    return !(refusal && *refusal) && !is_dumb() && isatty(fileno(stream));
}

/* By the locale's name, because a UTF-8 terminal often reaches a machine that lacks its files. */
bool has_utf8(void) {
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < FW_COUNT(variables); i++) {
        const char *const name = getenv(variables[i]);
        if (name && *name)
            return strstr(name, "UTF-8") || strstr(name, "utf8") || strstr(name, "utf-8") ||
                   strstr(name, "UTF8");
    }
    return false;
}

/* Both are guarded by the lock of stderr. */
static int shown_width;
static const char *news = "";

static void replace_progress(const char *doing) {
    flockfile(stderr);
    const phrase line = phrase_of("%s%s%s", news, *news && *doing ? "; " : "", doing);
    if ((shown_width || *line.text) && isatty(STDERR_FILENO)) {
        /* Spaces, not escape codes, so that it works on any terminal. Two more cover a typed ^C. */
        fprintf(stderr, "\r%*s\r%s", shown_width + 2, "", line.text);
        shown_width = (int)strlen(line.text);
    }
    funlockfile(stderr);
}

void show_news(const char *words) {
    flockfile(stderr);
    news = words;
    replace_progress("");
    funlockfile(stderr);
}

void show_progress(const char *doing, uint64_t done, uint64_t total) {
    if (total)
        replace_progress(
            phrase_of("%s: %s of %s", doing, counted(done, NULL).text, counted(total, NULL).text)
                .text);
    else if (done) replace_progress(phrase_of("%s: %s", doing, counted(done, NULL).text).text);
    else replace_progress(doing);
}

void show_progress_of_checking(size_t done, size_t total) {
    show_progress("checking", done, total);
}

void clear_progress(void) { show_news(""); }
