#include "grade/roster/layouts.h"

#include "base/macros.h"

#define CANVAS_ID "([1-9][0-9]*)"
#define CANVAS_FILE "(" CANVAS_ID "_(.+)|((text|link)\\.html))$"
#define NO_DASH "([^ ]| +[^- ]| +-[^ ])*" /* text without " - " */
#define DATE_AND_FILE " - (" NO_DASH " *[0-9]{4}" NO_DASH ")( - (.+))?$"

const name_form name_forms[] = {
    {.layout = MOODLE_NAMES,
     .site = "Moodle",
     .example = {.name = "Ana Silva_1234_assignsubmission_file_sol.c",
                 .student = "Ana Silva",
                 .id = "1234",
                 .file = "sol.c"},
     .pattern = "(_([0-9]+))?_assignsubmission_file(_(.*))?$",
     .id = 2,
     .file = 4},

    {.layout = MOODLE_NAMES,
     .site = "Moodle",
     .example = {.name = "Bo_12_assignsubmission_onlinetext_onlinetext.html",
                 .student = "Bo",
                 .id = "12",
                 .file = "onlinetext.html"},
     .pattern = "(_([0-9]+))?_assignsubmission_([^_]+)(_(.*))?$",
     .id = 2,
     .online_text = 3,
     .file = 5},

    {.layout = BLACKBOARD_NAMES,
     .site = "Blackboard",
     .example = {.name = "Lab_3_asilva_attempt_2026-03-04-10-11-12_sol.c",
                 .student = "asilva",
                 .id = "",
                 .file = "sol.c"},
     .pattern = "_attempt_([0-9]{4}(-[0-9]{2}){5})(_(.+)|\\.txt)$",
     .attempt = 1,
     .file = 4},

    {.layout = BRIGHTSPACE_NAMES,
     .site = "Brightspace",
     .example = {.name = "51001-7002 - Ana Silva - Mar 4, 2026 1011 AM - sol.c",
                 .student = "Ana Silva",
                 .id = "51001",
                 .file = "sol.c"},
     .pattern = "^([0-9]+)-[0-9]+ - (" NO_DASH ")" DATE_AND_FILE,
     .id = 1,
     .student = 2,
     .attempt = 4,
     .file = 8},

    {.layout = BRIGHTSPACE_NAMES,
     .site = "Brightspace",
     .example = {.name = "51001-7002 - Group 1 - Blue - Mar 4, 2026 1011 AM - sol.c",
                 .student = "Group 1 - Blue",
                 .id = "51001",
                 .file = "sol.c"},
     .pattern = "^([0-9]+)-[0-9]+ - (.+)" DATE_AND_FILE,
     .id = 1,
     .student = 2,
     .attempt = 3,
     .file = 7},

    {.layout = CANVAS_QUIZ_NAMES,
     .site = "Canvas",
     .example = {.name = "silva_ana1234_question_77_98765_sol.c",
                 .student = "silva_ana",
                 .id = "1234",
                 .file = "sol.c"},
     .pattern = CANVAS_ID "_question_[0-9]+_" CANVAS_ID "_(.+)$",
     .id = 1,
     .attachment = 2,
     .file = 3},

    {.layout = CANVAS_ANONYMOUS_NAMES,
     .site = "Canvas",
     .example =
         {.name = "LATE_anon_AB3xZ_98765_sol.c", .student = "anon", .id = "AB3xZ", .file = "sol.c"},
     .pattern = "^(LATE_)?(anon)_([A-Za-z0-9]+)_" CANVAS_FILE,
     .late = 1,
     .student = 2,
     .id = 3,
     .attachment = 5,
     .file = 6,
     .online_text = 7},

    {.layout = CANVAS_NAMES,
     .site = "Canvas",
     .example = {.name = "silvaana_LATE_1234_98770_Main.java",
                 .student = "silvaana",
                 .id = "1234",
                 .file = "Main.java"},
     .pattern = "(_LATE)?_" CANVAS_ID "_" CANVAS_FILE,
     .late = 1,
     .id = 2,
     .attachment = 4,
     .file = 5,
     .online_text = 6},
};

const size_t name_form_count = FW_COUNT(name_forms);
