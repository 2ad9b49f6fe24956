load common

# The deaths column of a text drawing: its cells added up, and its total.
deaths() {
    LC_ALL=C awk '/ deaths  free now/ { edge = index($0, "deaths") + 5; next }
        /marks this/ { exit }
        edge && / (rooms?|levels,) / || /^total/ {
            cell = substr($0, 1, edge); if (length(cell) < edge) next
            sub(/.* /, "", cell); gsub(/,/, "", cell)
            if (/^total/) total = cell; else sum += cell }
        END { printf "%.0f %s\n", sum, total }' "$1"
}

@test "JSON has the promised form" {
    expect 0 forkwalk explain revenge "$REVENGE" --case 1 --format json
    holds out '{"problem":"revenge","case":1,"answer":2,"hunter":3,"route":[1,2],"rooms":[{"room":1,"arrivals":3,"deaths":2,"traps_left":0,"free":3,"parent":0,"subtree_answer":2},{"room":2,"arrivals":1,"deaths":0,"traps_left":0,"free":null,"parent":1,"subtree_answer":0},{"room":3,"arrivals":0,"deaths":0,"traps_left":0,"free":null,"parent":1,"subtree_answer":0}]}'
    expect 0 forkwalk explain stroll "$STROLL" --format=json
    has out '{"problem":"stroll","case":1,"answer":7,"route":[1,2,5,6,7,8,9,0],"farthest_pastures":2,'
    json '[.nodes[].subtree_answer] == [7, 6, 2, 1, 5, 4, 3, 2, 1]'
    json '.nodes[0] == {node: 1, d1: 2, d2: 3, subtree_answer: 7}'
    expect 0 forkwalk explain stroll --format json <<<1
    json '.route == [0] and .farthest_pastures == 1 and .nodes == []'
    forkwalk explain revenge "$REVENGE" --hunter 4 --format json | jq -c '[.case, .hunter, .route]' >out
    holds out '[1,3,[1,2]] [2,4,[3,1]]'
}

@test "deaths add up to the largest answer, and JSON is never folded" {
    forkwalk gen revenge --shape largest --size 16383 | forkwalk explain revenge --format json >out
    json '([.rooms[].deaths] | add) == 819100000 and (.rooms | length) == 16383'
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
    expect 1 forkwalk stress revenge --verbose -- "$BUILT/problems/revenge/submissions/wrong_answer/no_plus_one"
    has out "Route: 1-3" "● room 3"
}

@test "a small tree shows each room's working, and which side wins" {
    expect 0 forkwalk explain revenge "$REVENGE" --case 2
    has out 'd(3) = 2 + min(2 × 3, 2 × 1 + 1) = 5   blocked side wins' 'd(5) = 3 + min(2 × 0, 2 × 0 + 1) = 3   free side'
    expect 0 forkwalk explain stroll "$STROLL" --format dot
    has out 'd = 1 + max([6], 2) = 7'
}

@test "a picture has the stones and traps as they stand after the hunter" {
    # Two die in room 3, and hunter 3 goes on to room 5, which the stone then shuts off.
    expect 0 forkwalk explain revenge "$REVENGE" --case 2 --hunter 3 --format dot
    has out 'n0 -> n1 [style=dashed' 'n0 -> n2 [style=solid' '<b>room 5</b><br/>2 of 3 traps left'
    expect 0 forkwalk explain revenge "$REVENGE" --case 2 --hunter 2 --format dot
    has out 'n0 -> n1 [style=solid' 'n0 -> n2 [style=dashed'
}

@test "rooms keep their places whatever the hunter, in pictures and in text" {
    for job in rivals-small:15 rivals-large:63 deep-mixed:61; do
        forkwalk gen revenge --shape "${job%:*}" --size "${job#*:}" --seed 3 >tree.in
        for hunter in 1 2 7 1000 100001 999999999; do
            forkwalk explain revenge tree.in --hunter $hunter --format dot | dot -Tplain |
                awk '$1 == "node" { print $2, $3, $4 }' >"places-$hunter"
            LC_ALL=C forkwalk explain revenge tree.in --hunter $hunter |
                awk 'match($0, /[o*] room [0-9]+/) { print RSTART, substr($0, RSTART + 2, RLENGTH - 2) }' >>"places-$hunter"
            [ "$(wc -l <"places-$hunter")" = $((2 * ${job#*:})) ]
            cmp places-1 "places-$hunter"
        done
    done
}

@test "--trace follows each hunter, and leaves out the middle of a long list" {
    expect 0 forkwalk explain revenge "$REVENGE" --case 2 --trace
    grep '^Hunter' out >hunters
    holds hunters "Hunter 1: 3, dies in room 3 Hunter 2: 3, dies in room 3 Hunter 3: 3-5, dies in room 5 \
Hunter 4: 3-1, dies in room 1 Hunter 5: 3-5, dies in room 5 Hunter 6: 3-1-6, finds treasure in room 6"
    for job in 99:100 100:100 100000:100; do
        expect 0 forkwalk explain revenge --trace <<<"3 0 1 ${job%:*} 1 1 0 1 0 0 0"
        [ "$(grep -c '^Hunter' out)" = "${job#*:}" ]
        has out "Hunter $((${job%:*} + 1)): 1-2, finds treasure"
    done
    has out "99,901 more hunters"
    expect 0 forkwalk explain revenge --trace --full <<<"3 0 1 500 1 1 0 1 0 0 0"
    [ "$(grep -c '^Hunter' out)" = 501 ]
    expect 2 forkwalk explain stroll "$STROLL" --trace
    expect 2 forkwalk explain revenge "$REVENGE" --trace --format json
}

@test "dot does not outlive a killed explain, and its failure is ours" {
    mkdir bin
    printf '#!/bin/sh\necho $$ >id\nexec sleep 60\n' >bin/dot
    chmod +x bin/dot
    PATH=$PWD/bin:$PATH forkwalk explain stroll "$STROLL" --format svg 3>&- &
    await_file id
    kill -KILL $!
    await_end "$(cat id)"
    printf '#!/bin/sh\nexit 3\n' >bin/dot
    PATH=$PWD/bin:$PATH expect 2 bash -c 'trap "" CHLD; exec forkwalk explain stroll "$STROLL" --format svg'
    has err "could not draw"
}

@test "the page is small, keeps a file's name as text, and refuses too many rooms" {
    cp "$REVENGE" '<script>a"{{script}}.in'
    expect 0 forkwalk explain revenge '<script>a"{{script}}.in' --format html
    has out '"file":"\u003cscript>a\"{{script}}.in"' '</html>'
    [ "$(wc -c <out)" -lt 100000 ]
    expect 2 forkwalk explain revenge --format html < <(forkwalk gen revenge --size 19999 --cases 99999999)
    has err 200,000 --case
    [ ! -s out ]
    # No choice of case can help where one is too large by itself.
    expect 2 forkwalk explain revenge --format html < <(forkwalk gen revenge --size 200001)
    has err "200,001 rooms" "--format text"
    [ "$(grep -c -e --case err)" = 0 ]
    forkwalk gen revenge --size 19999 --cases 11 | expect 0 forkwalk explain revenge --format html --case 11
}

@test "--question shows the start, and nothing that depends on the answer" {
    # The same rooms, and other traps in room 1, so that the other side wins.
    printf '7\n3 0 1\n5 1 0\n0 1 2\n1 0 0\n3 1 3\n1 1 0\n5 0 0\n0\n' >blocked.in
    sed '2s/.*/3 0 9/' blocked.in >free.in
    for format in text dot; do
        forkwalk explain revenge blocked.in --question --format $format >one
        forkwalk explain revenge free.in --question --format $format >other
        [ "$(diff one other | grep -c '^>')" = 1 ]
        forkwalk gen stroll --shape vine --size 200 | forkwalk explain stroll --question --format $format >farm
        [ "$(grep -cE 'd =|Route|route|●|[0-9] path' one farm | paste -sd ' ')" = "one:0 farm:0" ]
        has farm "node 199"
    done
    expect 2 forkwalk explain stroll "$STROLL" --question --format html
    expect 2 forkwalk explain revenge "$REVENGE" --question --hunter 1
}
