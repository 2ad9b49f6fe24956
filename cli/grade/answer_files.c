#include "grade/answer_files.h"

#include <errno.h>

#include "cases/write.h"
#include "judge/trial.h"
#include "languages/decode.h"
#include "process/files.h"
#include "term/message.h"
#include "term/quote.h"

enum { LARGEST_ANSWER_FILE = 256 << 20 };

static void report_difference(const char *path, const text *given, const text *ours, size_t right) {
    const span found = token_numbered(given, right);
    const span wanted = token_numbered(ours, right);
    const phrase has = found.length ? phrase_of("\"%.40s\"", shown(phrase_from(found).text).text)
                                    : phrase_of("nothing");
    const size_t line = count_lines(between(given->bytes, end_of(found)));
    fw_error error;
    if (wanted.length)
        fw_reject(&error, line ? line : 1, 0,
                  "it has %s for case %zu, but the answer is %s; mend or remove this file",
                  has.text, right + 1, phrase_from(wanted).text);
    else
        fw_reject(&error, line, 0, "it has %s after the last answer; mend or remove this file",
                  has.text);
    print_about_file(path, &error, true);
}

static exit_status check_one(const own_input *test, const char *path,
                             const fw_problem_def *problem) {
    text saved;
    char *const real = with_links_followed(path);
    const int error = read_ordinary_file(real, LARGEST_ANSWER_FILE, &saved) ? 0 : errno;
    free(real);
    if (error)
        return error == ENOENT
                   ? STATUS_DONE
                   : print_error("cannot read '%s': %s", shown(path).text, strerror(error));
    const text given = decoded(&saved);
    test_file ours = test_file_of(&test->cases, problem);
    size_t right = 0;
    const bool agrees = has_same_tokens(&ours.expected, &given, &right);
    if (!agrees) report_difference(path, &given, &ours.expected, right);
    test_file_release(&ours);
    free(given.bytes);
    free(saved.bytes);
    return agrees ? STATUS_DONE : STATUS_WRONG;
}

exit_status check_answer_files(const own_input_list *tests, const fw_problem_def *problem) {
    exit_status status = STATUS_DONE;
    for (const own_input *test = tests->item; test < tests->item + tests->count; test++) {
        if (!has_extension_among(test->path, ".in")) continue;
        char *const path =
            xformat("%.*s.ans", (int)(strlen(test->path) - strlen(".in")), test->path);
        status = worse_status(status, check_one(test, path, problem));
        free(path);
    }
    return status;
}
