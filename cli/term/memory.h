/* Allocation that cannot fail: running out of memory ends the program with status 2. */
#pragma once

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/macros.h"

_Noreturn void out_of_memory(void);

void *xcalloc(size_t count, size_t size) __attribute__((returns_nonnull));
char *xstrdup(const char *string) __attribute__((returns_nonnull));
char *xstrndup(const char *string, size_t most) __attribute__((returns_nonnull));

/* Adds an element to an array that started as NULL and has been grown in no other way. */
#define APPEND(array, count, ...)                                                                  \
    ((array) = with_room_for_one_more((array), (count), sizeof *(array)),                          \
     (array)[(count)++] = (__VA_ARGS__))

void *with_room_for_one_more(void *array, size_t count, size_t size)
    __attribute__((returns_nonnull));

/* As sprintf, into a new string. */
char *xformat(const char *format, ...) FW_PRINTF(1, 2) __attribute__((returns_nonnull));
char *xvformat(const char *format, va_list arguments) FW_PRINTF(1, 0);

/* Bytes that may hold anything, with a NUL after them. Free `bytes`. */
typedef struct {
    char *bytes;
    size_t size;
} text;

/* A stream that fills *filled, which must stay in place until text_close. */
FILE *text_open(text *filled);
void text_close(FILE *stream);

text text_copy(const char *bytes, size_t size);
