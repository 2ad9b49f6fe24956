#include "grade/roster/unopened.h"

#include "languages/language.h"
#include "term/quote.h"

/* Anything may, such as a screenshot or a text file, except what goes with a program. */
static bool could_hold_a_program(const char *name) {
    const span own = span_of(base_name(name));
    if (language_of(name) || is_archive(name) || starts_with(own, "README")) return false;
    return !is_one_of(own, "Makefile makefile CMakeLists.txt LICENSE Thumbs.db desktop.ini "
                           "input.txt output.txt "
                           "in.txt out.txt requirements.txt") &&
           !has_extension_among(
               name, ".h .hpp .inc .in .out .ans .o .obj .class .pyc .iml .xml .json .toml .lock "
                     ".mod .sum .yml .yaml .sln .vcxproj .filters .user .cbp .gradle");
}

char *list_unopened(const student *whose) {
    enum { MOST_NAMED = 10 };
    string_list names = {.count = 0};
    strings_add_all(&names, &whose->closed_archives);
    for (const lost_entry *next = whose->lost.item; next < whose->lost.item + whose->lost.count;
         next++)
        strings_add(&names, "'%s' (%s)", shown(next->name).text, shown(next->why).text);
    if (whose->has_online_text) strings_add(&names, "online text");
    if (whose->has_links) strings_add(&names, "links");
    for (size_t i = 0; i < whose->files.count; i++)
        if (could_hold_a_program(whose->files.item[i].name))
            strings_add(&names, "'%s'", shown(whose->files.item[i].name).text);
    if (!names.count) return NULL;
    text listed;
    FILE *const out = text_open(&listed);
    for (size_t i = 0; i < names.count && i < MOST_NAMED; i++)
        fprintf(out, "%s%s", i ? ", " : "", names.item[i]);
    if (names.count > MOST_NAMED) fprintf(out, " and %zu more", names.count - MOST_NAMED);
    text_close(out);
    strings_release(&names);
    return listed.bytes;
}

bool has_lost_a_program(const student *whose) {
    for (size_t i = 0; i < whose->lost.count; i++)
        if (has_source_extension(whose->lost.item[i].name) || is_archive(whose->lost.item[i].name))
            return true;
    return false;
}
