#include "cases/input.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "cases/strict.h"
#include "problems/table.h"
#include "term/memory.h"
#include "term/message.h"
#include "term/output.h"
#include "term/quote.h"

/* The start of the input, to try as another problem: room for any case of a statement's size. */
static uint8_t head[512 * 1024];

typedef struct {
    int descriptor;
    off_t start; /* negative if the input can't be read twice, so `head` fills as we go */
    uint64_t bytes_read;
    const case_consumer *consumer;
    bool output_failed; /* asked once a block: once a case would slow down tiny cases */
} input_file;

bool is_standard_input(const char *path) { return !path || strcmp(path, "-") == 0; }

const char *input_name(const char *path) { return is_standard_input(path) ? "<stdin>" : path; }

static void show_results(const case_consumer *consumer) {
    if (consumer->flush) consumer->flush(consumer->context);
    output_flush();
}

static ptrdiff_t read_file(void *context, uint8_t *bytes, size_t size) {
    input_file *const file = context;
    if (file->start < 0) show_results(file->consumer);
    file->output_failed = output_has_failed();
    ssize_t got;
    do got = read(file->descriptor, bytes, size);
    while (got < 0 && errno == EINTR);
    if (got <= 0) return got;
    if (file->start < 0 && file->bytes_read < sizeof head) {
        const size_t room = sizeof head - (size_t)file->bytes_read;
        memcpy(head + file->bytes_read, bytes, (size_t)got < room ? (size_t)got : room);
    }
    file->bytes_read += (uint64_t)got;
    return got;
}

/* Whether `head` opens with a whole case of `problem`, or with a long and faultless start of one.
 */
static bool looks_like(const fw_problem_def *problem, size_t size) {
    enum { CONVINCING_BYTES = 1000 };
    fw_memory memory = {.at = head, .left = size};
    fw_reader *reader;
    const fw_tree *tree;
    if (fw_reader_open(problem, fw_memory_source(&memory), true, &reader) != FW_OK) return false;
    const bool fits = fw_reader_next(reader, &tree, NULL) == FW_OK ||
                      (reader->ran_out && size >= CONVINCING_BYTES);
    fw_reader_free(reader);
    return fits;
}

static void suggest_problem(const input_file *file, const fw_problem_def *failed, fw_error *error) {
    ssize_t size = (ssize_t)(file->bytes_read < sizeof head ? file->bytes_read : sizeof head);
    if (file->start >= 0) size = pread(file->descriptor, head, sizeof head, file->start);
    if (size <= 0 || looks_like(failed, (size_t)size)) return;
    const fw_problem_def *other;
    for (uint32_t i = 0; (other = fw_problem_def_of((fw_problem)i)) != NULL; i++)
        if (other != failed && looks_like(other, (size_t)size))
            fw_reject(error, error->line, error->column,
                      "%s; this looks like input for '%s', not '%s'", error->message, other->name,
                      failed->name);
}

static exit_status feed_consumer(input_file *file, const char *name, fw_reader *reader,
                                 const strict_filter *filter) {
    const case_consumer *const consumer = file->consumer;
    fw_error error;
    fw_error warning;
    fw_status status;
    uint64_t cases = 0;
    do {
        const fw_tree *tree;
        status = fw_reader_next(reader, &tree, &error);
        while (fw_reader_warning(reader, &warning)) {
            show_results(consumer);
            print_about_file(name, &warning, false);
        }
        const exit_status taken =
            tree ? consumer->take(consumer->context, tree, ++cases) : STATUS_DONE;
        if (taken != STATUS_DONE) return taken;
        if (file->output_failed) return STATUS_TROUBLE;
    } while (status == FW_OK);
    show_results(consumer);
    status = strict_status(filter, status, &error);
    if (status == FW_END) return STATUS_DONE;
    if (status == FW_ERROR_INPUT && !cases) suggest_problem(file, reader->problem, &error);
    print_about_file(name, &error, true);
    return status == FW_ERROR_INPUT ? STATUS_WRONG : STATUS_TROUBLE;
}

static exit_status read_source(const fw_problem_def *problem, input_file *file, const char *path,
                               fw_source source, bool is_strict) {
    fw_reader *reader;
    static strict_filter filter; /* large, and untouched unless it is used */
    if (is_strict) filter = (strict_filter){.problem = problem, .inner = source};
    if (fw_reader_open(problem, is_strict ? strict_source(&filter) : source, !is_strict, &reader) !=
        FW_OK)
        out_of_memory();
    const exit_status status = feed_consumer(file, input_name(path), reader, &filter);
    fw_reader_free(reader);
    return status;
}

exit_status read_cases(const fw_problem_def *problem, const char *path, bool is_strict,
                       const case_consumer *consumer) {
    const int descriptor =
        is_standard_input(path) ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return print_error("cannot open '%s': %s", shown(path).text, strerror(errno));
    const bool is_terminal = isatty(descriptor);
    input_file file = {.descriptor = descriptor,
                       .start = is_terminal ? -1 : lseek(descriptor, 0, SEEK_CUR),
                       .bytes_read = 0,
                       .consumer = consumer,
                       .output_failed = false};
    const exit_status status = read_source(
        problem, &file, path,
        (fw_source){.read = read_file, .context = &file, .is_terminal = is_terminal}, is_strict);
    if (!is_standard_input(path)) close(descriptor);
    return status;
}

exit_status read_cases_in_memory(const fw_problem_def *problem, const char *path, fw_memory content,
                                 const case_consumer *consumer) {
    input_file file = {.start = -1, .bytes_read = content.left, .consumer = consumer};
    memcpy(head, content.at, content.left < sizeof head ? content.left : sizeof head);
    return read_source(problem, &file, path, fw_memory_source(&content), false);
}
