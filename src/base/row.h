/* In both problems, a case is its size and then rows of three numbers. */
#pragma once

#include <stdint.h>

enum { FW_FIELDS = 3 };
typedef uint32_t fw_row[FW_FIELDS];

typedef struct {
    fw_row least, most;
} fw_ranges;
