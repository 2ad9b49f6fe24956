#!/usr/bin/env bash
# stress.bash BUILD: the wait for a verdict with two jobs, beside that of the first release.
# shellcheck source=bench/common.bash
source bench/common.bash
release=7b23bd9

mkdir release
git -C "$root" archive "$release" | tar -x -C release
make -s -C release BUILD=build all

# compare NAME FLOOR STATUS PROBLEM COMMAND...
compare() {
    local before now
    before=$(seconds "$3" release/build/forkwalk stress "$4" -- "${@:5}")
    now=$(seconds "$3" "$forkwalk" stress "$4" --jobs 2 -- "${@:5}")
    awk -v name="$1" -v floor="$2" -v before="$before" -v now="$now" 'BEGIN {
        printf "| %s | %.1f | %.1f | **%.1f** (%s%s) |\n", name, before, now, before / now, floor,
            before / now < floor ? ", MISSED" : "" }'
}

python=$(python3 -c 'import sys; print(sys.executable)')
for name in stroll_05 revenge_04; do javac -d "$name" "$solutions/$name.java"; done
for name in revenge_01 revenge_18 revenge_25; do g++ -O2 -w "$solutions/$name.cpp" -o "$name"; done
cp "$solutions/stroll_07.js" stroll_07.cjs # the checkout's package.json makes .js a module
gcc -O2 "$root/problems/stroll/submissions/accepted/stroll.c" -o stroll

echo "| Solution | Seconds at $release | Seconds now | Times faster (floor) |"
echo '|---|--:|--:|--:|'
compare 'Right Stroll, Python' 3 0 stroll "$python" "$solutions/stroll_02.py"
compare 'Right Stroll, Node' 3 0 stroll node stroll_07.cjs
compare 'Right Stroll, Java' 2.5 0 stroll java -cp stroll_05 Main
compare 'Right Stroll, C' 1 0 stroll ./stroll
compare 'Right Revenge, Python' 1.8 0 revenge "$python" "$solutions/revenge_02.py"
compare 'Right Revenge, Java' 1.5 0 revenge java -Xss64m -cp revenge_04 Main
compare 'Right Revenge, C++' 1 0 revenge ./revenge_01
compare 'Too slow: hunter by hunter' 2.5 1 revenge ./revenge_18
compare 'Too slow: exponential' 2.5 1 revenge ./revenge_25
