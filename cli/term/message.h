/* Errors and warnings, on standard error. */
#pragma once

#include "base/error.h"
#include "term/status.h"

/* Prints "forkwalk: error: ..." and returns STATUS_TROUBLE. */
exit_status print_error(const char *format, ...) FW_PRINTF(1, 2);
void print_warning(const char *format, ...) FW_PRINTF(1, 2);

/* Prints "FILE:LINE:COLUMN: error: ...", or a warning. */
void print_about_file(const char *file, const fw_error *what, bool is_error);
