load common

AWKWARD=$SOLUTIONS/awkward
RIGHT=$ROOT/problems/stroll/submissions/accepted/stroll.c

@test "the user's flags win over ours" {
    printf '#include <cstdio>\nint main() { int concept = __cplusplus == 201402L; printf("%%d\\n", concept); }\n' >old.cpp
    CXX='g++ -std=c++14' expect 0 forkwalk stress stroll --runs 1 --format json old.cpp
    json '.warnings == []'
}

@test "names in a legacy code page stay apart, with or without a coding line" {
    sed 1d "$AWKWARD/korean-names-cp949.py" >bare.py
    printf '# coding: cp949\nprint(len("\xc7\xae"))\n' >one-letter.py
    expect 0 forkwalk stress stroll --runs 9 "$AWKWARD/korean-names-cp949.py" bare.py
    expect 0 forkwalk stress stroll --runs 1 one-letter.py
}

@test "a source sees the files beside it that it names, and no others, and writes nothing there" {
    mkdir -p mine/lib
    cp "$AWKWARD"/with-header/* mine
    echo 'from solution import answer; print(answer)' >mine/main.py
    echo 'from lib import one; answer = one.ONE' >mine/solution.py
    echo 'ONE = 1' >mine/lib/one.py
    echo 'raise SystemExit(9)' | tee mine/{sitecustomize,os,traceback}.py >mine/stdio.h
    find mine | sort >before
    expect 0 forkwalk stress stroll --runs 1 mine/main.c mine/main.py
    find mine | sort | diff before -
}

@test "a link error names what is missing, and Python 2 is called so" {
    cp "$AWKWARD"/{misspelt-call.c,python2.py} .
    echo 'int mian(void) { return 0; }' >no-main.c
    printf '#include <stdio.h>\nint main(void) { int p; scanf_s("%%d", &p); }\n' >visual.c
    printf 'int height(int);\nint main() { return height(1); }\n' >declared.cpp
    echo 'print(raw_input())' >runs.py
    expect 1 forkwalk stress stroll misspelt-call.c no-main.c visual.c declared.cpp python2.py runs.py
    has out "no main function" "'scanf_s'" "Visual Studio" "declared.cpp:1: error: undefined reference to 'height'"
    grep -q 'misspelt-call.c:15:.*prinft' out
    [ "$(grep -c 'This is Python 2' out)" = 2 ]
    lacks out collect2
}
