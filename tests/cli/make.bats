load common

# A PATH with stand-ins that only record their calls, for a user with this id.
pretend() {
    mkdir -p bin
    printf '#!/bin/sh\necho %s\n' "$1" >bin/id
    for tool in "${@:2}"; do printf '#!/bin/sh\necho "%s $*" >>"%s/calls"\n' "$tool" "$PWD" >"bin/$tool"; done
    chmod +x bin/*
    ln -sf "$(command -v sh)" "$(command -v env)" bin
}

@test "need never uses sudo unasked" {
    pretend 1000 sudo apt-get
    expect 1 env PATH="$PWD/bin" "$ROOT/scripts/need" git
    has err "sudo apt-get install git"
    echo 'type n' | expect 1 on_terminal env PATH="$PWD/bin" "$ROOT/scripts/need" git
    [ ! -e calls ]
    echo 'type y' | expect 0 on_terminal env PATH="$PWD/bin" "$ROOT/scripts/need" git
    has calls "sudo sh -c apt-get"
}

@test "need says what it installs as root, and advises apt only where there is apt" {
    pretend 0 brew
    expect 1 env PATH="$PWD/bin" "$ROOT/scripts/need" git
    has err git Homebrew
    lacks err apt-get
    pretend 0 apt-get
    expect 0 env PATH="$PWD/bin" "$ROOT/scripts/need" git
    has err "Installing: git"
    has calls "apt-get install"
}

@test "make clean ignores a BUILD in the environment" {
    BUILD=$PWD expect 0 make -n -s -C "$ROOT" clean
    holds out "rm -rf build"
}

@test "the lint refuses an include against the layers, in any subfolder" {
    mkdir -p src/text/x86 cli
    echo '#include "base/row.h"' >src/text/x86/a.c
    expect 0 "$ROOT/scripts/check-layers" .
    for header in tree/tree.h read/reader.h scan.h; do
        echo "#include \"$header\"" >src/text/x86/a.c
        expect 1 "$ROOT/scripts/check-layers" .
        has out "src/text/x86/a.c:1: error"
    done
}

@test "the lint catches a folder and its subfolder that include each other" {
    mkdir -p src/text/x86 cli
    echo '#include "text/x86/b.h"' >src/text/a.h
    echo >src/text/x86/b.h
    expect 0 "$ROOT/scripts/check-layers" .
    echo '#include "text/a.h"' >src/text/x86/b.h
    expect 1 "$ROOT/scripts/check-layers" .
    has out "text/x86 must not include text"
}

@test "make run says little before the answers, and V=1 shows the commands" {
    # A compiler that does no work, and whose program is the real one.
    printf '#!/bin/sh\nfor last; do :; done\ncase $last in *.o) : >"$last" ;; *) ln -sf "%s" "$last" ;; esac\n' "$BUILT/forkwalk" >cc
    chmod +x cc
    cd "$ROOT"
    for verbose in 0 1; do
        make run V=$verbose BUILD="${BATS_TEST_TMPDIR}/$verbose" CC="$BATS_TEST_TMPDIR/cc" AR=true >"$BATS_TEST_TMPDIR/said$verbose" 2>&1
    done
    cd "$BATS_TEST_TMPDIR"
    [ "$(wc -c <said0)" -lt 2000 ]
    holds <(grep -x '[0-9]*' said0) "2 5 7"
    has said1 -std=c11
}
