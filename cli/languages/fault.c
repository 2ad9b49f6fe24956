#include "languages/fault.h"

#include <ctype.h>
#include <stddef.h>
#include <string.h>

static uint32_t find_line(const source_file *source, const char *errors) {
    const size_t length = strlen(source->copy_name);
    const char *const mark = source->language->trace_style == TRACE_PYTHON ? "\", line " : ":";
    uint32_t line = 0;
    for (const char *at = errors; (at = strstr(at, source->copy_name)) != NULL; at++) {
        const char *number = "";
        if (at > errors && isalnum((unsigned char)at[-1])) continue;
        if (source->language->trace_style == TRACE_PASCAL) {
            number = at - errors > (ptrdiff_t)strlen(" of ") ? at - strlen(" of ") : errors;
            while (number > errors && isdigit((unsigned char)number[-1])) number--;
        } else if (!strncmp(at + length, mark, strlen(mark))) {
            number = at + length + strlen(mark);
        }
        if (!isdigit((unsigned char)*number)) continue;
        line = (uint32_t)strtoul(number, NULL, 10);
        if (source->language->trace_style != TRACE_PYTHON) break;
    }
    return line;
}

static phrase up_to(const char *at, const char *stops) {
    return phrase_of("%.*s", (int)strcspn(at, stops), at);
}

/* The first unindented line that names an error; in Python, the last unindented line. */
static phrase find_cause(const source_file *source, const char *errors) {
    static const char *const words[] = {"Exception", "Error", "error", "panic"};
    phrase cause = {""};
    for (span rest = span_of(errors), next; take_line(&rest, &next);) {
        const phrase line = phrase_from(next);
        if (!*line.text || isspace((unsigned char)*line.text)) continue;
        if (source->language->trace_style == TRACE_PYTHON) {
            cause = line;
            continue;
        }
        for (size_t i = 0; i < FW_COUNT(words); i++) {
            if (!strstr(line.text, words[i])) continue;
            /* Rust gives the place first, and the cause on the next line. */
            if (end_of(next)[-1] == ':' && take_line(&rest, &next)) return phrase_from(next);
            const char *const thread = strstr(line.text, "\" ");
            const bool is_java =
                !strncmp(line.text, "Exception in thread", strlen("Exception in thread"));
            return is_java && thread ? phrase_of("%s", thread + 2) : line;
        }
    }
    return cause;
}

fault fault_in_traceback(const source_file *source, const char *errors) {
    return (fault){find_line(source, errors), find_cause(source, errors)};
}

fault fault_in_sanitizer_report(const source_file *source, const char *errors) {
    static const char undefined[] = ": runtime error: ", address[] = "ERROR: AddressSanitizer: ";
    const char *at = strstr(errors, undefined);
    if (at) {
        const phrase cause = up_to(at + strlen(undefined), "\n");
        return (fault){find_line(source, start_of_line(errors, at)), cause};
    }
    at = strstr(errors, address);
    if (!at) return (fault){0};
    const char *const kind = at + strlen(address), *const place = strstr(kind, " on ");
    const size_t length = strcspn(kind, "(:\n");
    return (fault){
        find_line(source, at),
        phrase_of("%.*s", (int)(place && place < kind + length ? (size_t)(place - kind) : length),
                  kind)};
}
