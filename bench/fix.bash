#!/usr/bin/env bash
# fix.bash BUILD [SET [FLAG...]]: puts each mistake of the set into its right source, and lets fix
# mend it. A patch counts only if the patched file then passes stress on a seed that fix never saw.
# shellcheck source=bench/common.bash
source bench/common.bash
set=$solutions/mistakes/${2:-unseen}

number=0
sed 1d "$set/mistakes.tsv" | tr '\t' '\037' | while IFS=$'\037' read -r name right wrong; do
    source=$((++number))_$name
    # shellcheck disable=SC2016
    jq -jRs --arg right "$right" --arg wrong "$wrong" \
        'split($right | gsub("<LF>"; "\n")) | join($wrong | gsub("<LF>"; "\n"))' "$set/$name" >"$source"
    wait=$(TIMEFORMAT=%R && { time "$forkwalk" fix "${name%_*}" --jobs 2 --verbose --format json "${@:3}" "$source" \
        >report 2>"$source.words" </dev/null || true; } 2>&1)
    result=$(jq -r .result report)
    if [ "$result" = fixed ]; then
        jq -j .patch report | patch -s --binary "$source"
        cmp -s "$source" "$set/$name" && result=restored ||
            "$forkwalk" stress "${name%_*}" --seed 77 "$source" >/dev/null 2>&1 </dev/null || result=false
    fi
    echo "$source $result $wait $(jq -r '"\(.tried) \(.diagnosis.kind)"' report)"
done >results

sort -k3 -n results | awk '$2 == "fixed" || $2 == "restored" { wait[++mended] = $3 } { count[$2]++ } END {
    print "| Measure | Result | Floor |\n|---|--:|--:|"
    printf "| Mended | %d of %d (%.0f%%) | 75%% |\n", mended, NR, 100 * mended / NR
    printf "| Of those, back to the right source byte for byte | %d | |\n", count["restored"]
    printf "| False fixes | %d | none |\n", count["false"]
    printf "| Median wait for a fix | %.1f s | 4 s |\n", wait[int((mended + 1) / 2)] }'

# Over all the sources of a language: the edits that were tried, by the time spent sifting them.
while read -r source _ _ tried _; do
    echo "${source##*.} $tried $(sed -n 's/^Sifting took \([0-9.]*\) s.*/\1/p' "$source.words")"
done <results | awk '{ tried[$1] += $2; took[$1] += $3 } END {
    for (kind in took) printf "| Edits sifted a second, .%s | %.0f | 60 |\n", kind, tried[kind] / took[kind] }' | sort
