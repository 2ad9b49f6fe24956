/* What the reader accepts, and what it says about the rest. */
#define _GNU_SOURCE 1 /* for fopencookie */
#include <errno.h>
#include <stdlib.h>

#include "check.h"
#include "guarded.h"
#include "oracle.h"
#include "outcome.h"

/* By hand: 1, 17 and 7. */
#define FIRST_CASE "5\n0 1 0\n1 1 1\n1 0 0\n2 1 0\n2 0 0\n"
#define SECOND_CASE "7\n6 0 0\n4 1 7\n2 1 0\n0 1 12\n2 0 0\n4 0 2\n6 1 0\n"
static const char *const clean[] = {
    [FW_REVENGE] = FIRST_CASE SECOND_CASE "0\n",
    [FW_STROLL] = "10\n1 2 3\n2 5 0\n3 4 0\n4 0 0\n5 0 6\n6 0 7\n7 8 0\n8 0 9\n9 0 0\n"};
static const char *const answers[] = {[FW_REVENGE] = "1 17", [FW_STROLL] = "7"};

static char text[4 * FW_BLOCK_SIZE], wide[8 * FW_BLOCK_SIZE + 2];

static outcome tolerant(fw_problem problem, const char *input) {
    return read_every_way(problem, input, strlen(input), FW_READ_TOLERANT);
}

typedef struct {
    const char *start, *space, *newline, *end;
    uint64_t warnings;
    const char *strict_cause;
} spelling;

static const spelling spellings[] = {
    {"", " ", "\r\n", "\r\n", 0, "CRLF line ends"},
    {"", " ", "\r", "\r", 0, "CR line ends"},
    {"", " ", "\xe2\x80\xa8", "\xe2\x80\xa9", 0, "Unicode space"},
    {"", "\t", "\n", "\n", 0, "a tab"},
    {"", "  ", "\n", "\n", 0, "more than one space"},
    {"", " ", " \n", " \n", 0, "trailing space"},
    {" ", " ", "\n ", "\n", 0, "leading space"},
    {"", " ", "\n\n", "\n", 0, "blank line"},
    {"", " ", "\n", "\n\n", 0, "blank line"},
    {"", " ", "\n", "", 0, "no newline"},
    {"", " ", " ", "\n", 0, "too many numbers"},
    {"", "\n", "\n", "\n", 0, "too few numbers"},
    {"", " 0", "\n", "\n", 0, "leading zero"},
    {"", " 000000000000000000000000000000", "\n", "\n", 0, "leading zero"},
    {"\xef\xbb\xbf", " ", "\n", "\n", 0, "byte-order mark"},
    {"", " ", "\n", "\n\x1a", 0, "Ctrl-Z"},
    {"", " ", "\n", "\x1a\x1a\r\n", 0, "Ctrl-Z"},
    {"", "\xc2\xa0", "\n", "\n", 0, "Unicode space"},
    {"", "\xe3\x80\x80", "\n", "\n", 0, "Unicode space"},
    {"", "\xe2\x80\x8b", "\n", "\n", 0, "Unicode space"},
    {"", " \xe2\x80\xaf", "\xe2\x81\xa0\n\xef\xbb\xbf", "\n", 0, "Unicode space"},
    {"\xe2\x80\x8e", " \xe2\x80\xab\xe2\x80\xac", "\xe2\x81\xa6\xe2\x81\xa9\n\xd8\x9c", "\n", 0,
     "Unicode space"},
    {"", " ", "\n\f", "\n\f", 0, "page break"},
    {"", " ", "\n", "\n\nSample Output\n1\n17\n\x01", 1, "blank line"},
    {"```text\n", " ", "\n", "\n```\n", 2, "\"```text\""},
    {"Saved 2009-12-25 10:30\fpage 1\n", " ", "\n", "\n", 1, "\"Saved\""},
    {"Sample Input 1\n", " ", "\n", "\n", 1, "\"Sample\""},
    {"--- 1 2 3 ---\r\r\xec\x98\x88\xec\xa0\x9c 1\n", " ", "\n", "\n", 1, "\"---\""},
};

static size_t respell(const char *input, const spelling *how, size_t blank_lines) {
    memset(text, '\n', blank_lines);
    char *at = stpcpy(text + blank_lines, how->start);
    for (; input[1]; input++) {
        if (*input == ' ' || *input == '\n')
            at = stpcpy(at, *input == ' ' ? how->space : how->newline);
        else *at++ = *input;
    }
    return (size_t)(stpcpy(at, how->end) - text);
}

static size_t widen(size_t size, bool big_endian) {
    size_t made = 0;
    for (size_t i = 0, unit = 0xfeff;; made += 2) {
        wide[made + big_endian] = (char)(unit & 255);
        wide[made + !big_endian] = (char)(unit >> 8);
        if (i == size) return made + 2;
        const uint8_t lead = (uint8_t)text[i++];
        unit = lead < 0x80 ? lead : lead & (lead < 0xe0 ? 31u : 15u);
        while (i < size && (text[i] & 0xc0) == 0x80) unit = unit << 6 | (text[i++] & 63);
    }
}

static void expect_clean(fw_problem problem, outcome got, uint64_t warnings) {
    CHECK_ON(got.error.message, got.status == FW_END && got.warnings == warnings);
    CHECK_ON(got.answers, !strcmp(got.answers, answers[problem]));
}

TEST(every_oddity_reads_as_the_clean_file_in_every_encoding) {
    for (fw_problem problem = FW_REVENGE; problem <= FW_STROLL; problem++) {
        for (size_t i = 0; i < FW_COUNT(spellings); i++) {
            const size_t size = respell(clean[problem], &spellings[i], 0);
            expect_clean(problem, tolerant(problem, text), spellings[i].warnings);
            for (int big = 0; big < 2; big++)
                expect_clean(problem,
                             read_every_way(problem, wide, widen(size, big), FW_READ_TOLERANT),
                             spellings[i].warnings);
        }
    }
}

TEST(every_oddity_reads_across_a_block_boundary) {
    for (size_t i = 0; i < FW_COUNT(spellings); i++) {
        const size_t size = respell(clean[FW_STROLL], &spellings[i], 0);
        /* Every byte in turn ends a read... */
        for (size_t chunk = 1; chunk <= size; chunk++)
            expect_clean(FW_STROLL, read_once(FW_STROLL, text, size, FW_READ_TOLERANT, chunk),
                         spellings[i].warnings);
        /* ...and ends a full block. The first read is of 1024 bytes, to see the encoding. */
        for (size_t shift = 1; shift <= 8; shift++) {
            const size_t before = shift < 7 ? shift : size + 6 - shift;
            respell(clean[FW_STROLL], &spellings[i], 1024 + FW_BLOCK_SIZE - before);
            expect_clean(FW_STROLL, tolerant(FW_STROLL, text), spellings[i].warnings);
        }
    }
}

TEST(numbers_may_be_wrapped_anywhere) {
    for (int round = 0; round < 600; round++) {
        const fw_problem problem = (fw_problem)(round % 2);
        const uint32_t rarity = 2 + random_below(20);
        respell(clean[problem], &(spelling){"", " ", "\n", "\n", 0, ""}, 0);
        for (char *at = text; *at; at++)
            if (*at <= ' ' && !random_below(rarity)) *at = *at == ' ' ? '\n' : ' ';
        expect_clean(problem, tolerant(problem, text), 0);
    }
}

TEST(input_cut_at_any_byte_never_gives_a_wrong_answer) {
    const size_t first = strlen(FIRST_CASE), second = first + strlen(SECOND_CASE);
    for (size_t size = 0; size < strlen(clean[FW_REVENGE]); size++) {
        const outcome got = read_every_way(FW_REVENGE, clean[FW_REVENGE], size, FW_READ_TOLERANT);
        const bool whole = size == first - 1 || size == first || size >= second - 1;
        CHECK(got.status == (whole ? FW_END : FW_ERROR_INPUT));
        CHECK(got.warnings == (whole && size <= second));
        CHECK(!strcmp(got.answers, size < first - 1 ? "" : size < second - 1 ? "1" : "1 17"));
        CHECK(whole || strstr(got.error.message, size ? "cut short" : "empty"));
    }
    /* From 2: the first byte alone is the legal input "1". */
    const size_t size = respell(clean[FW_STROLL], &spellings[0], 0), last_digit = size - 3;
    for (size_t cut = 2; cut <= last_digit; cut++) {
        const outcome got = read_every_way(FW_STROLL, text, cut, FW_READ_TOLERANT);
        CHECK(got.status == FW_ERROR_INPUT && !got.cases);
    }
    for (size_t cut = 1, all = widen(size, false); cut < all; cut += 2) {
        const outcome got = read_every_way(FW_STROLL, wide, cut, FW_READ_TOLERANT);
        CHECK(got.status == FW_ERROR_INPUT && !got.cases);
    }
}

/* Takes the last number off line `slipped`, or adds `extra` to it. */
static void slip(const char *input, uint64_t slipped, const char *extra) {
    char *at = text;
    for (uint64_t line = 1; *input; input++) {
        if (*input == '\n' && line++ == slipped) {
            if (extra) at = stpcpy(at, extra);
            else
                while (*--at != ' ') continue;
        }
        *at++ = *input;
    }
    *at = '\0';
}

TEST(a_line_with_a_number_too_few_or_too_many_is_named) {
    static const char *const extras[] = {NULL, " 0", " 1", " 3", " 99", " 1 0"};
    static maze m;
    static char input[4096];
    static uint32_t label[MOST_NODES];
    for (int round = 0; round < 40; round++) {
        const fw_problem problem = (fw_problem)(round % 2);
        maze_random(&m, 1 + random_below(12), 3);
        size_t size =
            problem == FW_STROLL ? stroll_text(&m, input, label) : revenge_text(&m, input);
        if (problem == FW_REVENGE) snprintf(input + size, 99, round % 4 ? "0\n" : FIRST_CASE "0\n");
        for (uint64_t line = 2; line <= 1 + (problem == FW_STROLL ? m.count / 2 : m.count);
             line++) {
            for (size_t i = 0; i < FW_COUNT(extras); i++) {
                slip(input, line, extras[i]);
                const outcome got = tolerant(problem, text);
                CHECK_ON(text,
                         got.status == FW_ERROR_INPUT && got.error.line == line && !got.cases);
            }
        }
    }
}

typedef struct {
    fw_problem problem;
    const char *input;
    uint64_t line, column;
    const char *words;
} fault;

static const fault faults[] = {
    {FW_REVENGE, " \n\n", 1, 0, "empty"},
    {FW_REVENGE, "only words\n", 1, 0, "expected N"},
    {FW_REVENGE,
     "\x7f"
     "ELF\x02\x01\n1\n0 1 0\n0\n",
     1, 1, "\"\\x7fELF\\x02\\x01\""},
    {FW_REVENGE, "-1\n0 1 0\n0\n", 1, 1, "negative"},
    {FW_REVENGE, "100000001\n", 1, 1, "limit of 100000000"},
    {FW_REVENGE, "18446744073709551617\n", 1, 1, "found \"18446744073709551617\""},
    {FW_REVENGE, "1\n0 1 4294967296\n0\n", 2, 5, "found 4294967296"},
    {FW_REVENGE, "3\n0 1 1000000001\n", 2, 5, "t (0 to 1000000000)"},
    {FW_REVENGE, "3\n0 1 2.5\n", 2, 5, "fractional"},
    {FW_REVENGE, "3\n0 1 +2\n", 2, 5, "plus sign"},
    {FW_REVENGE, "3\n0,1,2\n", 2, 1, "comma"},
    {FW_REVENGE,
     "3\r\n0\xc2\xa0"
     "1\xe3\x80\x80\x1b[2J\n",
     2, 5, "\"\\x1b[2J\""},
    {FW_REVENGE,
     "3\n0 1 2\x1a"
     "3\n",
     2, 6, "\"\\x1a\""},
    {FW_REVENGE, "3\n0 1 2\xc2", 2, 5, "\"2\\xc2\""},
    {FW_REVENGE, "3\n4 1 0\n", 2, 1, "p (0 to 3)"},
    {FW_REVENGE, "3\n0 2 0\n", 2, 3, "f (0 to 1)"},
    {FW_REVENGE, "1\n0 1 0\n0 thanks\n", 3, 3, "after the final 0"},
    {FW_REVENGE, "1\n0 1 0\nInput: 1 0 1 0\n0\n", 3, 1, "expected N"},
    {FW_REVENGE, "Sample 1\nInput:1 0 1 0\n1 0 1 0\n0\n", 2, 0, "\"Input:1 0 1 0\""},
    {FW_REVENGE, "N = 3\n0 1 2\n1 1 0\n1 0 0\n0\n", 1, 0, "\"N = 3\""},
    {FW_REVENGE, "Sample 1\n> 1\n> 0 1 0\n1\n0 1 0\n0\n", 2, 0, "\"> 1\""},
    {FW_REVENGE, "3\n3 1 0\n3 0 0\n0 1\n0\nSample Output\n", 4, 0, "2 numbers"},
    {FW_REVENGE, "3\n3 1 0\n3 0 0\n0 1 10", 4, 5, "may be cut short; add the final 0"},
    {FW_REVENGE, "3\n3 1 0\n3 0 0\n0 1 10\n...\n", 5, 1, "may be cut short; add the final 0"},
    {FW_REVENGE, "3\n3 1 0\n3 0 0\n0 1 10 ...", 4, 8, "may be cut short; add the final 0"},
    {FW_REVENGE, "3\n3 1 0\n3 0 0\n0 1 10...\n", 4, 5, "may be cut short; add the final 0"},
    {FW_REVENGE, "1\n0 1 0\r\n\r\n \xe2\x80\xa6 (truncated)", 4, 2, "may be cut short"},
    {FW_REVENGE, "3\n3 1 0\n3 0 0\n0 1 100 000\n", 4, 0, "000"},
    {FW_REVENGE, "3 3 1 0 3 0 0 0 1 100 000", 1, 19, "000"},
    {FW_REVENGE, "0\nSample Input\n1\n0 1 0\n0\n", 1, 0, "lone number"},
    {FW_STROLL, "1\nSample Input\n2\n1 0 0\n", 1, 0, "lone number"},
    {FW_STROLL, "Page\n1\nInput: 2 1 0 0\n", 2, 0, "lone number"},
    {FW_REVENGE, "1\n0 1 0\nl\n0 1 0\n0\n", 3, 1, "expected N"},
    {FW_STROLL, "> 1\n", 1, 0, "\"> 1\""},
    {FW_STROLL,
     "\xa0"
     "2\n1 0 0\n",
     1, 0, "not UTF-8"},
    {FW_STROLL,
     "2\n1\xa0"
     "0 0\n",
     2, 1, "not UTF-8"},
    {FW_STROLL, "Sample 1\n\xef\xbc\x92\n1 0 0\n", 2, 1, "another script, in \"<U+FF12>\""},
    {FW_STROLL, "P: \xe0\xa5\xa8\n1 0 0\n", 1, 0, "another script"},
    {FW_STROLL, "2\n1 0 \xd9\xa0\n", 2, 5, "another script"},
    {FW_STROLL,
     "1\xc2\xa0"
     "000\n",
     1, 1, "grouped"},
    {FW_REVENGE,
     "3 3 1 0 3 0 0 0 1 12\xe2\x80\x89"
     "345 0",
     1, 19, "grouped"},
    {FW_REVENGE,
     "3\n3 1 0\n3 0 0\n0 1 100\xe2\x80\xaf"
     "000\n",
     4, 5, "grouped"},
    {FW_REVENGE,
     "2001\n1\xe2\x80\xaf"
     "234 1 0\n",
     2, 0, "grouped"},
    {FW_REVENGE, "3 3\n0 1 0\n1 1 0\n1 0 0\n0\n", 1, 0, "2 numbers, expected 1"},
    {FW_REVENGE, "3\n0 1 0\n1 1 0\n0\n", 4, 0, "room 3 of 3"},
    {FW_REVENGE, "3\n2 1 0\n3 1 0\n1 0 0\n0\n", 1, 0, "case 1: no entrance"},
    {FW_REVENGE, "3\n0 1 0\n1 1 0\n0 1 0\n0\n", 4, 0, "room 1 and room 3"},
    {FW_REVENGE, "1\n0 1 0\n1\n0 0 0\n0\n", 4, 0, "case 2: room 1 is the entrance"},
    {FW_REVENGE, "2\n0 1 0\n1 1 0\n0\n", 2, 0, "room 1 has only one corridor"},
    {FW_REVENGE, "4\n0 1 0\n1 1 0\n1 0 0\n1 0 0\n0\n", 5, 0, "room 1 has three corridors"},
    {FW_REVENGE, "3\n\n0 1 0\n\n\n1 0 0\n1 0 0\n0\n", 7, 0, "both blocked"},
    {FW_REVENGE, "3\n0\n1\n0\n1\n1\n7\n1\n0\n0\n0\n", 5, 0, "room 2 is a treasure room"},
    {FW_REVENGE, "3 0 1 0 1 1 0 1 1 0 0", 1, 0, "case 1: the corridors out of room 1"},
    {FW_REVENGE, "3\n0 1 0\n2 1 0\n2 0 0\n0\n", 3, 0, "room 2 leads to itself"},
    {FW_REVENGE, "5\n5 0 0\n0 1 0\n4 0 0\n5 1 0\n4 1 0\n0\n", 5, 0, "room 4 is on a cycle"},
    {FW_STROLL, "0\n", 1, 1, "expected P"},
    {FW_STROLL, "3\n0 2 0\n", 2, 1, "C (1 to 2)"},
    {FW_STROLL, "3\n1 3 0\n", 2, 3, "D1 (0 to 2)"},
    {FW_STROLL, "2\n1 0 0\n2 0 0\n", 3, 1, "after the last choice-node"},
    {FW_STROLL, "3\n1 2 0\n1 0 0\n", 3, 0, "case 1: node 1 is described twice"},
    {FW_STROLL, "3\n1 2 2\n2 0 0\n", 2, 0, "node 2 is reached twice"},
    {FW_STROLL, "3\n1 2 0\n2 0 1\n", 3, 0, "node 2 leads back to node 1"},
    {FW_STROLL, "3\n2 0 0\n1 0 0\n", 2, 0, "node 2 can't be reached"},
    {FW_STROLL, "5\n1 0 0\n2 0 0\n4 3 2\n3 0 4\n", 5, 0, "node 3 is on a cycle"},
};

static void expect_fault(const fault *want, fw_read_mode mode) {
    const outcome got = read_every_way(want->problem, want->input, strlen(want->input), mode);
    CHECK_ON(want->input, got.status == FW_ERROR_INPUT);
    CHECK_ON(got.error.message, strstr(got.error.message, want->words));
    CHECK_ON(got.error.message, got.error.line == want->line && got.error.column == want->column);
}

TEST(each_fault_is_named_at_its_place) {
    for (size_t i = 0; i < FW_COUNT(faults); i++) expect_fault(&faults[i], FW_READ_TOLERANT);
}

TEST(a_last_number_is_trusted_only_if_it_is_known_to_be_whole) {
    static const struct {
        const char *end, *answers;
        uint64_t warnings;
    } endings[] = {{"", "", 0},          {" 000\n", "", 0},
                   {"\t000", "", 0},     {"\n", "10", 1},
                   {" ", "10", 1},       {" 0", "10", 0},
                   {"\n000\n", "10", 0}, {"\nSample Output\n10\n", "10", 1},
                   {"\n```", "10", 1}};
    for (size_t i = 0; i < FW_COUNT(endings); i++) {
        snprintf(text, sizeof text, "3\n3 1 0\n3 0 0\n0 1 10%s", endings[i].end);
        const outcome got = tolerant(FW_REVENGE, text);
        CHECK_ON(text,
                 !strcmp(got.answers, endings[i].answers) && got.warnings == endings[i].warnings);
        CHECK_ON(text, got.status == (*endings[i].answers ? FW_END : FW_ERROR_INPUT));
    }
}

TEST(a_unicode_line_end_groups_no_digits) {
    const outcome got = tolerant(FW_REVENGE, "1\xe2\x80\xa8"
                                             "000 1 0\xe2\x80\xa8"
                                             "0");
    CHECK(got.status == FW_END && !strcmp(got.answers, "0"));
}

TEST(a_narrow_space_before_three_digits_may_be_a_plain_separator) {
    const outcome got = tolerant(FW_REVENGE, "3\n0 1\xc2\xa0"
                                             "123\n1 1 0\n1 0 0\n0\n");
    CHECK(got.status == FW_END && !strcmp(got.answers, "123"));
}

static ptrdiff_t read_for_ever(void *pattern, uint8_t *bytes, size_t size) {
    const size_t length = strlen(pattern);
    size -= size % length;
    for (size_t i = 0; i < size; i++) bytes[i] = ((const uint8_t *)pattern)[i % length];
    return (ptrdiff_t)size;
}

TEST(endless_text_with_no_number_is_refused) {
    static char *const patterns[] = {"\n", "Sample Input 1\n", "0"};
    for (size_t i = 0; i < FW_COUNT(patterns); i++) {
        fw_reader *reader;
        const fw_tree *tree;
        fw_error error;
        CHECK(!fw_reader_open(&fw_stroll, (fw_source){read_for_ever, patterns[i], false}, true,
                              &reader));
        CHECK(fw_reader_next(reader, &tree, &error) == FW_ERROR_INPUT &&
              strstr(error.message, "64 MB"));
        fw_reader_free(reader);
    }
}

TEST(strict_reading_names_each_oddity) {
    for (fw_problem problem = FW_REVENGE; problem <= FW_STROLL; problem++) {
        expect_clean(
            problem,
            read_every_way(problem, clean[problem], strlen(clean[problem]), FW_READ_STRICT), 0);
        for (size_t i = 0; i < FW_COUNT(spellings); i++) {
            const outcome got = read_every_way(
                problem, text, respell(clean[problem], &spellings[i], 0), FW_READ_STRICT);
            CHECK_ON(text, got.status == FW_ERROR_INPUT && !got.warnings);
            CHECK_ON(got.error.message, strstr(got.error.message, spellings[i].strict_cause));
        }
    }
}

TEST(strict_reading_keeps_to_the_statements_limits) {
    static const fault past[] = {
        {FW_REVENGE, "20001\n", 1, 1, "limit of 20000"},
        {FW_REVENGE, "3\n0 1 100001\n", 2, 5, "t (0 to 100000)"},
        {FW_REVENGE, FIRST_CASE, 6, 0, "the final 0"},
        {FW_REVENGE, "0\n", 1, 1, "expected N"},
        {FW_REVENGE, "1\n0 1 0\n00\n", 3, 1, "leading zero"},
        {FW_REVENGE, "3\n0 1 0\n1 1 0\n1 1 0\n0\n", 4, 0, "both free"},
        {FW_STROLL, "1001\n", 1, 1, "limit of 1000"},
    };
    for (size_t i = 0; i < FW_COUNT(past); i++) expect_fault(&past[i], FW_READ_STRICT);
    const size_t size = widen(respell(clean[FW_STROLL], &spellings[0], 0), true);
    CHECK(strstr(read_every_way(FW_STROLL, wide, size, FW_READ_STRICT).error.message, "UTF-16"));
}

TEST(a_claimed_size_is_not_allocated_before_its_rows_arrive) {
    CHECK(tolerant(FW_REVENGE, "99999999\n0 1 0\n99999998 1 0\n").status == FW_ERROR_INPUT);
    CHECK(tolerant(FW_STROLL, "100000000\n99999999 5 0\n").status == FW_ERROR_INPUT);
    CHECK(heap.largest < 2000000);
}

TEST(every_allocation_may_fail) {
    /* A slipped line brings in the line map and the second tree; a large case makes a tree grow. */
    enum { ROOMS = 70001 };
    static char input[ROOMS * 12];
    int size = sprintf(input, "1\n\n0 1\n0\n%d\n0 1 5\n", ROOMS);
    for (int room = 2; room <= ROOMS; room++)
        size += sprintf(input + size, "%d %d 0\n", room / 2, room % 2);
    for (size_t call = 1;; call++) {
        heap = (allocator){.fail_at = call};
        const outcome got = read_once(FW_REVENGE, input, (size_t)size, FW_READ_TOLERANT, SIZE_MAX);
        CHECK(heap.live == 0);
        if (heap.calls < call) {
            CHECK(call > 6 && !strcmp(got.answers, "0 5"));
            break;
        }
        CHECK(got.status == FW_ERROR_MEMORY);
    }
    for (size_t call = 1; call <= 2; call++) {
        heap = (allocator){.fail_at = call};
        fw_tree *tree;
        CHECK(fw_tree_from_choices(1, NULL, NULL, &tree, NULL) == FW_ERROR_MEMORY && !tree);
    }
}

static ptrdiff_t read_then_fail(void *memory, uint8_t *bytes, size_t size) {
    const ptrdiff_t got = fw_memory_source(memory).read(memory, bytes, size);
    errno = EIO;
    return got ? got : -1;
}

TEST(a_failed_read_is_not_taken_for_the_end) {
    fw_memory memory = {(const uint8_t *)FIRST_CASE, strlen(FIRST_CASE)};
    fw_reader *reader;
    const fw_tree *tree;
    fw_error error;
    CHECK(fw_reader_open(&fw_revenge, (fw_source){read_then_fail, &memory, false}, true, &reader) ==
          FW_OK);
    CHECK(fw_reader_next(reader, &tree, &error) == FW_OK);
    for (int again = 0; again < 2; again++)
        CHECK(fw_reader_next(reader, &tree, &error) == FW_ERROR_READ && !tree);
    CHECK(!fw_reader_warning(reader, &error));
    fw_reader_free(reader);
}

#ifdef __linux__
/* Gives the clean file, but fails once with `error` within the second case. */
typedef struct {
    size_t at;
    int error;
} faltering;

static ssize_t read_faltering(void *context, char *bytes, size_t size) {
    faltering *self = context;
    if (self->error && self->at == strlen(FIRST_CASE) + 5) {
        errno = self->error;
        self->error = 0;
        return -1;
    }
    errno = ENOTTY; /* a call that succeeds may leave anything there */
    return size && (*bytes = clean[FW_REVENGE][self->at]) && ++self->at;
}

TEST(a_streams_error_ends_the_reading_and_an_interruption_does_not) {
    for (int is_error = 0; is_error < 2; is_error++) {
        faltering source = {0, is_error ? EIO : EINTR};
        FILE *stream = fopencookie(&source, "r", (cookie_io_functions_t){.read = read_faltering});
        fw_reader *reader;
        const fw_tree *tree;
        fw_error error;
        CHECK(fw_reader_from_stream(FW_REVENGE, stream, &reader) == FW_OK);
        CHECK(fw_reader_next(reader, &tree, &error) == FW_OK && fw_solve(tree) == 1);
        const fw_status status = fw_reader_next(reader, &tree, &error);
        if (is_error) CHECK(status == FW_ERROR_READ && strstr(error.message, strerror(EIO)));
        else CHECK(status == FW_OK && fw_solve(tree) == 17);
        fw_reader_free(reader);
        fclose(stream);
    }
}
#endif

TEST(streams_are_read_and_left_open) {
    FILE *stream = tmpfile();
    fw_reader *reader;
    const fw_tree *tree;
    CHECK(stream && fputs(clean[FW_STROLL], stream) >= 0 && fseek(stream, 0, SEEK_SET) == 0);
    CHECK(fw_reader_from_stream((fw_problem)2, stream, &reader) == FW_ERROR_ARGUMENT && !reader);
    CHECK(fw_reader_from_stream(FW_STROLL, stream, &reader) == FW_OK);
    CHECK(fw_reader_next(reader, &tree, NULL) == FW_OK && fw_solve(tree) == 7);
    CHECK(fw_reader_next(reader, &tree, NULL) == FW_END);
    fw_reader_free(reader);
    CHECK(fclose(stream) == 0);
}
