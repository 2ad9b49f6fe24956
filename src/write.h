/* Numbers and trees as text, in the statements' exact format. */
#ifndef FW_WRITE_H
#define FW_WRITE_H

#include "tree.h"

enum { FW_LONGEST_NUMBER = 21 }; /* with the character after it */

/* Writes `value` and then `after`, with no terminator. Returns the end. */
char *fw_write_number(char *text, uint64_t value, char after);

#endif
