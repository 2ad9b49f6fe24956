#include "judge/suite.h"

#include <errno.h>
#include <sys/stat.h>

#include "cases/write.h"
#include "process/files.h"
#include "term/message.h"
#include "term/phrase.h"
#include "term/quote.h"

static phrase name_of(size_t number, bool is_answer) {
    return phrase_of("%03zu.%s", number, is_answer ? "ans" : "in");
}

static bool is_free(const char *folder, phrase name) {
    char *const path = xformat("%s/%s", folder, name.text);
    const bool exists = !lstat(path, &(struct stat){0});
    if (exists)
        print_error("'%s' exists already, and --suite overwrites nothing", shown(path).text);
    free(path);
    return !exists;
}

static bool write_one(const char *folder, phrase name, const text *content) {
    if (write_file_in(folder, name.text, content)) return true;
    print_error("cannot write '%s/%s': %s", shown(folder).text, name.text, strerror(errno));
    return false;
}

exit_status write_suite(const plan *inputs, const char *folder) {
    for (size_t number = 1; number <= inputs->runs; number++)
        if (!is_free(folder, name_of(number, false)) || !is_free(folder, name_of(number, true)))
            return STATUS_TROUBLE;
    if (!make_folders(folder))
        return print_error("cannot make the folder '%s': %s", shown(folder).text, strerror(errno));
    uint64_t *hashes = NULL;
    size_t count = 0;
    bool is_written = true;
    for (uint64_t run = 0; run < inputs->runs && is_written; run++) {
        case_list cases = plan_input(inputs, run);
        test_file file = test_file_of(&cases, inputs->problem);
        const uint64_t hash = hash_of(whole_of(&file.input), 0);
        bool is_new = true; /* judges warn of a test that comes twice */
        for (size_t i = 0; i < count; i++) is_new &= hashes[i] != hash;
        if (is_new) APPEND(hashes, count, hash);
        is_written = !is_new || (write_one(folder, name_of(count, false), &file.input) &&
                                 write_one(folder, name_of(count, true), &file.expected));
        test_file_release(&file);
        cases_release(&cases);
    }
    free(hashes);
    if (is_written) printf("Wrote %s to %s\n", counted(count, "test").text, shown(folder).text);
    return is_written ? STATUS_DONE : STATUS_TROUBLE;
}
