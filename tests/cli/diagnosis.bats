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
