/* The launcher with real processes. */
#include <fcntl.h>
#include <unistd.h>

#include "check.h"
#include "process/launcher.h"

static int count_descriptors(void) {
    int count = 0;
    for (int descriptor = 0; descriptor < 256; descriptor++)
        count += fcntl(descriptor, F_GETFD) >= 0;
    return count;
}

static bool echoes(const launcher *starter, char *word) {
    run_record run =
        launcher_run(starter, &(run_request){.argv = (char *[]){"printf", "%s", word, NULL}});
    const bool did = run.facts.progress == RUN_TOOK_PLACE && !strcmp(run.output.bytes, word);
    run_record_release(&run);
    return did;
}

TEST(two_launchers_serve_many_programs_and_leave_nothing_behind) {
    const int before = count_descriptors();
    launcher first, second;
    CHECK(launcher_open(&first, 1) && launcher_open(&second, 1));
    char folder[4096];
    snprintf(folder, sizeof folder, "%s", first.folder);
    CHECK(echoes(&first, "one") && echoes(&second, "two") && echoes(&first, "$HOME; *"));
    launcher_close(&first);
    CHECK(access(folder, F_OK) != 0 && echoes(&second, "still there"));
    launcher_close(&second);
    CHECK(count_descriptors() == before);
}

TEST(a_programs_peak_memory_does_not_include_ours) {
    enum { OURS = 200 << 20 };
    const run_request request = {.argv = (char *[]){"true", NULL}};
    launcher starter;
    CHECK(launcher_open(&starter, 1));
    run_record before = launcher_run(&starter, &request);
    char *volatile ballast = memset(xcalloc(OURS, 1), 1, OURS);
    run_record after = launcher_run(&starter, &request);
    free(ballast);
    launcher_close(&starter);
    run_record_release(&before);
    run_record_release(&after);
    CHECK(before.facts.peak_kib && after.facts.peak_kib < before.facts.peak_kib + OURS / 1024 / 10);
}
