/* Patches, against diffs that were written out by hand. */
#include "fix/patch.h"

#include "check.h"

static source_file source_of(const char *bytes, size_t size) {
    return source_from_bytes("a.c", text_copy(bytes, size), &(neighbour_list){0});
}

static void check_patch(const char *before, const char *after, const char *hunks,
                        uint32_t first_line) {
    source_file original = source_of(before, strlen(before));
    source_file changed = source_of(after, strlen(after));
    patch made = patch_between(&original, &changed);
    CHECK_ON(made.hunks.bytes, !strcmp(made.hunks.bytes, hunks) && made.lines[0] == first_line);
    patch_release(&made);
    source_release(&original);
    source_release(&changed);
}

TEST(a_patch_has_three_lines_of_context_and_keeps_line_ends) {
    check_patch("1\n2\n3\n4\n5\n6\n7\n8\n9\n", "1\n2\n3\n4\nx\n6\n7\n8\n9\n",
                "@@ -2,7 +2,7 @@\n 2\n 3\n 4\n-5\n+x\n 6\n 7\n 8\n", 5);
    check_patch("a\r\nb\r\n", "a\r\nx\r\nb\r\n", "@@ -1,2 +1,3 @@\n a\r\n+x\r\n b\r\n", 1);
    check_patch(
        "a", "b",
        "@@ -1,1 +1,1 @@\n-a\n\\ No newline at end of file\n+b\n\\ No newline at end of file\n", 1);
    check_patch("1\n2\n3\n4\n5\n6\n7\n8\n9\n", "x\n2\n3\n4\n5\n6\n7\n8\n",
                "@@ -1,4 +1,4 @@\n-1\n+x\n 2\n 3\n 4\n@@ -6,4 +6,3 @@\n 6\n 7\n 8\n-9\n", 1);
}

TEST(a_patch_names_its_file_so_that_git_and_patch_both_find_it) {
    static const char *const names[][2] = {{"src/a.c", "--- ./src/a.c\n"},
                                           {"./a b.c", "--- ./a b.c\t\n"},
                                           {"/x/a.c", "--- /x/a.c\n"},
                                           {"a\"\n.c", "--- \"./a\\042\\012.c\"\n"}};
    for (size_t i = 0; i < FW_COUNT(names); i++) {
        const text whole = whole_patch(names[i][0], &(text){"", 0});
        CHECK_ON(whole.bytes, starts_with(whole_of(&whole), names[i][1]));
        free(whole.bytes);
    }
}

TEST(an_edit_keeps_the_encoding_of_the_file) {
    static const char saved[] = "\xff\xfe"
                                "a\0\xac\x20"
                                "b\0";
    static const char wanted[] = "\xff\xfe"
                                 "a\0\xac\x20"
                                 "x\0y\0";
    source_file source = source_of(saved, sizeof saved - 1);
    const text editable = editable_text(&source);
    source_file changed =
        with_replacement(&source, whole_of(&editable), (span){editable.bytes + 4, 1}, "xy");
    CHECK(changed.saved.size == sizeof wanted - 1 &&
          !memcmp(changed.saved.bytes, wanted, sizeof wanted));
    free(editable.bytes);
    source_release(&source);
    source_release(&changed);
}
