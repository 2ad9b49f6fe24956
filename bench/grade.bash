#!/usr/bin/env bash
# grade.bash BUILD: grade's time on a mixed class, and how time and memory grow with the class.
# shellcheck source=bench/common.bash
source bench/common.bash

build_released

# class FOLDER STUDENTS: in C. Each source differs in a comment.
class() {
    mkdir "$1"
    for ((i = 0; i < $2; i++)); do { cat "$solutions/stroll_5$((i % 7)).c" && echo "// $i"; } >"$1/$i.c"; done
}

# in_turn NAME 'ARGUMENTS' 'OTHER ARGUMENTS': the medians of three turns of grade, and their ratio.
in_turn() {
    : >one.times && : >other.times
    for _ in 1 2 3; do
        # shellcheck disable=SC2086
        seconds 1 "$forkwalk" grade stroll --jobs 2 $2 >>one.times && seconds 1 "$forkwalk" grade stroll --jobs 2 $3 >>other.times
    done
    paste <(sort -n one.times) <(sort -n other.times) |
        awk -v name="$1" 'NR == 2 { printf "| %s | %.1f s, against %.1f s: %.2f times as long |\n", name, $1, $2, $1 / $2 }'
}

echo '| Measure | Result |'
echo '|---|--:|'
for problem in revenge stroll; do
    mkdir $problem && cp "$solutions/$problem"_[0-4]* $problem
    side_by_side 1 1 grade $problem --jobs 2 $problem
done | awk '{ before += $1; now += $2 } END {
    printf "| The solutions numbered below 50, against 3cbb18f | %.1f s, against %.1f s: %.2f times as fast |\n", now, before, before / now }'

class plain 30
mkdir zipped
for source in plain/*.c; do bsdtar -a -cf "zipped/$(basename "$source" .c).zip" "$source"; done
in_turn '30 students in C, zipped against unzipped' zipped plain
in_turn 'The same, in the sandbox against --no-sandbox' plain 'plain --no-sandbox'

for students in 30 300; do
    class "class$students" $students
    started=$SECONDS peak=0
    "$forkwalk" grade stroll --jobs 2 --output "out$students" "class$students" >report &
    while kib=$(awk '/^VmHWM/ { print $2 }' "/proc/$!/status" 2>/dev/null) && [ -n "$kib" ]; do peak=$kib && sleep 0.2; done
    wait $! || [ $? = 1 ]
    echo "| $students students in C: time, and forkwalk's own memory | $((SECONDS - started)) s, $((peak / 1024)) MB |"
done
