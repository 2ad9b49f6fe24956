/* Looks for the numbers in an output that a judge has rejected. */
#pragma once

#include "term/memory.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

bool has_any_number(const text *output);

#define TOO_LARGE_A_NUMBER INT64_MAX /* to be read exactly */

/* From the last one back, however they are dressed: "Case 1: 5.0" gives 5 and 1, and then zeros. */
void read_last_numbers(const text *output, int64_t *numbers, size_t count);

/* Whether the expected numbers are all there, in order, in some wrong form. */
bool has_right_numbers(const text *expected, const text *output);

typedef enum { ANSWER_COMES_LAST, ANSWER_COMES_FIRST } answer_place;

/* The same, where one end of the output must be an answer. So two guesses earn no more than one. */
bool has_right_numbers_at(const text *expected, const text *output, answer_place place);

size_t count_numbers(const text *output);

bool has_only_whole_numbers(const text *output);

/* Whether the tokens of `part` are among those of `whole`, in order. */
bool is_among(const text *part, const text *whole);
