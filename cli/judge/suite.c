#include "judge/suite.h"

#include <errno.h>

#include "cases/write.h"
#include "judge/parts.h"
#include "languages/language.h"
#include "process/files.h"
#include "term/message.h"
#include "term/phrase.h"
#include "term/quote.h"

typedef struct {
    const char *folder;
    const fw_problem_def *problem;
    uint64_t *hashes; /* of the inputs so far */
    size_t count;
    bool has_failed;
} suite_writer;

/* Two suites in one folder would be taken for one. */
static bool is_free(const char *folder) {
    file_list files = {0};
    bool has_test = false;
    list_folder(folder, "", SIZE_MAX, &files);
    for (size_t i = 0; i < files.count && !has_test; i++) {
        const char *const name = files.item[i].name;
        has_test =
            strspn(name, "0123456789") == strlen("001") && has_extension_among(name, ".in .ans");
        if (has_test)
            print_error("'%s' exists already, and --suite overwrites nothing",
                        shown(files.item[i].path).text);
    }
    files_release(&files);
    return !has_test;
}

static void write_one(suite_writer *self, mark_part part, const char *extension,
                      const text *content) {
    const phrase name = phrase_of("%03zu-%s.%s", self->count, name_of_part(part), extension);
    if (self->has_failed || write_file_in(self->folder, name.text, content)) return;
    print_error("cannot write '%s/%s': %s", shown(self->folder).text, name.text, strerror(errno));
    self->has_failed = true;
}

/* Takes the cases over. */
static void add_test(suite_writer *self, mark_part part, case_list cases) {
    test_file file = test_file_of(&cases, self->problem);
    const uint64_t hash = hash_of(whole_of(&file.input), 0);
    bool is_new = true; /* judges warn of a test that comes twice */
    for (size_t i = 0; i < self->count; i++) is_new &= self->hashes[i] != hash;
    if (is_new) {
        APPEND(self->hashes, self->count, hash);
        write_one(self, part, "in", &file.input);
        write_one(self, part, "ans", &file.expected);
    }
    test_file_release(&file);
    cases_release(&cases);
}

exit_status write_suite(const plan *inputs, const char *folder) {
    if (!is_free(folder)) return STATUS_TROUBLE;
    if (!make_folders(folder))
        return print_error("cannot make the folder '%s': %s", shown(folder).text, strerror(errno));
    suite_writer self = {.folder = folder, .problem = inputs->problem};
    for (mark_part part = 0; part < MARK_PARTS; part++)
        for (size_t i = 0; i < count_part_inputs(part, self.problem); i++)
            add_test(&self, part, input_of_part(part, i, self.problem, inputs->seed));
    for (uint64_t run = 0; run < inputs->runs && !self.has_failed; run++)
        add_test(&self, WHOLE_PART, plan_input(inputs, run));
    free(self.hashes);
    if (self.has_failed) return STATUS_TROUBLE;
    printf("Wrote %s to %s\n", counted(self.count, "test").text, shown(folder).text);
    return STATUS_DONE;
}
