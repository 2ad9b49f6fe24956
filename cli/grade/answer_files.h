/* A coach's test may come with an answer file. We judge by our own answers, so one that differs
 * means that the class would be graded by something other than what the coach has in mind. */
#pragma once

#include "judge/own_input.h"

/* Prints an error for each NAME.ans that differs from our answer to NAME.in, or can't be read. */
exit_status check_answer_files(const own_input_list *tests, const fw_problem_def *problem);
