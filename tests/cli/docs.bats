load common

@test "every console example in the README and docs is true" {
    grep -q '^```console' "$ROOT/README.md"
    for page in "$ROOT"/README.md "$ROOT"/docs/*.md; do
        "$ROOT/scripts/run-examples" "$page" | diff "$page" -
    done
}

@test "the docs' pictures say what explain says" {
    words() { grep '^<text' | sed 's/<[^>]*>//g' | sort; }
    forkwalk explain revenge "$REVENGE" --case 2 --format svg | words >now
    words <"$ROOT/docs/revenge.svg" | diff - now
    forkwalk explain stroll "$STROLL" --format svg | words >now
    words <"$ROOT/docs/stroll.svg" | diff - now
}

@test "each statement holds its sample, and each short solution is short and needs the stack that it says" {
    for problem in revenge stroll; do
        expect 0 forkwalk statement $problem
        diff <(sed -n 's/^    //p' out) <(cat "$ROOT/problems/$problem"/data/sample/1.{in,ans})
        source=$ROOT/problems/$problem/submissions/accepted/$problem.c
        [ "$(grep -cvE '^ *(/\*|\*|$)' "$source")" -le 28 ]
        forkwalk gen $problem --shape deep --size "$([ $problem = revenge ] && echo 19999 || echo 1000)" >deep.in
        cc -O0 "$source" -o short
        (ulimit -s "$([ $problem = revenge ] && echo 1024 || echo 100)" && ./short <deep.in) | cmp - <(forkwalk solve $problem deep.in)
    done
}
