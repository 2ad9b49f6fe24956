# Marks by parts. Each expected mark is worked out by hand from the table in docs/grade.md.
load common

STROLL_SUBMISSIONS=$ROOT/problems/stroll/submissions REVENGES=$ROOT/problems/revenge/submissions

hand_in() { mkdir -p "$(dirname "download/$2")" && cp "$1" "download/$2"; }

# Each student, their mark, and the parts that they failed.
marks() { jq -r '[.student, .mark, (.parts // {} | with_entries(select(.value | not)) | keys_unsorted[])] | map(tostring) | join(" ")' out; }

# right_stroll PRINTING: a right solution, whose answer is d, and whose size is p.
right_stroll() {
    printf '%s\n' 'p = int(input())' 'ahead = {}' 'for _ in range(p - 1):' '    c, *ends = map(int, input().split())' '    ahead[c] = ends' \
        'level, d = [1], 0' 'while level:' '    level, d = [end for c in level for end in ahead[c] if end], d + 1' "$1"
}

@test "in Stroll a wrong idea gets nothing, and a slip loses its part and the whole" {
    hand_in "$STROLL_SUBMISSIONS/accepted/stroll.c" right.c
    for name in greedy c_ignored byte_depth two_pastures; do hand_in "$STROLL_SUBMISSIONS/wrong_answer/$name.c" $name.c; done
    echo 'print(int(input()) - 1)' >download/chain.py
    right_stroll 'print("Case 1:", d)' >download/label.py
    right_stroll 'print(d, "paths of", p)' >download/suffix.py
    right_stroll 'print(*([d, 0] if p > 100 else ["Case 1:", d]))' >download/two_guesses.py
    expect 1 forkwalk grade stroll download --points 10 --format json
    diff <(marks | sed 's/ 0 small.*/ 0 small/') - <<'END'
byte_depth 7 depth whole
c_ignored 7 numbering whole
chain 0 small
greedy 0 small
label 8.5 whole
right 10
suffix 8.5 whole
two_guesses 5.5 size depth whole
two_pastures 8.5 whole
END
    jq 'select(.student == "right") | .runs' out >with
    forkwalk stress stroll download/right.c --format json | jq .runs | cmp - with
}

@test "in Revenge each slip loses its own part" {
    for name in entrance_is_room_one not_cleared float_precision top_down_overflow; do hand_in "$REVENGES/wrong_answer/$name.c" $name.c; done
    hand_in "$REVENGES/run_time_error/too_few_rooms.c" few_rooms.c
    hand_in "$SOLUTIONS/revenge_58.c" label.c
    expect 1 forkwalk grade revenge download --points 20 --format json
    diff <(marks) - <<'END'
entrance_is_room_one 15 numbering whole
few_rooms 15 size whole
float_precision 12 magnitude whole
label 17 whole
not_cleared 15 cases whole
top_down_overflow 15 depth whole
END
}

@test "a suite's tests are the parts, and a part whose files are deleted is dropped" {
    hand_in "$STROLL_SUBMISSIONS/wrong_answer/c_ignored.c" ana.c
    right_stroll 'print("Answer:", d)' >download/bo.py
    forkwalk gen stroll --suite tests --seed 5
    expect 1 forkwalk grade stroll download --input tests --points 10 --format json
    holds <(marks) "ana 7 numbering whole bo 8.5 whole"
    rm tests/*-whole.* tests/*-depth.*
    expect 1 forkwalk grade stroll download --input tests --points 7 --format json
    holds <(marks) "ana 5.5 numbering bo 7"
    cp "$STROLL" tests/mine.in
    expect 1 forkwalk grade stroll download --input tests --points 7 --format json
    [ "$(jq 'has("parts")' out | uniq)" = false ]
}

@test "a note opens with the mark, its parts and the lateness, and the table has the mark" {
    hand_in "$STROLL_SUBMISSIONS/wrong_answer/c_ignored.c" ana_LATE_1234_98765_sol.c
    hand_in "$STROLL_SUBMISSIONS/wrong_answer/greedy.c" bo_1235_98766_sol.c
    expect 1 forkwalk grade stroll download --points 10 --output marked
    grep -q '^ana 1234 (late)  *7  wrong-answer' out
    head -n 7 marked/feedback/ana*/feedback.txt | tr -s ' ' | cut -d : -f 1 | diff - <(printf '%s\n' '7 of 10' ' passed 4 of 4 small' \
        ' failed 0 of 1.5 numbering' ' passed 1.5 of 1.5 size' ' passed 1.5 of 1.5 depth' ' failed 0 of 1.5 whole' \
        'It was handed in late. Nothing has been taken off for that here.')
    has marked/feedback/bo*/feedback.txt "0 of 10" "until the first is passed" "on time"
}

@test "no answer is no mark, and the summary gives each cause" {
    mkdir -p download/studio
    touch download/empty.py
    right_stroll 'print(d); input("Press Enter")' >download/pause.py
    printf '#include "stdafx.h"\nint main() { int p; scanf_s("%%d", &p); }\n' >download/studio/sol.cpp
    echo 'print(2, 1, 0, 0)' >download/studio/gen.py
    expect 1 forkwalk grade stroll download --points 10 --output marked
    holds <(cut -d , -f 1 marked/grades.csv | sed 1d && grep -c ',.$' marked/grades.csv) "empty pause studio 3"
    sed -n '/with no mark/,$p' out >summary
    has summary "empty (wrong-answer): " "pause (run-time-error): " "studio (compile-error): " stdafx.h
}

@test "a helper that the sandbox refuses leaves the row to the solution, and a refused solution keeps it" {
    mkdir -p download/{ana,bo,cy}
    right_stroll 'print(min(d, 500))' | tee download/{ana/sol,bo/stroll}.py >download/cy/old.py
    echo "open('$PWD/farm.in', 'w')" >download/ana/gen.py
    echo "open('$PWD/result', 'w').write(input())" >download/bo/check.py
    right_stroll "open('$PWD/log', 'w'); print(d)" >download/cy/sol.py
    forkwalk grade stroll download --points 10 --format json >out || true
    [ ! -e log ] || skip "there is no sandbox"
    holds <(marks) "ana 8.5 whole bo 8.5 whole cy null"
}
