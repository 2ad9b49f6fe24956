load common

RIGHT=$ROOT/problems/stroll/submissions/accepted/stroll.c

# The kernel is asked, and not forkwalk, or a fault in its own detection would skip these tests.
needs_landlock() {
    [ "$(uname)" = Linux ] || skip "only Linux has Landlock"
    version=$(python3 -c 'import ctypes; print(ctypes.CDLL(None).syscall(444, None, ctypes.c_size_t(0), 1))')
    [ "$version" -ge 3 ] || skip "this kernel has no Landlock, or an old one"
}

# c_doing STATEMENTS: a source that is right for P = 2, if it gets through those.
c_doing() {
    printf '#define _GNU_SOURCE\n'
    printf '#include <%s.h>\n' assert errno fcntl signal stdio stdlib sys/mman sys/shm sys/stat sys/time unistd
    printf 'void tick(int number) { (void)number; }\nint main(void) { %s; puts("1"); }\n' "$1"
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
        # A busy machine may need longer to get to the edits.
        for budget in 3 10 60; do
            expect 1 forkwalk fix stroll --budget $budget --format json $name
            if json '.tried > 0'; then break; fi
        done
        json '.result == "no-fix" and .tried > 0'
        nothing_is_lost
    done
    printf 'DEBUG = False\nif DEBUG: open("%s", "w")\nprint(7)\n' "$PWD/kept/log0.txt" >a.py
    expect 1 forkwalk fix stroll --budget 300 a.py
    has err "None is left to try"
    nothing_is_lost
    expect 1 forkwalk fix stroll --budget 300 --no-sandbox a.py
    [ ! -s kept/log0.txt ]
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
    expect 1 forkwalk stress stroll --runs 1 --no-sandbox a.py
    [ -d kept/new ]
    expect 0 forkwalk stress stroll --runs 1 -- sh -c 'echo >new; echo 1'
    [ -e new ]
}

@test "a source signals nothing outside itself, and opens no port" {
    [ "$(uname -r | awk -F. '{ print $1 * 100 + $2 }')" -ge 612 ] || skip "that takes Linux 6.12"
    needs_landlock
    refuses "os.kill(os.getppid(), 0)" "socket.socket().bind(('127.0.0.1', 0))" "socket.socket().listen()" >a.py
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
    expect 1 forkwalk grade stroll class --runs 1 --no-sandbox --output found
    has found/feedback/ana/feedback.txt "marks')" "bo.c')" "listdir"
}

@test "a source changes modes and times only in its own folder" {
    needs_landlock
    echo precious >kept && chmod 644 kept && touch -t 200910010000 kept
    stat -c '%a %Y' kept >before
    refuses "os.chmod('$PWD/kept', 0o600)" "os.utime('$PWD/kept')" "os.fchmod(os.open('$PWD/kept', 0), 0o600)" \
        "os.utime(os.open('$PWD/kept', 0), (1, 1))" "os.chown('$PWD/kept', -1, os.getgid())" \
        "os.symlink('$PWD/kept', 'link'); os.chmod('link', 0o600)" "os.setxattr('$PWD/kept', 'user.a', b'')" \
        "os.chmod('kept', 0o600, dir_fd=os.open('$PWD', 0))" >a.py
    cat >>a.py <<'END'
import shutil
os.chmod('in.txt', 0o700); os.utime('in.txt', (5, 5)); os.chown('in.txt', -1, os.getgid())
copy = os.stat(shutil.copy2('in.txt', 'copy'))
assert (copy.st_mode & 0o777, copy.st_mtime) == (0o700, 5)
END
    expect 0 forkwalk stress stroll --runs 1 a.py
    stat -c '%a %Y' kept | diff before -
    expect 1 forkwalk stress stroll --runs 1 --no-sandbox a.py
    [ "$(stat -c '%a %Y' kept)" = "600 1" ]
}

# with_listeners COMMAND...: runs it beside sockets of our own, and prints which of them it reached.
with_listeners() {
    python3 - "$@" <<'END'
import os, select, socket, subprocess, sys
S = socket.socket
made = {"udp": S(type=socket.SOCK_DGRAM), "tcp": S(), "stream": S(socket.AF_UNIX), "datagram": S(socket.AF_UNIX, socket.SOCK_DGRAM)}
for name, one in made.items():
    if os.path.exists(name):
        os.remove(name)
    one.bind(name if one.family == socket.AF_UNIX else ("127.0.0.1", 0))
    if one.type == socket.SOCK_STREAM:
        one.listen()
with open("ports", "w") as ports:
    ports.write(f"{made['udp'].getsockname()[1]} {made['tcp'].getsockname()[1]}")
subprocess.run(sys.argv[1:], stdout=open("out", "w"))
print(*(name for name, one in made.items() if select.select([one], [], [], 0)[0]))
END
}

@test "a source reaches no socket but its own" {
    needs_landlock
    {
        echo "udp, tcp = map(int, open('$PWD/ports').read().split()); import os; os.chdir('$PWD')"
        refuses "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', udp))" \
            "socket.socket().connect(('127.0.0.1', tcp))" "socket.socket(proto=262).connect(('127.0.0.1', tcp))" \
            "socket.socket(socket.AF_UNIX).connect('stream')" \
            "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', 'datagram')"
        echo "one, other = socket.socketpair(); one.send(b'x'); assert other.recv(1)"
    } >a.py
    holds <(with_listeners forkwalk stress stroll --runs 1 a.py) ""
    has out "No failure found"
    holds <(with_listeners forkwalk stress stroll --runs 1 --no-sandbox a.py) "udp tcp stream datagram"
}

@test "ordinary programs pass: a temporary file, a pool of processes, and /proc/self in a child" {
    expect 0 forkwalk stress stroll --runs 3 "$SOLUTIONS"/ordinary/*
    expect 0 forkwalk grade stroll "$SOLUTIONS/ordinary" --runs 3 --format json
    holds <(jq -r '.verdict + ([.warnings[].kind] | join(" "))' out | uniq) passed
}

@test "a run's shared memory is its own, and /proc/self leads nowhere else" {
    needs_landlock
    mkdir class
    echo secret >marks
    shared=$(mktemp /dev/shm/forkwalk-test-XXXXXX)
    echo secret >"$shared"
    refuses "open('$shared', 'r+')" "open('$shared')" "os.remove('$shared')" "open('/proc/self/root$PWD/marks')" >class/a.py
    forkwalk grade stroll class --runs 1 >guarded || true
    cp "$shared" left
    forkwalk grade stroll class --runs 1 --no-sandbox >unguarded || true
    if rm "$shared" 2>/dev/null; then false; fi
    holds left secret
    has guarded "1 of 1 student passed"
    has unguarded "0 of 1"
}

@test "in grade a compiler reads neither classmates nor tests, with --fix too" {
    needs_landlock
    mkdir class
    cp "$RIGHT" class/bo.c
    echo "#include \"$PWD/class/bo.c\"" >class/ana.c
    expect 2 forkwalk grade stroll class --runs 1 --fix --format json --output found
    holds <(jq -r .verdict out) "not-run passed"
    has found/feedback/ana/feedback.txt "sandbox refused its compiler"
    lacks found/feedback/ana/feedback.txt --no-sandbox
    expect 0 forkwalk grade stroll class --runs 1 --no-sandbox
}

@test "the user's own packages are found in grade too, and a missing one is named" {
    mkdir class
    export PYTHONUSERBASE=$PWD/user
    packages=$(python3 -m site --user-site) || skip "this Python has no user's packages"
    printf 'import coachs_module\nprint(coachs_module.ONE)\n' >class/a.py
    expect 1 forkwalk grade stroll class --runs 1
    has out "No module named 'coachs_module'" "not installed on this machine"
    mkdir -p "$packages" && echo 'ONE = 1' >"$packages/coachs_module.py"
    expect 0 forkwalk stress stroll --runs 1 class/a.py
    expect 0 forkwalk grade stroll class --runs 1
}

@test "a failure that shows a refusal is not-run with its cause, and never a verdict" {
    needs_landlock
    mkdir class
    printf 'open("%s/made", "w")\nprint(1)\n' "$PWD" >class/a.py
    printf '#include <stdio.h>\nint main(void) { fputs("x", fopen("%s/made", "w")); puts("1"); }\n' "$PWD" >class/b.c
    for source in class/*; do
        expect 2 forkwalk stress stroll --runs 1 --format json "$source"
        json '.verdict == "not-run" and .failure == null'
        has err "sandbox had refused" made --no-sandbox
    done
    expect 2 forkwalk stress stroll "$SOLUTIONS/awkward/stroll_log_beside.py"
    has err "on line 8" debug.log
    expect 2 forkwalk grade stroll class --input "$STROLL" --output found
    has found/feedback/b/feedback.txt not-run "sandbox had refused"
    lacks found/feedback/b/feedback.txt --no-sandbox "Tests passed"
    [ ! -e made ]
    expect 0 forkwalk stress stroll --runs 1 --no-sandbox class/*
    [ -e made ]
    # This one gets past its refusal, and is wrong for another reason.
    careless numbered-log.c
    expect 1 forkwalk stress stroll numbered-log.c
    lacks out sandbox
}

@test "where the system has taken the one listener, modes are still safe and programs still build" {
    needs_landlock
    mkdir class
    cp "$RIGHT" class/a.c
    echo precious >kept && chmod 644 kept
    echo "import os; os.chmod('$PWD/kept', 0o600); print(1)" >class/b.py
    expect 0 without_landlock listener forkwalk grade stroll class --runs 1
    [ "$(stat -c %a kept)" = 644 ]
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

@test "without Landlock, a source with the problem's own words is edited" {
    sed 's/by_blocked/kill/g; s/ + 1;/;/' "$ROOT/problems/revenge/submissions/wrong_answer/no_plus_one.c" >a.c
    expect 0 without_landlock 444 forkwalk fix revenge --budget 300 a.c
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

@test "no link that a run or a download leaves is read, and the user's own links are" {
    mkdir class own
    echo '#error hush' >marks
    for name in output.txt out.txt stroll.out; do echo "import os; os.symlink('$PWD/marks', '$name')" >"class/${name//./_}.py"; done
    echo 'import os; os.mkfifo("output.txt")' >class/fifo.py
    echo '#include "x.h"' >class/header.c
    ln -s "$PWD/marks" class/x.h
    for flag in --seed=1 --no-sandbox; do
        expect 1 forkwalk grade stroll class --runs 1 --output found $flag
        has out "0 of 5 students"
        holds <(grep -rl -e hush -e '#error' out err found) ""
    done
    ln -s "$RIGHT" own/all.h
    echo '#include "all.h"' >real.c
    ln -s ../real.c own/a.c
    expect 0 forkwalk stress stroll --runs 1 own/a.c
}

@test "work in a run's own folder is not interrupted by its timer" {
    c_doing 'sigaction(SIGALRM, &(struct sigaction){.sa_handler = tick}, 0);
        setitimer(ITIMER_REAL, &(struct itimerval){{0, 100}, {0, 100}}, 0);
        for (int i = 0; i < 500; i++) {
            char name[] = "tempXXXXXX";
            FILE *log = fopen("log", "a");
            assert(log && !fclose(log) && !close(mkstemp(name)) && !link(name, "twin") && !remove("twin") && !remove(name));
        }
        setitimer(ITIMER_REAL, &(struct itimerval){0}, 0)' >a.c
    expect 0 forkwalk stress stroll --runs 1 --format json a.c
    json '.warnings == []'
}

@test "shared memory can be opened again to read, and System V's is no verdict" {
    needs_landlock
    c_doing 'int made = shm_open("/forkwalk-test", O_RDWR | O_CREAT, 0600); char got = 0;
        assert(write(made, "x", 1) == 1 && read(shm_open("/forkwalk-test", O_RDONLY, 0), &got, 1) == 1 && got);
        assert(!shm_unlink("/forkwalk-test"))' >posix.c
    expect 0 forkwalk stress stroll --runs 1 posix.c
    c_doing 'int id = shmget(IPC_PRIVATE, 4096, 0600), *at = shmat(id, 0, 0); shmctl(id, IPC_RMID, 0); *at = 1' >old.c
    expect 2 forkwalk stress stroll --runs 1 old.c
    has err "System V"
}

@test "a call that means a link itself does not follow it" {
    needs_landlock
    c_doing 'struct stat about;
        assert(!symlink("/dev/null", "link"));
        assert(syscall(452, AT_FDCWD, "link", 0600, AT_SYMLINK_NOFOLLOW) && (errno == EOPNOTSUPP || errno == ENOSYS));
        assert(!utimensat(AT_FDCWD, "link", (struct timespec[]){{5, 0}, {5, 0}}, AT_SYMLINK_NOFOLLOW));
        assert(!lstat("link", &about) && about.st_mtime == 5 && !lchown("link", -1, getgid()))' >a.c
    expect 0 forkwalk stress stroll --runs 1 a.c
}

@test "a wrong program that needs a temporary file gets its own verdict" {
    c_doing 'FILE *kept = tmpfile(); fputs("x", kept); putchar(55)' >a.c
    expect 1 forkwalk stress stroll --format json a.c
    json '.verdict == "wrong-answer"'
}

@test "a disk that was full during a run is no verdict, even if the file is gone" {
    needs_landlock
    mkdir small
    unshare -m mount -t tmpfs none small 2>/dev/null || skip "no small disk can be mounted here"
    printf '%s\n' 'import os' 'try:' '    open("big", "wb", 0).write(bytes(6 << 20)) < 6 << 20 or print(1)' 'finally:' '    os.remove("big")' >a.py
    expect 0 forkwalk stress stroll --runs 1 a.py
    TMPDIR=$PWD/small expect 2 unshare -m sh -c 'mount -t tmpfs -o size=4m none small && forkwalk stress stroll --runs 1 a.py'
    has err "No space left"
}

@test "a source changes limits and priorities only within its run" {
    needs_landlock
    sleep 60 3>&- &
    other=$!
    state() { cut -d ' ' -f 19,41 /proc/$other/stat && cat /proc/$other/limits && grep Cpus_allowed: /proc/$other/status; }
    state >before
    {
        echo 'import resource'
        refuses "resource.prlimit($other, resource.RLIMIT_NOFILE, (9, 9))" "os.setpriority(os.PRIO_PROCESS, $other, 19)" \
            "os.sched_setaffinity($other, {min(os.sched_getaffinity(0))})" "os.sched_setscheduler($other, os.SCHED_IDLE, os.sched_param(0))"
        echo 'os.nice(1); os.setpriority(os.PRIO_PROCESS, os.getpid(), 19); resource.prlimit(os.getpid(), resource.RLIMIT_CORE, (0, 0))'
    } >a.py
    forkwalk stress stroll --runs 1 a.py >out || true
    state >after
    kill $other
    diff before after
    has out "No failure found"
}

@test "the limits on memory and processes are on the whole run, and a shared page counts once" {
    [ "$(uname)" = Linux ] || skip "that takes /proc"
    c_doing 'for (int i = 0; i < 300; i++) if (!fork()) return sleep(1); usleep(300000)' >many.c
    expect 1 forkwalk stress stroll --runs 1 many.c
    has out "over 256 processes"
    filled='for (volatile char *at = malloc(40 << 20), *end = at + (40 << 20); at < end; at += 512) *at = 1'
    c_doing "for (int i = 0; i < 4; i++) if (!fork()) { $filled; return sleep(2); } sleep(1)" >apart.c
    c_doing "$filled; for (int i = 0; i < 4; i++) if (!fork()) return sleep(2); sleep(1)" >shared.c
    expect 1 forkwalk stress stroll --runs 1 --memory-limit 100 --time-limit 9 --format json apart.c shared.c
    holds <(jq -r .verdict out) "memory-limit passed"
}
