load ../cli/common

# The index's results are model-labelled; a kind there is any of the kinds that fit.
check_index() {
    cd "$SOLUTIONS" || return
    expect_in() { [[ " $2 " == *" $1 "* ]] || { echo "$name gets '$1', not '$2'" && return 1; }; }
    { forkwalk stress "$1" --output "$BATS_TEST_TMPDIR" --format json "$1"_* || [ $? = 1 ]; } |
        jq -r '[.solution, .verdict, .diagnosis.kind // ([.warnings[].kind] | unique | join(" "))] | @tsv' >"$BATS_TEST_TMPDIR/results"
    [ "$(wc -l <"$BATS_TEST_TMPDIR/results")" = "$(grep -c "^$1" index.tsv)" ]
    while IFS=$'\t' read -r name verdict found; do
        IFS=$'\t' read -r _ result kinds _ < <(grep "^$name" index.tsv)
        case $result in
        fails) expect_in "$found" "$kinds" ;;
        # A slow machine may add a warning of time to any pass.
        *) expect_in "$verdict" passed && found=$(echo "${found/time/}" | xargs) && expect_in "${found:--}" "$kinds" ;;
        esac || return
    done <"$BATS_TEST_TMPDIR/results"
}

@test "each Revenge solution gets the result in the index" {
    check_index revenge
}

@test "each Stroll solution gets the result in the index" {
    check_index stroll
}

@test "every language has a right solution in the index" {
    extensions=$(forkwalk stress --help | sed -n 's/^A SOURCE ends in one of: //p')
    [ -n "$extensions" ]
    for extension in ${extensions/.cc .cxx/}; do
        [ "$extension" = .c ] || grep -q "\\$extension"$'\tpasses' "$SOLUTIONS/index.tsv"
    done
}

@test "Java runs whatever its file, class and package are called" {
    sed 's/^class Main/public class Main/' "$SOLUTIONS/stroll_05.java" >5992.java
    sed 's/^class Main/public class Stroll/' "$SOLUTIONS/stroll_05.java" >Main.java
    { printf '\xef\xbb\xbfpackage boj.p5992; // 산책\r\n' && cat 5992.java; } >"it's.JAVA"
    { printf '/* \xc7\xae\xc0\xcc */\n' && cat Main.java; } >legacy.java
    expect 0 forkwalk stress stroll --runs 3 5992.java Main.java "it's.JAVA" legacy.java
    echo 'class Main {}' >empty.java
    expect 1 forkwalk stress stroll empty.java
    has out "no class has a main method"
}

@test "a comment in a legacy code page compiles in Rust and Go" {
    for name in stroll_06.rs stroll_67.go; do
        { printf '// \xc7\xae\xc0\xcc\r\n' && cat "$SOLUTIONS/$name"; } >"$name"
    done
    expect 0 forkwalk stress stroll --runs 3 stroll_06.rs stroll_67.go
}

@test "recursion 9,999 deep fits in Java and Node, and Java fits 128 MB" {
    expect 0 forkwalk stress revenge --memory-limit 128 "$SOLUTIONS/revenge_04.java"
    echo 'const f = (n) => (n ? f(n - 1) + 0 : 1); console.log(f(300000));' >deep.js
    expect 0 forkwalk stress stroll --runs 1 deep.js
    expect 1 forkwalk stress stroll --runs 1 --stack-limit 4 deep.js
    has out "larger stack" "deep.js:1: RangeError"
}

@test "each language's traceback gives the line" {
    printf 'package main\nfunc main() {\n\tvar a []int\n\tprintln(a[1])\n}\n' >a.go
    printf 'fun main(args: Array<String>) {\n    println(args[1])\n}\n' >a.kt
    printf 'const a = [];\n\nconsole.log(a[1][1]);\n' >a.js
    expect 1 forkwalk stress stroll --format json a.go a.kt a.js "$SOLUTIONS"/stroll_{64.rs,65.pas,12.py}
    [ "$(jq .diagnosis.line out | paste -sd ' ')" = "4 2 3 10 13 6" ]
}

@test "a compiler that never ends is stopped" {
    printf '#!/bin/sh\nexec sleep 600\n' >endless-cc
    chmod +x endless-cc
    CC=./endless-cc expect 1 forkwalk stress stroll "$SOLUTIONS/stroll_09.c"
    has out "Compile error" "still running after 30 s"
}

@test "every language finds its neighbours, and another student's file changes nothing" {
    echo 'package a; class Sol { public static void main(String[] x) { System.out.println(Main2.one); } } // Main' >Sol.java
    echo 'package a; class Main2 { static int one = 1; }' >Main2.java
    echo 'public class Main { broken' >Main.java
    echo 'console.log(require("./solution").one);' >a.js
    echo 'exports.one = 1;' >solution.js
    echo 'mod util; fn main() { println!("{}", util::ONE); }' >a.rs
    echo 'pub const ONE: i32 = 1;' >util.rs
    printf 'package main\nimport "fmt"\nfunc main() { fmt.Println(one) }\n' | tee a.go >other.go
    printf 'package main\nconst one = 1\n' >util.go
    echo 'uses util; begin writeln(one) end.' >a.pas
    echo 'unit util; interface const one = 1; implementation end.' >util.pas
    expect 0 forkwalk stress stroll --runs 1 Sol.java a.js a.rs a.go a.pas "$SOLUTIONS/awkward/Stroll.java"
}

@test "neither a package.json above TMPDIR nor a missing HOME changes a verdict" {
    mkdir tmp
    echo '{"type": "module"}' >package.json
    TMPDIR=$PWD/tmp expect 0 env -u HOME -u XDG_CACHE_HOME -u GOCACHE forkwalk stress stroll --runs 2 "$SOLUTIONS"/stroll_{07.js,67.go}
}

@test "a main outside any class runs, or is said to need Java 25; a JVM that can't start is no verdict" {
    echo 'void main() { System.out.println(1); }' >5992.java
    if [ "$(javac -version | sed 's/javac \([0-9]*\).*/\1/')" -ge 25 ]; then
        expect 0 forkwalk stress stroll --runs 1 5992.java
    else
        expect 2 forkwalk stress stroll --runs 1 5992.java
        has err "needs Java 25"
    fi
    JDK_JAVA_OPTIONS=-XX:NoSuchOption expect 2 forkwalk stress stroll "$SOLUTIONS/stroll_05.java"
    has err "even an empty Java program"
}

@test "FORCE_COLOR changes neither a traceback nor an answer" {
    echo 'console.log(1);' >a.js
    FORCE_COLOR=1 expect 0 forkwalk stress stroll --runs 1 a.js
    FORCE_COLOR=1 expect 1 forkwalk stress stroll "$SOLUTIONS/stroll_12.py"
    has out "stroll_12.py:6: ValueError"
}

@test "128 in Java suggests == on boxed numbers, and no array" {
    expect 1 forkwalk stress stroll "$SOLUTIONS/awkward/stroll_boxed.java"
    has out "== on two Integer"
    lacks out "an array"
}

@test "a precompiled header changes no verdict" {
    mkdir class
    for name in a b c; do { cat "$SOLUTIONS/stroll_22.cpp" && echo "// $name"; } >class/$name.cpp; done
    printf '#define vector 1\n#include <bits/stdc++.h>\nint main() {}\n' >class/macro.cpp
    printf '#include <bits/stdc++.h>\nint main() { std::vector<int> v(1); int p; std::cin >> p; v[p - 1] = 1; std::cout << 1; }\n' >class/overrun.cpp
    expect 1 forkwalk grade stroll class --runs 1 --jobs 1 --format json
    holds <(jq -r '.verdict + ([.warnings[].kind] | join(" "))' out | uniq) "passedfile-io compile-error passedsanitizer"
}

@test "fix mends Java and JavaScript, and says plainly that it does not edit Rust" {
    sed 's/Math.max/Math.min/' "$SOLUTIONS/mistakes/practice/stroll_c.js" >a.js
    sed 's/Math.min/Math.max/' "$SOLUTIONS/mistakes/practice/revenge_d.java" >a.java
    expect 0 forkwalk fix stroll --budget 300 a.js
    has out "+  return 1 + Math.max"
    expect 0 forkwalk fix revenge --budget 300 a.java
    has out "+        return traps[v] + Math.min"
    expect 1 forkwalk fix stroll "$SOLUTIONS/stroll_64.rs"
    has err "only in C, C++"
}

@test "every language keeps its verdict in grade's sandbox, and from a version manager's script" {
    mkdir class shims
    cp "$SOLUTIONS"/stroll_{02.py,05.java,06.rs,07.js,66.kt,67.go,22.cpp} "$ROOT/problems/stroll/submissions/accepted/stroll.c" class
    echo 'var p: integer; begin read(p); writeln(p - 1) end.' >class/a.pas
    for runtime in python3 java node javac rustc go fpc; do
        printf '#!/bin/sh\nexec "$REAL_%s" "$@"\n' $runtime >shims/$runtime
        export "REAL_$runtime=$(PATH=$PATH command -v $runtime)"
    done
    chmod +x shims/*
    sed -i "2i PATH='$PATH'" shims/*
    PATH=$PWD/shims:$PATH expect 0 forkwalk grade stroll class --runs 2 --format json
    [ "$(jq -r .verdict out | grep -c passed)" = 9 ]
    lacks out unchecked
}

@test "JavaScript is mended in batches, however it reads and whatever kind of module it is" {
    cp "$SOLUTIONS"/hard-to-edit/*.js .
    cp stroll_module.js stroll_module.mjs
    cp stroll_split.js stroll_split.cjs
    for expected in module.js:7 module.mjs:7 for_await.js:7 split.cjs:1; do
        expect 0 forkwalk fix stroll --budget 300 --verbose --format json "stroll_${expected%:*}"
        json ".lines == [${expected#*:}]"
        has err "0 were lost"
    done
}

@test "Java's compact sources are mended in batches, with IO.readln too" {
    [ "$(javac -version | sed 's/[^0-9]*\([0-9]*\).*/\1/')" -ge 25 ] || skip "needs Java 25"
    sed 's/new java.util.Scanner(System.in)/new java.util.Scanner(all)/
        s/^void main() {/& String all = ""; for (String line; (line = IO.readln()) != null;) all += line + " ";/' \
        "$SOLUTIONS/hard-to-edit/stroll_compact.java" >sol.java
    expect 0 forkwalk fix stroll --budget 300 --verbose --format json sol.java
    json '.lines == [4]'
    has err "0 were lost"
}

@test "Rust's compiler sees neither the coach's tests nor their variables" {
    mkdir class
    echo 'secret 4711' >test.in
    echo "fn main() { println!(\"{}\", include_str!(\"$PWD/test.in\")); }" >class/ana.rs
    echo 'fn main() { println!("{:?}", option_env!("SECRET")); }' >class/bo.rs
    SECRET=4711 expect 2 forkwalk grade stroll class --runs 1 --output found
    [ "$(cat found/feedback/*/feedback.txt | grep -c 4711)" = 0 ]
    SECRET=4711 expect 1 forkwalk grade stroll class --runs 1 --output found --no-sandbox
    has found/feedback/ana/feedback.txt 4711
    has found/feedback/bo/feedback.txt 4711
}

@test "a Java class is found in a file of another name, and no other version joins it" {
    echo 'public class Main { public static void main(String[] a) { System.out.println(Walker.far()); } }' >Main.java
    echo 'class Walker { static int far() { return Step.ONE; } }' >Helpers.java
    echo 'class Step { static final int ONE = 1; }' >tools.java
    echo 'class Main { } class Step { broken }' >Draft.java
    expect 0 forkwalk stress stroll --runs 1 Main.java
    echo 'class Step { static final int ONE = "1"; }' >tools.java
    expect 1 forkwalk stress stroll --runs 1 Main.java
    has out tools.java:1
}

@test "keys that collide are found, and named" {
    expect 1 forkwalk stress stroll --format json "$SOLUTIONS/near-limits/stroll_joined_keys.java"
    json '.diagnosis | .kind == "numbering" and (.text | contains("same key"))'
}

@test "a Java package passes, with a warning" {
    echo 'package hw; public class Main { public static void main(String[] a) { System.out.println(1); } }' >Main.java
    expect 0 forkwalk stress stroll --runs 1 Main.java
    has err "package line" Kattis
}
