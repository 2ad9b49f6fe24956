load common

PRACTICE=$SOLUTIONS/mistakes/practice

# spoil NAME SED-SCRIPT: a right source with a mistake, as sol.EXTENSION.
spoil() {
    source=sol.${1##*.}
    sed "$2" "$PRACTICE/$1" >"$source"
    if cmp -s "$source" "$PRACTICE/$1"; then return 1; fi
}

# restores NAME SED-SCRIPT: the patch brings the right source back, byte for byte.
restores() {
    spoil "$@"
    cp "$source" before
    expect 0 forkwalk fix "${1%_*}" --budget 300 "$source"
    cmp before "$source"
    patch --binary "$source" out
    cmp "$source" "$PRACTICE/$1"
}

@test "a fix is the change that a person would make, with its line and its reason" {
    restores revenge_a.c 's/ + 1;/;/'
    has err "7 -" "7 +" "printed 0 where 1 was due" "evidence, not proof"
    restores revenge_c.py 's/10\*\*5/10**4/'
    restores stroll_b.py 's/^print(best)/print(p)\n&/'
    restores stroll_a.cpp 's/N = 1005/N = 105/'
}

@test "a loop that stops one short is mended in the loop, and not in what it counts to" {
    printf '%s\n' 'p = int(input())' 'm = p - 1' 'to = {}' 'for i in range(1, m):' \
        '    c, a, b = map(int, input().split())' '    to[c] = a, b' 'level, d = [1], 0' 'while level:' \
        '    level = [w for v in level for w in to[v] if w]' '    d += 1' 'print(d)' >sol.py
    expect 0 forkwalk fix stroll --budget 300 --format json sol.py
    json '.lines == [4]'
}

@test "a layout that the source had from the start does not stand in a fix's way" {
    spoil revenge_a.c 's/ + 1;/;/; s/%lld\\n/%lld /'
    expect 0 forkwalk fix revenge --budget 300 --verbose sol.c
    has out "dead(kid[v][0]) + 1;"
    has err "were built and run" "0 were lost" "edits a second"
}

@test "a second mistake gets a second edit" {
    restores revenge_a.c 's/ + 1;/;/; s/20005/2005/g'
    has err "and then"
}

@test "the patch keeps line ends, encodings and a missing last newline" {
    for dress in "sed 's/$/\r/'" "sed '1s/^/\xef\xbb\xbf/'" "sed '$ s|$| // \xc7\xae|'" 'iconv -t UTF-16' 'head -c -1'; do
        sh -c "$dress" <"$ROOT/problems/stroll/submissions/accepted/stroll_no_recursion.c" >right.c
        sed 's/> longest/< longest/' "$ROOT/problems/stroll/submissions/accepted/stroll_no_recursion.c" | sh -c "$dress" >'a b.c'
        expect 0 forkwalk fix stroll --budget 300 'a b.c'
        patch --binary <out
        cmp 'a b.c' right.c
    done
}

@test "git apply, patch -p0 and patch -p1 all change the file that was meant" {
    git init -q .
    mkdir src
    for name in sol.py 'a "b".py'; do
        { printf '# coding: latin-1\n' && sed '11s/$/ # \xe9/' "$PRACTICE/stroll_b.py"; } >right
        sed 's/continue/break/' right | tee "$name" >wrong
        cp wrong "src/$name"
        expect 0 forkwalk fix stroll --budget 300 "src/$name"
        for apply in 'git apply' 'patch -p0' 'patch -p1'; do
            cp wrong "src/$name"
            $apply <out
            cmp right "src/$name"
            cmp wrong "$name"
        done
    done
    expect 0 forkwalk fix stroll --budget 300 --format json sol.py
    jq -j .patch out | patch -p0
    cmp right sol.py
    LC_ALL=C sed 's/break/& # \xe9/' wrong >sol.py
    expect 0 forkwalk fix stroll --budget 300 --format json sol.py
    json '.result == "fixed" and .patch == null and (.message | contains("UTF-8"))'
}

@test "an edit that passes only by undefined behaviour is no fix" {
    # Once the 2 is a 1 it passes, but the sanitizers still find the overflow, on a line that may not be edited.
    printf '#include <stdio.h>\n#include "%s"\n' right.h >sol.c
    sed 's/^int main(void) {/static int solve(void) { volatile int big = 2147483647; big += 1;/' \
        "$ROOT/problems/stroll/submissions/accepted/stroll_no_recursion.c" >right.h
    echo 'int main(void) { solve(); puts("2"); }' >>sol.c
    expect 1 forkwalk fix stroll --budget 20 --format json sol.c
    json '.result == "no-fix" and .patch == null and .tried > 0'
}

@test "JSON has the promised form, for each result" {
    spoil stroll_b.py 's/continue/break/'
    expect 0 forkwalk fix stroll --budget 300 --format json sol.py
    json 'keys_unsorted == ["problem", "solution", "result", "tried", "lines", "patch", "diagnosis"]'
    json '.result == "fixed" and .lines == [12] and (.patch | startswith("--- ./sol.py\n+++ ./sol.py\n@@")) and .diagnosis.kind == "rule"'
    expect 0 forkwalk fix stroll --runs 3 --format json "$PRACTICE/stroll_b.py"
    json '.result == "passed" and .patch == null and .diagnosis == null'
    echo oops >bad.c
    expect 1 forkwalk fix stroll --format json bad.c
    json '.result == "compile-error"'
    expect 2 forkwalk fix stroll --format json missing.c
    json '.result == "not-run"'
}

@test "with no fix it says what was tried, and whether the budget ran out" {
    echo 'print(7)' >seven.py
    expect 1 forkwalk fix stroll --budget 300 seven.py
    has err "No fix was found" "None is left to try"
    lacks err --budget
    [ ! -s out ]
    printf 'import time\ntime.sleep(600)\n' >sleeps.py
    expect 1 timeout 60 forkwalk fix stroll --budget 1 --time-limit 600 sleeps.py
    has err "budget ran out"
    printf 'while True: pass\n' >hangs.py
    expect 1 timeout 60 forkwalk fix stroll --budget 1 --time-limit 0.5 hangs.py
    has err "budget ran out"
    lacks err "None is left"
}

@test "Ctrl-C leaves nothing behind" {
    mkdir tmp
    printf 'open("%s/id", "w").write("1" if "edit_" in __file__ else "")\nprint(1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1)\nimport time\nif "edit_" in __file__: time.sleep(60)\n' "$PWD" >sol.py
    { await_file id && echo interrupt; } | TMPDIR=$PWD/tmp expect 130 on_terminal forkwalk fix stroll --no-sandbox sol.py
    has out interrupted
    [ -z "$(ls -A tmp)" ]
}

@test "stress offers the fix, and grade --fix puts it in the note" {
    spoil revenge_a.c 's/ + 1;/;/'
    expect 1 forkwalk stress revenge sol.c
    [ "$(tail -n 1 out)" = "    forkwalk fix revenge sol.c" ]
    mkdir -p class/ana && cp sol.c class/ana
    expect 1 forkwalk grade revenge class --fix --output found --format json
    json '.patch | contains("+ 1;")'
    has found/feedback/ana/feedback.txt "The right ones" fix.patch "7 +"
    patch --binary sol.c found/feedback/ana/fix.patch
    cmp sol.c "$PRACTICE/revenge_a.c"
}

@test "a dollar sign in a name is only a name" {
    expect 0 forkwalk fix stroll --budget 300 --format json "$SOLUTIONS/hard-to-edit/stroll_dollar.c"
    json '.lines == [8]'
}

@test "a size is raised to the problem's bound, and not until it passes" {
    expect 0 forkwalk fix stroll --budget 300 "$SOLUTIONS/near-limits/stroll_ring.c"
    has out "+#define Q 1005"
    expect 0 forkwalk fix revenge --budget 300 "$SOLUTIONS/near-limits/revenge_cap.c"
    has out "next > 1000000000) next = 1000000000"
}

@test "two mistakes are mended where neither edit alone mends the failing input" {
    expect 0 forkwalk fix revenge --budget 300 --format json "$SOLUTIONS/hard-to-edit/revenge_prompt_and_label.py"
    json '.lines == [9, 25]'
}

@test "the mistake is mended, and not routed round" {
    spoil revenge_e.cpp 's/kids\[i\].clear(); memo\[i\] = -1; }/kids[i].clear(); }\n        for (int i = 0; i < n; i++) memo[i] = -1;/'
    expect 0 forkwalk fix revenge --budget 300 sol.cpp
    has out "+        for (int i = 0; i <= n; i++) memo[i] = -1;"
    spoil revenge_e.cpp 's/ memo\[i\] = -1; }/ }/'
    expect 0 forkwalk fix revenge --budget 300 sol.cpp
    has out "+        memo.assign(memo.size(), -1);"
    spoil stroll_d.c 's/((a) > (b) ? (a) : (b))/a > b ? a : b/; s/best = MAX(best, depth)/best = 1 + MAX(best - 1, depth - 1)/'
    expect 0 forkwalk fix stroll --budget 300 sol.c
    has out "+#define MAX(a, b) ((a) > (b) ? (a) : (b))"
    spoil stroll_b.py 's/^        best = max/        if d > 1:\n            best = max/'
    expect 0 forkwalk fix stroll --budget 300 sol.py
    patch sol.py out
    cmp sol.py "$PRACTICE/stroll_b.py"
}

@test "an edit that does not pass is never shown" {
    printf '%s\n' 'p = int(input())' 'print("Answer:", p - 1)' >sol.py
    expect 1 forkwalk fix stroll --budget 20 sol.py
    [ ! -s out ]
    has err "No fix was found"
    lacks err "print(p - 1)" "larger change"
}

@test "a weight that doubles without end is capped" {
    expect 0 forkwalk fix revenge --budget 300 "$ROOT/problems/revenge/submissions/wrong_answer/top_down_overflow.c"
    has err "stops a weight from doubling"
    has out "+    const uint64_t by_free = deaths(child[room][1], before, 2 * weight < 1000000000 ?"
}

@test "a cap on the cases is dropped, and not counted away" {
    expect 0 forkwalk fix revenge --budget 300 "$SOLUTIONS/hard-to-edit/revenge_counted_cases.c"
    has out "+    for (int k = 0;; k++) {"
}
