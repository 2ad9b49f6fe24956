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
    for size in "revenge/one_room 1" "revenge/too_few_rooms 10001" "stroll/small_queue 501"; do
        grep -x "$size" sizes
    done
}

@test "every slow solution is caught" {
    caught time_limit_exceeded "Time limit" --time-limit 0.2
}

@test "the accepted solutions pass, at the statements' limits" {
    expect 0 forkwalk stress revenge --time-limit 20 -- "$RIGHT"
    has out "40 runs" "19,999 rooms" "every limit" "a long file" "Slowest run" "Peak memory"
    expect 0 forkwalk stress stroll -- "$BUILT/problems/stroll/submissions/accepted/stroll"
    has out "1,000 pastures" "P = 1 was not tried"
    [ -z "$(find . -name '*.in')" ]
}

@test "--runs caps the search, and every input is valid and never P = 1" {
    expect 0 forkwalk stress stroll --runs 40 -- sh -c \
        'cat >now; head -n 1 now >>sizes; forkwalk validate stroll now >&2 && forkwalk solve stroll now'
    [ "$(wc -l <sizes)" = 40 ]
    [ "$(sort -n sizes | sed -n '1p;$p' | paste -sd ' ')" = "2 1000" ]
    has out "Cut off by --runs" "middle sizes, random mixes"
}

@test "CRLF, blanks and over 64 KB on either stream are not failures" {
    expect 0 forkwalk stress revenge --runs 3 -- sh -c \
        'yes noise | head -c 300000 >&2; yes " " | head -c 300000; "$0" | sed "s/$/  \r/"' "$RIGHT"
    has out "No failure found in 3 runs"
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

@test "both ends of standard error come first, readable and harmless" {
    expect 1 forkwalk stress stroll -- sh -c 'printf "원인\t原因\033[2J\n" >&2; seq 100000 >&2; exit 7'
    head -n 25 out >top
    has top "exit status 7" $'원인\t原因\\x1b[2J' 100000
    lacks out $'\033'
    lacks out Route:
    LC_ALL=C expect 1 forkwalk stress stroll -- sh -c 'echo 원 >&2; exit 7'
    has out '<U+C6D0>'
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
    has out "Time limit"
    lacks out "locally minimal"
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
    has out "exit status 3" "stopped early" "searching: 0 of 1"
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
    await_end "$(cat id)"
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
    has out revenge-failure-2.in
    [ ! -e revenge-failure-3.in ]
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
    has out flaky uninitialised
}

@test "shrinking backs off from an input that fails only sometimes" {
    forkwalk gen revenge --size 99 >own.in
    expect 1 forkwalk stress revenge --input own.in --verbose -- misbehave edge
    has out "only on some runs"
    [ "$(head -n 1 revenge-failure-1.in)" -ge 41 ]
}

@test "one slow run is a warning, and hides no bug" {
    slow_once='mkdir once 2>/dev/null && sleep 60; exec "$0"'
    expect 0 forkwalk stress revenge --runs 3 --time-limit 0.5 --format json -- sh -c "$slow_once" "$RIGHT"
    json '.verdict == "passed" and [.warnings[].kind] == ["time"]'
    rmdir once
    expect 1 forkwalk stress revenge --time-limit 0.5 --format json -- sh -c "$slow_once" "$NO_PLUS_ONE"
    json '.verdict == "wrong-answer"'
}

@test "time spent waiting for a processor is not the program's" {
    # Each run works for 0.1 s, on one core that it shares with seven others.
    expect 0 taskset -c 0 forkwalk stress stroll --runs 8 --jobs 8 --time-limit 0.4 --format json -- \
        sh -c 'misbehave work && exec forkwalk solve stroll'
    json '.warnings == [] and .runs == 8'
}

@test "a flaky memory limit is not blamed on uninitialised memory" {
    expect 1 forkwalk stress revenge --memory-limit 100 --time-limit 30 -- sh -c \
        'mkdir once 2>/dev/null && exec misbehave memory; exec "$0"' "$RIGHT"
    has out "Memory limit" flaky "close to the limit"
    lacks out uninitialised
}

@test "the usual slips in a command are told what to type" {
    touch main.py a.cpp
    expect 2 forkwalk stress stroll -- main.py
    has err "forkwalk stress stroll main.py"
    expect 2 forkwalk stress stroll --format json -- ./a.cpp
    json '.verdict == "not-run" and (.message | contains("forkwalk stress stroll ./a.cpp"))'
    expect 2 forkwalk stress stroll -- "python3 main.py"
    has err "without quotes: forkwalk stress stroll -- python3 main.py"
    expect 2 forkwalk stress stroll a.cpp -- true
    expect 1 forkwalk stress stroll -- true
    has out "stroll.in" "stroll.out"
}

@test "every --input is tried, and one that is empty, endless or untidy is named" {
    printf '1\n0 1 0\n0\n' >passes.in
    expect 1 forkwalk stress revenge --input "$REVENGE" --input passes.in -- "$NO_PLUS_ONE"
    expect 1 forkwalk stress revenge --input passes.in --input "$REVENGE" -- "$NO_PLUS_ONE"
    expect 2 forkwalk stress revenge --input - -- "$RIGHT" <<<0
    has err "no case"
    truncate -s 257M large.in
    expect 2 forkwalk stress revenge --input large.in -- "$RIGHT"
    has err "256 MB"
    expect 2 forkwalk stress revenge --input - -- "$RIGHT" < <(yes '1 0 1 0')
    has err "256 MB"
    expect 0 forkwalk stress revenge --input "$ROOT/tests/cases/revenge-title.in" --format json -- "$RIGHT"
    json '[.warnings[].kind] == ["untidy-input"]'
}

@test "a pass warns of layout, time and memory that a judge may reject" {
    expect 0 forkwalk stress revenge --runs 2 -- sh -c '"$0" | tr "\n" " "' "$RIGHT"
    has err "warning:" "[layout]"
    expect 0 forkwalk stress revenge --runs 1 --time-limit 30 --format json -- sh -c \
        'sleep 1.2; misbehave grow; exec "$0"' "$RIGHT"
    json '[.warnings[].kind] == ["time", "memory"] and .seconds > 1 and .peak_mb > 128'
    expect 0 forkwalk stress revenge --runs 2 --format json -- sh -c '"$0" | sed "s/$/ \r/"' "$RIGHT"
    json '.warnings == []'
}

@test "a command keeps the shell's stack, and an overflow is named" {
    ulimit -S -s 4096
    expect 0 forkwalk stress stroll --runs 1 -- sh -c '[ "$(ulimit -s)" = 4096 ] && echo 1'
    expect 0 forkwalk stress stroll --runs 1 --stack-limit 64 -- sh -c '[ "$(ulimit -s)" = 65536 ] && echo 1'
    expect 1 forkwalk stress stroll -- sh -c 'misbehave recurse && exec forkwalk solve stroll'
    has out "goes away with a larger stack"
}

@test "a large counterexample gets its size, depth and shape, and a command that shows it" {
    expect 1 forkwalk stress revenge -- "$BUILT/problems/revenge/submissions/wrong_answer/top_down_overflow"
    has out "129 rooms and depth 64: a chain" "Right at depth 63 and wrong at depth 64"
    bash -c "$(grep -m1 ' explain revenge' out)" >shown
    has shown Route:
    bash -c "$(grep -- '--format html' out)"
    has failure.html '<html'
}

@test "JSON has the promised form, and users' text stays text" {
    expect 1 forkwalk stress revenge --format json --output $'a"\\\n.in' -- "$NO_PLUS_ONE" $'\xff<'
    json 'keys_unsorted == ["problem", "solution", "verdict", "runs", "seconds", "peak_mb", "warnings", "failure", "diagnosis"]'
    json '.failure == {file: "a\"\\\n.in", cases: 1, size: 5, depth: 2, minimal: true, flaky: false}'
    json '.solution | endswith("no_plus_one \ufffd<")'
    json '.diagnosis | del(.text) == {kind: "rule", formula: "t + min(2*free, 2*blocked)", passing_input: null, line: null}'
    expect 0 forkwalk stress revenge --runs 2 --format json -- "$RIGHT"
    json '.runs == 2 and .failure == null and .diagnosis == null'
}

@test "--output refuses a source file, and the input on standard input" {
    echo mine | tee sol.CPP >notes.h
    ln -s sol.CPP link.in
    for name in sol.CPP notes.h link.in; do
        expect 2 forkwalk stress revenge --output $name -- "$NO_PLUS_ONE"
        holds $name mine
    done
    cp "$REVENGE" mine.in
    # shellcheck disable=SC2094
    expect 2 forkwalk stress revenge --input - --output mine.in -- "$NO_PLUS_ONE" <mine.in
    cmp mine.in "$REVENGE"
}

@test "a hang-up or a quit while shrinking keeps the failure" {
    forkwalk gen revenge --size 99 >own.in
    for signal in HUP QUIT TERM; do
        forkwalk stress revenge --input own.in --output $signal.in --time-limit 60 -- sh -c \
            'read n; [ "$n" -gt 40 ] && exit 3; echo $$ >id; exec sleep 60' >out 3>&- &
        await_file id
        kill -$signal $!
        status=0 && wait $! || status=$?
        [ $status = 1 ]
        forkwalk validate revenge $signal.in
        rm id
    done
}

@test "a report that cannot be written is exit 2, with the true cause" {
    expect 2 sh -c 'forkwalk stress revenge --runs 1 -- "$0" >&-' "$RIGHT"
    has err "Bad file descriptor"
    expect 2 sh -c 'forkwalk stress revenge -- "$0" >/dev/full' "$NO_PLUS_ONE"
    has err "No space left"
    mv revenge-failure-1.in first.in
    expect 2 forkwalk stress revenge --output /dev/full -- "$NO_PLUS_ONE"
    has err "No space left"
    cmp revenge-failure-1.in first.in
}

@test "the report fits 40 lines, and --verbose adds the tree and the commands" {
    for name in revenge/no_plus_one stroll/c_ignored; do
        cp "$ROOT/problems/${name%/*}/submissions/wrong_answer/${name#*/}.c" sol.c
        expect 1 forkwalk stress "${name%/*}" sol.c
        [ "$(wc -l <out)" -lt 40 ]
        lacks out Route:
        lacks out "Compiled with"
    done
    expect 1 forkwalk stress stroll sol.c --verbose
    has out Route: "Compiled with"
}

@test "--input takes a folder, and names the file that failed; a glob is told what was meant" {
    mkdir tests
    expect 2 forkwalk stress revenge --input tests -- "$RIGHT"
    has err "no .in file"
    printf '1\n0 1 0\n0\n' | tee tests/1.in >tests/notes.txt
    cp "$REVENGE" tests/2.in
    cp "$REVENGE" tests/3.in
    expect 0 forkwalk stress revenge --input tests -- "$RIGHT"
    has out "3 runs"
    expect 1 forkwalk stress revenge --input tests/ --format json -- "$NO_PLUS_ONE"
    json '.failure.from == "tests/2.in"'
    expect 2 forkwalk stress revenge --input tests/*.in "$ROOT/problems/revenge/submissions/accepted/revenge.c"
    has err "'tests/2.in' is test data" "folder"
    [ ! -s out ]
}

@test "--hints keeps the failure, and says nothing of the rule" {
    expect 1 forkwalk stress revenge --hints --verbose -- "$NO_PLUS_ONE"
    has out "expected 1, got 0" Input: "free corridor comes first"
    for secret in 'min(' 'd =' explain; do lacks out "$secret"; done
    expect 1 forkwalk stress revenge --hints --format json -- "$NO_PLUS_ONE"
    json '.diagnosis.kind == "rule" and .diagnosis.formula == null'
    lacks out 'min('
}

@test "a second try that is begun ahead changes no verdict" {
    # Each is slow on the second input alone: for good, just the once, or within the limit.
    printf '#!/bin/sh\nread -r p; read -r line\n[ "$p $line" != "3 1 2 0" ] || eval "$1"\necho $((p - 1))\n' >slow.sh
    chmod +x slow.sh
    expect 1 forkwalk stress stroll --jobs 2 --runs 3 --time-limit 1 --format json -- ./slow.sh 'sleep 30'
    json '.verdict == "time-limit" and .failure.size == 3'
    expect 0 forkwalk stress stroll --jobs 2 --runs 3 --time-limit 4 --format json -- ./slow.sh 'mkdir once && sleep 30'
    json '[.warnings[].kind] == ["time"]'
    expect 0 forkwalk stress stroll --jobs 2 --runs 3 --time-limit 8 --format json -- ./slow.sh 'sleep 0.7'
    json '.runs == 3 and .warnings == []'
}

@test "a job that has met a later failure still begins the second try" {
    # The second input waits for the smallest tree to be run again, and the third is answered wrongly.
    cat >waits.sh <<'END'
#!/bin/sh
read -r p; read -r line
case "$p $line" in
2*) [ ! -d waiting ] || touch again ;;
"3 1 2 0") mkdir waiting && until [ -e again ]; do sleep 0.05; done ;;
*) p=100 ;;
esac
echo $((p - 1))
END
    chmod +x waits.sh
    expect 1 forkwalk stress stroll --jobs 2 --time-limit 10 --format json -- ./waits.sh
    json '.verdict == "wrong-answer" and .warnings == []'
}

@test "on a terminal the verdict comes before the diagnosis is done" {
    expect 1 on_terminal forkwalk stress stroll "$SOLUTIONS/stroll_09.c" </dev/null
    has out "wrong-answer; shrinking" "wrong-answer; diagnosing"
}

@test "five sources with bits/stdc++.h share one precompiled header, in both of their builds" {
    for name in a b c d e; do printf '#include <bits/stdc++.h>\nint main() { std::puts("1"); }\n' >$name.cpp; done
    printf '#!/bin/sh\nexec g++ -H "$@" 2>>"%s/headers"\n' "$PWD" >lists-headers
    chmod +x lists-headers
    CXX=./lists-headers expect 0 forkwalk stress stroll --runs 1 --jobs 1 ./?.cpp
    [ "$(grep -c '^! .*stdc++.h.gch' headers)" = 10 ]
}
