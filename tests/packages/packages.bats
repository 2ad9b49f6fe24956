load common

setup_file() {
    local build=${BUILT#"$ROOT"/} # relative, because make splits a path at its spaces
    make -s -C "$ROOT" -o "$build/forkwalk" BUILD="$build" packages
}

# judge PROGRAM: the verdicts that it gets, over all tests. One time-out is enough to wait for.
judge() {
    for input in data/*/*.in; do
        code=0
        timeout 1 "$1" <"$input" >answer 2>/dev/null || code=$?
        if [ "$code" = 124 ]; then
            echo time_limit_exceeded
            break
        elif [ "$code" != 0 ]; then
            echo run_time_error
        elif ! cmp -s answer "${input%.in}.ans"; then
            echo wrong_answer
        fi
    done | sort -u
}

check_package() {
    [ "$(wc -c <"$BUILT/packages/$1.zip")" -lt 10000000 ]
    unzip -q "$BUILT/packages/$1.zip"
    holds <(ls) "data domjudge-problem.ini input_validators problem.yaml problem_statement submissions"
    holds <(cut -d: -f1 problem.yaml) "name uuid source limits   memory"
    has problem_statement/problem.en.tex '\problemname{' '\section*{Input}' '\section*{Output}'
    [ "$(find data/secret -name '*.in' | wc -l)" -ge 15 ]

    cc input_validators/*/*.c -o validator
    for input in data/*/*.in; do expect 42 ./validator <"$input"; done
    sed 's/$/\r/' data/sample/1.in | expect 43 ./validator
    expect 43 ./validator </dev/null

    for source in submissions/*/*.c; do
        cc -std=c99 -O2 "$source" -o submission
        folder=$(basename "$(dirname "$source")")
        echo "$source"
        [ "$(judge ./submission)" = "${folder#accepted}" ]
    done
}

@test "Revenge's package is complete, valid, and judges every submission as its folder says" {
    check_package revenge
    awk 'NF == 1 { print "N=" $1 } NF == 3 { print "t=" $3 }' data/secret/*.in | sort -u >values
    [ "$(grep -cxE 'N=1|N=19999|t=0|t=100000' values)" = 4 ]
}

@test "Stroll's package is too, and refuses P = 1" {
    check_package stroll
    expect 43 ./validator <<<1
    [ "$(sort -nu data/secret/*.ans | sed -n '1p;$p' | paste -sd ' ')" = "1 999" ]
}

@test "the packages have the same bytes when built elsewhere" {
    mkdir other
    cp "$BUILT/forkwalk" other
    (umask 077 && TZ=XYZ-9 make -s -C "$ROOT" -o "$PWD/other/forkwalk" BUILD="$PWD/other" packages)
    cmp other/packages/revenge.zip "$BUILT/packages/revenge.zip"
    cmp other/packages/stroll.zip "$BUILT/packages/stroll.zip"
}
