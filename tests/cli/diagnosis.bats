load common

AWKWARD=$SOLUTIONS/awkward

# says FILE KIND TEXT [FLAG...]
says() {
    local name=${1##*/}
    expect 1 forkwalk stress "${name%%_*}" --format json "$1" "${@:4}"
    json ".diagnosis.kind == \"$2\""
    jq -r .diagnosis.text out >said
    has said "$3"
}

@test "a slow start is no hang" {
    sed 's/300000/60000/' "$AWKWARD/stroll_slow_start.c" >stroll_slow.c
    says stroll_slow.c size "time follows the size" --time-limit 0.5
}

@test "another failure is told apart, and counted" {
    says "$AWKWARD/stroll_never_right.c" rule "fails on all 17"
    has said "second fault"
    says "$AWKWARD/revenge_two_faults.c" leftover "second fault: on a maze of 1 room"
}

@test "a threshold holds on both sides, and the sanitizers' comes first" {
    says "$AWKWARD/stroll_some_sizes.c" unknown "44 pastures"
    # 501 pastures and 500 choice-nodes just fill its queue of 1,001.
    says "$SOLUTIONS/stroll_21.c" size "Right with 501 pastures"
}

@test "advice follows the experiment that mended the input" {
    says "$AWKWARD/revenge_ignores_f.py" numbering "f says"
    lacks said entrance
    says "$SOLUTIONS/stroll_12.py" always "reads past the end"
}

@test "a right program is not advised to change for a limit or an input of the user's" {
    cp "$ROOT/problems/stroll/submissions/accepted/stroll_py.py" stroll_right.py
    says stroll_right.py always "room to start" --memory-limit 1
    lacks said "how it ends"
    cp "$AWKWARD/reads-input-txt.c" stroll_right.c
    forkwalk gen stroll --size 3000 >large.in
    says stroll_right.c size "past the statement's limits" --input large.in
    lacks said guess
}

@test "a first attempt gets a next step, in at most 28 lines" {
    cp "$SOLUTIONS"/first-attempts/* .
    expect 1 forkwalk stress stroll stroll_first_fork.py
    has out "never tries the second" "Whatever its code looks like"
    lacks out "Found on run" "locally minimal"
    [ "$(wc -l <out)" -le 28 ]
    expect 1 forkwalk stress stroll stroll_first_fork.py --hints
    has out "never tries the second" "1-3-4-pasture"
    expect 1 forkwalk stress revenge revenge_calls_it_kill.c --hints
    has out "free corridor comes first" "Hunter 1: 1-2, dies in room 2" "Hunter 2: 1-3, finds treasure"
    lacks out "d =" "min("
    expect 1 forkwalk stress stroll stroll_reads_a_count.py
    has out "expects a count" "starts with P"
    expect 1 forkwalk stress stroll revenge_recurses.py
    has out "other problem"
    lacks out " fix "
}

@test "hints show only the first and the last of many hunters" {
    printf '5\n0 1 20\n1 1 1\n1 0 0\n2 1 0\n2 0 0\n0\n' >many.in
    sed 's/traps\[room\] + /traps[room] + (traps[room] > 19) + /' "$ROOT/problems/revenge/submissions/accepted/revenge.c" >sol.c
    expect 1 forkwalk stress revenge sol.c --input many.in --hints
    has out "Hunter 6:" "more hunters" "Hunter 21: 1-2, finds"
    lacks out "Hunter 7:" --full
}

@test "a simulation is asked the question that leads on, and fix does not try" {
    skip_if_sanitized
    cp "$SOLUTIONS/awkward/revenge_simulates.py" sol.py
    expect 1 forkwalk stress revenge sol.py --time-limit 1
    has out "819 million" "two rooms behind it?" "explain --format html"
    lacks out " fix " docs/
    mkdir class && cp sol.py class
    expect 1 forkwalk grade revenge class --time-limit 1 --format csv
    has out "two rooms behind it?"
    expect 1 forkwalk fix revenge sol.py --time-limit 1 --format json
    has err "no small edit"
    [ "$(jq .tried out)" = 0 ]
}

@test "a program that is short of some capacity is caught, and the guess is a true one" {
    says "$SOLUTIONS/near-limits/revenge_cap.c" depth "capped below 536,870,912"
    lacks said "32 bits"
    says "$SOLUTIONS/near-limits/revenge_stamp.c" leftover "Case 256"
    says "$SOLUTIONS/near-limits/revenge_stamp_moved.cpp" leftover "Case 256"
    says "$SOLUTIONS/near-limits/stroll_ring.c" unknown "a queue is too small"
    says "$SOLUTIONS/near-limits/stroll_stack.c" depth "index 100 out of bounds" --time-limit 0.5
}

@test "where a sanitizer names an overflow, no other cause is offered" {
    for name in revenge_wide_weight.cpp revenge_capped_weight.cpp; do
        says "$AWKWARD/$name" depth "signed integer overflow"
        lacks said guess
    done
}

@test "a second mistake does not hide the first" {
    for pair in 'leftover.cpp reset' 'prompt.py never prints just'; do
        says "$AWKWARD/revenge_rule_and_${pair%% *}" rule "${pair#* }"
        json '.diagnosis.formula == "t + min(2*free, 2*blocked)"'
        has said "fit a rule that misses this"
    done
    sed 's/Enter N: /N (0 to stop): /' "$AWKWARD/revenge_rule_and_prompt.py" >revenge_zero.py
    says revenge_zero.py rule "second mistake"
    json '.diagnosis.formula == "t + min(2*free, 2*blocked)"'
    sed 's/ + 1;/;/; s/ && n != 0//' "$SOLUTIONS/mistakes/practice/revenge_a.c" >revenge_extra.c
    says revenge_extra.c cases "second mistake"
    json '.diagnosis.formula == "t + min(2*free, 2*blocked)"'
}

@test "a program that answers and never ends is told so" {
    says "$AWKWARD/revenge_never_ends.cpp" always "still in its buffer" --time-limit 0.5
    lacks said "stopped early"
}

@test "a file that is written is not said to be read" {
    printf 'open("no/such/debug.log", "w")\n' >stroll_log.py
    says stroll_log.py always "seems to write a file"
}

@test "advice names an overflow, an output that never changes, and the habits of Windows" {
    sed 's/uint8_t/int8_t/g' "$ROOT/problems/stroll/submissions/wrong_answer/byte_depth.c" >wraps.c
    printf 'print(2)\nprint(5)\n' >sample.py
    printf '#include "stdafx.h"\nint main() {}\n' >header.cpp
    echo 'int main() { __int64 p; }' >type.cpp
    printf '#include <stdio.h>\nint main(void) { printf("%%I64d\\n", 1LL); }\n' >format.c
    expect 1 forkwalk stress stroll wraps.c sample.py header.cpp type.cpp format.c
    has out "No answer is negative. A guess: a number overflows" "prints the same for every small farm" \
        "from Visual Studio: delete the line" "write long long" "so write %lld"
}

@test "where no rule fits the walk is shown, fix is offered only if it would look, and an input is saved once" {
    { cat "$ROOT/problems/stroll/submissions/wrong_answer/greedy.c" && seq -f '// %g' 2000; } >long.c
    expect 1 forkwalk stress stroll long.c
    has out "Bessie can walk" stroll-failure-1.in
    lacks out "forkwalk fix"
    expect 1 forkwalk stress stroll long.c
    has out stroll-failure-1.in
    holds <(ls ./*.in) ./stroll-failure-1.in
}
