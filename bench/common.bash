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
