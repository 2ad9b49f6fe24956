/* Tells the machine's trouble from the user's, with a program that does nothing as the control. */
#pragma once

#include "judge/judge.h"

typedef enum { BUILD_IT, BUILD_AND_RUN_IT } control_extent;

/* In the language of the judge's source. No obstacle if all goes well. */
obstacle try_empty_program(const judge *self, control_extent extent);
