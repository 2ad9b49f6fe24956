#!/usr/bin/env bash
# shortcuts.bash BUILD: what each shortcut saves, and what the sandbox costs. A shortcut that saves
# less than a fifth of its wait is not worth its code.
# shellcheck source=bench/common.bash
source bench/common.bash

# The dot names the same header, and hides it from the shortcuts.
hidden() { sed 's|bits/stdc++.h|bits/./stdc++.h|' "$1"; }

echo '| Wait | With it | Without | Ratio |'
echo '|---|--:|--:|--:|'

mkdir precompiled plain
for number in 1 2 3 4 5 6 7 8 9 10; do
    { cat "$solutions/stroll_22.cpp" && echo "// $number"; } >precompiled/$number.cpp
    hidden precompiled/$number.cpp >plain/$number.cpp
done
in_turn 'The precompiled header: 10 students in C++' 0 'grade stroll precompiled' 'grade stroll plain'

cp "$solutions/stroll_17.cpp" abridged.cpp
hidden abridged.cpp >whole.cpp
in_turn 'The abridged headers: a fix in C++' 0 'fix stroll abridged.cpp' 'fix stroll whole.cpp'

cp "$solutions/stroll_02.py" bare.py
{ cat bare.py && echo 'exit()'; } >site.py.txt
in_turn "Python's \`-S\`: a right Stroll" 0 'stress stroll bare.py' 'stress stroll site.py.txt'

c_class students 30
in_turn 'The sandbox: 30 students in C' 1 'grade stroll students' 'grade stroll students --no-sandbox'

sed 's/^int main(void) {/& for (int i = 0; i < 20000; i++) fclose(fopen("debug.log", "a"));/' \
    "$root/problems/stroll/submissions/accepted/stroll.c" >logs.c
in_turn 'The sandbox: 20,000 appends to a log in each run' 0 'stress stroll logs.c' 'stress stroll logs.c --no-sandbox'
