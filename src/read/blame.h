/* The reader's errors: their words, and which line is to blame. */
#pragma once

#include "read/reader.h"

#define FW_GROUPED_DIGITS "digits grouped by a narrow space"

/* "expected ..., found ...", at the current token. */
fw_status fw_reject_token(fw_reader *reader, const char *expected, ...) FW_PRINTF(2, 3);

/* Puts the case's number before the error. */
fw_status fw_name_case(fw_reader *reader);

/* Moves the error back to where the input went astray, if that was earlier. */
FW_COLD void fw_blame_earlier_line(fw_reader *reader);
