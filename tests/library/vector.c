/* Long inputs, where the vector path does the work. read_every_way compares it with the plain one.
 */
#include <stdlib.h>

#include "check.h"
#include "oracle.h"
#include "outcome.h"
#include "text/x86/vector.h"

static char text[1 << 18];

static uint32_t random_number(uint32_t most_digits) {
    uint32_t bound = 1;
    for (uint32_t digits = 1 + random_below(most_digits); digits; digits--) bound *= 10;
    return random_below(4) ? random_below(bound) : bound - 1;
}

static size_t write_input(fw_problem problem, uint32_t digits, bool crlf) {
    static maze m;
    static uint32_t label[MOST_NODES];
    size_t size = 0;
    for (uint32_t cases = problem == FW_STROLL ? 1 : 1 + random_below(6); cases; cases--) {
        maze_random(&m, random_below(random_below(4) ? 20 : 500), 0);
        for (uint32_t v = 1; v <= m.count; v++)
            m.traps[v] = m.child[v][0] ? random_number(digits) : 0;
        size += problem == FW_STROLL ? stroll_text(&m, text, label) : revenge_text(&m, text + size);
    }
    if (problem == FW_REVENGE) size += (size_t)sprintf(text + size, "0\n");
    for (size_t i = size; crlf && i-- > 0;) {
        if (text[i] != '\n') continue;
        memmove(text + i + 1, text + i, size++ - i);
        text[i] = '\r';
    }
    return size;
}

TEST(both_paths_agree_on_long_inputs_with_one_byte_changed) {
    static const char likely[] = "0123456789 \n\r\t/:\x1a";
    size_t rejected = 0;
    for (uint32_t round = 0; round < 1500; round++) {
        const fw_problem problem = round % 4 ? FW_REVENGE : FW_STROLL;
        size_t size = write_input(problem, 7 + round % 3, round % 5 == 0);
        if (round % 10 < 2)
            CHECK(read_every_way(problem, text, size, FW_READ_TOLERANT).status == FW_END);
        const size_t at = random_below((uint32_t)size);
        if (random_below(2)) memmove(text + at + 1, text + at, size++ - at);
        text[at] = (char)(random_below(4) ? (uint8_t)likely[random_below(sizeof likely)]
                                          : random_below(256));
        rejected += read_every_way(problem, text, size, FW_READ_TOLERANT).status != FW_END;
    }
    CHECK(rejected > 500 && rejected < 1450);
}

TEST(numbers_of_every_length_read_right_at_every_alignment) {
    for (int shift = 0; shift < 70; shift++) {
        for (uint32_t traps = 1; traps < FW_MAX_TRAPS; traps = traps * 10 + traps % 10 + 1) {
            int size = sprintf(text, "1\n0 1 0\n");
            for (int i = 0; i < shift / 8; i++) size += sprintf(text + size, "1\n0 1 0\n");
            size +=
                sprintf(text + size, "3\n3 1 %0*d\n3 0 0\n0 1 %u\n0\n", 1 + shift % 8, 0, traps);
            char wanted[16];
            snprintf(wanted, sizeof wanted, " %u", traps);
            const outcome got = read_every_way(FW_REVENGE, text, (size_t)size, FW_READ_TOLERANT);
            CHECK_ON(text, got.status == FW_END && !strcmp(strrchr(got.answers, ' '), wanted));
        }
    }
}

/* These ask the compiler and the processor, not the library, whether the path should be in use. */
#if defined(__x86_64__)
TEST(the_reader_uses_the_vector_path_wherever_the_processor_has_it) {
    int size = 0;
    for (int i = 0; i < 100; i++) size += sprintf(text + size, "3\n0 1 5\n1 1 0\n1 0 0\n");
    fw_reader *reader;
    const fw_tree *tree;
    CHECK(fw_reader_from_memory(FW_REVENGE, text, (size_t)size, &reader) == FW_OK);
    CHECK(!fw_reader_next(reader, &tree, NULL) && !fw_reader_next(reader, &tree, NULL));
    /* Two cases less the first size, which is read before any row: 9 + 10 numbers. */
    CHECK(reader->scanner.ahead.taken == (__builtin_cpu_supports("avx2") ? 19 : 0));
    fw_reader_free(reader);
}

/* Agreement would be empty if the vector path declined everything. */
TEST(the_vector_path_takes_clean_lines) {
    static const char lines[] = "\n\n\n\n\n\n\n\n7\n12345678 0 90\r\n5 6\n"
                                "1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 8 9 0 1 2 3";
    static const uint32_t numbers[] = {7 | FW_LINE_END,  12345678, 0,
                                       90 | FW_LINE_END, 5,        6 | FW_LINE_END};
    static fw_vector vector;
    size_t used;
    if (!__builtin_cpu_supports("avx2")) return;
    fw_vector_start(&vector);
    CHECK(fw_vector_convert(&vector, (const uint8_t *)lines + 8, 30, &used) == 6 && used == 21);
    CHECK(!memcmp(vector.number, numbers, sizeof numbers));
}
#endif
