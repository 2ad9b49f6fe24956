/* Why a solution has no verdict from its runs. A report puts it in words. */
#pragma once

#include "judge/trial.h"

typedef enum {
    NO_OBSTACLE,
    WAS_INTERRUPTED, /* by the user, or by a deadline */
    DOES_NOT_COMPILE,
    CANNOT_BE_READ,
    CANNOT_BE_BUILT, /* on this machine */
    EMPTY_PROGRAM_DOES_NOT_COMPILE,
    EMPTY_PROGRAM_CRASHES,
    CANNOT_PREPARE_RUN,
    CANNOT_CONFINE_RUN,
    CANNOT_START,
    MAY_NOT_BE_THE_PROGRAM, /* it fails, but we may have misread its notebook */
    BUILD_WAS_REFUSED,      /* by the sandbox */
    RUN_WAS_REFUSED
} obstacle_kind;

typedef struct {
    obstacle_kind kind;
    int error;                   /* an errno, for a run that did not take place */
    char *said;                  /* by the compiler, the program or what read the source; or NULL */
    uint32_t line;               /* of the source, where a refused run names one; or 0 */
    bool is_of_confined_control; /* the empty program failed in the sandbox, and perhaps by it */
} obstacle;

/* Of a run that did not take place. */
obstacle obstacle_of_run(const run_facts *facts);

obstacle obstacle_copy(const obstacle *original);

static inline void obstacle_release(const obstacle *self) { free(self->said); }

static inline verdict verdict_of_obstacle(const obstacle *self) {
    return self->kind == DOES_NOT_COMPILE ? VERDICT_COMPILE_ERROR : VERDICT_NOT_RUN;
}
