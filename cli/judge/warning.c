#include "judge/warning.h"

static const char unchecked[] = "unchecked";

const char *kind_of_warning(warning_cause cause) {
    switch (cause) {
    case ODD_LAYOUT: return "layout";
    case SLOW_RUN:
    case STRAY_TIME_OUTS: return "time";
    case MUCH_MEMORY: return "memory";
    case READS_NAMED_FILE:
    case WRITES_NAMED_FILE: return "file-io";
    case OLDER_STANDARD:
    case MISSPELT_HEADER:
    case JAVA_PACKAGE:
    case COMPILER_FINDING: return "compiler";
    case OWN_SANITIZER:
    case SANITIZER_FINDING:
    case WRONG_IF_SANITIZED: return "sanitizer";
    case FAILS_AS_SAVED: return "untidy-input";
    case FAILS_BEYOND_TESTS: return "beyond-tests";
    default: return unchecked;
    }
}

size_t count_unchecked(const warning_list *list) {
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++)
        count += kind_of_warning(list->item[i].cause) == unchecked;
    return count;
}
