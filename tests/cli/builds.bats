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
