#include "judge/own_input.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "cases/convert.h"
#include "cases/input.h"
#include "languages/language.h"
#include "process/files.h"
#include "term/message.h"
#include "term/phrase.h"
#include "term/quote.h"

enum { LARGEST_INPUT_MB = 256 };

static exit_status take_case(void *context, const fw_tree *tree, uint64_t number) {
    const fw_problem_def *const problem = tree->problem;
    if (tree->size < problem->least_agreed_size)
        return print_error(
            "stress does not use %s = 1, because solutions disagree about its answer",
            problem->size_name);
    const draft added = draft_from_tree(tree);
    const case_list alone = only_case(&added);
    if (is_past_the_limits(&alone, problem))
        print_warning("case %s is past the statement's limits, so a right solution may fail on it",
                      counted(number, NULL).text);
    cases_add(context, added);
    return STATUS_DONE;
}

static exit_status add_file(own_input_list *list, const fw_problem_def *problem, const char *path) {
    APPEND(list->item, list->count, (own_input){.path = xstrdup(path)});
    own_input *const self = &list->item[list->count - 1];
    const shown_word name = shown(input_name(path));
    const int descriptor = is_standard_input(path) ? STDIN_FILENO : open(path, O_RDONLY);
    if (descriptor < 0) return print_error("cannot open '%s': %s", name.text, strerror(errno));
    const int error =
        read_all(descriptor, (size_t)LARGEST_INPUT_MB << 20, &self->as_saved) ? 0 : errno;
    if (descriptor != STDIN_FILENO) close(descriptor);
    if (error == EFBIG)
        return print_error("'%s' is over the limit of %d MB for --input", name.text,
                           LARGEST_INPUT_MB);
    if (error) return print_error("cannot read '%s': %s", name.text, strerror(error));
    const fw_memory content = {.at = (const uint8_t *)self->as_saved.bytes,
                               .left = self->as_saved.size};
    const exit_status status = read_cases_in_memory(
        problem, path, content,
        &(case_consumer){.take = take_case, .flush = NULL, .context = &self->cases});
    if (status != STATUS_DONE || self->cases.count) return status;
    return print_error("'%s' holds no case, so there is nothing to try", name.text);
}

exit_status own_inputs_add(own_input_list *list, const fw_problem_def *problem, const char *path) {
    enum { CASES_OF_A_LONG_FILE = 1000 };
    if (is_standard_input(path) || !is_folder(path)) return add_file(list, problem, path);
    file_list files = {0};
    if (!list_folder(path, "", SIZE_MAX, &files))
        return print_error("cannot read '%s': %s", shown(path).text, strerror(errno));
    const size_t before = list->count;
    exit_status status = STATUS_DONE;
    for (size_t i = 0; i < files.count && status == STATUS_DONE; i++) {
        if (!has_extension_among(files.item[i].name, ".in")) continue;
        status = add_file(list, problem, files.item[i].path);
        own_input *const added = &list->item[list->count - 1];
        added->is_long_file = added->cases.count > CASES_OF_A_LONG_FILE;
    }
    files_release(&files);
    return list->count > before ? status : print_error("'%s' holds no .in file", shown(path).text);
}

void own_inputs_release(own_input_list *list) {
    for (size_t i = 0; i < list->count; i++) {
        free(list->item[i].path);
        free(list->item[i].as_saved.bytes);
        cases_release(&list->item[i].cases);
    }
    free(list->item);
}
