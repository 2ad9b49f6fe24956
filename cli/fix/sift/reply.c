/* How near a copy's output is to the right one. An edit that mends one of two mistakes is seldom
 * right, but it is usually nearer. */
#include "fix/sift/sift.h"

/* The shares of the credit. */
static const double for_ending_well = 0.1;
static const double for_number_of_answers = 0.1;
static const double for_answers = 0.8;

static double nearness(span expected, span printed) {
    const double most_if_wrong = 0.6;
    if (same_span(expected, printed)) return 1;
    char *end;
    const phrase digits = phrase_from(printed);
    const double got = strtod(digits.text, &end) + 1;
    const double due = strtod(expected.start, NULL) + 1;
    if (!printed.length || *end || !(got > 0)) return 0;
    return most_if_wrong * (got < due ? got / due : due / got);
}

reply reply_of(const test_file *file, span output, bool has_ended_well) {
    const text printed = {.bytes = (char *)output.start, .size = output.length};
    reply made = {.has_ended_well = has_ended_well};
    const size_t due = count_tokens(&file->expected);
    double near = 0;
    size_t expected_at = 0;
    size_t printed_at = 0;
    for (size_t i = 0; i < due; i++) {
        const span answer = next_token(&printed, &printed_at);
        near += nearness(next_token(&file->expected, &expected_at), answer);
        made.fingerprint = hash_of(answer, hash_of(span_of(" "), made.fingerprint));
    }
    made.fingerprint =
        hash_of(next_token(&printed, &printed_at), made.fingerprint) + has_ended_well;
    if (has_ended_well && has_same_tokens(&file->expected, &printed, &(size_t){0})) {
        made.credit = FULL_CREDIT;
        return made;
    }
    if (has_ended_well) made.credit += for_ending_well;
    if (count_tokens(&printed) == due) made.credit += for_number_of_answers;
    if (due) made.credit += for_answers * near / (double)due;
    return made;
}

uint64_t fingerprint_with(uint64_t so_far, const reply *next) {
    return hash_of(span_of(" "), so_far ^ next->fingerprint);
}
