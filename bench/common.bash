# Shared by the benchmarks of stress. They run in an empty folder under BUILD, their first argument.
# shellcheck shell=bash disable=SC2034
set -euo pipefail
export LC_ALL=C
root=$PWD solutions=$PWD/tests/solutions
build=$(cd "$1" && pwd)
forkwalk=$build/forkwalk
rm -rf "$build/bench/work"
mkdir -p "$build/bench/work"
cd "$build/bench/work" || exit

# seconds STATUS COMMAND...: prints its wall-clock time. Its output goes to the file report.
seconds() {
    local TIMEFORMAT=%R status=0
    { time "${@:2}" >report 2>errors || status=$?; } 2>&1
    [ "$status" = "$1" ] || { echo "exit status $status: ${*:2}" >&2 && cat errors >&2 && return 1; }
}

# build_released: builds the release that speeds are compared with, and names it in $released.
build_released() {
    local folder=$build/bench/a4db412
    released=$folder/build/forkwalk
    [ ! -x "$released" ] || return 0
    mkdir -p "$folder"
    git -C "$root" archive a4db412 | tar -x -C "$folder"
    MAKEFLAGS='' make -s -j2 -C "$folder" >&2
}

# side_by_side ROUNDS STATUS ARGUMENT...: prints the median seconds of the release and of this build.
side_by_side() {
    : >before.times && : >now.times
    for ((round = 0; round < $1; round++)); do
        seconds "$2" "$released" "${@:3}" >>before.times
        seconds "$2" "$forkwalk" "${@:3}" >>now.times
    done
    paste <(sort -n before.times) <(sort -n now.times) | sed -n "$((($1 + 1) / 2))p"
}

# in_turn NAME STATUS 'ARGUMENTS' 'OTHER ARGUMENTS': a row with the medians of three turns, and their ratio.
# shellcheck disable=SC2086
in_turn() {
    : >one.times && : >other.times
    for _ in 1 2 3; do
        seconds "$2" "$forkwalk" $3 --jobs 2 >>one.times
        seconds "$2" "$forkwalk" $4 --jobs 2 >>other.times
    done
    paste <(sort -n one.times) <(sort -n other.times) |
        awk -v name="$1" 'NR == 2 { printf "| %s | %.2f s | %.2f s | %.2f |\n", name, $1, $2, $1 / $2 }'
}

# c_class FOLDER STUDENTS: each source differs in a comment.
c_class() {
    mkdir "$1"
    for ((i = 0; i < $2; i++)); do { cat "$solutions/stroll_5$((i % 7)).c" && echo "// $i"; } >"$1/$i.c"; done
}
