/* One case: its size, its rows, and the end of the input. */
#pragma once

#include "read/reader.h"

/* Reads and checks the next case. On a fault, reader->error says where reading stopped. */
fw_status fw_read_tree(fw_reader *reader, fw_tree *tree);
