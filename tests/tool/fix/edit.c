/* The edits alone, with nothing built or run. */
#include "fix/edits/edit.h"

#include "check.h"
#include "problems/table.h"

static const fw_problem_def *problem = &fw_stroll;

static edit_list edits_of(const char *path, span source) {
    const suspicion anything = {.parts = 1u << SUSPECT_ANYTHING};
    return edits_for(source, dialect_of(language_of(path)), problem, anything, NULL);
}

/* How many of the source's edits give a text with `wanted` in it; or else without it. */
static size_t count_edits(const char *path, const char *source, const char *wanted,
                          bool counts_those_without) {
    edit_list edits = edits_of(path, span_of(source));
    size_t count = 0;
    for (const edit *next = edits.item; next < edits.item + edits.count; next++) {
        char *const edited = xformat("%.*s%s%s", (int)(next->replaced.start - source), source,
                                     next->replacement, end_of(next->replaced));
        count += !strstr(edited, wanted) == counts_those_without;
        free(edited);
    }
    edits_release(&edits);
    return count;
}

TEST(each_kind_of_mistake_has_its_edit) {
    static const char *const cases[][3] = {
        {"a.c", "int f(int n) { for (int i = 0; i < n; i++) g(i); }", "i <= n"},
        {"a.c", "int f(int a, int b) { return 1 + a > b ? a : b; }", "1 + (a > b ? a : b)"},
        {"a.c", "void f() { q.pop(); n = 0; }", "{ n = 0; }"},
        {"a.c", "#define MAX(a, b) a > b ? a : b\nint x = MAX(1, 2);", "((a) > (b) ? (a) : (b))"},
        {"a.c", "void f(int d) {\n  if (d) {\n    g();\n    h();\n  }\n}", "{\n  g();\n  h();\n}"},
        {"a.c", "int f(int a) { return 2 * (a + 1); }", "return 2 * a;"},
        {"a.c", "int m[9]; void f(int n) { memset(m, -1, n); }", "memset(m, -1, sizeof(m))"},
        {"a.py", "n = 0\ndef f(v):\n    n = v\n", "    global n\n    n = v"},
        {"a.js", "const t = require('fs').readFileSync(0, 'utf8').split(' ');", ".split(/\\s+/)"},
        {"a.py", "while s:\n    s.append(g[v][0])\n", "g[v][0])\n    s.append(g[v][1])\n"},
        {"a.c", "short t[9]; int main() { scanf(\"%hd\", t); }",
         "int t[9]; int main() { scanf(\"%d\""},
        {"a.cpp", "int main() { cout << \"Case \" << k << \": \" << d << endl; }",
         "cout << d << endl"},
        {"a.py", "def f(v):\n    l, r = g(v)\n    return l + 1\n", "return max(l + 1, r + 1)"},
        {"a.c", "int l[9], r[9]; int f(int v) { if (l[v] == 0) return 0; }",
         "l[v] == 0 && r[v] == 0"},
        {"a.c", "void f(int n) { for (int i = 0; i < n; i++) g(i); }", "i = 1; i <= n"},
        {"a.c", "int f() { int best = 0; return best; }", "best = 1000000000;"},
        {"a.c", "int f(int $p, int $9) { if ($9) return 1; }", "if ($9 && $p != 0)"},
        {"a.py", "d = 1\nprint(f'{d + 1}')", "print(f'{d}')"},
        {"a.py", "d = 1\nprint(f'Case {k}: {d}')", "print(d)"},
        {"a.js", "let d = 1; out += `${d}\\n`;", "`${d - 1}\\n`"},
        {"a.cpp", "std::array<std::array<int, 2>, 500> l;", "2>, 1005> l;"},
        {"a.cpp", "using Seen = bitset<1 << 8>;", "bitset<1 << 10>"},
        {"a.cpp", "array<int, 50 + 1> l;", "1005 + 1>"},
        {"a.cpp", "struct F { F(int a, int b) : l(a), r{a} {} };", "l(a), r{b}"},
        {"a.py", "match v:\n    case 0: return 1\n", "case 0: return 0"},
        {"a.py", "case[0] = 1\nmatch = 2\n", "case[0] = 0"},
        {"a.java", "class A { record F(int l, int r) {} int f(F n) { return n.l(); } }", "n.r()"},
        {"a.py", "@lru_cache(None)\ndef d(v):\n    return v\nwhile 1:\n    print(d(1))\n",
         "    d.cache_clear()\n    print"},
        {"a.c", "int f() { return 26; }", "return 25;"},
        {"a.c", "int t[9]; void g(int i) { t[i] = 1; } int f(int v) { return d[v]; }",
         "return t[v] + d[v];"},
        {"a.c", "void f(int v) { if (v) v = up[v]; }", "while (v)"},
        {"a.py", "def f(v):\n    max(v, 1)\n", "    return max(v, 1)"},
        {"a.c", "void f(int v) { n++; f(l[v]); }", "f(l[v]); n--;"},
        {"a.c", "void f() {\n  g();\n  a = 0; b = 0;\n}", "g();\n}"},
        {"a.c", "void f() { if (a) g(); else if (b) h(); }", "g(); if (b)"},
        {"a.py", "best = 0\r\nwhile n:\r\n\tbest += 1\r\n",
         "while n:\r\n\tbest = 0\r\n\tbest += 1\r\n"},
        {"a.py", "for c in cases:\n    d = f(c)\nprint(d)", "    d = f(c)\n    print(d)"},
        {"a.java", "class A { boolean f(Integer a, Integer b) { return a == b; } }", "a.equals(b)"},
        {"a.js", "rl.on('close', () => {\n  let depth, best = 0\n  best = depth\n})\n",
         "best = Math.max(best, depth)\n"},
    };
    for (size_t i = 0; i < FW_COUNT(cases); i++)
        CHECK_ON(cases[i][2], count_edits(cases[i][0], cases[i][1], cases[i][2], false));
    CHECK(!count_edits("a.py", "limit = 10**4\n", "11**4", false));
}

/* 2^30 and 10^9 are the least round numbers above Revenge's largest answer. */
TEST(a_weight_that_doubles_is_capped_at_a_bound_of_the_problem) {
    static const char *const cases[][3] = {
        {"a.cpp", "void f(long long w) { f(w * 2); }", "f(std::min(w * 2, 1000000000LL))"},
        {"a.cpp", "void f(long w) { f(w << 1); }", "f(w << 1 < 1000000000 ? w << 1 : 1000000000)"},
        {"a.c", "void f(long w) { f(2 * w); g(2 * w); }", "1000000000); g(2 * w < 1000000000 ?"},
        {"a.java", "class A { void f(long w) { w *= 2; } }", "w = Math.min(w * 2, 1000000000);"},
        {"a.js", "let d = 0; x = 1 << d;", "1 << Math.min(d, 30)"},
        {"a.js", "let d = 0; x = Math.pow(2, d);", "Math.pow(2, Math.min(d, 30))"},
        {"a.py", "def f(d):\n    return 2 ** d\n", "2 ** min(d, 30)"},
        {"a.py", "def f(c, w):\n    f(c, w + w)\n", "    if c > 1000000000: return\n    f("},
    };
    for (size_t i = 0; i < FW_COUNT(cases); i++) {
        problem = &fw_revenge;
        const size_t for_revenge = count_edits(cases[i][0], cases[i][1], cases[i][2], false);
        problem = &fw_stroll;
        CHECK_ON(cases[i][2], for_revenge);
        CHECK_ON(cases[i][2], !count_edits(cases[i][0], cases[i][1], cases[i][2], false));
    }
}

TEST(a_counter_is_not_turned_round_and_a_stamp_is_not_stored_short) {
    CHECK(
        !count_edits("a.c", "void f() { for (int k = 0; k < 9; k++) g(); }", "k < 9; k--", false));
    CHECK(!count_edits("a.c", "int k; void f() { if (++k > 9) g(); }", "--k", false));
    CHECK(!count_edits("a.py", "k = 0\nwhile k < 9:\n    k += 1\n", "k -= 1", false));
    const char *const stamps =
        "int now, s[9]; void f(int v) { now++; if (s[v] != now) s[v] = now; }";
    CHECK(!count_edits("a.c", stamps, "now - 1", false));
    CHECK(count_edits("a.c", "void f(int n) { for (int k = n; k > 0; k++) g(); }", "k--", false));
    CHECK(count_edits("a.c", "int d; void f() { d++; f(); d++; }", "f(); d--;", false));
}

TEST(a_widening_changes_only_what_the_value_passes_through) {
    const char *const source =
        "const short UNUSED = 1; short n; short t[9]; short d(short v) { return t[v]; }\n"
        "int main() { scanf(\"%hd %hd\", &n, &t[n]); short a = d(n); printf(\"%hd\", a); }";
    CHECK(
        count_edits("a.c", source,
                    "const short UNUSED = 1; short n; int t[9]; int d(short v) { return t[v]; }\n"
                    "int main() { scanf(\"%hd %d\", &n, &t[n]); int a = d(n); printf(\"%d\", a); }",
                    false));
    CHECK(!count_edits("a.c", source, "int UNUSED = 1; int n", false));
    CHECK(count_edits(
        "a.java", "class A { short[] t; void f() { t = new short[9]; t[0] = in.nextShort(); } }",
        "int[] t; void f() { t = new int[9]; t[0] = in.nextInt(); }", false));
}

TEST(a_size_or_a_cap_is_raised_only_to_a_bound_of_the_problem) {
    const char *const sources[] = {"int st[100];", "int st[499];", "#define Q 228\nint q[Q];",
                                   "int st[1 << 6];", "int st[(int)1e2];"};
    const char *const short_sizes[] = {"[200]", "[101]", "[105]", "[500]", "[998]", "Q 229",
                                       "Q 456", "<< 7]", "<< 8]", "<< 9]", "2e2]"};
    for (size_t i = 0; i < FW_COUNT(sources); i++)
        for (size_t k = 0; k < FW_COUNT(short_sizes); k++)
            CHECK_ON(short_sizes[k], !count_edits("a.c", sources[i], short_sizes[k], false));
    CHECK(count_edits("a.c", "int st[100];", "st[1005]", false));
    CHECK(count_edits("a.c", "int st[110];", "st[2010]", false));
    CHECK(count_edits("a.c", "int st[999];", "st[1000]", false));
    CHECK(count_edits("a.c", "int st[1 << 6];", "st[1 << 10]", false));
    CHECK(count_edits("a.c", "int cap = 500000000;", "cap = 1000000000;", false));
    CHECK(!count_edits("a.c", "int st[100];", "20005", false));
}

TEST(a_long_source_keeps_its_cheapest_edits_wherever_they_stand) {
    text source;
    FILE *const out = text_open(&source);
    for (int i = 0; i < 600; i++) fprintf(out, "a%d = b[i] + c[j] * k - a%d\n", i + 1, i);
    fputs("print(last < k)\n", out);
    text_close(out);
    edit_list edits = edits_of("a.py", whole_of(&source));
    size_t on_last_line = 0;
    for (size_t i = 0; i < edits.count; i++)
        on_last_line +=
            edits.item[i].replaced.start == strstr(source.bytes + source.size - 9, " k)") &&
            !strcmp(edits.item[i].replacement, "=");
    CHECK(edits.count == MOST_EDITS && on_last_line == 1);
    edits_release(&edits);
    free(source.bytes);
}

TEST(includes_imports_and_package_lines_are_never_edited) {
    static const char *const cases[][3] = {
        {"a.c", "#include <a1.h>\nint h, a1 = 1; int main() { h = a1 + 1; }", "#include <a1.h>\n"},
        {"a.py", "from a import b\nfor a in c:\n    b = a + 1\n", "from a import b\n"},
        {"a.java", "package a.b; class A { int a, b; void f() { a = b + 1; } }", "package a.b;"},
    };
    for (size_t i = 0; i < FW_COUNT(cases); i++) {
        CHECK(count_edits(cases[i][0], cases[i][1], "", false) > 3);
        CHECK_ON(cases[i][1], !count_edits(cases[i][0], cases[i][1], cases[i][2], true));
    }
}

static bool has_edits_only_within(const char *path, const text *source) {
    edit_list edits = edits_of(path, whole_of(source));
    bool are_within = true;
    for (const edit *next = edits.item; next < edits.item + edits.count; next++)
        are_within &= next->replaced.start >= source->bytes &&
                      next->replaced.length <= source->size &&
                      end_of(next->replaced) <= source->bytes + source->size;
    edits_release(&edits);
    return are_within;
}

/* Whatever is typed, an edit stays within the text. The sanitized build checks the rest. */
TEST(scrambled_sources_get_edits_within_them) {
    static const char words[] = "if for else elif while do def int class struct return break in of "
                                "not is lambda function new "
                                "const auto static global import using case # define a b f $p $ $9 "
                                "%s %n \xc3\xa9 0 1 100 1e 0x "
                                "( ) [ ] { } ( ) ; ; , : :: = += + - * ** < > >> << ? && ! ++ & . "
                                "=> -> \\ @ \"s{a}\" f\"{\" ' ` "
                                "printf print cout range min memset split fill scanf push input";
    static const char *const gaps[] = {" ", " ", " ", "", "\n", "\n  ", "\r\n"};
    static const char *const paths[] = {"a.c", "a.cpp", "a.py", "a.java", "a.js"};
    span pieces[sizeof words];
    uint32_t count = 0;
    for (span rest = span_of(words); take_word(&rest, &pieces[count]);) count++;
    random_source random = {1};
    for (uint32_t round = 0; round < 6000; round++) {
        text source;
        FILE *const out = text_open(&source);
        for (uint32_t i = random_below(&random, 30); i; i--)
            fprintf(out, "%s%s", phrase_from(pieces[random_below(&random, count)]).text,
                    gaps[random_below(&random, FW_COUNT(gaps))]);
        text_close(out);
        CHECK_ON(source.bytes, has_edits_only_within(paths[round % FW_COUNT(paths)], &source));
        free(source.bytes);
    }
}

TEST(sources_with_a_piece_cut_out_get_edits_within_them) {
    static const char *const names[] = {"revenge_a.c", "revenge_e.cpp", "revenge_f.py",
                                        "revenge_d.java", "revenge_g.js"};
    random_source random = {1};
    for (size_t i = 0; i < FW_COUNT(names); i++) {
        const phrase path = phrase_of("tests/solutions/mistakes/practice/%s", names[i]);
        source_file whole;
        CHECK_ON(path.text, !source_read(&whole, path.text, path.text, NULL));
        for (uint32_t round = 0; round < 25; round++) {
            const uint32_t from = random_below(&random, (uint32_t)whole.content.size);
            const uint32_t left = (uint32_t)whole.content.size - from;
            const uint32_t cut = random_below(&random, round % 2 && left > 12 ? 12 : left + 1);
            char *const rest =
                xformat("%.*s%s", (int)from, whole.content.bytes, whole.content.bytes + from + cut);
            CHECK_ON(rest, has_edits_only_within(names[i], &(text){rest, strlen(rest)}));
            free(rest);
        }
        source_release(&whole);
    }
}
