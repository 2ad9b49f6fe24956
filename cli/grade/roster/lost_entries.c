#include "grade/roster/lost_entries.h"

/* After these, the file is there and whole. GNU tar stores a file that is named twice as a link to
 * itself. */
static bool is_harmless(span why) {
    static const char *const starts[] = {"Skipping hardlink pointing to itself", "Can't set",
                                         "Can't restore", "Pathname can"};
    for (size_t i = 0; i < FW_COUNT(starts); i++)
        if (starts_with(why, starts[i])) return true;
    return false;
}

/* A line is "NAME: WHY", or for a file that can't be made, "NAME: Can't create 'NAME': WHY". */
lost_list lost_entries_in(span said) {
    lost_list found = {.count = 0};
    for (span line; take_line(&said, &line);) {
        const char *const colon = find_in(line, ": ");
        if (!colon || colon == line.start || starts_with(line, "bsdtar: ") ||
            starts_with(line, "tar: "))
            continue;
        span name = {line.start, (size_t)(colon - line.start)};
        span why = {colon + strlen(": "), line.length - name.length - strlen(": ")};
        if (is_harmless(why)) continue;
        if (starts_with(name, "./"))
            name = (span){name.start + strlen("./"), name.length - strlen("./")};
        if (starts_with(why, "Can't create") || find_in(why, "too long"))
            why = span_of("its name can't be made here, as when it is too long");
        APPEND(found.item, found.count,
               (lost_entry){.name = xstrndup(name.start, name.length),
                            .why = xstrndup(why.start, why.length)});
    }
    return found;
}

bool is_lost(const lost_list *list, const char *name) {
    for (size_t i = 0; i < list->count; i++)
        if (!strcmp(list->item[i].name, name)) return true;
    return false;
}

void lost_add(lost_list *list, const char *prefix, const lost_entry *added) {
    APPEND(list->item, list->count,
           (lost_entry){.name = xformat("%s%s", prefix, added->name), .why = xstrdup(added->why)});
}

void lost_release(lost_list *list) {
    for (size_t i = 0; i < list->count; i++) {
        free(list->item[i].name);
        free(list->item[i].why);
    }
    free(list->item);
    *list = (lost_list){.count = 0};
}
