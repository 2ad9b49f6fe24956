#!/usr/bin/env bash
# fix.bash BUILD [SET [FLAG...]]: puts each row's mistakes into its right source, and lets fix mend
# them. A patch counts only if the patched file then passes stress on a seed that fix never saw.
# shellcheck source=bench/common.bash
source bench/common.bash

# spoil FILE RIGHT WRONG
spoil() {
    # shellcheck disable=SC2016
    jq -jRs --arg right "$2" --arg wrong "$3" \
        'split($right | gsub("<LF>"; "\n")) | join($wrong | gsub("<LF>"; "\n"))' "$1" >spoilt
    mv spoilt "$1"
}

# is_on_the_line WRONG RIGHT: whether the report's patch changes only lines where the two differ, or
# that are next to a missing one.
is_on_the_line() {
    { diff "$1" "$2" || true; } | awk -v patched="$(jq -r '.lines | join(" ")' report)" '
        /^[0-9]/ {
            split($0, sides, /[acd]/)
            ends = split(sides[1], range, ",")
            for (line = range[1]; line <= range[ends] + /a/; line++) differs[line] = 1
        }
        END { for (i = split(patched, lines, " "); i; i--) if (!(lines[i] in differs)) exit 1 }'
}

# score SET FLAG...: a line for each row: its source, result, place, seconds and edits tried.
score() {
    local set=$solutions/mistakes/$1 number=0
    sed 1d "$set/mistakes.tsv" | tr '\t' '\037' | while IFS=$'\037' read -r name right wrong more_right more_wrong; do
        source=$1_$((++number))_$name place=elsewhere
        cp "$set/$name" "$source"
        spoil "$source" "$right" "$wrong"
        [ -z "$more_right" ] || spoil "$source" "$more_right" "$more_wrong"
        wait=$(TIMEFORMAT=%R && { time "$forkwalk" fix "${name%_*}" --jobs 2 --verbose --format json "${@:2}" "$source" \
            >report 2>"$source.words" </dev/null || true; } 2>&1)
        result=$(jq -r .result report)
        if [ "$result" = fixed ]; then
            if is_on_the_line "$source" "$set/$name"; then place=on-the-line; fi
            jq -j .patch report | patch -s --binary "$source"
            cmp -s "$source" "$set/$name" && result=restored ||
                "$forkwalk" stress "${name%_*}" --seed 77 "$source" >/dev/null 2>&1 </dev/null || result=false
        fi
        echo "$source $result $place $wait $(jq -r .tried report)"
    done
}

for set in ${2:-one two}; do
    score "$set" "${@:3}" >"$set.results"
    printf '\n| The set "%s" | Result |\n|---|--:|\n' "$set"
    sort -k4 -n "$set.results" | awk '
        $2 == "fixed" || $2 == "restored" { wait[++mended] = $4; if ($1 ~ /java$/) java = $4 }
        { count[$2]++; count[$3]++ }
        END {
            printf "| Mended | %d of %d (%.0f%%) |\n", mended, NR, 100 * mended / NR
            printf "| Of those, on the lines of the mistakes | %d (%.0f%%) |\n", count["on-the-line"], 100 * count["on-the-line"] / mended
            printf "| Of those, back to the right source byte for byte | %d |\n", count["restored"]
            printf "| False fixes | %d |\n", count["false"]
            printf "| Median wait for a fix | %.1f s |\n", wait[int((mended + 1) / 2)]
            printf "| Longest wait for a fix in Java | %.1f s |\n", java }'
done
