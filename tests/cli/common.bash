# Loaded by every bats file. Each test runs in an empty folder of its own.
bats_require_minimum_version 1.5.0

ROOT=$(cd "$BATS_TEST_DIRNAME/../.." && pwd)
BUILT=${FORKWALK_BUILD:-$ROOT/build}
export ROOT BUILT PATH="$BUILT:$BUILT/tests:$PATH" LC_ALL=C.UTF-8 TERM=xterm
export REVENGE=$ROOT/problems/revenge/data/sample/1.in STROLL=$ROOT/problems/stroll/data/sample/1.in
export SOLUTIONS=$ROOT/tests/solutions
unset NO_COLOR CC CXX

setup() {
    set -o pipefail
    cd "$BATS_TEST_TMPDIR" || return
}

# expect STATUS COMMAND...: runs it, leaving its two streams in the files out and err.
expect() {
    local wanted=$1 got=0
    shift
    "$@" >out 2>err || got=$?
    [ "$got" = "$wanted" ] && return
    echo "exit status $got, not $wanted: $*"
    head -n 60 out err
    return 1
}

# has FILE TEXT...
has() {
    local file=$1 text
    for text in "${@:2}"; do
        grep -qF -- "$text" "$file" && continue
        echo "no '$text' in $file:"
        head -n 60 "$file"
        return 1
    done
}

# lacks FILE TEXT...
lacks() {
    local text
    [ -f "$1" ] || return
    for text in "${@:2}"; do
        if grep -F -- "$text" "$1"; then return 1; fi
    done
}

# holds FILE TEXT: the file's lines, joined by spaces, are exactly TEXT.
holds() { [ -e "$1" ] && diff <(echo "$2") - <<<"$(paste -sd ' ' "$1")"; }

# json FILTER: the filter is true of the file out, which must hold exactly one JSON value.
json() { jq -se "length == 1 and (.[0] | $1)" out >/dev/null || { echo "not $1:" && cat out && return 1; }; }

is_gone() { [ -n "$1" ] && ! kill -0 "$1" 2>/dev/null; }

await_file() { timeout 60 sh -c 'until [ -s "$0" ]; do sleep 0.02; done' "$1"; }

await_end() { timeout 60 sh -c 'while kill -0 "$0" 2>/dev/null; do sleep 0.02; done' "$1"; }

skip_if_sanitized() { if grep -q sanitize "$BUILT/flags"; then skip "sanitizers change this"; fi; }
