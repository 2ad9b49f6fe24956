/* Sources from memory, built by a fake compiler. */
#include "languages/program.h"

#include <unistd.h>

#include "check.h"
#include "process/files.h"

TEST(a_source_from_memory_keeps_its_bytes_as_saved) {
    static const char saved[] = "\xff\xfe"
                                "a\0\r\0\n\0 \0b\0";
    source_file source =
        source_from_bytes("nowhere/a.c", text_copy(saved, sizeof saved - 1), &(neighbour_list){0});
    CHECK(source.saved.size == sizeof saved - 1 &&
          !memcmp(source.saved.bytes, saved, sizeof saved));
    CHECK(!strcmp(source.content.bytes, "a\r\n b") && span_is(source_line(&source, 2), "b"));
    source_release(&source);
}

TEST(a_built_program_lasts_until_its_caller_closes_it) {
    static const language fake = {.name = "fake",
                                  .copy_name = "solution.c",
                                  .compile = "cp {source} built",
                                  .run = "cat {folder}/built"};
    launcher starter;
    CHECK(launcher_open(&starter, 2));
    source_file source = source_from_bytes("a.c", text_copy("42", 2), &(neighbour_list){0});
    source.language = &fake;
    built_program built = program_open(&starter, &source, BUILD_KINDS, NULL);
    CHECK(is_built(&built, AS_A_JUDGE) && !is_built(&built, SANITIZED));
    char **const argv = run_command_of(&built, AS_A_JUDGE, 0, false);
    for (int again = 0; again < 2; again++) {
        run_record run = launcher_run(&starter, &(run_request){.argv = argv});
        CHECK(!strcmp(run.output.bytes, "42"));
        run_record_release(&run);
    }
    program_close(&built);
    CHECK(access(argv[1], F_OK) != 0);
    free_command(argv);
    source_release(&source);
    launcher_close(&starter);
}
