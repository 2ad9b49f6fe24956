#include "stress/diagnose/loose_output.h"

#include <ctype.h>
#include <string.h>

#include "judge/tokens.h"

typedef struct {
    double value;
    bool is_rounded; /* it has an exponent, as when C++ prints a large double to six digits */
} number;

static bool next_number(const text *from, size_t *at, number *found) {
    while (*at < from->size && !isdigit((unsigned char)from->bytes[*at])) ++*at;
    if (*at == from->size) return false;
    const char *const start = from->bytes + *at;
    char *end;
    found->value = strtod(start, &end) * (*at && start[-1] == '-' ? -1 : 1);
    found->is_rounded = memchr(start, 'e', (size_t)(end - start)) != NULL;
    *at = (size_t)(end - from->bytes);
    return true;
}

bool has_any_number(const text *output) { return next_number(output, &(size_t){0}, &(number){0}); }

void read_last_numbers(const text *output, int64_t *numbers, size_t count) {
    const double largest_exact = 9e15;
    memset(numbers, 0, count * sizeof *numbers);
    number found;
    for (size_t at = 0; next_number(output, &at, &found);) {
        const bool is_exact = found.value < largest_exact && found.value > -largest_exact;
        memmove(numbers + 1, numbers, (count - 1) * sizeof *numbers);
        numbers[0] = is_exact ? (int64_t)found.value : TOO_LARGE_A_NUMBER;
    }
}

static bool matches(number wanted, number got) {
    const double slack = got.is_rounded ? wanted.value / 1e5 : 0;
    return got.value >= wanted.value - slack && got.value <= wanted.value + slack;
}

/* Catches "1,000", and answers that run together. */
static bool has_same_digits(const text *expected, const text *output) {
    const char *wanted = expected->bytes;
    for (size_t i = 0; i < output->size; i++) {
        if (output->bytes[i] == '-' || output->bytes[i] == '.') return false;
        if (!isdigit((unsigned char)output->bytes[i])) continue;
        if (*wanted++ != output->bytes[i]) return false;
        wanted += *wanted == '\n';
    }
    return !*wanted;
}

bool has_right_numbers(const text *expected, const text *output) {
    if (has_same_digits(expected, output)) return true;
    number wanted = {0};
    number got = {0};
    number first = {0};
    size_t output_at = 0;
    size_t answers = 0;
    for (size_t expected_at = 0; next_number(expected, &expected_at, &wanted); answers++) {
        do {
            if (!next_number(output, &output_at, &got)) return false;
        } while (!matches(wanted, got));
    }
    /* Debugging output may hold any number by chance, so a lone answer must come first or last. */
    while (next_number(output, &output_at, &got)) continue;
    next_number(output, &(size_t){0}, &first);
    return answers > 1 || matches(wanted, got) || matches(wanted, first);
}

static number number_at(const text *from, answer_place place) {
    number found = {0};
    for (size_t at = 0; next_number(from, &at, &found) && place == ANSWER_COMES_LAST;) continue;
    return found;
}

bool has_right_numbers_at(const text *expected, const text *output, answer_place place) {
    return has_same_digits(expected, output) ||
           (has_right_numbers(expected, output) &&
            matches(number_at(expected, place), number_at(output, place)));
}

size_t count_numbers(const text *output) {
    size_t count = 0;
    for (size_t at = 0; next_number(output, &at, &(number){0});) count++;
    return count;
}

bool has_only_whole_numbers(const text *output) {
    size_t at = 0;
    for (span found; (found = next_token(output, &at)).length;) {
        const size_t sign = found.start[0] == '-';
        if (found.length == sign || strspn(found.start + sign, "0123456789") != found.length - sign)
            return false;
    }
    return true;
}

bool is_among(const text *part, const text *whole) {
    size_t part_at = 0;
    size_t whole_at = 0;
    for (span wanted; (wanted = next_token(part, &part_at)).length;) {
        span got;
        do got = next_token(whole, &whole_at);
        while (got.length && !same_span(wanted, got));
        if (!got.length) return false;
    }
    return true;
}
