#!/usr/bin/env bash
# class.bash BUILD: the time from sources to reports, and the score of the diagnosis.
# shellcheck source=bench/common.bash
source bench/common.bash

# grade PATTERN: checks those solutions of both problems, adds to results.json, prints the seconds.
grade() {
    for problem in revenge stroll; do
        # shellcheck disable=SC2086
        seconds 1 "$forkwalk" stress "$problem" --jobs 2 --format json "$solutions/$problem"_$1
        cat report >>results.json
    done | awk '{ sum += $1 } END { printf "%.0f", sum }'
}

# The solutions numbered below 50, as two classes. Idle is what is left of the two cores' time, so it
# has forkwalk's own work in it too.
for problem in revenge stroll; do
    echo "wall $(seconds 1 "$forkwalk" stress $problem --jobs 2 --verbose "$solutions/$problem"_[0-4]*)"
    sed -n 's/^Seconds, over all jobs: //p' report | tr ',' '\n'
done | awk '$1 == "wall" { wall += $2; next }
    !($1 in spent) { order[++steps] = $1 }
    { spent[$1] += $2; busy += $2 }
    END {
        printf "| Where the time of a class goes: %.1f s on two cores | Core-seconds |\n|---|--:|\n", wall
        for (i = 1; i <= steps; i++) printf "| %s | %.1f |\n", order[i], spent[order[i]]
        printf "| idle cores, and forkwalk itself | %.1f |\n\n", 2 * wall - busy }'

echo '| Measure | Result | Target |'
echo '|---|--:|--:|'
grade '*' >/dev/null

for _ in 1 2 3 4 5; do
    seconds 0 g++ -std=gnu++20 -O2 -Wall -DONLINE_JUDGE "$solutions/revenge_09.cpp" >>compiling
    seconds 1 "$forkwalk" stress revenge --jobs 2 "$solutions/revenge_09.cpp" >>whole
done
paste <(sort -n compiling) <(sort -n whole) | awk 'NR == 3 {
    printf "| A wrong C++ file: time to the report, beyond %.2f s of compiling | %.2f s | 1 s |\n", $1, $2 - $1 }'

jq -rs --rawfile index "$solutions/index.tsv" '
    ($index | split("\n") | map(split("\t") | select(.[1] == "fails") | {key: .[0], value: (.[2] | split(" "))}) | from_entries) as $kinds
    | map(($kinds[.solution | sub(".*/"; "")] // empty) as $wanted | (.diagnosis.kind // "unknown") as $kind
        | {$kind, formula: .diagnosis.formula, right: any($wanted[]; . == $kind), rule: ($wanted == ["rule"])})
    | def row(name; part; whole; target): "| \(name) | \(part | length) of \(whole | length) | \(target) |";
    row("Wrong solutions given the right kind"; map(select(.right)); .; "90%"),
    row("Given a wrong kind"; map(select((.right | not) and .kind != "unknown")); .; "4% at most"),
    row("Wrong rules given a formula"; map(select(.rule and .formula)); map(select(.rule)); "60%")' results.json

printf '\n%s\n%s\n' '| Counterexample for | Cases | Size | Target |' '|---|--:|--:|--:|'
for wanted in 'revenge_12.cpp 6' 'revenge_74.c 6' 'revenge_14.c 599' 'revenge_18.cpp 4095' 'revenge_65.py 511' 'revenge_13.cpp 129'; do
    jq -r --arg name "${wanted% *}" --argjson most "${wanted#* }" 'select(.solution | endswith($name)) | .failure
        | "| `\($name)` | \(.cases) | \(.size) | \($most)\(if .size > $most then ", MISSED" else "" end) |"' results.json
done
