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

@test "the machine's trouble is not-run, with its cause" {
    printf '#!/bin/sh\necho "cc1: error while loading shared libraries" >&2\nexit 1\n' >broken
    printf '#!/bin/sh\necho "solution.c:9:1: fatal error: No space left on device" >&2\nexit 1\n' >full
    printf '#!/bin/sh\nprintf "#!/bin/sh\\necho no runtime; exit 1" >solution; chmod +x solution\n' >crashing
    chmod +x broken full crashing
    for trouble in 'broken shared libraries' 'full No space' 'crashing no runtime'; do
        CC=./${trouble%% *} expect 2 forkwalk stress stroll --format json "$RIGHT"
        json '.verdict == "not-run" and .failure == null'
        has err "${trouble#* }"
        lacks err "installed"
    done
}

@test "a fork that fails is not-run" {
    skip_if_sanitized
    cat >no_fork.c <<'END'
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
int fork(void) {
    static int calls;
    return calls++ ? (errno = EAGAIN, -1) : ((int (*)(void))dlsym(RTLD_NEXT, "fork"))();
}
END
    gcc -shared -fPIC no_fork.c -o no_fork.so
    LD_PRELOAD=$PWD/no_fork.so expect 2 forkwalk stress stroll "$RIGHT"
    has err "Resource temporarily unavailable"
    lacks err "installed"
}

@test "input.txt and its like work, with a warning, and any other file is named" {
    cp "$AWKWARD/reads-input-txt.c" a.c
    sed 's/input.txt", "r", stdin);/in.txt", "r", stdin); freopen("out.txt", "w", stdout);/' a.c >b.c
    sed 's/freopen.*/if (fopen("input.txt", "r")) { & freopen("output.txt", "w", stdout); }/' a.c >either.c
    expect 0 forkwalk stress stroll --runs 9 --format json a.c b.c either.c
    [ "$(jq -c '[.warnings[].kind]' out | paste -sd ' ')" = '["file-io"] ["file-io"] []' ]
    sed 's/input.txt/farm.dat/' a.c >other.c
    echo 'print(open("C:/farm.txt").read())' >other.py
    expect 1 forkwalk stress stroll --time-limit 0.3 other.c other.py
    has out 'seems to read a file, "farm.dat" on line 10' 'seems to read a file, "C:/farm.txt"'
}

@test "an inline function is sanitized too, and a command's own UBSan is heard" {
    printf '#include <stdio.h>\ninline int one(int p) { volatile int big = 2147483647; big += p; return 1; }\nint main(void) { int p; return scanf("%%d", &p) != 1 || printf("%%d\\n", one(p)) < 0; }\n' >a.c
    expect 0 forkwalk stress stroll --runs 1 --format json a.c
    json '[.warnings[].kind] == ["sanitizer"]'
    gcc -O2 -fgnu89-inline -fsanitize=undefined a.c
    expect 0 forkwalk stress stroll --runs 1 --format json -- ./a.out
    json '.warnings[0] | .kind == "sanitizer" and (.text | contains("a.c:2"))'
}

@test "sanitizers that can't start leave the warning unchecked" {
    skip_if_sanitized
    ulimit -v 4000000
    expect 0 forkwalk stress stroll --runs 3 --format json "$RIGHT"
    json '[.warnings[].kind] == ["unchecked"]'
}

@test "a signal during the sanitizers' runs is no pass" {
    cat >waits.c <<END
#include <stdio.h>
#include <unistd.h>
int main(void) {
#ifndef __OPTIMIZE__
    FILE *id = fopen("$PWD/id", "w");
    fputs("1", id), fclose(id), pause();
#endif
    puts("1");
}
END
    forkwalk stress stroll --runs 1 --time-limit 60 --no-sandbox waits.c >out 2>err 3>&- &
    await_file id
    kill -TERM $!
    status=0 && wait $! || status=$?
    [ $status = 143 ]
    lacks out "No failure"
}

@test "the failure of a source whose name is not UTF-8 is saved where JSON says" {
    cp "$SOLUTIONS/stroll_09.c" $'\xc7\xae.\xc0.c'
    mkdir found
    expect 1 forkwalk stress stroll --format json --output found $'\xc7\xae.\xc0.c'
    forkwalk validate stroll "$(jq -r .failure.file out)"
}

@test "Python starts without its site module only where that changes nothing" {
    printf 'import sys, os\nfrom collections import deque\nprint(sys.flags.no_site)\nsys.exit()\n' >plain.py
    printf 'print(1)\nexit()\n' >exits.py
    printf 'import sys, site\nprint(1 - sys.flags.no_site)\n' >other.py
    printf 'print(1)\nf"{exit()}"\n' >hidden.py
    printf 'try:\n    print(1, getattr(__builtins__, "quit") and "")\nexcept AttributeError:\n    print(2)\n' >caught.py
    expect 0 forkwalk stress stroll --runs 1 plain.py exits.py other.py hidden.py caught.py
    expect 0 forkwalk stress stroll --runs 1 --no-sandbox hidden.py
}

@test "a source is built by the standard that it was written for, and sol.C is C++ or else C" {
    printf '#include <cstdio>\nint main() { std::printf("%%d\\n", 1); }\n' >plus.C
    printf '#include <stdio.h>\nint main(void) { int class = 1; printf("%%d\\n", class); }\n' >PLAIN.C
    printf '#include <cstdio>\nint main() { int concept = 1; printf("%%d\\n", concept); }\n' >old.cpp
    expect 0 forkwalk stress stroll --runs 1 --format json plus.C PLAIN.C old.cpp
    holds <(jq -c '[.warnings[].kind]' out) '[] [] ["compiler"]'
    printf '#include <cstdio>\n#include <string>\nint main() { printf("%%d\\n", std::string("a").contains("a")); }\n' >new.cpp
    g++ -std=gnu++2b -fsyntax-only new.cpp || skip "this compiler has no C++23"
    expect 0 forkwalk stress stroll --runs 1 --verbose new.cpp
    has out gnu++2b
    echo 'int broken = nothing;' >>new.cpp
    expect 1 forkwalk stress stroll new.cpp
    has out new.cpp:4
    lacks out contains
}

@test "a header is found as on Windows, with a warning" {
    mkdir -p class/{ana,bo/Parts,cy}
    printf '#pragma once\nint one = 1;\n' | tee class/bo/Parts/tree.h >class/ana/Tree.h
    main='int main(void) { printf("%d", one); }'
    printf '#include <stdio.h>\n#include "tree.h"\n#include "Tree.h"\n%s\n' "$main" >class/ana/a.c
    printf '#include <stdio.h>\n#include "parts\\Tree.H"\n%s\n' "$main" >class/bo/a.c
    printf '#include <Stdio.h>\nint one = 1;\n%s\n' "$main" >class/cy/a.c
    expect 0 forkwalk grade stroll class --runs 1 --format json
    [ "$(jq -c '[.warnings[].kind]' out | uniq)" = '["compiler"]' ] || [ -e class/ana/TREE.h ]
    expect 0 forkwalk stress stroll --runs 1 class/ana/a.c
}
