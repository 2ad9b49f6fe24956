load ../cli/common

setup_file() {
    local build=${BUILT#"$ROOT"/} # relative, because make splits a path at its spaces
    make -s -C "$ROOT" -o "$build/forkwalk" BUILD="$build" SEED=1 packages
}

# judge PROBLEM SOURCE...: a line for each, with its name and its verdict on the unpacked tests.
judge() {
    local inputs=()
    for input in data/*/*.in; do inputs+=(--input "$input"); done
    { forkwalk stress "$@" "${inputs[@]}" --time-limit "$(cut -d' ' -f3 domjudge-problem.ini)" \
        --output found/ --format json || [ $? = 1 ]; } | jq -r '.solution + " " + .verdict'
}

check_package() {
    [ "$(wc -c <"$BUILT/packages/$1.zip")" -lt 10000000 ]
    unzip -q "$BUILT/packages/$1.zip"
    holds <(ls) "data domjudge-problem.ini input_validators problem.html problem.yaml problem_statement submissions"
    holds <(cut -d: -f1 problem.yaml) "name uuid source limits   memory"
    [ "$(awk '/memory/ { print $2 }' problem.yaml)" -ge 256 ]
    has problem_statement/problem.en.tex '\problemname{' '\section*{Input}' '\section*{Output}' sample.png
    has problem_statement/problem.en.tex 'On this judge'
    lacks problem_statement/problem.en.tex 'Sample input'
    [ -s problem_statement/sample.png ]
    has problem.html "$(sed -n 's/^name: //p' problem.yaml)</h1>" 'Sample output' 'On this judge' 'src="data:image/png'
    lacks problem.html "\\"

    cc input_validators/*/*.c -o validator
    for input in data/*/*.in; do
        expect 42 ./validator <"$input"
        "$BUILT/problems/$1/submissions/accepted/$1" <"$input" | cmp - "${input%.in}.ans"
    done
    sed 's/$/\r/' data/sample/1.in | expect 43 ./validator
    expect 43 ./validator </dev/null

    judge "$1" submissions/*/* >verdicts
    [ "$(grep -c ' passed$' verdicts)" = 5 ]
    [ "$(wc -l <verdicts)" = "$(find submissions -type f | wc -l)" ]
    while read -r source verdict; do
        verdict=${verdict/passed/accepted}
        [[ $source == submissions/${verdict//-/_}* ]] || { echo "$source gets $verdict" && return 1; }
    done <verdicts
}

rejects_every_wrong_solution() {
    unzip -q "$BUILT/packages/$1.zip"
    local wrong=()
    while read -r name; do wrong+=("$SOLUTIONS/$name"); done < <(
        awk -F'\t' -v problem="$1" '$2 == "fails" && index($1, problem) == 1 { print $1 }' "$SOLUTIONS/index.tsv")
    judge "$1" "${wrong[@]}" >verdicts
    [ "$(grep -cE ' (wrong-answer|run-time-error|time-limit)$' verdicts)" = "${#wrong[@]}" ] || { cat verdicts && false; }
}

@test "Revenge's package is complete, valid, and judges every submission as its folder says" {
    check_package revenge
    awk 'NF == 1 { print "N=" $1 } NF == 3 { print "t=" $3 }' data/secret/*.in | sort -u >values
    [ "$(grep -cxE 'N=1|N=19999|t=0|t=100000' values)" = 4 ]
    forkwalk gen revenge --size 1 --cases 1201 | expect 43 ./validator
    forkwalk gen revenge --size 19999 --cases 13 | expect 43 ./validator
}

@test "Stroll's package is too, and refuses P = 1" {
    check_package stroll
    expect 43 ./validator <<<1
    [ "$(sort -nu data/secret/*.ans | sed -n '1p;$p' | paste -sd ' ')" = "1 999" ]
}

@test "Revenge's tests reject every wrong solution that we have" {
    rejects_every_wrong_solution revenge
}

@test "Stroll's do too" {
    rejects_every_wrong_solution stroll
}

@test "the packages have the same bytes when built elsewhere, and a seed that nobody knows by default" {
    mkdir other
    cp "$BUILT/forkwalk" other
    (umask 077 && TZ=XYZ-9 make -s -C "$ROOT" -o "$PWD/other/forkwalk" BUILD="$PWD/other" SEED=1 packages)
    cmp other/packages/revenge.zip "$BUILT/packages/revenge.zip"
    cmp other/packages/stroll.zip "$BUILT/packages/stroll.zip"
    for _ in 1 2; do make -s -C "$ROOT" -o "$PWD/other/forkwalk" BUILD="$PWD/other" packages >said; done
    [ "$(sort -u other/packages/seeds.txt | wc -l)" = 3 ]
    seed=$(tail -n 1 other/packages/seeds.txt)
    has said "SEED=$seed"
    unzip -p other/packages/stroll.zip >contents
    lacks contents "$seed"
    forkwalk gen stroll --seed "$seed" --suite again
    diff -r again other/packages/stroll/data/secret
}
