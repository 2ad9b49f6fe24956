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
    has out "damaged" "only online text"
    for name in 'Ana Silva_12_assignsubmission_file_' 'Ana Silva_7_assignsubmission_file' 'Émile_O_34_assignsubmission_file_'; do
        [ -s "found/feedback/$name/feedback.txt" ]
    done
}

@test "Canvas's names are read whatever digits a group or a file has" {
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

@test "of several programs the best counts, and links are not followed" {
    hand_in "$RIGHT" named/week1/Stroll/main.c
    hand_in "$WRONG" named/week1/other.c
    hand_in "$WRONG" named/.git/stroll.c
    hand_in "$WRONG" twins/stroll.c
    hand_in "$RIGHT" twins/b.c
    hand_in "$RIGHT" loose.c
    mkdir download/{module,linked}
    echo 'from reading import answer; print(answer())' >download/module/run.py
    printf 'def answer():\n    return min(2, int(input()) - 1)\n' >download/module/reading.py
    ln -s "$RIGHT" download/linked/sol.c
    ln -s "$ROOT/problems" download/outside
    grade 1 --format json
    holds <(rows .student,.verdict) "linked|not-run loose|passed module|passed named|passed outside|not-run twins|passed"
    has out "not followed" twins/b.c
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
    has err "Moved 5 files that this run would have replaced or removed to found/earlier/1"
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
    has err damaged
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

@test "each site's download gives its true rows, and says how it was read" {
    while IFS=: read -r name reading wanted; do
        forkwalk grade stroll "$ROOT/tests/downloads/$name" --runs 12 --format json >out 2>err || true
        holds <(rows .student,.id,.verdict) "$wanted"
        has err "Read $reading"
    done <<'END'
blackboard:2 students from 4 Blackboard files:20261001|null|passed 20261002|null|wrong-answer
brightspace-files:2 students from 2 Brightspace files:Ilka Voss|51001|passed Odo Marr|51002|not-run
brightspace-folders:1 student from 2 Brightspace folders:Ilka Voss|51001|passed
canvas-quiz:2 students:marr_odo|4102|wrong-answer voss_ilka|4101|passed
canvas-renamed:3 students from 6 Canvas files:eskeruna|4104|passed halmtove|4105|passed marrodo|4102|passed
gradescope:2 students from 2 folders, inside:submission_901|null|passed submission_902|null|wrong-answer
moodle-no-first-name:2 students:. Voss|14|wrong-answer Odo Marr|15|passed
END
    expect 0 forkwalk grade stroll "$ROOT/tests/downloads/projects" --runs 12
    has out "6 of 6 students passed"
}

@test "with no pass, the row is that of a program that is sometimes right, and the note names the others" {
    mkdir -p download/ana
    echo 'int main(void) { return 1; }' >download/ana/stroll.c
    hand_in "$ROOT/problems/stroll/submissions/wrong_answer/c_ignored.c" ana/z.c
    hand_in "$STROLL" bo/report.pdf
    printf 'def f():\n    pass\nprint "x"\n' >download/cy.py
    hand_in "$STROLL" list.xlsx
    expect 1 forkwalk grade stroll download --output found
    has found/grades.csv ana,,false,ana/z.c,wrong-answer SyntaxError
    has found/feedback/ana/feedback.txt "File: z.c" "better: stroll.c"
    has found/feedback/bo/feedback.txt report.pdf "Hand in" .java
    has err "passing over 'list.xlsx'" "2 students from 2 folders, and 1 from a loose source"
}

@test "loose files never meet, and those with the same bytes are listed" {
    hand_in "$SOLUTIONS/stroll_02.py" bo.py
    { echo 'import re; re.compile("a")' && cat "$SOLUTIONS/stroll_02.py"; } >download/ana.py
    cp download/ana.py download/cy.py
    echo 'raise SystemExit(3)' >download/re.py
    echo '#include "eve.c"' >download/dee.c
    hand_in "$RIGHT" eve.c
    grade 1
    has out "4 of 6 students passed" compile-error
    holds <(sed -n '/byte for byte/,$p' out | tr -s ' ') "The judged sources of these 2 are the same, byte for byte:  ana, cy"
}

@test "the coach's tests are counted and decide the verdict, and no note shows one" {
    mkdir tests download
    printf '2\n1 0 0\n' >tests/1.in
    printf '3\n1 2 0\n2 0 0\n' >tests/2.in
    forkwalk gen stroll --size 777 --shape deep >tests/3.in
    hand_in "$RIGHT" ana.c
    hand_in "$STROLL" bo/none.pdf
    echo 'import sys; t = sys.stdin.read(); print(1); sys.stderr.write(t)' >one.py
    hand_in one.py cy/stroll.py
    echo 'print(min(2, int(input()) - 1))' >download/cy/two.py
    hand_in one.py dee.py
    echo 'print(int(input()) - 1)' >download/eve.py
    { printf '%s\n' 'import os; os.pread(0, 4, 0) == b"777\n" and exit(9)' && cat "$SOLUTIONS/stroll_02.py"; } >download/fay.py
    expect 1 forkwalk grade stroll download --input tests --runs 20 --format json --output found
    holds <(rows .student,.verdict,.tests_passed,.tests) "ana|passed|3|3 bo|not-run|0|3 cy|wrong-answer|2|3 \
dee|wrong-answer|1|3 eve|passed|3|3 fay|run-time-error|2|3"
    has out beyond-tests
    has found/grades.csv summary,tests_passed,tests cy/two.py
    has found/feedback/dee/feedback.txt "Tests passed: 1 of 3"
    [ "$(cat found/feedback/*/* | grep -cE '777|[123]\.in')" = 0 ]
}

@test "a student past the limit of files gets a row, and the class is still judged" {
    hand_in "$RIGHT" ana/sol.c
    mkdir -p download/bo/data
    (cd download/bo/data && seq 100001 | xargs touch)
    grade 1 --format json
    holds <(rows .student,.verdict) "ana|passed bo|not-run"
    has out "100,000 files"
}

@test "no spelling of --output, and no link in it, writes into the download" {
    hand_in "$WRONG" ana/sol.c
    ln -s download/ana linked
    for output in nope/../download/out download/new/../../out linked/out download/. nope/../linked; do
        grade 2 --output $output
        has err "would change the download"
    done
    mkdir -p found/feedback && ln -s "$PWD/download/ana" found/feedback/ana
    grade 2 --output found
    holds <(find download | sort) "download download/ana download/ana/sol.c"
    grade 1 --output download/../nope/../beside
    [ -s beside/feedback/ana/feedback.txt ]
}

@test "an answer file that differs from ours stops the grading before it starts" {
    hand_in "$RIGHT" ana.c
    mkdir tests
    printf '3\n1 2 0\n2 0 0\n' | tee tests/1.in >tests/2.in
    printf '2\r\n' | iconv -t UTF-16 >tests/1.ans
    grade 0 --input tests
    echo 3 >tests/2.ans
    for given in tests tests/2.in; do
        grade 1 --input $given --output found
        has err "tests/2.ans:1: error:" 'has "3"' "answer is 2"
        [ ! -s out ]
        [ ! -e found ]
    done
}

@test "late is that of the judged file, and of equals the one on time is taken" {
    hand_in "$RIGHT" ana_11_101_a.c
    hand_in "$WRONG" ana_LATE_11_102_b.c
    hand_in "$RIGHT" bo_12_103_b.c
    hand_in "$RIGHT" bo_LATE_12_104_stroll.c
    hand_in "$WRONG" cy_13_105_a.c
    hand_in "$WRONG" cy_LATE_13_106_stroll.c
    hand_in "$WRONG" dee_14_107_a.c
    hand_in "$RIGHT" dee_LATE_14_108_b.c
    grade 1 --format json
    holds <(rows .student,.late,.verdict) "ana|false|passed bo|false|passed cy|false|wrong-answer dee|true|passed"
}

@test "one stray time-out on a test fails nobody" {
    mkdir download
    printf 'import os, time\np = int(input())\nif p == 10 and not os.path.exists("%s"):\n    open("%s", "w"); time.sleep(60)\nprint(7 if p == 10 else p - 1)\n' \
        "$PWD/slept" "$PWD/slept" >download/ana.py
    grade 0 --input "$STROLL" --no-sandbox --time-limit 1 --format json
    [ -e slept ]
    json '.tests_passed == 1 and any(.warnings[]; .kind == "time")'
}

@test "a note leaves the student's own line as they wrote it" {
    mkdir download
    echo 'print(1 / (open("/proc/self/status") is None))' >download/ana.py
    grade 1 --output found
    has found/feedback/ana/feedback.txt 'open("/proc/self/status")'
}

@test "the precompiled header fails no right program" {
    mkdir -p download
    for student in ana bo cy di ed; do
        printf '#include <bits/stdc++.h>\n#include <bits/stdc++.h>\nint main() { std::puts("1"); }\n' >download/$student.cpp
    done
    expect 0 forkwalk grade stroll download --runs 1 --jobs 1 --format json
    holds <(rows .warnings | uniq) "[]"
}
