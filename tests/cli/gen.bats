load common

@test "gen writes the bytes that it always has, and they are valid" {
    FORKWALK=forkwalk "$ROOT/tests/gen-hashes" >hashes
    diff "$ROOT/tests/gen-hashes.txt" hashes
}

@test "gen's flags do what they say" {
    forkwalk gen revenge --shape balanced --size 6 --traps max --labels ordered --cases 2 >out
    holds out "$(printf '5 0 1 100000 1 1 100000 1 0 0 2 1 0 2 0 0 %.0s' 1 2)0"
    forkwalk gen stroll --shape right --size 4 --labels ordered >out
    holds out "4 1 0 2 2 0 3 3 0 0"
    forkwalk gen revenge --size 2 >out
    holds out "1 0 1 0 0"
    forkwalk gen revenge --shape largest --traps none --size 99 | forkwalk solve revenge >out
    holds out 0
    [ "$(forkwalk gen stroll --seed 1)" != "$(forkwalk gen stroll --seed 2)" ]
    forkwalk gen stroll --shape deep --size 1001 >large.in
    expect 1 forkwalk validate stroll large.in
    expect 0 forkwalk solve stroll large.in
    holds out 1000
}

@test "gen refuses what it cannot do" {
    for flags in "--size 0" "--size 100000001" "--size 5x" "--seed -1" "--seed 18446744073709551616" \
        "--cases 2" "--traps few" "--shape largest" "--size"; do
        # shellcheck disable=SC2086
        expect 2 forkwalk gen stroll $flags
        [ ! -s out ]
        has err error:
    done
    expect 2 sh -c 'forkwalk gen revenge --cases 99999999999 >/dev/full'
}

@test "validate accepts the samples, and names what else it finds" {
    expect 0 forkwalk validate revenge "$REVENGE"
    has out "valid, 2 cases"
    expect 0 forkwalk validate stroll <<<1
    expect 1 forkwalk validate revenge "$ROOT/tests/cases/revenge-bom-crlf.in"
    has err ":1:1: error:" "byte-order mark"
    expect 1 timeout 60 forkwalk validate stroll < <(yes '')
    has err "<stdin>:1:1: error:" "blank line"
    sed 's/$/\r/' "$STROLL" | expect 1 forkwalk validate stroll
    has err "<stdin>:1:3: error:" "CRLF line ends"
    [ ! -s out ]
}

@test "gen --suite writes valid tests with their answers, each once, and overwrites nothing" {
    expect 0 forkwalk gen stroll --suite new/tests
    holds new/tests/001-small.ans 2
    holds <(cd new/tests && printf '%s\n' *.in | cut -c5- | uniq) "small.in numbering.in size.in depth.in whole.in"
    [ "$(cksum new/tests/*.in | cut -d ' ' -f 1 | sort | uniq -d)" = '' ]
    [ "$(sort -nu new/tests/*.ans | sed -n '1p;$p' | paste -sd ' ')" = "1 999" ]
    for input in new/tests/0[0-9]0-*.in; do
        "$BUILT/problems/stroll/submissions/accepted/stroll" <"$input" | cmp - "${input%.in}.ans"
    done
    mkdir mine && echo mine >mine/050.ans
    expect 2 forkwalk gen stroll --suite mine
    holds <(ls mine; cat mine/050.ans) "050.ans mine"
    expect 2 forkwalk gen stroll --suite other --size 5
}

@test "validate checks every file that it is given" {
    expect 1 forkwalk validate stroll "$STROLL" "$ROOT/tests/cases/stroll-reached-twice.in" "$ROOT/tests/cases/stroll-clean.in"
    [ "$(grep -c valid out)" = 2 ]
    has err stroll-reached-twice.in
    expect 2 forkwalk validate stroll missing.in "$STROLL"
    has out valid
}
