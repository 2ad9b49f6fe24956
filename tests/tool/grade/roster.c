/* Downloads to students, with nothing built. */
#include "grade/roster/roster.h"

#include "cases/random.h"
#include "check.h"
#include "grade/roster/sites.h"
#include "problems/table.h"
#include "term/phrase.h"

#define MAIN "int main() {}"

static char *new_folder(void) {
    return make_private_folder(getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
}

/* `files` are paths with a | between them. A path may end in =CONTENT; otherwise it has a main. */
static void write_files(const char *folder, const char *files) {
    for (span next = {files, 0}; *next.start; next.start = end_of(next) + (*end_of(next) == '|')) {
        next.length = strcspn(next.start, "|");
        char *const name = xstrndup(next.start, next.length), *content = strchr(name, '=');
        if (content) *content++ = '\0';
        else content = MAIN;
        write_file_in(folder, name, &(text){content, strlen(content)});
        free(name);
    }
}

/* These downloads have no archive to unpack, so it starts nothing. */
static job_pool one_job = {.jobs = 1};
static const launcher starter = {.pool = &one_job};

/* "LABEL: PROGRAM PROGRAM; ..." */
static char *students_in(const char *files) {
    char *const folder = new_folder();
    write_files(folder, files);
    roster class;
    char *const trouble = roster_read(&class, folder, &fw_stroll, &starter);
    text listed;
    FILE *const out = text_open(&listed);
    if (trouble && strstr(trouble, "two ways")) fputs("two ways", out);
    free(trouble);
    for (size_t i = 0; i < class.count; i++) {
        fprintf(out, "%s%s%s:", i ? "; " : "", class.item[i].label,
                class.item[i].has_any_on_time ? "" : " (late)");
        for (size_t k = 0; k < class.item[i].program_count; k++)
            fprintf(out, " %s", class.item[i].programs[k]->name);
    }
    text_close(out);
    roster_release(&class);
    remove_folder(folder);
    free(folder);
    return listed.bytes;
}

static void check_downloads(const char *const (*cases)[2], size_t count) {
    for (size_t i = 0; i < count; i++) {
        char *const got = students_in(cases[i][0]);
        const phrase kept = phrase_of("%s", got);
        free(got);
        CHECK_ON(kept.text, !strcmp(kept.text, cases[i][1]));
    }
}

#define WHEN "_attempt_2026-03-04-10-11-12"

TEST(each_site_gives_its_students) {
    static const char *const cases[][2] = {
        {". Voss_14_assignsubmission_file/a.c|._Bo_15_assignsubmission_file_a.c", ". Voss 14: a.c"},
        {"Bo_15_assignsubmission_file_Cy_16_assignsubmission_file_a.c",
         "Bo 15: Cy_16_assignsubmission_file_a.c"},
        {"Caf\xe9_15_assignsubmission_file_a.c", "Caf\xe9 15: a.c"},
        {"Lab_3_a_bo" WHEN "_a.c|Lab_3_a_bo" WHEN ".txt|Lab_3_cy" WHEN ".txt", "a_bo: a.c; cy:"},
        {"HW_1_2_bob" WHEN "_a.c|HW_1_2_bob_attempt_2026-03-05-10-11-12_a.c",
         "bob: 2026-03-04-10-11-12/a.c 2026-03-05-10-11-12/a.c"},
        {"HW_s100" WHEN "_a.c|HW_s101" WHEN "_a.c", "s100: a.c; s101: a.c"},
        {"5-7 - Mary-Jo Li - 4 mars 2026 10h11 - my - 2026 - a.c", "Mary-Jo Li 5: my - 2026 - a.c"},
        {"5-7 - Group 1 - Blue - 2026-03-04 1011/a.c|6-7 - Bo - Mar 4, 2026 911 PM - "
         "a.pdf|index.html",
         "Bo 6:; Group 1 - Blue 5: a.c"},
        {"li_bo4102_question_77_98765_a.c|_4103_question_77_98766_a.c",
         "_ 4103: a.c; li_bo 4102: a.c"},
        {"bo_1234_98765_text.html|cy_1235_text.html|anon_LATE_1236_98766_a.c",
         "anon 1236 (late): a.c; bo 1234:; cy 1235:"},
        {"bo_1234_98765_task-1.c|bo_1234_98766_task-2.c|cy_1235_98767_a-1.tar.c",
         "bo 1234: task-2.c task-1.c; cy 1235: a.tar.c"},
        {"hw_1_2026_ana.c|hw_1_2026_bo.c",
         "hw_1_2026_ana: hw_1_2026_ana.c; hw_1_2026_bo: hw_1_2026_bo.c"},
        {"hw_01_7_ana.c|hw_1_08_bo.c", "hw_01_7_ana: hw_01_7_ana.c; hw_1_08_bo: hw_1_08_bo.c"},
        {"lab_3_2026_bo/a.c|lab_3_2026_cy/a.c", "lab_3_2026_bo: a.c; lab_3_2026_cy: a.c"},
    };
    check_downloads(cases, FW_COUNT(cases));
}

TEST(each_form_of_name_reads_its_own_example) {
    for (const name_form *form = name_forms; form < name_forms + name_form_count; form++) {
        const named_file file = {.name = (char *)form->example.name};
        entry read = {.file = &file};
        CHECK_ON(file.name, !read_site_names(&read, 1) && read.site && read.layout == form->layout);
        CHECK_ON(file.name, span_is(read.student, form->example.student) &&
                                span_is(read.id, form->example.id) &&
                                span_is(read.own_name, form->example.file));
    }
}

TEST(the_layout_is_chosen_from_all_the_names) {
    static const char *const cases[][2] = {
        {"ana_5000_91000_a.c|bo_5001_91001_v_LATE_7_8_a.c|cy_5002_91002_hw3_question_1_2_a.c",
         "ana 5000: a.c; bo 5001: v_LATE_7_8_a.c; cy 5002: hw3_question_1_2_a.c"},
        {"ana_5000_91000_a.c|bo_5001_91001_Bo_3_assignsubmission_file_a.c",
         "ana 5000: a.c; bo 5001: Bo_3_assignsubmission_file_a.c"},
        {"Lab_ana" WHEN "_a.c|Lab_bo" WHEN "_x_3_assignsubmission_file_a.c",
         "ana: a.c; bo: x_3_assignsubmission_file_a.c"},
        {"li_bo4102_question_77_98765_a.c|li_cy4103_question_77_98766_a.c|di_4104_98767_a.c",
         "di 4104: a.c; li_bo 4102: a.c; li_cy 4103: a.c"},
        {"team_1_2_LATE_4321_98766_a.c|bo_4322_98767_a.c",
         "bo 4322: a.c; team_1_2 4321 (late): a.c"},
        {"bo_1234_98765_a.c|bo_1234_98766_b.c", "bo 1234: b.c a.c"},
        {"ana_1_1001_a.c|bo_1_1002_a.c",
         "ana_1_1001_a: ana_1_1001_a.c; bo_1_1002_a: bo_1_1002_a.c"},
        {"ana.c|bo.c|cy_1_2_a.c", "ana: ana.c; bo: bo.c; cy_1_2_a: cy_1_2_a.c"},
        {"hw_1_20261001_ana.c|hw_1_20261002_bo.c", "two ways"},
        {"hw_1_20261001_ana.c|lab_2_20261002_bo.c", "two ways"},
        {"lab_2_7001_ana.c|lab_2_7002_bo.c", "two ways"},
        {"cs_101_1_ana.c|cs_101_2_bo.c|cs_101_3_cy.c|cs_101_4_di.c", "two ways"},
        {"cy_5002_91002_hw3_question_1_2_a.c", "two ways"},
    };
    check_downloads(cases, FW_COUNT(cases));
}

TEST(only_a_lone_wrapper_is_looked_into) {
    static const char *const cases[][2] = {
        {"hw-submissions/bo/a.c|hw-submissions/cy/a.c|__MACOSX/x|hw.pdf", "bo: a.c; cy: a.c"},
        {"unpacked/assignment_7_export/submission_1/a.c", "submission_1: a.c"},
        {"unpacked/bo_1234_98765_a.c|unpacked/cy_1235_98766_a.c", "bo 1234: a.c; cy 1235: a.c"},
        {"bo/src/a.c", "bo: src/a.c"},
        {"bo/a.c|bo/in_1_2_x.txt", "bo: a.c"},
        {"hw-submissions/a.c|cy/a.c", "cy: a.c; hw-submissions: a.c"},
    };
    check_downloads(cases, FW_COUNT(cases));
}

TEST(programs_come_in_the_order_to_judge_them) {
    static const char *const cases[][2] = {
        {"bo/a.c|bo/w/Stroll/b.c|bo/stroll.c=int deep() {}", "bo: w/Stroll/b.c a.c"},
        {"bo/main.py=import stroll|bo/stroll.py=def f(): input()|bo/test_stroll.py=import main",
         "bo: main.py stroll.py test_stroll.py"},
        {"bo/a.c|bo/build/b.c|bo/e/pyvenv.cfg|bo/e/b.c|bo/node_modules/b.c|bo/.idea/b.c",
         "bo: a.c"},
        {"bo/build/a.c|bo/build/CMakeFiles/b.c", "bo: build/a.c"},
        {"bo/0/a.c|bo/0.c|bo/1.c|bo/2.c|bo/3.c|bo/4.c|bo/5.c|bo/6.c|bo/7.c|bo/8.c|bo/9.c",
         "bo: 0.c 1.c 2.c 3.c 4.c 5.c 6.c 7.c 8.c 9.c"},
    };
    check_downloads(cases, FW_COUNT(cases));
}

static size_t times_listed(const file_list *files, const char *path) {
    size_t count = 0;
    for (size_t i = 0; i < files->count; i++) count += !strcmp(files->item[i].path, path);
    return count;
}

TEST(every_entry_is_one_students_or_litter_or_passed_over) {
    static const char *const pieces[] = {"bo",         "cy",
                                         "_",          "_12_",
                                         "_98765_",    "_LATE",
                                         "anon_",      "_assignsubmission_file",
                                         "_question_", "5-7 - ",
                                         " - ",        "Mar 4, 2026",
                                         WHEN,         "-1",
                                         ".",          ".c",
                                         ".pdf",       ".h",
                                         " ",          "\xc3\xa9",
                                         "/a.c",       "_assignsubmission_file_"};
    random_source random = {1};
    for (uint32_t round = 0; round < 150; round++) {
        char *const folder = new_folder();
        phrase names[8] = {{"first/a.c"}, {"second/a.c"}};
        for (size_t i = 0; i < FW_COUNT(names); i++) {
            for (uint32_t left = i < 2 ? 0 : 2 + random_below(&random, 5);
                 left && !strchr(names[i].text, '/'); left--)
                names[i] = phrase_of("%s%s", *names[i].text ? names[i].text : "x",
                                     pieces[random_below(&random, FW_COUNT(pieces))]);
            if (i % 2 && !strchr("./", names[i].text[1]))
                names[i] = phrase_of("%s", names[i].text + 1);
            if (!write_file_in(folder, names[i].text, &(text){"", 0})) names[i] = names[0];
        }
        roster class;
        free(roster_read(&class, folder, &fw_stroll, &starter));
        phrase lost = {""};
        for (size_t i = 0; i < FW_COUNT(names); i++) {
            char *const path = xformat("%s/%s", folder, names[i].text);
            size_t found = times_listed(&class.passed_over, path);
            for (size_t k = 0; k < class.count; k++)
                found += times_listed(&class.item[k].files, path);
            /* Online text is no file, but its student has a row. */
            for (size_t k = 0; k < class.count && !found; k++)
                found = class.item[k].has_online_text && strstr(names[i].text, class.item[k].name);
            if (found != 1) lost = names[i];
            free(path);
        }
        roster_release(&class);
        remove_folder(folder);
        free(folder);
        CHECK_ON(lost.text, !*lost.text);
    }
}
