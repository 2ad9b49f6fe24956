/* Lines of text above and below the numbers, as when a sample is pasted with its headings. */
#pragma once

#include "base/error.h"
#include "text/scan.h"

/* Skips the lines of text from `token` on, leaving the token after them. Fills *warning if there
 * were any, and *doubt if one of them held a number. False if they hold enough numbers for a case.
 */
bool fw_skip_title(fw_scanner *scanner, fw_token *token, fw_error *warning, fw_error *doubt);

/* If `word` starts a line of text, fills *warning and returns true. */
bool fw_ignore_rest(fw_scanner *scanner, const fw_token *word, fw_error *warning);
