#include "text/x86/vector.h"

#if FW_HAS_VECTOR

#include <immintrin.h>
#include <string.h>

/* Only these functions use AVX2, so the program still starts on any x86-64. */
#define AVX2 __attribute__((target("avx2,popcnt")))
#define INLINE_AVX2 AVX2 __attribute__((always_inline)) static inline

enum { FIRST_PAIR, SECOND_PAIR, SEPARATORS };

bool fw_vector_is_supported(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt");
}

/* A shuffle sees 16 bytes: the 8 of the pattern, after the 8 before them. Each number gets 8 bytes,
 * last digit first. An index with its top bit set gives 0. */
void fw_vector_start(fw_vector *vector) {
    for (uint32_t ends = 0; ends < 256; ends++) {
        if (ends & ends >> 1) continue; /* two numbers can't end side by side */
        uint8_t(*const gather)[16] = memset(vector->gather[ends], 0x80, sizeof *vector->gather);
        for (uint32_t end = 8, start = 0, number = 0; end < 16; end++) {
            if (!(ends >> (end - 8) & 1)) continue;
            for (uint32_t digit = 0; digit < 8 && end - digit > start; digit++)
                gather[number / 2][number % 2 * 8 + digit] = (uint8_t)(end - digit - 1);
            gather[SEPARATORS][4 * number++ + 3] = (uint8_t)end;
            start = end + 1;
        }
    }
}

INLINE_AVX2 __m256i load(const void *at) { return _mm256_loadu_si256(at); }

INLINE_AVX2 uint64_t bits(__m256i low, __m256i high) {
    return (uint32_t)_mm256_movemask_epi8(low) | (uint64_t)(uint32_t)_mm256_movemask_epi8(high)
                                                     << 32;
}

INLINE_AVX2 __m256i equal(__m256i bytes, char wanted) {
    return _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(wanted));
}

/* Moves '0' to '9' to the very top of the signed range. */
INLINE_AVX2 __m256i is_digit(__m256i bytes) {
    return _mm256_cmpgt_epi8(_mm256_add_epi8(bytes, _mm256_set1_epi8(127 - '9')),
                             _mm256_set1_epi8(127 - 10));
}

INLINE_AVX2 __m256i is_separator(__m256i bytes) {
    return _mm256_or_si256(equal(bytes, ' '), equal(bytes, '\n'));
}

/* Eight digits, last first, to two values of four digits. */
INLINE_AVX2 __m256i add_digits(__m256i digits) {
    return _mm256_madd_epi16(_mm256_maddubs_epi16(digits, _mm256_set1_epi16(10 << 8 | 1)),
                             _mm256_set1_epi32(100 << 16 | 1));
}

INLINE_AVX2 __m256i gather(const fw_vector *vector, __m256i bytes, const uint8_t *ends,
                           size_t what) {
    return _mm256_shuffle_epi8(bytes,
                               _mm256_loadu2_m128i((const void *)vector->gather[ends[2]][what],
                                                   (const void *)vector->gather[ends[0]][what]));
}

/* The numbers that end in the 8 bytes at `text`, and in the high half those at `text` + 16. */
INLINE_AVX2 __m256i convert(const fw_vector *vector, const uint8_t *text, const uint8_t *ends) {
    const __m256i bytes = load(text - 8), zero = _mm256_set1_epi8('0');
    const __m256i first = gather(vector, bytes, ends, FIRST_PAIR);
    /* The first number began in the bytes before, so the table does not know its length.
     * Subtracting 1 from the mask of non-digits sets every bit below the first of them. */
    const __m256i others =
        _mm256_cmpeq_epi8(_mm256_subs_epu8(first, _mm256_set1_epi8(' ')), _mm256_setzero_si256());
    const __m256i own = _mm256_add_epi64(others, _mm256_set1_epi64x(-1));
    const __m256i halves = _mm256_packus_epi32(
        add_digits(_mm256_and_si256(_mm256_subs_epu8(first, zero), own)),
        add_digits(gather(vector, _mm256_subs_epu8(bytes, zero), ends, SECOND_PAIR)));
    /* A space has bit 5, and CR and LF do not. In a number's top byte, that is FW_LINE_END. */
    const __m256i line_ends =
        gather(vector, _mm256_andnot_si256(bytes, _mm256_set1_epi8(' ')), ends, SEPARATORS);
    return _mm256_or_si256(_mm256_madd_epi16(halves, _mm256_set1_epi32(10000 << 16 | 1)),
                           line_ends);
}

/* Stores four numbers, and keeps those that are real. */
INLINE_AVX2 uint32_t *keep(uint32_t *out, __m128i numbers, uint64_t ends) {
    _mm_storeu_si128((void *)out, numbers);
    return out + __builtin_popcountll(ends);
}

/* A bit for each place where nine digits start: a number too long for this path. */
INLINE_AVX2 uint64_t runs_of_nine(uint64_t digits) {
    const uint64_t twos = digits & digits >> 1, fours = twos & twos >> 2;
    return fours & fours >> 4 & digits >> 8;
}

/* Whether the only faults in these 64 bytes are CRs that have an LF after them. `known` marks
 * digits and separators, and `spare` the separators that follow no digit. */
INLINE_AVX2 bool is_crlf_text(const uint8_t *text, uint64_t known, uint64_t spare) {
    const __m256i low = load(text), high = load(text + 32);
    const uint64_t returns = bits(equal(low, '\r'), equal(high, '\r'));
    const uint64_t after_returns = returns << 1 | (text[-1] == '\r');
    return !~(known | returns) && spare == after_returns &&
           !(spare & ~bits(equal(low, '\n'), equal(high, '\n')));
}

/* Sets a bit for the byte after each number. Returns the bytes that are clean, in whole 64s. */
INLINE_AVX2 size_t find_ends(const uint8_t *text, size_t size, uint8_t *ends) {
    size_t done = 0;
    for (uint64_t before = 0; done < size; done += 64) {
        const uint8_t *const at = text + done;
        const __m256i low = load(at), high = load(at + 32);
        const uint64_t digits = bits(is_digit(low), is_digit(high));
        const uint64_t known = digits | bits(is_separator(low), is_separator(high));
        const uint64_t after_digits = digits << 1 | before >> 63;
        const uint64_t found = ~digits & after_digits, spare = ~digits & ~after_digits;
        const uint64_t too_long = runs_of_nine(digits) | runs_of_nine(digits << 8 | before >> 56);
        if (too_long | ~known | spare | (at[-1] == '\r'))
            if (too_long || !is_crlf_text(at, known, spare)) break;
        memcpy(ends + done / 8, &found, sizeof found);
        before = digits;
    }
    return done;
}

AVX2 size_t fw_vector_convert(fw_vector *vector, const uint8_t *text, size_t size, size_t *used) {
    uint8_t all_ends[FW_WINDOW / 8];
    size_t done = find_ends(text, size < FW_WINDOW ? size : FW_WINDOW, all_ends);
    uint32_t *out = vector->number;
    for (size_t i = 0; i < done / 8; i += 4) {
        const uint8_t ends[] = {all_ends[i], all_ends[i + 1], all_ends[i + 2], all_ends[i + 3]};
        const __m256i even = convert(vector, text + 8 * i, ends),
                      odd = convert(vector, text + 8 * i + 8, ends + 1);
        out = keep(out, _mm256_castsi256_si128(even), ends[0]);
        out = keep(out, _mm256_castsi256_si128(odd), ends[1]);
        out = keep(out, _mm256_extracti128_si256(even, 1), ends[2]);
        out = keep(out, _mm256_extracti128_si256(odd, 1), ends[3]);
    }
    /* Give back the unfinished line, and whatever lies beyond the text. */
    for (; done && (done > size || text[done - 1] != '\n'); done--)
        out -= text[done - 1] < '0' && text[(ptrdiff_t)done - 2] >= '0';
    *used = done;
    return (size_t)(out - vector->number);
}

/* Two rows at a time; the last two lanes are not looked at. */
AVX2 size_t fw_vector_rows(const uint32_t *numbers, size_t most, const fw_ranges *ranges,
                           fw_row *rows) {
    const __m256i line_end = _mm256_setr_epi32(0, 0, FW_LINE_END, 0, 0, FW_LINE_END, 0, 0);
    const __m256i low =
        _mm256_permutevar8x32_epi32(_mm256_castsi128_si256(_mm_loadu_si128((const void *)ranges)),
                                    _mm256_setr_epi32(0, 1, 2, 0, 1, 2, 0, 0));
    /* Loading from `most` would read past the struct, so the load starts one word early. */
    const __m128i last_four = _mm_loadu_si128((const void *)((const char *)(ranges + 1) - 16));
    /* A line end in the wrong place makes a number too large for any range. */
    const __m256i high =
        _mm256_min_epi32(_mm256_set1_epi32(FW_LINE_END - 1),
                         _mm256_permutevar8x32_epi32(_mm256_castsi128_si256(last_four),
                                                     _mm256_setr_epi32(1, 2, 3, 1, 2, 3, 0, 0)));
    for (size_t done = 0; done < most; done += 2) {
        const __m256i pair = _mm256_xor_si256(load(numbers + FW_FIELDS * done), line_end);
        const __m256i excess =
            _mm256_or_si256(_mm256_sub_epi32(high, pair), _mm256_sub_epi32(pair, low));
        const int32_t faults = _mm256_movemask_ps(_mm256_castsi256_ps(excess));
        _mm256_storeu_si256((void *)rows[done], pair);
        const int32_t first_row = 07, both_rows = 077; /* a bit for each field */
        if (faults & both_rows) return done + !(faults & first_row);
    }
    return most;
}

#endif
