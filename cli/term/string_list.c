#include "term/string_list.h"

#include <string.h>

void strings_add(string_list *list, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *const added = xvformat(format, arguments);
    va_end(arguments);
    /* The array holds one more than `count`: the NULL. */
    if (!list->item) list->item = with_room_for_one_more(NULL, 0, sizeof *list->item);
    list->item = with_room_for_one_more(list->item, list->count + 1, sizeof *list->item);
    list->item[list->count++] = added;
    list->item[list->count] = NULL;
}

void strings_add_all(string_list *list, const string_list *added) {
    for (size_t i = 0; i < added->count; i++) strings_add(list, "%s", added->item[i]);
}

bool strings_hold(const string_list *list, const char *wanted) {
    for (size_t i = 0; i < list->count; i++)
        if (!strcmp(list->item[i], wanted)) return true;
    return false;
}

void strings_release(string_list *list) {
    for (size_t i = 0; i < list->count; i++) free(list->item[i]);
    free(list->item);
    *list = (string_list){0};
}
