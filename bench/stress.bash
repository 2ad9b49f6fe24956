#!/usr/bin/env bash
# stress.bash BUILD: the wait for a verdict with two jobs, beside what a loop in a script would cost
# at the least: the program's own start-up, times the runs.
# shellcheck source=bench/common.bash
source bench/common.bash

twenty_starts() { for _ in {1..20}; do "$@" <smallest.in; done; }

# compare NAME STATUS PROBLEM COMMAND...
compare() {
    local starts whole
    "$forkwalk" gen "$3" --size 3 --traps none >smallest.in 2>/dev/null || "$forkwalk" gen "$3" --size 2 >smallest.in
    starts=$(seconds 0 twenty_starts "${@:4}")
    whole=$(seconds "$2" "$forkwalk" stress "$3" --jobs 2 --format json -- "${@:4}")
    awk -v name="$1" -v starts="$starts" -v whole="$whole" -v runs="$(jq .runs report)" 'BEGIN {
        printf "| %s | %.0f | %d | %.2f | **%.2f** |\n", name, starts * 50, runs, starts / 20 * runs, whole }'
}

python=$(python3 -c 'import sys; print(sys.executable)')
for name in stroll_05 revenge_04; do javac -d "$name" "$solutions/$name.java"; done
for name in revenge_01 revenge_18 revenge_25; do g++ -O2 -w "$solutions/$name.cpp" -o "$name"; done
cp "$solutions/stroll_07.js" stroll_07.cjs # the checkout's package.json makes .js a module
gcc -O2 "$root/problems/stroll/submissions/accepted/stroll.c" -o stroll

echo '| Solution | Start-up, ms | Runs | Start-ups alone, s | stress, s |'
echo '|---|--:|--:|--:|--:|'
compare 'Right Stroll, Python' 0 stroll "$python" "$solutions/stroll_02.py"
compare 'Right Stroll, Node' 0 stroll node stroll_07.cjs
compare 'Right Stroll, Java' 0 stroll java -cp stroll_05 Main
compare 'Right Stroll, C' 0 stroll ./stroll
compare 'Right Revenge, Python' 0 revenge "$python" "$solutions/revenge_02.py"
compare 'Right Revenge, Java' 0 revenge java -Xss64m -cp revenge_04 Main
compare 'Right Revenge, C++' 0 revenge ./revenge_01
compare 'Too slow: hunter by hunter' 1 revenge ./revenge_18
compare 'Too slow: exponential' 1 revenge ./revenge_25
