# From a download as a site gives it, to the file that the site imports.
load common

RIGHT=$ROOT/problems/stroll/submissions/accepted/stroll.c
WRONG=$SOLUTIONS/stroll_50.c
RIGHT_PYTHON=$SOLUTIONS/mistakes/practice/stroll_b.py
TAR=$(command -v bsdtar || echo tar)

hand_in() { mkdir -p "$(dirname "download/$2")" && cp "$1" "download/$2"; }

# pack ARCHIVE FILE NAME [FLAG...]: download/ARCHIVE, which holds the file under that name.
pack() {
    rm -rf packing && mkdir -p "$(dirname "packing/$3")" "$(dirname "download/$1")"
    cp "$2" "packing/$3"
    "$TAR" -a -cf "download/$1" "${@:4}" -C packing "${3%%/*}"
}

# zip_of ARCHIVE PYTHON: download/ARCHIVE, to which the code adds as `z`; `right` is a right source.
zip_of() {
    mkdir -p download
    python3 -c "import zipfile; right = open('$RIGHT').read()
with zipfile.ZipFile('download/$1', 'w', zipfile.ZIP_DEFLATED) as z: $2"
}

# notebook FILE CELL...: a heading, and then those code cells.
notebook() {
    python3 -c 'import json, sys
cells = [{"cell_type": "code", "source": c.splitlines(True), "outputs": []} for c in sys.argv[2:]]
json.dump({"cells": [{"cell_type": "markdown", "source": "# Hi"}] + cells}, open(sys.argv[1], "w"))' "$@"
}

rows() { jq -r "[$1] | map(tostring) | join(\"|\")" out; }
grade() { expect "$1" forkwalk grade stroll download --runs 3 "${@:2}"; }

@test "archives of every kind are opened, within each other too, and the download is not changed" {
    pack ana.zip "$RIGHT" src/sol.c
    pack bo.tar.gz "$RIGHT" sol.c
    pack cy.7z "$RIGHT" 'Lösung 1/sol.c'
    pack inner.tgz "$RIGHT" sol.c && mv download/inner.tgz . && pack di/final.zip inner.tgz inner.tgz
    hand_in "$WRONG" di/old.c
    zip_of ed.zip "z.writestr('hw\\\\sol.c', right); z.writestr('__MACOSX/hw/._sol.c', 'x')"
    zip_of fay.zip "i = zipfile.ZipInfo('sol.c'); i.external_attr = 0o100000 << 16; z.writestr(i, right)"
    find download -type f -exec cksum {} + | sort >before
    grade 0 --format csv
    diff <(sed 1d out | cut -d , -f 1,4,5) - <<'END'
ana,ana.zip/src/sol.c,passed
bo,bo.tar.gz/sol.c,passed
cy,cy.7z/Lösung 1/sol.c,passed
di,di/final.zip/inner.tgz/sol.c,passed
ed,ed.zip/hw/sol.c,passed
fay,fay.zip/sol.c,passed
END
    find download -type f -exec cksum {} + | sort | cmp - before
}

@test "an archive that is damaged, locked or past a limit is named, and the class goes on" {
    pack ana.zip "$RIGHT" sol.c && head -c 100 download/ana.zip >short && mv short download/ana.zip
    pack bo.zip "$RIGHT" sol.c --options zip:encryption=zipcrypt --passphrase secret
    zip_of cy.zip "z.writestr('sol.c', right); z.writestr('zeros', bytes(201 << 20))"
    zip_of di.zip "[z.writestr(str(i), '') for i in range(100001)]"
    cp "$RIGHT" 0.c && inner=0.c
    for level in 1 2 3 4; do pack $level.zip "$inner" "$inner" && mv download/$level.zip . && inner=$level.zip; done
    cp 4.zip download/ed.zip && cp 3.zip download/fay.zip
    (ulimit -f 20000 && grade 1 --format json)
    [ "$(rows .verdict | tr '\n' ' ')" = "not-run not-run not-run not-run not-run passed " ]
    for expected in 'ana damaged' 'bo password' 'cy 200 MB' 'di 100,000 files' 'ed 3 deep'; do
        grep "\"student\":\"${expected%% *}\"" out | grep -q "${expected#* }"
    done
}

@test "an entry that can't be unpacked loses nothing else, and a lost source gives no mark" {
    long=$(printf 'я%.0s' $(seq 150))
    pack ana.tar.xz "$RIGHT" sol.c
    zip_of bo.zip "z.writestr('sol.c', right); z.writestr('$long.pdf', 'x')"
    zip_of cy.zip "z.writestr('../sol.c', right); z.write('$WRONG', 'old.c')"
    zip_of di.zip "z.writestr('a.txt', 'x'); z.writestr('sol.c', right + '// spoilt', zipfile.ZIP_STORED)"
    LC_ALL=C sed 's|// spoilt|## spoilt|' download/di.zip >di.zip && mv di.zip download
    python3 -c "import tarfile
with tarfile.open('download/ed.tgz', 'w:gz') as t:
    t.add('$RIGHT', 'sol.c')
    for name in 'sol.c', 'copy.txt':
        link = tarfile.TarInfo(name); link.type, link.linkname = tarfile.LNKTYPE, 'sol.c'; t.addfile(link)"
    grade 1 --format json --points 1
    holds <(rows .student,.verdict,.mark) "ana|passed|1 bo|passed|1 cy|not-run|null di|not-run|null ed|passed|1"
    has out "../sol.c" "Path contains" CRC

    zip_of class.zip "
    for name in 'Ana_11', 'Bo_12':
        z.writestr(name + '_assignsubmission_file_sol.c', right if name == 'Ana_11' else open('$WRONG').read())
        z.writestr(name + '_assignsubmission_file_$long.' + ('pdf' if name == 'Ana_11' else 'c'), 'x')"
    expect 1 forkwalk grade stroll download/class.zip --runs 3 --format json
    holds <(rows .student,.verdict) "Ana|passed Bo|not-run"
    has err "could not unpack" "$long.pdf"
}

@test "a class zipped inside one folder is that folder, and a loose archive is unpacked once" {
    hand_in "$RIGHT" ana.c
    hand_in "$WRONG" bo.c
    "$TAR" -a -cf hw3.zip download
    expect 1 forkwalk grade stroll hw3.zip --runs 3 --format json
    holds <(rows .student,.verdict) "ana|passed bo|wrong-answer"

    [ "$(uname)" != Darwin ] || return 0
    rm download/* && mkdir bin
    printf '#!/bin/sh\necho "$1" >>"%s/calls"\nexec %s "$@"\n' "$PWD" "$TAR" >bin/bsdtar && chmod +x bin/bsdtar
    pack ana.zip "$RIGHT" sol.c
    PATH=$PWD/bin:$PATH grade 0 --no-sandbox
    zip_of ana.zip "z.writestr('sol.c', right); z.writestr('zeros', bytes(201 << 20))"
    PATH=$PWD/bin:$PATH grade 1 --no-sandbox
    [ "$(grep -c -e -x calls)" = 1 ]
    zip_of ana.zip "z.writestr('all/bo_1234_98765_sol.c', right); z.writestr('all/cy_1235_98766_a.mp4', bytes(201 << 20))"
    grade 1 --format json
    holds <(rows .student,.verdict) "bo|passed cy|not-run"
}

@test "nothing is unpacked outside our folder, and no link in an archive is followed" {
    mkdir outside && cp "$RIGHT" outside/sol.c
    link="i = zipfile.ZipInfo('to'); i.external_attr = 0o120777 << 16; z.writestr(i, '$PWD/outside')"
    zip_of ana.zip "z.writestr('../' * 20 + '$PWD/outside/up', 'x')"
    zip_of bo.zip "$link; z.writestr('to/through', 'x')"
    zip_of cy.zip "$link"
    zip_of di.zip "z.writestr('$PWD/outside/absolute.c', right)"
    for flag in --seed=1 --no-sandbox; do
        grade 1 --format json $flag
        [ "$(rows .verdict | tr '\n' ' ')" = "not-run not-run not-run passed " ]
        [ "$(ls outside)" = sol.c ]
    done
}

@test "without bsdtar it says what to install, and blames no student" {
    [ "$(uname)" != Darwin ] || skip "macOS always has it"
    pack ana/final.zip "$RIGHT" sol.c
    hand_in "$WRONG" ana/old.c
    hand_in "$RIGHT" bo.c
    mkdir bin && for tool in forkwalk gcc as ld; do ln -s "$(command -v $tool)" bin; done
    expect 2 env PATH="$PWD/bin" forkwalk grade stroll download --runs 3 --points 5 --format json
    [ "$(rows .verdict,.mark | tr '\n' ' ')" = "not-run|null passed|5 " ]
    has err libarchive-tools
    printf '#!/bin/sh\nexit 127\n' >bin/bsdtar && chmod +x bin/bsdtar
    expect 2 env PATH="$PWD/bin" forkwalk grade stroll download --runs 3 --format json
    lacks out damaged
}

@test "a notebook is its code cells, less the magics, and a line says which cell it is in" {
    mkdir download
    notebook download/ana.ipynb $'!pip install x\n%matplotlib inline\nodd = (7\n  % 2)\nassert odd == 1' $'%%bash\nls -l' \
        $'%%time\n'"$(cat "$RIGHT_PYTHON")"
    notebook download/bo.ipynb $'p = int(input())\n' $'q = 0\nprint(p // q)'
    notebook download/cy.ipynb 'p = 1' $'q = 2\nprint(p'
    echo '{"cells": [' >download/di.ipynb
    hand_in "$RIGHT_PYTHON" ed.py.txt
    grade 1 --format json --output found
    [ "$(rows .student,.verdict | tr '\n' ' ')" = "ana|passed bo|run-time-error cy|compile-error di|not-run ed|passed " ]
    has found/feedback/bo/feedback.txt "line 2 of code cell 2"
    has found/feedback/cy/feedback.txt "line 2 of code cell 2"
    has found/feedback/di/feedback.txt "not a notebook"
    expect 0 forkwalk stress stroll --runs 3 download/ana.ipynb
    expect 1 forkwalk fix stroll download/bo.ipynb
    has err "a notebook is not edited"
}

@test "a notebook is read by IPython's rules" {
    mkdir download && cd download
    solve=$'def solve():\n    return int(input()) - 1\n' right=$'print(int(input()) - 1)'
    notebook timed.ipynb "$solve" '%timeit 1 + 1' 'x = %time solve()' $'if x:\n    %time print(x)'
    notebook bare.ipynb 'pip install numpy' $'!pip install \\\n  scipy' 'ls -l' 'cd ..' 'cat = 0' 'print(int(input()) - 1 + cat)'
    notebook indented.ipynb "$solve" $'\n  if True:\n      print(solve())'
    notebook prompts.ipynb $'>>> if True:\n...     '"$right"
    notebook future.ipynb 'import sys' $'from __future__ import annotations\nx: Later = 1\n'"$right"
    notebook colab.ipynb $'from google.colab import drive, files; import os\ndrive.mount(\n  "/content/drive")' \
        $'os.chdir("/content/drive/MyDrive")\nfiles = [0]\nprint(int(input()) - len(files))'
    notebook module.ipynb $'%%writefile solution.py\n'"$solve" $'%%writefile input.txt\n9' $'import solution\nprint(solution.solve())'
    notebook rewritten.ipynb $'%%writefile sol.py\nprint(input())' $'%%writefile sol.py\n'"$solve" $'%%writefile -a sol.py\nprint(solve())' \
        $'%%writefile gen.py\nprint(2)' '!python3 gen.py | python3 sol.py' 'print("done")'
    cd ..
    expect 0 forkwalk grade stroll download --runs 2
    has out "8 of 8"
}

@test "a failure is not-run where a cell that was left out may be the program" {
    notebook cpp.ipynb 'print(0)' $'%%writefile sol.cpp\nint main() {}' '!g++ sol.cpp && ./a.out'
    notebook other.ipynb $'%%writefile a.py\nprint(input())' $'%%writefile b.py\nprint(int(input()) - 1)' '!python a.py'
    notebook kernel.ipynb 'x <- 1 +'
    jq '.metadata.kernelspec.language = "R"' kernel.ipynb >r.ipynb
    for expected in 'cpp code cell 2 is not Python' 'other code cell 2 writes another' "r a kernel of 'R'"; do
        expect 2 forkwalk stress stroll "${expected%% *}.ipynb"
        has err "${expected#* }"
    done
    notebook wrong.ipynb $'%%bash\nls' $'%%writefile notes.txt\nhi' 'print(input())'
    notebook indent.ipynb 'from __future__ import annotations' $'x = 1\n  y = 2'
    expect 1 forkwalk stress stroll wrong.ipynb indent.ipynb
    has out wrong-answer IndentationError "line 2 of code cell 2"
}

@test "what was not opened is named for a student who does not pass, and only for one" {
    for student in ana bo; do hand_in "$STROLL" "${student}_1_assignsubmission_file/report.pdf"; done
    hand_in "$WRONG" ana_1_assignsubmission_file/sol.c
    hand_in "$STROLL" ana_1_assignsubmission_onlinetext/onlinetext.html
    hand_in "$RIGHT" bo_1_assignsubmission_file/sol.c
    expect 1 forkwalk grade stroll download --output found
    for file in found/grades.csv found/feedback/ana*/feedback.txt; do has "$file" unchecked report.pdf "online text"; done
    [ "$(grep -c report.pdf found/grades.csv)" = 1 ]
}

@test "Moodle imports the marks and the notes of a zipped download, and of an appeal" {
    printf '%s\n' 'input()' 'print("<b>\\" + chr(34) + ",& 0")' >odd.py
    printf '%s\n' 'print(int(input()) - 1)' >chains.py
    pack 'Ana Silva_11_assignsubmission_file/hw.zip' "$RIGHT" sol.c
    hand_in chains.py 'Bo_12_assignsubmission_file/sol.py'
    hand_in odd.py '=Cy\_13_assignsubmission_file/sol.py'
    hand_in "$STROLL" 'Di_14_assignsubmission_file/sol.pdf'
    "$TAR" -a -cf class.zip -C download .
    mkdir tests
    for shape in left right balanced; do forkwalk gen stroll --shape $shape --size 8 >tests/$shape.in; done
    expect 1 forkwalk grade stroll class.zip --input tests --points 10 --output marked
    has err "Left out" "Di 14"
    has out "no mark"
    head -n 1 marked/grades.csv | grep -q 'tests_passed,tests,mark.$'
    has marked/grades.csv "Ana Silva_11_assignsubmission_file/hw.zip/sol.c"
    python3 "$ROOT/tests/support/importers.py" moodle marked/moodle.csv >imported
    [ "$(jq -c 'map_values(.grade)' imported)" = '{"13":0,"11":10,"12":6.67}' ]
    jq -j '.["13"].comment' imported >comment
    sed 's/ It is in the file failure.in, beside this note.//' marked/feedback/=Cy*/feedback.txt | cmp - comment
    has comment "Input:" '<b>\",&'
    [ "$(python3 "$ROOT/tests/support/importers.py" moodle marked/moodle.csv 12 | jq -c keys)" = '["11","13"]' ]
    has <(tail -n 1 err) "tick the box"
    has err "group assignments"

    cp marked/moodle.csv first.csv
    cp "$RIGHT" download/Bo_12_assignsubmission_file/new.c
    expect 0 forkwalk grade stroll download/Bo_12_assignsubmission_file/ --input tests --points 10 --output marked
    [ "$(python3 "$ROOT/tests/support/importers.py" moodle marked/moodle.csv 12 ticked | jq -c 'map_values(.grade)')" = '{"12":10}' ]
    cmp first.csv marked/earlier/1/moodle.csv
}

@test "Moodle imports the folders of feedback, that of online text too" {
    hand_in "$WRONG" Ana_11_assignsubmission_file_sol.c
    hand_in "$STROLL" Bo_12_assignsubmission_onlinetext_onlinetext.html
    grade 1 --output marked
    holds <(python3 "$ROOT/tests/support/importers.py" moodle-files marked/feedback | jq -c .) '{"11":["failure.in","feedback.txt"],"12":["feedback.txt"]}'
}

@test "Canvas imports the marks, and a late archive's source is late" {
    pack silvaana_LATE_1234_98765_hw.zip "$RIGHT" sol.c
    hand_in "$WRONG" bo_1235_98766_sol.c
    hand_in "$RIGHT" zoe.c
    "$TAR" -a -cf submissions.zip -C download . && mv submissions.zip download
    expect 1 forkwalk grade stroll download --points 2.5 --output marked --format json
    [ "$(rows .student,.late,.mark | tr '\n' ' ')" = "bo|false|0 silvaana|true|2.5 zoe|false|2.5 " ]
    has err "passing over 'submissions.zip'" "zoe (no number"
    [ "$(python3 "$ROOT/tests/support/importers.py" canvas marked/canvas.csv | jq -c .)" = '{"1235":0,"1234":2.5}' ]
    for points in 0 -1 1e3 2.555 nan ten; do expect 2 forkwalk grade stroll download --points $points; done
}

@test "the statement names the standard streams, and the limits that stress uses" {
    expect 0 forkwalk statement revenge
    has out "standard input" "standard output" "2 seconds" "2,048 MB" "25%  magnitude"
}
