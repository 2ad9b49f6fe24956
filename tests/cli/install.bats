load common

# Installs from the source archive, and then deletes that source.
setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    export INSTALLED=$PWD/prefix VERSION
    unset CFLAGS BUILD
    VERSION=$(forkwalk --version | cut -d' ' -f2)
    make -s -C "$ROOT" BUILD="$PWD" dist
    tar -xzf "forkwalk-$VERSION.tar.gz"
    make -s -C "forkwalk-$VERSION" CFLAGS=-O0 install PREFIX="$INSTALLED"
    make -s -C "forkwalk-$VERSION" CFLAGS=-O0 install PREFIX=/opt/fw DESTDIR="$PWD/a stage's root"
    rm -r "forkwalk-$VERSION"
}

complete_line() {
    # shellcheck disable=SC1091
    source "$ROOT/packaging/forkwalk.bash"
    COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
    _forkwalk
    printf '%s\n' "${COMPREPLY[@]}"
}

choices() { { forkwalk "$@" 2>&1 || true; } | sed 's/.*choose from: //; s/, /\n/g'; }

@test "the installed program does every job with its source deleted" {
    PATH=$INSTALLED/bin:$PATH
    forkwalk gen stroll --shape deep --size 9 >farm.in
    forkwalk statement stroll | grep -q "The Leisurely Stroll"
    forkwalk validate stroll farm.in
    forkwalk explain stroll farm.in --format svg >farm.svg
    has farm.svg "takes 8 paths"
    expect 0 forkwalk stress stroll --runs 5 -- forkwalk solve stroll
}

@test "the docs' example compiles through pkg-config, as C and as C++" {
    export PKG_CONFIG_PATH=$INSTALLED/lib/pkgconfig
    [ "$(pkg-config --modversion forkwalk)" = "$VERSION" ]
    block() { awk -v wanted="$1" '/^```/ { on = /^```c$/ && ++seen == wanted; next } on' "$ROOT/docs/library.md"; }
    block 1 | tee example.c >example.cpp
    read -ra flags < <(pkg-config --cflags --libs forkwalk)
    cc -std=c99 -Wall -Wextra -Wpedantic -Werror example.c "${flags[@]}" -o c
    c++ -Wall -Wextra -Wpedantic -Werror example.cpp "${flags[@]}" -o cpp
    for program in ./c ./cpp; do
        expect 0 $program <"$REVENGE"
        holds out "2 die; the winner visits 1 2 5 die; the winner visits 3 1 6"
        expect 1 $program <"$ROOT/tests/cases/revenge-letter-o.in"
        has err "line 11"
    done
    { grep '^#' example.c && echo 'int main(void) {' && block 2 && echo '}'; } >arrays.c
    cc -Wall -Werror arrays.c "${flags[@]}" -o arrays
    holds <(./arrays) 2
}

@test "the library exports only fw_ names, and has no writable globals" {
    nm -g --defined-only "$INSTALLED/lib/libforkwalk.a" | awk 'NF == 3 { print $3 }' >names
    has names fw_solve
    [ "$(grep -vc '^fw_' names)" = 0 ]
    size -A "$INSTALLED/lib/libforkwalk.a" | awk '/^\.(bss|data|data\.rel|data\.rel\.local) / && $2 { exit 1 }'
}

@test "DESTDIR stages six files, and uninstall removes just those" {
    stage="$BATS_FILE_TMPDIR/a stage's root"
    [ "$(find "$stage/opt/fw" -type f | wc -l)" = 6 ]
    grep -x prefix=/opt/fw "$stage/opt/fw/lib/pkgconfig/forkwalk.pc"
    touch "$stage/opt/fw/bin/other"
    make -s -C "$ROOT" uninstall PREFIX=/opt/fw DESTDIR="$stage"
    [ "$(find "$stage" -type f -exec basename {} \;)" = other ]
}

@test "every command, flag and choice is in the manual page and the completion" {
    mandoc -Tascii -Owidth=500 "$ROOT/packaging/forkwalk.1" | sed 's/.\x08//g' >manual
    # known WORDS LINE...: each word is in the manual, and completes that line.
    known() {
        [ -n "$1" ]
        complete_line forkwalk "${@:2}" >offered
        for word in $1; do
            grep -qE -- "(^|[^a-z-])$word([^a-z-]|$)" manual || { echo "manual lacks $word" && return 1; }
            grep -qx -- "$word" offered || { echo "completion lacks $word" && return 1; }
        done
    }
    known "$(choices nonsense) $(forkwalk --help | grep -o -- '--[a-z-]\+')" ''
    for command in $(choices nonsense | grep -v '^-'); do
        known "$(choices "$command" nonsense)" "$command" ''
        known "$(forkwalk "$command" --help | grep "^  -" | grep -o -- '--[a-z-]\+')" "$command" revenge --
    done
    for call in "gen revenge --shape" "gen stroll --shape" "gen revenge --traps" \
        "gen revenge --labels" "explain revenge --format" "stress revenge --format" \
        "grade revenge . --format"; do
        # shellcheck disable=SC2086
        known "$(choices $call nonsense)" $call ''
    done
    [ "$(complete_line forkwalk explain revenge --format = j)" = json ]
}

@test "a mistyped word is exit 2, with the valid choices" {
    expect 2 forkwalk slove revenge
    has err "'slove'" "solve, explain, validate, gen, stress"
    expect 2 forkwalk solve revnge
    has err "revenge, stroll"
    expect 2 forkwalk solve
    has err "missing problem"
    expect 2 forkwalk gen stroll --shape dep
    has err "random, balanced, deep"
    expect 2 forkwalk gen stroll --siz 5
    has err "'--siz'" "--shape, --size"
    expect 2 forkwalk explain stroll --full=yes
    expect 2 forkwalk solve stroll one.in two.in
    expect 2 forkwalk
    has err Usage
    [ ! -s out ]
}
