load common

# The deaths column of a text drawing: its cells added up, and its total.
deaths() {
    LC_ALL=C awk '/ corridor / { edge = index($0, "deaths") + 5; next }
        edge && / (rooms?|levels,) / || /^total/ {
            cell = substr($0, 1, edge); if (length(cell) < edge) next
            sub(/.* /, "", cell); gsub(/,/, "", cell)
            if (/^total/) total = cell; else sum += cell }
        END { printf "%.0f %s\n", sum, total }' "$1"
}

@test "JSON has the promised form" {
    expect 0 forkwalk explain revenge "$REVENGE" --case 1 --format json
    holds out '{"problem":"revenge","case":1,"answer":2,"hunter":3,"route":[1,2],"rooms":[{"room":1,"arrivals":3,"deaths":2,"traps_left":0,"free":3},{"room":2,"arrivals":1,"deaths":0,"traps_left":0,"free":null},{"room":3,"arrivals":0,"deaths":0,"traps_left":0,"free":null}]}'
    expect 0 forkwalk explain stroll "$STROLL" --format=json
    holds out '{"problem":"stroll","case":1,"answer":7,"route":[1,2,5,6,7,8,9,0],"farthest_pastures":2}'
    forkwalk explain stroll --format json <<<1 | jq -e '.route == [0] and .farthest_pastures == 1'
    forkwalk explain revenge "$REVENGE" --hunter 4 --format json | jq -c '[.case, .hunter, .route]' >out
    holds out '[1,3,[1,2]] [2,4,[3,1]]'
}

@test "deaths add up to the largest answer, and JSON is never folded" {
    forkwalk gen revenge --shape largest --size 16383 | forkwalk explain revenge --format json |
        jq -e '([.rooms[].deaths] | add) == 819100000 and (.rooms | length) == 16383'
}

@test "text is ASCII outside a UTF-8 locale, and marks the route without colour" {
    LC_ALL=C expect 0 forkwalk explain stroll "$STROLL"
    has out 1-2-5-6-7-8-9-P '* node 9' 'o node 4'
    [ -z "$(LC_ALL=C tr -d ' -~\n' <out)" ]
    expect 0 on_terminal forkwalk explain stroll "$STROLL" </dev/null
    has out '● node 9' $'\033[1'
}

@test "every shape stays within the page and the picture, and its deaths add up" {
    for job in revenge:{63,127,19999} stroll:{32,64,1000}; do
        problem=${job%:*}
        for shape in balanced deep vine $([ "$problem" = stroll ] || echo largest deep-{free,blocked} rivals-large); do
            forkwalk gen "$problem" --shape "$shape" --size "${job#*:}" >tree.in
            LC_ALL=C forkwalk explain "$problem" tree.in >text
            awk 'length > 100 || NR > 200 { exit 1 }' text
            answer=$(forkwalk solve "$problem" tree.in)
            [ "$problem" = stroll ] || [ "$(deaths text)" = "$answer $answer" ]
            [[ $job != *:127 && $job != *:64 ]] || continue
            forkwalk explain "$problem" tree.in --format svg >picture
            awk -F'"' '/^<svg/ { fits = $2 + 0 <= 5000 && $4 + 0 <= 5000 } END { exit !fits }' picture
        done
    done
}

@test "--full shows every node, without growing wider with depth" {
    forkwalk gen revenge --shape vine --size 19999 >tree.in
    LC_ALL=C expect 0 forkwalk explain revenge tree.in --full
    [ "$(grep -c '[o*] room [0-9]' out)" = 19999 ]
    awk 'NR > 2 && length > 100 { exit 1 }' out
    expect 0 forkwalk explain revenge tree.in --full --format dot
    [ "$(grep -c -- '->' out)" = 19998 ]
}

@test "dot takes the DOT of every case, with blocked corridors dashed" {
    expect 0 forkwalk explain revenge "$REVENGE" --format dot --hunter 3
    [ "$(grep -c 'style=dashed' out)" = 4 ]
    dot -Tplain out >plain 2>err
    [ ! -s err ]
    [ "$(grep -c '^node ' plain)" = 10 ]
}

@test "SVG draws one case and says so, and says how to get Graphviz" {
    expect 0 forkwalk explain revenge "$REVENGE" --format svg
    has err "first of 2 cases"
    has out "Case 1" "</svg>"
    lacks out "Case 2"
    expect 2 env PATH="$BUILT" forkwalk explain stroll "$STROLL" --format svg
    has err "install graphviz"
    expect 2 sh -c "forkwalk explain stroll '$STROLL' --format svg >/dev/full"
}

@test "a wrong --case or --hunter is a wrong call; a bad file is still bad" {
    expect 2 forkwalk explain revenge "$REVENGE" --case 3
    has err "no case 3" "2 cases"
    expect 2 forkwalk explain revenge "$REVENGE" --case 0
    expect 2 forkwalk explain revenge "$REVENGE" --hunter 0
    expect 2 forkwalk explain stroll "$STROLL" --hunter 1
    has err "no hunters"
    expect 1 forkwalk explain revenge "$ROOT/tests/cases/revenge-both-free.in" --case 1
    has out "Case 1"
}

@test "stress draws a small counterexample" {
    expect 1 forkwalk stress revenge -- "$BUILT/problems/revenge/submissions/wrong_answer/no_plus_one"
    has out "Route: 1-3" "● room 3"
}
