#!/usr/bin/env bash
# grade.bash BUILD: grade's time on a mixed class, and how time and memory grow with the class.
# shellcheck source=bench/common.bash
source bench/common.bash

build_released

echo '| Wait | This | That | Ratio |'
echo '|---|--:|--:|--:|'
for problem in revenge stroll; do
    mkdir $problem && cp "$solutions/$problem"_[0-4]* $problem
    side_by_side 1 1 grade $problem --jobs 2 $problem
done | awk '{ before += $1; now += $2 } END {
    printf "| The solutions numbered below 50, against a4db412 | %.1f s | %.1f s | %.2f |\n", now, before, now / before }'

c_class plain 30
mkdir zipped
for source in plain/*.c; do bsdtar -a -cf "zipped/$(basename "$source" .c).zip" "$source"; done
in_turn '30 students in C, zipped against unzipped' 1 'grade stroll zipped' 'grade stroll plain'

printf '\n%s\n%s\n' '| Measure | Result |' '|---|--:|'
for students in 30 300; do
    c_class "class$students" $students
    started=$SECONDS peak=0
    "$forkwalk" grade stroll --jobs 2 --output "out$students" "class$students" >report &
    while kib=$(awk '/^VmHWM/ { print $2 }' "/proc/$!/status" 2>/dev/null) && [ -n "$kib" ]; do peak=$kib && sleep 0.2; done
    wait $! || [ $? = 1 ]
    echo "| $students students in C: time, and forkwalk's own memory | $((SECONDS - started)) s, $((peak / 1024)) MB |"
done
