#include "judge/obstacle.h"

obstacle obstacle_of_run(const run_facts *facts) {
    static const obstacle_kind kinds[] = {[RUN_NOT_PREPARED] = CANNOT_PREPARE_RUN,
                                          [RUN_NOT_CONFINED] = CANNOT_CONFINE_RUN,
                                          [RUN_NOT_STARTED] = CANNOT_START,
                                          [RUN_INTERRUPTED] = WAS_INTERRUPTED};
    return (obstacle){.kind = kinds[facts->progress], .error = facts->start_error};
}

obstacle obstacle_copy(const obstacle *original) {
    obstacle copy = *original;
    if (original->said) copy.said = xstrdup(original->said);
    return copy;
}
