/* Numbers and trees as text, in the statements' exact format. */
#ifndef FW_WRITE_H
#define FW_WRITE_H

#include "tree/tree.h"

enum { FW_LONGEST_NUMBER = 22 };

/* Writes `value` and then `after`, using up to FW_LONGEST_NUMBER bytes. Returns the end. */
char *fw_write_number(char *text, uint64_t value, char after);

/* Where text goes. `put` returns false to stop the writing. */
typedef struct {
    bool (*put)(void *context, const char *text, size_t size);
    void *context;
} fw_sink;

/* Writes one case; the tree need not be linked. False if the sink stopped it. */
bool fw_write_case(const fw_tree *tree, fw_sink sink);

/* Writes what follows the last case. */
bool fw_write_end(const fw_rules *rules, fw_sink sink);

#endif
