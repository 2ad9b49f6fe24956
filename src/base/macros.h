#pragma once

#define FW_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Has the compiler check the arguments from number `first` on against the format in `text`. */
#define FW_PRINTF(text, first) __attribute__((format(printf, text, first)))
