/* An input's start and end. Text may stand there, as when a sample is pasted with its headings, and
 * damage there can leave a legal case with a wrong number in it. */
#pragma once

#include "read/reader.h"

/* Skips the lines of text from the token on. False, with `doubt` filled, if they hold a case. */
bool fw_skip_title(fw_reader *reader);

/* After the final 0, or a file's only case. `is_lone` if one number has been the whole input. */
fw_status fw_read_end(fw_reader *reader, bool is_lone);

/* The token is neither a case's size nor the final 0. FW_OK if it is no ending either. */
fw_status fw_end_without_zero(fw_reader *reader);

/* Whether the last number of the case that has just been read can be trusted. */
fw_status fw_check_last_number(fw_reader *reader);

/* The token is "...", or a number that ends so, where a case or the final 0 should follow. */
fw_status fw_reject_dots(fw_reader *reader);
