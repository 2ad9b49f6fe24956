#!/usr/bin/env bash
# stress.bash BUILD: the wait for a verdict on a source with two jobs, beside the release.
# shellcheck source=bench/common.bash
source bench/common.bash
build_released

# compare NAME FLOOR STATUS PROBLEM SOURCE
compare() {
    side_by_side 3 "$3" stress "$4" --jobs 2 "$5" | awk -v name="$1" -v floor="$2" '{
        missed = $1 / $2 < floor ? ", MISSED" : ""
        printf "| %s | %.2f | **%.2f** | %.2f (%s%s) |\n", name, $1, $2, $1 / $2, floor, missed }'
}

echo '| Source | a4db412, s | Now, s | Times as fast (floor) |'
echo '|---|--:|--:|--:|'
compare 'Right Stroll, Java' 0.9 0 stroll "$solutions/stroll_05.java"
compare 'Right Stroll, Node' 0.9 0 stroll "$solutions/stroll_07.js"
compare 'Right Stroll, Python' 0.9 0 stroll "$solutions/stroll_02.py"
compare 'Right Stroll, C' 0.9 0 stroll "$root/problems/stroll/submissions/accepted/stroll.c"
compare 'Right Revenge, Java' 0.9 0 revenge "$solutions/revenge_04.java"
compare 'Right Revenge, Node' 0.9 0 revenge "$solutions/revenge_07.js"
compare 'Right Revenge, Python' 0.9 0 revenge "$solutions/revenge_02.py"
compare 'Right Revenge, C' 0.9 0 revenge "$root/problems/revenge/submissions/accepted/revenge.c"
compare 'Right Revenge, C++' 0.9 0 revenge "$solutions/revenge_01.cpp"
compare 'Too slow: hunter by hunter' 1.7 1 revenge "$solutions/revenge_18.cpp"
compare 'Too slow: exponential' 1.7 1 revenge "$solutions/revenge_25.cpp"
