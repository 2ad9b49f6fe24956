load common

RIGHT=$ROOT/problems/stroll/submissions/accepted/stroll.c
AWKWARD=$SOLUTIONS/awkward
WRONG=$SOLUTIONS/stroll_50.c

# hand_in FILE PATH: as download/PATH.
hand_in() { mkdir -p "$(dirname "download/$2")" && cp "$1" "download/$2"; }

# rows FILTER: for each student, that of their JSON object.
rows() { jq -r "[$1] | map(tostring) | join(\"|\")" out; }

grade() { expect "$1" forkwalk grade stroll download --runs 3 "${@:2}"; }

@test "Moodle's layouts give each student one row, in the order of their names as bytes" {
    hand_in "$RIGHT" 'Ana Silva_12_assignsubmission_file_/sol.c'
    hand_in "$STROLL" 'Ana Silva_12_assignsubmission_onlinetext_/onlinetext.html'
    hand_in "$WRONG" 'Ana Silva_7_assignsubmission_file/a/b/sol.c'
    hand_in "$AWKWARD/with-header/main.c" 'Émile_O_34_assignsubmission_file_main.c'
    hand_in "$AWKWARD/with-header/limits_of_task.h" 'Émile_O_34_assignsubmission_file_limits_of_task.h'
    hand_in "$RIGHT" 'Default group_assignsubmission_file/sol.c'
    hand_in "$STROLL" 'bo_56_assignsubmission_onlinetext/onlinetext.html'
    hand_in "$STROLL" 'Cy_78_assignsubmission_file/work.zip'
    for passed_over in __MACOSX/x/._sol.c .hidden.c Thumbs.db list.pdf; do hand_in "$WRONG" $passed_over; done
    grade 1 --format json --output found
    diff <(rows .student,.id,.verdict) - <<'END'
Ana Silva|7|wrong-answer
Ana Silva|12|passed
Cy|78|not-run
Default group|null|passed
bo|56|not-run
Émile_O|34|passed
END
    has out "unpacked" "only online text"
    for name in 'Ana Silva_12_assignsubmission_file_' 'Ana Silva_7_assignsubmission_file' 'Émile_O_34_assignsubmission_file_'; do
        [ -s "found/feedback/$name/feedback.txt" ]
    done
}

@test "Canvas's names are read whatever digits a group or a file has, and the later file counts" {
    hand_in "$WRONG" silvaana_1234_98765_sol.c
    hand_in "$RIGHT" silvaana_LATE_1234_100770_sol-1.c
    hand_in "$RIGHT" team_1_2_4321_98766_sol.c
    hand_in "$RIGHT" kimbo_5678_98767_20261226_hw_1.c
    hand_in "$STROLL" leecy_2222_text.html
    hand_in "$RIGHT" LATE_anon_AB3xZ_98768_sol.c
    grade 1 --format json
    diff <(rows .student,.id,.late,.verdict) - <<'END'
anon|AB3xZ|true|passed
kimbo|5678|false|passed
leecy|2222|false|not-run
silvaana|1234|true|passed
team_1_2|4321|false|passed
END
    holds <(ls) "download err out"
}

@test "of several sources, one is judged only if it names the problem or alone starts a program" {
    hand_in "$RIGHT" named/week1/Stroll/main.c
    hand_in "$WRONG" named/week1/other.c
    hand_in "$WRONG" named/.git/stroll.c
    hand_in "$RIGHT" twins/a.c
    hand_in "$RIGHT" twins/b.c
    hand_in "$RIGHT" loose.c
    mkdir download/{module,linked}
    echo 'from reading import answer; print(answer())' >download/module/run.py
    printf 'def answer():\n    return min(2, int(input()) - 1)\n' >download/module/reading.py
    ln -s "$RIGHT" download/linked/sol.c
    ln -s "$ROOT/problems" download/outside
    grade 1 --format json
    holds <(rows .student,.verdict) "linked|not-run loose|passed module|passed named|passed outside|not-run twins|not-run"
    has out "can't be told apart" "not followed"
}

@test "the sheet is RFC 4180, and nothing in it is a formula" {
    hand_in "$WRONG" '=cmd|"a",b/+x.c'
    hand_in "$RIGHT" '김민수/sol.c'
    grade 1 --format csv --output found
    cmp <(printf '\xef\xbb\xbf' && cat out) found/grades.csv
    python3 - <<'END'
import csv
assert open("out", "rb").read().count(b"\r\n") == 3
rows = list(csv.DictReader(open("out", encoding="utf-8", newline="")))
assert ",".join(rows[0]) == "student,id,late,file,verdict,mistake,line,counterexample_size,seconds,peak_mb,warnings,summary"
assert [row["student"] for row in rows] == ["'=cmd|\"a\",b", "김민수"]
assert [rows[0][key] for key in ("file", "mistake", "counterexample_size")] == ["'=cmd|\"a\",b/+x.c", "rule", "2"]
END
}

@test "a note has the failure, and no rule, other student or path of this machine" {
    hand_in "$WRONG" ana.c
    hand_in "$SOLUTIONS/stroll_57.c" bo.c
    hand_in "$SOLUTIONS/stroll_57.c" cyrus.c
    printf '#include <stdio.h>\nint printf;\n' >download/dee.c
    expect 1 forkwalk grade stroll "$PWD/download" --output found
    has found/feedback/ana/feedback.txt "expected 1, got 2" "Kind of mistake: rule" Input: "Expected output" "Actual output"
    lacks found/feedback/ana/feedback.txt 'max('
    has found/feedback/cyrus/feedback.txt cyrus.c:
    lacks found/feedback/cyrus/feedback.txt bo.c
    has found/feedback/dee/feedback.txt dee.c:2: stdio.h
    [ "$(cat found/feedback/*/feedback.txt | grep -cE '/usr|/tmp|download|forkwalk')" = 0 ]
    holds found/feedback/ana/failure.in "2 1 0 0"
    holds <(sed -n '/passed\.$/,$p' out | head -n 3 | tr -s ' ') "0 of 4 students passed.  2 always: fails whatever the input  bo, cyrus"
}

@test "identical sources are judged once" {
    printf 'open("%s/runs", "a").write("x")\nprint(1)\n' "$PWD" >counts.py
    for name in a b c; do hand_in counts.py $name/$name.py; done
    expect 0 forkwalk grade stroll download --runs 1 --no-sandbox --format json
    [ "$(rows .runs | paste -sd ' ')" = "$(wc -c <runs | sed 's/.*/& & &/')" ]
}

@test "a second run moves what it would replace or remove, and touches nothing else" {
    hand_in "$WRONG" ana/sol.c
    hand_in "$WRONG" gone/sol.c
    grade 1 --output found
    lacks err Moved
    mkdir found/feedback/mine
    echo mine | tee -a found/feedback/{ana/comments,ana/feedback,mine/feedback}.txt found/grades.csv >found/marks.csv
    cp -R found before
    rm -r download/gone
    hand_in "$RIGHT" ana/sol.c
    grade 0 --output found
    holds err "Moved 5 files that this run would have replaced or removed to found/earlier/1"
    holds <(cd found && find . -type f -not -path './earlier/*' | sort) "./feedback/ana/comments.txt \
./feedback/ana/feedback.txt ./feedback/mine/feedback.txt ./grades.csv ./marks.csv"
    has found/feedback/ana/feedback.txt passed
    grade 0 --output found
    [ -s found/earlier/2/grades.csv ]
    rm -r before/{marks.csv,feedback/mine,feedback/ana/comments.txt}
    diff -r before found/earlier/1
    grade 2 --output download/new/found
    holds <(find download | sort) "download download/ana download/ana/sol.c"
}

@test "a write that fails loses nothing, and a folder that can't be written is refused first" {
    skip_if_sanitized
    for number in $(seq 30); do hand_in "$STROLL" "student number $number/notes.pdf"; done
    mkdir found
    echo mine >found/grades.csv
    (ulimit -f 1 && forkwalk grade stroll download --output found 2>&1 | grep -c 'File too large' >said) || true
    holds said 1
    holds <(cat found/grades.csv && ls -A found) "mine feedback grades.csv"
    grade 2 --output found/grades.csv/below
    has err "Not a directory"
    [ ! -s out ]
}

@test "no note names our temporary folder, and no formula hides behind blanks" {
    mkdir -p 'my tmp' 'download/ =1+1'
    printf 'import os, sys\nprint("in:" + os.getcwd())\nsys.exit("at " + __file__)\n' >'download/ =1+1/a.py'
    TMPDIR="$PWD/my tmp" grade 1 --output found
    has found/feedback/*/feedback.txt in:.
    [ "$(cat found/grades.csv found/feedback/*/feedback.txt | grep -cE 'forkwalk-|my tmp')" = 0 ]
    has found/grades.csv "' =1+1,"
}

@test "what can't be graded is refused at once, and a missing compiler is our trouble" {
    touch class.zip
    expect 2 forkwalk grade stroll class.zip
    has err unpack
    mkdir download
    grade 2
    hand_in "$RIGHT" ana.c
    CC=no-such-cc grade 2
    (cd download && seq -f '%g.c' 5000 | xargs touch)
    grade 2
    has err "5,000 students"
}

@test "on a terminal it shows progress, and Ctrl-C keeps what is finished" {
    hand_in "$WRONG" ana.c
    printf 'import time\nopen("%s/id", "w").write("1")\ntime.sleep(60)\n' "$PWD" >download/bo.py
    { await_file id && echo interrupt; } | expect 130 on_terminal forkwalk grade stroll download --jobs 1 \
        --time-limit 60 --no-sandbox --output found
    has out "checking: 1 of 2" "interrupted after 1 of 2"
    has found/grades.csv ana,
    holds <(ls found/feedback) ana
}
