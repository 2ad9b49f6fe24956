#include "term/message.h"

#include <inttypes.h>
#include <stdarg.h>

#include "term/quote.h"
#include "term/terminal.h"

static const char *severity(bool is_error) {
    if (!has_colour(stderr)) return is_error ? "error:" : "warning:";
    return is_error ? "\033[1;31merror:\033[0m" : "\033[1;35mwarning:\033[0m";
}

FW_PRINTF(2, 0) static void say(bool is_error, const char *format, va_list arguments) {
    clear_progress();
    fprintf(stderr, "forkwalk: %s ", severity(is_error));
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
}

exit_status print_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(true, format, arguments);
    va_end(arguments);
    return STATUS_TROUBLE;
}

void print_warning(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(false, format, arguments);
    va_end(arguments);
}

void print_about_file(const char *file, const fw_error *what, bool is_error) {
    fputs(shown(file).text, stderr);
    if (what->line) fprintf(stderr, ":%" PRIu64, what->line);
    if (what->column) fprintf(stderr, ":%" PRIu64, what->column);
    fprintf(stderr, ": %s ", severity(is_error));
    put_library_message(stderr, what->message);
    fputc('\n', stderr);
}
