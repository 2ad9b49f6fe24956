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
    local folder=$build/bench/released
    released=$folder/build/forkwalk
    [ ! -x "$released" ] || return 0
    mkdir -p "$folder"
    git -C "$root" archive 3cbb18f | tar -x -C "$folder"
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
