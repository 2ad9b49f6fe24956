#!/usr/bin/env bash
# solve.bash BUILD: times solve against the baselines. Fails if two solvers disagree; a missed
# target is only marked, because times depend on the machine.
set -euo pipefail
export LC_ALL=C
build=$(cd "$1" && pwd)
cd "$build/bench"
trap 'rm -f input measure-*.out' EXIT
rounds=${ROUNDS:-8}

# time_solvers ROUNDS PROBLEM SHAPE CASES FORKS SEED: time and peak of each, then the largest
# tree's lines.
time_solvers() {
    ./workload "${@:2}" >input
    sync input
    ./measure "$1" input ../forkwalk solve "$2" -- ./fast_io "$2" -- ./baseline "$2" -- wc -l |
        tr '\n' ' '
    cmp measure-1.out measure-2.out >&2 && cmp measure-1.out measure-3.out >&2 || exit
    if [ "$2" = revenge ]; then echo $((2 * $5 + 1)); else echo "$5"; fi
}

# workload NAME TARGET ROUNDS PROBLEM SHAPE CASES FORKS SEED
workload() {
    local tenth whole cases=$6 forks=$7
    if [ "$cases" -gt 1 ]; then cases=$((cases / 10)); else forks=$((forks / 10)); fi
    tenth=$(time_solvers "$3" "$4" "$5" "$cases" "$forks" "$8")
    whole=$(time_solvers "${@:3}")
    echo "$whole $tenth" | awk -v name="$1" -v target="$2" -v size="$(wc -c <input)" '{
        peak = $2 * 1024 / 1e6; bound = 4 + 24 * $9 / 1e6
        printf "| %s, %.1f MB | %.1f | %.1f | %.1f | %.1f | **%.2f** (%s%s) | %.1f (%.1f%s) | %.1f ms, %.1f MB |\n",
            name, size / 1e6, $1, $3, $5, $7, $3 / $1, target, $3 / $1 < target ? ", MISSED" : "",
            peak, bound, (peak > bound ? ", MISSED" : ""), $10, $11 * 1024 / 1e6 }'
}

echo '| Workload | forkwalk | FAST_IO | scanf | wc -l | Times faster than FAST_IO (floor) | Peak MB (bound) | At a tenth |'
echo '|---|--:|--:|--:|--:|--:|--:|--:|'
workload batch 2.5 "$rounds" revenge random 500 9999 1
workload batch-deep 2.5 "$rounds" revenge deep 500 9999 2
workload 'tiny cases' 1.25 "$rounds" revenge random 1000000 3 3
workload 'one huge tree' 2 "$rounds" revenge random 1 5000000 4
workload 'huge stroll' 2.5 "$rounds" stroll random 1 5000000 5
workload 'judge size' 1.2 500 revenge random 1 9999 6
