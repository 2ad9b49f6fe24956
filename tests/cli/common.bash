# Loaded by every bats file. Each test runs in an empty folder of its own.
bats_require_minimum_version 1.5.0

ROOT=$(cd "$BATS_TEST_DIRNAME/../.." && pwd)
BUILT=${FORKWALK_BUILD:-$ROOT/build}
export ROOT BUILT PATH="$BUILT:$BUILT/tests:$PATH" LC_ALL=C.UTF-8 TERM=xterm
export REVENGE=$ROOT/problems/revenge/data/sample/1.in STROLL=$ROOT/problems/stroll/data/sample/1.in
unset NO_COLOR

setup() { cd "$BATS_TEST_TMPDIR" || return; }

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

lacks() { ! grep -F -- "$2" "$1"; }

# holds FILE TEXT: the file's lines, joined by spaces, are exactly TEXT.
holds() { diff <(echo "$2") - <<<"$(paste -sd ' ' "$1")"; }

skip_if_sanitized() { if grep -q sanitize "$BUILT/flags"; then skip "sanitizers change this"; fi; }
