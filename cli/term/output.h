/* Makes sure that results reach standard output, or that the exit status says they did not. */
#pragma once

#include <stdbool.h>

#include "term/status.h"

/* Call it first. Failed writes then end in an exit status rather than a signal, and a standard
 * stream that was closed stays unusable rather than becoming the next file opened. */
void output_prepare(void);

/* Whether any write has failed. Ask straight after writing, while errno still holds the cause. */
bool output_has_failed(void);

/* Returns false if any write has failed. */
bool output_flush(void);

/* Flushes. Returns `status`, or STATUS_TROUBLE after a message if any write has failed. */
exit_status output_finish(exit_status status);
