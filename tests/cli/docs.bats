load common

@test "every console example in the README and docs is true" {
    grep -q '^```console' "$ROOT/README.md"
    for page in "$ROOT"/README.md "$ROOT"/docs/*.md; do
        "$ROOT/scripts/run-examples" "$page" | diff "$page" -
    done
}

@test "the docs' pictures say what explain says" {
    words() { grep '^<text' | sed 's/<[^>]*>//g' | sort; }
    forkwalk explain revenge "$REVENGE" --case 2 --format svg | words >now
    words <"$ROOT/docs/revenge.svg" | diff - now
    forkwalk explain stroll "$STROLL" --format svg | words >now
    words <"$ROOT/docs/stroll.svg" | diff - now
}
