/* Each language's rule, on outputs that were recorded from real crashes. */
#include "check.h"
#include "languages/language.h"
#include "process/files.h"

TEST(each_recorded_crash_gives_its_line_and_its_cause) {
    static const struct {
        const char *recorded, *file;
        uint32_t line;
        const char *cause;
    } crashes[] = {
        {"c-assert", "solution.c", 3, "Assertion `n > 1' failed."},
        {"cpp-exception", "solution.cpp", 6,
         "uncaught std::out_of_range: vector::_M_range_check: __n (which is 1) >= this->size() "
         "(which is 0)"},
        {"go-panic", "solution.go", 5, "runtime error: index out of range [1] with length 0"},
        {"java-caused-by", "Main.java", 3,
         "java.lang.ArrayIndexOutOfBoundsException: Index 2 out of bounds for length 1"},
        {"java-caused-by", "ain.java", 0,
         "java.lang.ArrayIndexOutOfBoundsException: Index 2 out of bounds for length 1"},
        {"node-throw", "solution.js", 3, "Error: no root"},
        {"node-throw-string", "solution.js", 2, "no root"},
        {"pascal-plain", "solution.pas", 6, "Runtime error 201: range check error"},
        {"pascal-sysutils", "solution.pas", 6, "ERangeError: Range check error"},
        {"python-several-lines", "solution.py", 4, "ValueError: no root among the rooms"},
        {"rust-panic", "solution.rs", 4, "index out of bounds: the len is 0 but the index is 1"},
    };
    for (size_t i = 0; i < FW_COUNT(crashes); i++) {
        text errors;
        const language *const written_in = language_of(crashes[i].file);
        CHECK(read_ordinary_file(phrase_of("tests/crashes/%s.txt", crashes[i].recorded).text,
                                 SIZE_MAX, &errors));
        const fault found = (written_in->compile_sanitized
                                 ? read_sanitizer_report
                                 : written_in->read_crash)(crashes[i].file, whole_of(&errors));
        free(errors.bytes);
        CHECK_ON(found.cause.text,
                 found.line == crashes[i].line && !strcmp(found.cause.text, crashes[i].cause));
        CHECK(
            !*written_in->read_crash(crashes[i].file, span_of("Error: debugging at solution.c:5\n"))
                  .cause.text);
    }
}

TEST(the_gap_in_a_long_traceback_is_not_its_cause) {
    const fault found = read_python_crash(
        "a.py",
        span_of("Traceback (most recent call last):\n  File \"a.py\", line 2, in f\n...\n^^\n  "
                "File \"a.py\", line 3, in f\n    f()\nRecursionError: deep\n"));
    CHECK_ON(found.cause.text,
             found.line == 3 && !strcmp(found.cause.text, "RecursionError: deep"));
}
