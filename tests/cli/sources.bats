load common

NO_PLUS_ONE=$ROOT/problems/revenge/submissions/wrong_answer/no_plus_one.c
RIGHT=$ROOT/problems/stroll/submissions/accepted/stroll_no_recursion.c

setup() {
    set -o pipefail
    mkdir "$BATS_TEST_TMPDIR"/{work,'tmp folder'}
    export TMPDIR="$BATS_TEST_TMPDIR/tmp folder"
    cd "$BATS_TEST_TMPDIR/work" || return
}

leaves_nothing() { [ -z "$(ls -A "$TMPDIR")" ]; }

@test "a source is built and judged, leaves only its failure, and can be replayed" {
    name=$'-my "best" $(touch oops) it\'s.c'
    cp -- "$NO_PLUS_ONE" "$name"
    expect 1 forkwalk stress revenge "$name" --time-limit 3 --verbose
    has out "Wrong answer" "gcc -std=gnu17 -O2" "t + min(2*free, 2*blocked)"
    replay=$(grep '^    forkwalk stress' out)
    [[ $replay == *"--time-limit 3" ]]
    expect 1 bash -c "$replay"
    has out "Wrong answer: expected 1, got 0"
    [ "$(find . -type f | wc -l)" = 4 ]
    [ -f revenge-failure-1.in ]
    leaves_nothing
}

@test "sources as students save them are right" {
    { printf '\xef\xbb\xbf# 풀이\n' && cat "$SOLUTIONS/stroll_02.py"; } | sed 's/$/\r/' >bom.py
    { printf '# -*- coding: cp949 -*-\n# \xc7\xae\xc0\xcc \xc2\xa1\n' && cat "$SOLUTIONS/stroll_02.py"; } >legacy.PY
    { printf '// \xc7\xae\xc0\xcc\n' && cat "$RIGHT"; } >legacy.c
    iconv -f UTF-8 -t UTF-16 "$RIGHT" >wide.c
    expect 0 forkwalk stress stroll --runs 4 --format json bom.py legacy.PY legacy.c wide.c
    [ "$(jq -r 'select(.verdict == "passed" and .warnings == []) | .solution' out | paste -sd ' ')" = "bom.py legacy.PY legacy.c wide.c" ]
}

@test "a source gets ONLINE_JUDGE and a 256 MB stack" {
    cat >deep.c <<'END'
#include <stdio.h>
int main(void) {
#ifndef ONLINE_JUDGE
    return 1;
#endif
    volatile char frame[100 << 20];
    frame[0] = 1;
    printf("%d\n", frame[0]);
}
END
    expect 0 forkwalk stress stroll --runs 1 deep.c
    expect 1 forkwalk stress stroll --runs 1 --stack-limit 8 deep.c
    has out "larger stack"
}

@test "a compile error shows the first error under the user's name; a missing compiler is named" {
    { seq -f 'static int unused%g;' 40 && printf 'int main(void) {\n    return x;\n}\n'; } >bad.c
    expect 1 forkwalk stress stroll bad.c
    has out "Compile error" "bad.c:42:"
    printf 'print(\n' >bad.py
    expect 1 forkwalk stress stroll --format json bad.py
    json '.verdict == "compile-error" and (.message | contains("SyntaxError")) and .failure == null'
    CC="no-such-cc -m64" expect 2 forkwalk stress stroll "$RIGHT"
    has err "'no-such-cc'"
    leaves_nothing
}

@test "CC is honoured, and a compiler without sanitizers is one line" {
    printf '#!/bin/sh\ncase "$*" in *sanitize*) exit 1 ;; esac\nexec gcc "$@"\n' >plain-cc
    chmod +x plain-cc
    CC=./plain-cc expect 0 forkwalk stress stroll --runs 3 --verbose "$RIGHT"
    has out plain-cc
    has err sanitizers
    [ "$(wc -l <err)" = 1 ]
}

@test "Apple's missing bits/stdc++.h gets a hint" {
    printf '#!/bin/sh\necho "solution.cpp:1:10: fatal error: '"'bits/stdc++.h'"' file not found" >&2\nexit 1\n' >apple
    chmod +x apple
    CXX=./apple expect 1 forkwalk stress stroll "$SOLUTIONS/stroll_22.cpp"
    has out "comes with GCC"
}

@test "the temporary folder goes on every way out" {
    printf '#!/bin/sh\necho $$ >"%s/id"\nexec sleep 60\n' "$PWD" >endless-cc
    chmod +x endless-cc
    for signal in TERM HUP KILL; do
        CC=./endless-cc forkwalk stress stroll --jobs 1 "$RIGHT" 3>&- &
        await_file id
        kill -$signal $!
        await_end "$(cat id)"
        timeout 30 sh -c 'while [ -n "$(ls -A "$TMPDIR")" ]; do sleep 0.02; done'
        rm id
    done
}

@test "PROBLEM.in and PROBLEM.out work, with a warning, and the user's own are not touched" {
    echo mine | tee stroll.in >stroll.out
    sed 's/int32_t pastures;/& freopen("stroll.in", "r", stdin);/' "$RIGHT" >reads.c
    sed 's/int32_t pastures;/& freopen("stroll.out", "w", stdout);/' reads.c >both.c
    sed 's/int32_t pastures;/& freopen("\/dev\/stdin", "r", stdin);/' "$RIGHT" >neither.c
    expect 0 forkwalk stress stroll --runs 6 --format json reads.c both.c neither.c
    [ "$(jq -c '[.warnings[].kind]' out | paste -sd ' ')" = '["file-io"] ["file-io"] []' ]
    holds stroll.in mine
    holds stroll.out mine
    printf '#include <stdio.h>\nint main(void) { freopen("stroll.out", "w", stdout); for (;;) puts("1"); }\n' >flood.c
    expect 1 forkwalk stress stroll --time-limit 20 --format json flood.c
    json '.verdict == "output-limit"'
}

@test "undefined behaviour that passes is a warning with its line; a leak is none" {
    sed 's/^int main(void) {/#include <stdlib.h>\n& void *volatile lost = malloc(9); lost = 0;/' "$RIGHT" >leaks.c
    sed 's/paths\[1\] = 1;/& volatile int big = 2147483647; big += pastures;/' "$RIGHT" >overflows.c
    expect 0 forkwalk stress stroll --runs 3 --format json leaks.c
    json '.warnings == []'
    expect 0 forkwalk stress stroll --runs 3 overflows.c
    has err "overflows.c: warning: line $(grep -n 'big +=' overflows.c | cut -d: -f1): signed integer overflow" "[sanitizer]"
    expect 0 forkwalk stress stroll --runs 3 --format json "$SOLUTIONS/stroll_15.cpp"
    json '.warnings[0] | .kind == "compiler" and (.text | contains("ans"))'
}

@test "the diagnosis quotes the line that a sanitizer or a traceback names" {
    expect 1 forkwalk stress stroll "$SOLUTIONS/stroll_14.c"
    has out "stroll_14.c:4: index" "    tree[i] = node;"
    expect 1 forkwalk stress revenge --format json "$SOLUTIONS/revenge_29.py"
    json '.diagnosis | .kind == "smallest" and .line == 22 and (.passing_input | startswith("3\n"))'
    expect 1 forkwalk stress stroll --format json "$SOLUTIONS/stroll_57.c"
    json '.diagnosis | .kind == "always" and (.line == 3 or .line == 4)'
}

@test "a class gets a row each, in order, and one bad file stops nothing" {
    mkdir -p class/{ann,bo}
    cp "$SOLUTIONS/stroll_09.c" class/ann/sol.c
    cp "$SOLUTIONS/stroll_50.c" class/bo/sol.c
    cp "$RIGHT" class/right.c
    echo oops | tee class/broken.c >class/notes.txt
    expect 2 forkwalk stress stroll --output found class/*/sol.c class/notes.txt class/gone.c class/broken.c class/right.c
    awk 'NR > 1 && NR < 8 { print $1, $2, $3, $4 }' out >rows
    holds rows "class/ann/sol.c wrong-answer numbering 3 class/bo/sol.c wrong-answer rule 2 \
class/notes.txt not-run - - class/gone.c not-run - - class/broken.c compile-error - - class/right.c passed - -"
    holds <(ls found) "ann-sol.c-failure-1.in bo-sol.c-failure-1.in"
    expect 1 forkwalk stress stroll --runs 2 class/right.c class/broken.c
    expect 2 forkwalk stress stroll --output class/notes.txt class/right.c class/broken.c
    holds class/notes.txt oops
    leaves_nothing
}

@test "Ctrl-C keeps the rows so far" {
    printf 'import time\nopen("%s/id", "w").write("1")\ntime.sleep(60)\n' "$PWD" >sleeps.py
    { await_file id && echo interrupt; } | expect 130 on_terminal forkwalk stress stroll --jobs 1 \
        --time-limit 60 --no-sandbox "$SOLUTIONS/stroll_09.c" sleeps.py "$RIGHT"
    has out wrong-answer "interrupted after 1 of 3 solutions"
    leaves_nothing
}

@test "a variable that may be uninitialised is a warning only if its first value matters" {
    cat >found.c <<'END'
#include <stdio.h>
int main(void) {
    int pastures, barn, c, a, b;
    if (scanf("%d", &pastures) != 1) return 1;
    while (scanf("%d %d %d", &c, &a, &b) == 3)
        if (c == 1) barn = pastures - 1;
    printf("%d\n", barn);
}
END
    gcc -O2 -Wall -c found.c 2>said
    grep -q maybe-uninitialized said || skip "this compiler has no such warning"
    expect 0 forkwalk stress stroll --runs 2 --format json found.c
    json '.warnings == []'
}

@test "a C or C++ program of several files builds, and no other solution or version joins it" {
    mkdir -p include src/util
    printf '#include "util/sizes.h"\nextern int l[MOST], r[MOST];\nint deep(int n);\n' >include/deep.h
    echo '#define MOST 1001' >src/util/sizes.h
    printf '#include "deep.h"\nint l[MOST], r[MOST];\n' >body
    echo 'int deep(int n) { if (!n) return 0; int a = deep(l[n]), b = deep(r[n]); return 1 + (a > b ? a : b); }' >>body
    for ending in c cpp; do
        cp body src/deep.$ending
        sed 's/1 + /2 + /' body >src/a-draft.$ending
        cp "$ROOT/problems/stroll/submissions/accepted/stroll.c" src/another.$ending
        echo 'this is no program' >src/notes.$ending
        cat >src/main.$ending <<'END'
#include <stdio.h>
#include "./../include/deep.h"
int main(void) {
    int p, c;
    if (scanf("%d", &p) != 1) return 1;
    while (--p && scanf("%d", &c) == 1 && scanf("%d%d", l + c, r + c) == 2) continue;
    printf("%d\n", deep(1));
}
END
        expect 0 forkwalk stress stroll src/main.$ending --runs 20
        [ ! -s err ]
        echo 'int broken = ;' >>src/deep.$ending
        expect 1 forkwalk stress stroll src/main.$ending
        has out deep.$ending:4
        rm src/*.$ending
    done
}
