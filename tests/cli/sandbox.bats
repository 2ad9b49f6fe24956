load common

RIGHT=$ROOT/problems/stroll/submissions/accepted/stroll.c

needs_landlock() {
    mkdir -p probe && cp "$RIGHT" probe
    forkwalk grade stroll probe --runs 1 2>probe/said >/dev/null
    if grep -q Landlock probe/said; then skip "this kernel has no Landlock, or an old one"; fi
}

# careless NAME: a wrong source that an edit can turn against the files in kept/.
careless() {
    mkdir -p kept
    for number in 0 1 2 3; do echo precious >kept/log$number.txt; done
    sed "s|@FOLDER@|$PWD/kept|" "$SOLUTIONS/careless/$1" >"$1"
}

nothing_is_lost() { holds <(cat kept/*) "precious precious precious precious"; }

# refuses PYTHON...: each statement is refused, in a source that is otherwise right for P = 2.
refuses() {
    printf 'import os, socket, tempfile\nfor code in [%s]:\n' "$(printf '"""%s """,' "$@")"
    printf '    try:\n        exec(code)\n        print(code)\n    except OSError:\n        pass\nprint(1)\n'
}

@test "no edit harms a file" {
    needs_landlock
    for name in debug-flag.py numbered-log.c only-at-home.c; do
        careless $name
        expect 1 forkwalk fix stroll --budget 4 --format json $name
        json '.tried > 0'
        nothing_is_lost
    done
}

@test "a source changes files only in its own folder, where its TMPDIR points" {
    needs_landlock
    careless debug-flag.py
    file=$PWD/kept/log0.txt
    refuses "open('$file', 'a')" "os.truncate('$file', 0)" "os.remove('$file')" "os.rename('$file', 'mine')" \
        "os.link('$file', 'mine')" "os.mkdir('$PWD/kept/new')" "open(__file__, 'w')" >a.py
    echo "tempfile.mkstemp(); os.mkdir('a'); os.rename('in.txt', 'a/b'); open('/dev/null', 'w'); open('$file')" >>a.py
    expect 0 forkwalk stress stroll --runs 1 a.py
    nothing_is_lost
    expect 0 forkwalk stress stroll --runs 1 -- sh -c 'echo >new; echo 1'
    [ -e new ]
}

@test "a source signals nothing outside itself, and opens no port" {
    [ "$(uname -r | awk -F. '{ print $1 * 100 + $2 }')" -ge 612 ] || skip "that takes Linux 6.12"
    needs_landlock
    refuses "os.kill(os.getppid(), 0)" "socket.socket().bind(('127.0.0.1', 0))" >a.py
    expect 0 forkwalk stress stroll --runs 1 a.py
    expect 1 forkwalk stress stroll --runs 1 --no-sandbox a.py
}

@test "in grade a program sees neither classmates, nor the coach's files and variables" {
    needs_landlock
    mkdir class
    cp "$RIGHT" class/bo.c
    echo secret >marks
    refuses "open('$PWD/marks')" "open('$PWD/class/bo.c')" "os.listdir('..')" "open(f'/proc/{os.getppid()}/environ')" >class/ana.py
    echo "assert 'SECRET' not in os.environ and open('/dev/stdin').read()" >>class/ana.py
    SECRET=1 expect 0 forkwalk grade stroll class --runs 1 --format json
    holds <(jq -r '.warnings[].kind' out) ""
}

@test "a failure that shows a refusal names the sandbox, and is never run without it" {
    needs_landlock
    printf 'open("%s/made", "w")\nprint(1)\n' "$PWD" >a.py
    printf '#include <stdio.h>\nint main(void) { fputs("x", tmpfile()); puts("1"); }\n' >a.c
    for source in a.py a.c; do
        expect 1 forkwalk stress stroll --runs 1 $source
        has out "sandbox may be the cause" --no-sandbox
    done
    [ ! -e made ]
    expect 0 forkwalk stress stroll --runs 1 --no-sandbox a.py a.c
    [ -e made ]
    expect 1 forkwalk stress stroll "$SOLUTIONS/stroll_57.c"
    lacks out sandbox
}

@test "without Landlock stress runs, grade says so once, and fix edits only a source that can do no harm" {
    expect 0 without_landlock 444 forkwalk stress stroll --runs 2 "$RIGHT"
    mkdir class && cp "$RIGHT" class/a.c && cp "$RIGHT" class/b.c
    expect 0 without_landlock 444 forkwalk grade stroll class --runs 2
    [ "$(grep -c 'no sandbox' err)" = 1 ]
    for name in debug-flag.py numbered-log.c only-at-home.c; do
        careless $name
        expect 1 without_landlock 444 forkwalk fix stroll --format json $name
        json '.result == "no-fix" and .tried == 0'
        has err --no-sandbox
    done
    sed 's/best/kill/g; s/continue/break/; 1i import os' "$SOLUTIONS/mistakes/practice/stroll_b.py" >a.py
    expect 0 without_landlock 444 forkwalk fix stroll --budget 300 a.py
    echo 'open("log", "w")' >>a.py
    expect 0 without_landlock 444 forkwalk fix stroll --budget 300 --no-sandbox a.py
}

@test "a sandbox that can't be applied is our trouble, and nothing runs" {
    needs_landlock
    expect 2 without_landlock 446 forkwalk stress stroll "$RIGHT"
    has err "cannot confine"
}

@test "a statement with the problem's own words is edited" {
    needs_landlock
    sed 's/by_blocked/kill/g; s/ + 1;/;/' "$ROOT/problems/revenge/submissions/wrong_answer/no_plus_one.c" >a.c
    expect 0 forkwalk fix revenge --budget 300 a.c
    has out "kill = 2 * deaths(child[room][0]) + 1;"
}

@test "the limit on a file's size is named" {
    printf '#include <stdio.h>\nint main(void) { FILE *f = fopen("scratch.bin", "w"); fprintf(f, "%%20000000d", 0); puts("1"); }\n' >a.c
    printf 'open("scratch.bin", "w").write("x" * 20000000)\nprint(1)\n' >a.py
    for source in a.c a.py; do
        expect 1 forkwalk stress stroll --runs 1 $source
        has out "limit of 8 MB for a file"
        lacks out "seems to"
    done
}

@test "a build that lacks room is our trouble, in fix too" {
    printf '#!/bin/sh\ngrep -q "%s" solution.c && echo "ld: No space left on device" && exit 1\nexec gcc "$@"\n' edit_ >full-cc
    chmod +x full-cc
    CC=./full-cc expect 2 forkwalk fix stroll --format json "$SOLUTIONS/stroll_50.c"
    json '.result == "not-run"'
    has err "No space left"
    lacks err "No fix was found"
}
