load common

RIGHT=$BUILT/problems/revenge/submissions/accepted/revenge
NO_PLUS_ONE=$BUILT/problems/revenge/submissions/wrong_answer/no_plus_one

# caught FOLDER VERDICT [FLAG...]: each submission there gets that verdict on a valid input.
caught() {
    for source in "$ROOT"/problems/*/submissions/"$1"/*.c; do
        local name=${source#"$ROOT"/problems/}
        local problem=${name%%/*} program=$BUILT/problems/${name%.c}
        expect 1 forkwalk stress "$problem" --output found.in "${@:3}" -- "$program"
        has out "$2"
        forkwalk validate "$problem" found.in
        if [ "$1" = wrong_answer ]; then
            [ "$("$program" <found.in)" != "$(forkwalk solve "$problem" found.in)" ]
        fi
        echo "$problem/${program##*/} $(head -n 1 found.in)" >>sizes
    done
}

is_gone() { ! kill -0 "$1" 2>/dev/null; }

await_file() { timeout 30 sh -c 'until [ -s "$0" ]; do sleep 0.02; done' "$1"; }

# The sizes are the least that can show each mistake, worked out by hand.
@test "every wrong answer is caught and shrunk" {
    caught wrong_answer "Wrong answer"
    for size in "revenge/no_plus_one 5" "revenge/entrance_is_room_one 3" "revenge/parents_first 5" \
        "revenge/short_traps 3" "revenge/top_down_overflow 129" "stroll/c_ignored 3" \
        "stroll/two_pastures 2" "stroll/byte_depth 257"; do
        grep -x "$size" sizes
    done
}

@test "every crash is caught and shrunk" {
    caught run_time_error "Run-time error: signal"
    holds sizes "revenge/one_room 1 revenge/too_few_rooms 10001 stroll/small_queue 501"
}

@test "every slow solution is caught" {
    caught time_limit_exceeded "Time limit" --time-limit 0.2
}

@test "the accepted solutions pass, at the statements' limits" {
    expect 0 forkwalk stress revenge --time-limit 20 -- "$RIGHT"
    has out "120 runs" "19,999 rooms" "every shape" "Slowest run" "Peak memory"
    expect 0 forkwalk stress stroll -- "$BUILT/problems/stroll/submissions/accepted/stroll"
    has out "1,000 pastures"
    [ -z "$(find . -name '*.in')" ]
}

@test "--runs caps the search, and every input is valid and never P = 1" {
    expect 0 forkwalk stress stroll --runs 40 -- sh -c \
        'cat >now; head -n 1 now >>sizes; forkwalk validate stroll now >&2 && forkwalk solve stroll now'
    [ "$(wc -l <sizes)" = 40 ]
    [ "$(sort -n sizes | head -n 1)" = 2 ]
    has out "not all"
}

@test "CRLF, blanks and over 64 KB on either stream are not failures" {
    expect 0 forkwalk stress revenge --runs 3 -- sh -c \
        'yes noise | head -c 300000 >&2; yes " " | head -c 300000; "$0" | sed "s/$/  \r/"' "$RIGHT"
}

@test "a program that exits without reading gives a wrong answer" {
    forkwalk gen revenge --size 19999 >large.in
    expect 1 forkwalk stress revenge --input large.in -- true
    has out "got nothing"
    holds revenge-failure-1.in "1 0 1 0 0"
}

@test "extra output is wrong, and output is shown escaped" {
    expect 1 forkwalk stress revenge -- sh -c '"$0"; printf "\033[2J"' "$RIGHT"
    has out 'expected no more output, got \x1b[2J'
    lacks out $'\033'
}

@test "a program that prints for ever is stopped" {
    expect 1 forkwalk stress stroll --time-limit 30 -- yes
    has out "Too much output"
    expect 1 forkwalk stress stroll --time-limit 0.1 -- sh -c 'yes >&2'
    has out "Time limit"
}

@test "an exit status is reported with the end of standard error" {
    expect 1 forkwalk stress stroll -- sh -c 'seq 100000 >&2; exit 7'
    has out "exit status 7" 100000
}

@test "a runaway is stopped at the memory limit, and a lean program passes a tight one" {
    expect 1 forkwalk stress revenge --memory-limit 100 --time-limit 30 -- misbehave memory
    has out "Memory limit"
    skip_if_sanitized
    expect 0 forkwalk stress revenge --memory-limit 5 --runs 40 -- "$RIGHT"
}

@test "an endless loop is shrunk all the way" {
    forkwalk gen revenge --size 63 >own.in
    expect 1 forkwalk stress revenge --input own.in --time-limit 0.6 -- misbehave hang
    has out "Time limit" "locally minimal"
    [ "$(head -n 1 revenge-failure-1.in)" = 3 ]
}

@test "a wrapper's children do not outlive the run, even in a session of their own" {
    expect 1 forkwalk stress stroll --time-limit 0.3 -- sh -c \
        'sleep 60 & echo $! >>ids; setsid sleep 60 & echo $! >>ids; wait'
    has out "Time limit"
    expect 0 forkwalk stress revenge --runs 2 -- sh -c 'sleep 60 & echo $! >>ids; "$0"' "$RIGHT"
    [ "$(wc -l <ids)" -ge 6 ]
    while read -r id; do is_gone "$id"; done <ids
}

@test "Ctrl-C while shrinking keeps the best so far, and leaves no process" {
    forkwalk gen revenge --size 99 >own.in
    { await_file id && echo interrupt; } | expect 1 on_terminal forkwalk stress revenge \
        --input own.in --time-limit 60 -- sh -c \
        'read n; [ "$n" -gt 40 ] && exit 3; sleep 60 & echo $! >id; wait'
    has out "exit status 3" "stopped early" "searching: run 1"
    forkwalk validate revenge revenge-failure-1.in
    is_gone "$(cat id)"
}

@test "Ctrl-C while searching, or a kill, leaves no process" {
    hang='sleep 60 & echo $! >id; wait'
    { await_file id && echo interrupt; } |
        expect 130 on_terminal forkwalk stress stroll --time-limit 60 -- sh -c "$hang"
    has out interrupted
    is_gone "$(cat id)"
    rm id
    forkwalk stress stroll --time-limit 60 -- sh -c "$hang" 3>&- &
    await_file id
    kill -KILL $!
    timeout 30 sh -c 'while kill -0 "$0" 2>/dev/null; do sleep 0.02; done' "$(cat id)"
}

@test "the replay command works with spaces, quotes and control characters" {
    program=$'./my "best" $(touch oops) it\'s\n\033.out'
    cp "$NO_PLUS_ONE" "$program"
    expect 1 forkwalk stress revenge --output 'a b.in' -- "$program" '' '*'
    lacks out $'\033'
    [ "$(bash -c "$(tail -n 1 out)")" = 0 ]
    [ ! -e oops ]
}

@test "a command that cannot start is exit 2, and no shell is tried" {
    expect 2 forkwalk stress revenge -- ./missing
    has err "cannot start './missing'"
    echo 'touch oops' >script
    chmod +x script
    expect 2 forkwalk stress revenge -- ./script
    expect 2 forkwalk stress revenge ./script
    has err "put -- before"
    expect 2 forkwalk stress revenge --
    expect 2 forkwalk stress revenge --time-limit nan -- true
    [ ! -e oops ]
    [ ! -e revenge-failure-1.in ]
}

@test "nothing of the user's is overwritten, and a found input is not lost" {
    echo mine >revenge-failure-1.in
    expect 1 forkwalk stress revenge -- "$NO_PLUS_ONE"
    has out revenge-failure-2.in
    holds revenge-failure-1.in mine
    cp "$REVENGE" own.in
    expect 2 forkwalk stress revenge --input own.in --output ./own.in -- "$NO_PLUS_ONE"
    cmp own.in "$REVENGE"
    expect 2 forkwalk stress revenge --output no/such/folder -- "$NO_PLUS_ONE"
    cmp revenge-failure-2.in revenge-failure-3.in
}

@test "--input is checked, run once if it passes, and shrunk if it fails" {
    expect 1 forkwalk stress revenge --input "$ROOT/tests/cases/revenge-cycle.in" -- "$RIGHT"
    has err cycle
    expect 2 forkwalk stress stroll --input - -- true <<<1
    expect 0 forkwalk stress revenge --input "$ROOT/tests/cases/revenge-bom-crlf.in" -- "$RIGHT"
    has out "1 run:"
    forkwalk gen stroll --size 50 >own.in
    expect 0 forkwalk stress stroll --input own.in -- sh -c 'cmp - own.in && forkwalk solve stroll own.in'
    expect 1 forkwalk stress revenge --input "$REVENGE" -- "$NO_PLUS_ONE"
    holds revenge-failure-1.in "5 0 1 0 1 1 1 1 0 0 2 1 0 2 0 0 0"
}

@test "a failure that does not repeat is flaky" {
    expect 1 forkwalk stress revenge -- sh -c '[ -e ran ] && exec "$0"; touch ran' "$RIGHT"
    has out flaky
}

@test "shrinking backs off from an input that fails only sometimes" {
    forkwalk gen revenge --size 99 >own.in
    expect 1 forkwalk stress revenge --input own.in -- misbehave edge
    has out "only on some runs"
    [ "$(head -n 1 revenge-failure-1.in)" -ge 41 ]
}
