#include "judge/symptom.h"

#include "check.h"

TEST(a_crash_is_the_same_whatever_numbers_it_names) {
    CHECK(is_same_crash("KeyError: 5", "KeyError: 17") && is_same_crash("", ""));
    CHECK(is_same_crash("x.Bounds: Index 5 out of bounds", "x.Bounds: Index 9 out of bounds"));
    CHECK(!is_same_crash("KeyError: 5", "IndexError: list index") &&
          !is_same_crash("", "KeyError: 5"));
    CHECK(!is_same_crash("ReferenceError: require is not defined",
                         "ReferenceError: depth is not defined"));
}
