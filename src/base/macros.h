#pragma once

#define FW_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Keeps a rare path out of the loop that calls it, where it would slow down tiny cases. */
#define FW_COLD __attribute__((cold, noinline))

/* Has the compiler check the arguments from number `first` on against the format in `text`. */
#define FW_PRINTF(text, first) __attribute__((format(printf, text, first)))
