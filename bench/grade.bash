#!/usr/bin/env bash
# grade.bash BUILD: grade's time on a mixed class, and how time and memory grow with the class.
# shellcheck source=bench/common.bash
source bench/common.bash

# both_problems COMMAND: the seconds of that function for Revenge and Stroll together.
both_problems() { for problem in revenge stroll; do "$1" "$problem"; done | awk '{ sum += $1 } END { printf "%.1f", sum }'; }

grade() {
    mkdir "$1" && cp "$solutions/$1"_[0-4]* "$1"
    seconds 1 "$forkwalk" grade "$1" --jobs 2 "$1"
}

echo '| Measure | Result | Target |'
echo '|---|--:|--:|'
now=$(both_problems grade)
echo "| The $(find revenge stroll -type f | wc -l) solutions numbered below 50 | $now s | |"

# Each source differs in a comment, so that none is judged for another.
for students in 30 300; do
    mkdir "class$students"
    for ((i = 0; i < students; i++)); do
        { cat "$solutions/stroll_5$((i % 7)).c" && echo "// $i"; } >"class$students/$i.c"
    done
    started=$SECONDS peak=0
    "$forkwalk" grade stroll --jobs 2 --output "out$students" "class$students" >report &
    while kib=$(awk '/^VmHWM/ { print $2 }' "/proc/$!/status" 2>/dev/null) && [ -n "$kib" ]; do peak=$kib && sleep 0.2; done
    wait $! || [ $? = 1 ]
    echo "| $students students in C: time, and forkwalk's own memory | $((SECONDS - started)) s, $((peak / 1024)) MB | 50 MB |"
done
