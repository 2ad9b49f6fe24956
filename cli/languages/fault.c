#include "languages/fault.h"

#include <ctype.h>

/* What follows the first `mark`, or the last; its start is NULL if there is none. */
static span after(span errors, const char *mark) {
    const char *const at = find_in(errors, mark);
    return at ? between(at + strlen(mark), end_of(errors)) : (span){0};
}

static span after_last(span errors, const char *mark) {
    span found = {0};
    while ((errors = after(errors, mark)).start) found = errors;
    return found;
}

static phrase nth_line(span rest, size_t number) {
    return phrase_from(trimmed(line_numbered(rest, number)));
}

/* The number after the first "FILE" and `mark`, where FILE is not the end of a longer name. */
static uint32_t line_named(const char *file, const char *mark, span errors) {
    const phrase place = phrase_of("%s%s", file, mark);
    for (span rest = errors; (rest = after(rest, place.text)).start;) {
        const char *const name = rest.start - strlen(place.text);
        if (isdigit((unsigned char)*rest.start) && !ends_in_a_name(between(errors.start, name)))
            return (uint32_t)strtoul(rest.start, NULL, 10);
    }
    return 0;
}

fault read_c_crash(const char *file, span errors) {
    const span thrown = after_last(errors, "terminate called after throwing an instance of '");
    const span by_libcxx = after_last(errors, "uncaught exception of type ");
    const span asserted = after_last(errors, "Assertion ");
    fault found = {.line = line_named(file, ":", after(errors, "ERROR: AddressSanitizer: "))};
    if (thrown.start) {
        const phrase what = nth_line(after(line_numbered(thrown, 2), "what():"), 1);
        found.cause = phrase_of("uncaught %.*s%s%.150s", (int)strcspn(thrown.start, "'"),
                                thrown.start, *what.text ? ": " : "", what.text);
    } else if (by_libcxx.start || asserted.start) {
        found.cause = by_libcxx.start ? phrase_of("uncaught %s", nth_line(by_libcxx, 1).text)
                                      : phrase_of("Assertion %s", nth_line(asserted, 1).text);
    }
    return found;
}

/* UBSan's report is one line, which may be followed by the calls that led to it. */
static fault read_undefined_behaviour(const char *file, span errors) {
    for (span rest = errors, line; take_line(&rest, &line);) {
        const span cause = after(line, ": runtime error: ");
        if (!cause.start) continue;
        const span report = {line.start, (size_t)(end_of(errors) - line.start)};
        fault found = {.line = line_named(file, ":", report), .cause = phrase_from(cause)};
        if (find_in(cause, "out of bounds") || find_in(cause, "insufficient space"))
            found.kind = SANITIZED_OVERRUN;
        else if (find_in(cause, "represent") || find_in(cause, "shift"))
            found.kind = SANITIZED_ARITHMETIC;
        return found;
    }
    return (fault){0};
}

fault read_sanitizer_report(const char *file, span errors) {
    fault found = read_undefined_behaviour(file, errors);
    span kind = line_numbered(after(errors, "ERROR: AddressSanitizer: "), 1);
    if (*found.cause.text || !kind.length) return found;
    found = read_c_crash(file, errors);
    if (starts_with(kind, "ABRT")) {
        if (!*found.cause.text) found.cause = phrase_of("abort was called");
        return found;
    }
    /* "heap-buffer-overflow on address 0x..." */
    const char *const place = find_in(kind, " on ");
    const char *const end = kind.start + strcspn(kind.start, "(:\n");
    kind.length = (size_t)((place && place < end ? place : end) - kind.start);
    found.cause = phrase_from(trimmed(kind));
    if (starts_with(kind, "stack-overflow")) found.kind = SANITIZED_STACK_OVERFLOW;
    else if (find_in(kind, "buffer-overflow")) found.kind = SANITIZED_OVERRUN;
    return found;
}

/* The innermost call comes last, and the message is all that follows the indented lines. */
fault read_python_crash(const char *file, span errors) {
    fault found = {0};
    span rest = after_last(errors, "Traceback (most recent call last):");
    span line;
    for (take_line(&rest, &line); take_line(&rest, &line);) {
        const uint32_t named = line_named(file, "\", line ", line);
        if (*found.cause.text && !line.length) break;
        /* What came before was the gap in a traceback that is too long to keep whole. */
        if (starts_with(line, "  File \"")) found.cause = (phrase){""};
        if (*found.cause.text)
            found.cause = phrase_of("%.200s %s", found.cause.text, phrase_from(trimmed(line)).text);
        else if (!starts_with(line, " ")) found.cause = phrase_from(line);
        else if (named) found.line = named;
    }
    if (starts_with(span_of(found.cause.text), "RecursionError"))
        found.kind = PYTHON_RECURSION_LIMIT;
    return found;
}

/* The last "Caused by" is the first thing that went wrong. */
fault read_jvm_crash(const char *file, span errors) {
    span thrown = after(after(errors, "Exception in thread \""), "\" ");
    for (span rest = errors, line; !thrown.start && take_line(&rest, &line);)
        if (starts_with(rest, "\tat ")) thrown = between(line.start, end_of(errors));
    const span root = after_last(thrown, "\nCaused by: ");
    const uint32_t line = line_named(file, ":", root);
    return (fault){.line = line ? line : line_named(file, ":", thrown),
                   .cause = nth_line(root.start ? root : thrown, 1)};
}

/* The place, the source's line, a caret under it, and then what was thrown. */
fault read_node_crash(const char *file, span errors) {
    fault found = {.line = 0, .cause = nth_line(after(errors, "FATAL ERROR: "), 1)};
    const char *starts[3] = {errors.start, errors.start, errors.start}; /* of the latest lines */
    for (span rest = errors, line; take_line(&rest, &line);) {
        memmove(starts, starts + 1, 2 * sizeof *starts);
        starts[2] = line.start;
        const bool is_caret = starts_with(trimmed(line), "^");
        const bool opens_stack = !*found.cause.text && starts_with(rest, "    at ");
        if (!is_caret && !opens_stack) continue;
        const char *const from = starts[is_caret ? 0 : 2];
        found = (fault){.line = line_named(file, ":", between(from, end_of(errors))),
                        .cause = is_caret ? nth_line(trimmed(rest), 1) : phrase_from(line)};
    }
    return found;
}

/* The cause is on the line after the place; before Rust 1.73, in quotes before it. */
fault read_rust_crash(const char *file, span errors) {
    const span panic = after(errors, "panicked at ");
    if (!panic.start)
        return (fault){.line = 0,
                       .cause = phrase_of("%s", find_in(errors, "has overflowed its stack")
                                                    ? "stack overflow"
                                                    : "")};
    return (fault){.line = line_named(file, ":", panic),
                   .cause = nth_line(panic, starts_with(panic, "'") ? 1 : 2)};
}

fault read_go_crash(const char *file, span errors) {
    span panic = after_last(errors, "panic: ");
    if (!panic.start) panic = after_last(errors, "fatal error: ");
    return (fault){.line = line_named(file, ":", panic), .cause = nth_line(panic, 1)};
}

fault read_pascal_crash(const char *file, span errors) {
    static const struct {
        const char *code, *meaning;
    } codes[] = {{"106 ", "invalid number in the input"}, {"200 ", "division by zero"},
                 {"201 ", "range check error"},           {"202 ", "stack overflow"},
                 {"215 ", "arithmetic overflow"},         {"216 ", "access violation"}};
    const span unhandled = after_last(errors, "An unhandled exception occurred");
    const span numbered = after_last(errors, "Runtime error ");
    fault found = {.line = 0, .cause = nth_line(unhandled, 2)};
    if (numbered.start)
        found.cause =
            phrase_of("Runtime error %.*s", (int)strcspn(numbered.start, " \n"), numbered.start);
    for (size_t i = 0; i < FW_COUNT(codes); i++)
        if (starts_with(numbered, codes[i].code))
            found.cause = phrase_of("%s: %s", found.cause.text, codes[i].meaning);
    for (span rest = numbered.start ? numbered : unhandled, line;
         !found.line && take_line(&rest, &line);)
        if (find_in(line, phrase_of(" of %s", file).text) && find_in(line, "line "))
            found.line = (uint32_t)strtoul(after(line, "line ").start, NULL, 10);
    return found;
}
