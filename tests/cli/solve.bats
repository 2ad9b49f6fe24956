load common

@test "each file in tests/cases gives its listed result" {
    count=0
    while IFS=$'\t' read -r file code answers words; do
        expect "$code" forkwalk solve "${file%%-*}" "$ROOT/tests/cases/$file"
        holds out "${answers#-}"
        if [ "$words" = - ]; then [ ! -s err ]; else has err "$words"; fi
        count=$((count + 1))
    done < <(tail -n +2 "$ROOT/tests/cases/expected.tsv")
    [ "$count" = "$(find "$ROOT/tests/cases" -name '*.in' | wc -l)" ]
}

@test "solve and the accepted submissions agree with the samples and the oracle" {
    write_cases
    for problem in revenge stroll; do
        accepted=$BUILT/problems/$problem/submissions/accepted/$problem
        sample=$ROOT/problems/$problem/data/sample/1
        forkwalk solve "$problem" - <"$sample.in" | cmp - "$sample.ans"
        "$accepted" <"$sample.in" | cmp - "$sample.ans"
        sh -c 'for file; do "$0" <"$file"; done' "$accepted" "$problem"*.in | cmp - "$problem.ans"
    done
    forkwalk solve revenge <revenge.in | cmp - revenge.ans
}

@test "two million levels solve on a 256 KB stack" {
    awk 'BEGIN { n = 2000000; print 2 * n + 1; print "0 1 7"
        for (i = 1; i <= n; i++) print 2 * i - 1, 0, 0 "\n" 2 * i - 1, 1, 0; print 0 }' >revenge.in
    awk 'BEGIN { n = 2000000; print n + 1; for (i = n; i; i--) print i, 0, (i + 1) % (n + 1) }' >stroll.in
    ulimit -s 256
    expect 0 timeout 60 forkwalk solve revenge revenge.in
    holds out 7
    expect 0 timeout 60 forkwalk solve stroll stroll.in
    holds out 2000000
}

@test "memory follows the tree, not the file or the size it claims" {
    skip_if_sanitized
    limited() { (ulimit -v 20000 && forkwalk solve revenge); }
    expect 1 limited <<<$'99999999\n0 1 0'
    has err "cut short"
    expect 0 limited < <(yes $'3\n0 1 12345\n1 1 0\n1 0 0' | head -n 4000000)
    [ "$(grep -c '^12345$' out)" = 1000000 ]
    expect 2 limited < <(echo 9999999 && yes '1 1 0')
    has err "out of memory"
}

@test "errors look like a compiler's, with stray bytes and file names escaped" {
    printf '3\n0 1 \033[2J\n' >$'a\033b.in'
    expect 1 forkwalk solve revenge $'a\033b.in'
    has err 'a\x1bb.in:2:5: error: ' '"\x1b[2J"'
    expect 1 forkwalk solve revenge </dev/zero
    has err '<stdin>:1:1: error: ' NUL
}

@test "a file of the other problem is recognised, large or small, piped or not" {
    write_cases
    expect 1 forkwalk solve revenge "$STROLL"
    has err "looks like input for 'stroll'"
    expect 1 forkwalk solve stroll revenge.in
    has err "looks like input for 'revenge'"
    expect 1 forkwalk solve stroll < <(tail -n 16385 revenge.in)
    has err "looks like input for 'revenge'"
    expect 1 forkwalk solve revenge "$ROOT/tests/cases/revenge-cycle.in"
    lacks err "looks like"
}

@test "trouble outside the input is exit 2" {
    expect 2 forkwalk solve revenge missing.in
    has err missing.in "No such file"
    expect 2 forkwalk solve revenge .
    has err "Is a directory"
    expect 2 sh -c "forkwalk solve revenge '$REVENGE' >/dev/full"
    has err "No space left"
    expect 2 sh -c 'forkwalk --help >&-'
    expect 2 bash -c 'yes "1 0 1 0" | forkwalk solve revenge | head -n 1; exit "${PIPESTATUS[1]}"'
    expect 2 timeout 30 sh -c 'forkwalk gen revenge --size 9999 --cases 9999999 | forkwalk solve revenge >/dev/full'
}

@test "on a terminal, answers come as cases are typed and the last line ends the program" {
    printf 'type %s\n' 3 '0 1 41' '1 1 0' '1 0 0' | cat - <(printf 'await 41\ntype 0\n') >keys
    expect 0 on_terminal forkwalk solve revenge <keys
    holds out 41
    printf 'type %s\n' 2 '1 0 0' | expect 0 on_terminal forkwalk solve stroll
    holds out 1
}

@test "colour is for terminals, and honours NO_COLOR" {
    expect 1 on_terminal forkwalk solve stroll "$REVENGE" </dev/null
    has out $'\033['
    NO_COLOR=1 expect 1 on_terminal forkwalk solve stroll "$REVENGE" </dev/null
    lacks out $'\033'
}

@test "a case that goes on with dots gets no answer, unless the final 0 has come" {
    printf '1\n0 1 0\n3\n3 1 0\n3 0 0\n0 1 12\n...\n' | expect 1 forkwalk solve revenge
    holds out 0
    has err "<stdin>:7:1: error:" "cut short"
    printf '3\n3 1 0\n3 0 0\n0 1 12\n0\n...\n' | expect 0 forkwalk solve revenge
    holds out 12
}
