/* The parser, against trees that were worked out by hand. */
#include "check.h"
#include "fix/syntax/tree.h"
#include "term/phrase.h"

/* Each node that has parts is in round brackets, after its operator or its first word. */
static void put_node(FILE *out, const node *at) { // NOLINT(misc-no-recursion): the trees are tiny
    static const char *const names[NODE_OTHER_STATEMENT + 1] = {
        [NODE_GROUP] = "group",   [NODE_LIST] = "list",       [NODE_CAST] = "cast",
        [NODE_CHOICE] = "choice", [NODE_CALL] = "call",       [NODE_INDEX] = "index",
        [NODE_BLOCK] = "block",   [NODE_DECLARATOR] = "new",  [NODE_DECLARATION] = "declare",
        [NODE_CLASS] = "class",   [NODE_FUNCTION] = "define", [NODE_FOR_EACH] = "each",
        [NODE_MACRO] = "macro",   [NODE_IMPORT] = "import",   [NODE_UNKNOWN] = "unknown"};
    if (at->kind == NODE_ACTION) at = at->first_part;
    const span name = names[at->kind] ? span_of(names[at->kind]) : at->sign->text;
    fprintf(out, "%s%.*s", at->first_part ? "(" : "", (int)name.length, name.start);
    for (const node *inner = at->first_part; inner; inner = inner->next) {
        fputc(' ', out);
        put_node(out, inner);
    }
    if (at->first_part) fputc(')', out);
}

static phrase shape_of(const char *source, const grammar *rules) {
    syntax_tree tree = parse(span_of(source), rules);
    text shape;
    FILE *const out = text_open(&shape);
    for (const node *at = tree.root->first_part; at; at = at->next) {
        put_node(out, at);
        if (at->next) fputc(' ', out);
    }
    text_close(out);
    const phrase made = phrase_of("%s", shape.bytes);
    free(shape.bytes);
    tree_release(&tree);
    return made;
}

TEST(sources_are_parsed_as_their_languages_read_them) {
    static const struct {
        const grammar *rules;
        const char *source, *shape;
    } cases[] = {
        {&c_grammar, "x = 1 + a > b ? a : 2 * b - 1;",
         "(= x (choice (> (+ 1 a) b) a (- (* 2 b) 1)))"},
        {&c_grammar, "x = (long long)-a[i].b++ * (c) - d;",
         "(= x (- (* (cast (- (++ (b (index a i))))) (group c)) d))"},
        {&c_grammar, "std::vector<pair<int, int>> g[9], *h = f(a < b, c > d);",
         "(declare (new g 9) (new h (call f (< a b) (> c d))))"},
        {&c_grammar, "#include <a.h>\n#define M(a) a + \\\n 1\nint x;",
         "import (macro M (new a) (+ a 1)) (declare (new x))"},
        {&c_grammar, "int f(int v) { if (a) if (b) g(); else return ::v; }",
         "(define f (new v) (block (if a (if b (call g) (return v)))))"},
        {&c_grammar, "void f() { rep(i, n) for (auto &[a, b] : g) s++; }",
         "(define f (block (rep (call rep i n) (each (declare (new (list a b))) g (++ s)))))"},
        {&c_grammar, "struct s { int l; } t[5];", "(class (block (declare (new l))) (new t 5))"},
        {&java_grammar,
         "class A { static int[][] g = new int[n][2]; void f() throws E { run(() -> { a(); }); } }",
         "(class (block (declare (new g (new (index (index int n) 2)))) (define f (block (call run "
         "(define (block (call a))))))))"},
        {&javascript_grammar, "const f = v => v ? f(a) : 0\nb\n++c",
         "(declare (new f (define (new v) (choice v (call f a) 0)))) b (++ c)"},
        {&python_grammar, "a, b = -x ** 2, c if not d in e else f",
         "(= (list a b) (list (- (** x 2)) (choice c (not (in d e)) f)))"},
        {&python_grammar, "if a:\n  b\n  if c: d; e\nelif f(\n1):\n  g\nelse:\n  h\ni",
         "(if a (block b (if c (block d e))) (elif (call f 1) (block g) (block h))) i"},
        {&python_grammar, "f'{{a}}{b + 1:3}{c}:{d}' + e", "(+ ('{{a}} (+ b 1) c d) e)"},
        {&javascript_grammar, "f(`{a}${b - 1}(${c}`, d)", "(call f (`{a}$ (- b 1) c) d)"},
        {&python_grammar, "x = [k for k in g[1:] if k]", "(= x (list k (each k (index g 1) k)))"},
    };
    for (size_t i = 0; i < FW_COUNT(cases); i++) {
        const phrase shape = shape_of(cases[i].source, cases[i].rules);
        CHECK_ON(shape.text, !strcmp(shape.text, cases[i].shape));
    }
}

/* The line on which the variable of the last `a` is declared; 0 if it has none. */
static uint32_t home_of_last_a(const char *source, const grammar *rules) {
    syntax_tree tree = parse(span_of(source), rules);
    uint32_t line = 0;
    for (const node *at = tree.root; at; at = next_within(at, tree.root))
        if (is_with_sign(at, NODE_NAME, "a"))
            line = at->variable ? at->variable->name->first->line : 0;
    tree_release(&tree);
    return line;
}

TEST(a_name_stands_for_the_nearest_variable_in_sight) {
    CHECK(home_of_last_a("int a;\nvoid f(int a) {\na++; }", &c_grammar) == 2);
    CHECK(home_of_last_a("int a;\nvoid f() { for (int a;;) g();\na++; }", &c_grammar) == 1);
    CHECK(home_of_last_a("void f() { int a; }\nvoid g() { a++; }", &c_grammar) == 0);
    CHECK(home_of_last_a("a = 0\ndef f():\n  a = 1\n  g(a)", &python_grammar) == 3);
    CHECK(home_of_last_a("a = 0\ndef f():\n  global a\n  a = 1", &python_grammar) == 1);
    CHECK(home_of_last_a("function f() { { \nvar a; }\na++; }", &javascript_grammar) == 2);
}

TEST(nesting_of_any_depth_needs_little_stack) {
    static const struct {
        const grammar *rules;
        const char *opener;
    } cases[] = {{&c_grammar, "("},
                 {&c_grammar, "-"},
                 {&c_grammar, "if (a) "},
                 {&c_grammar, "a ? b : "},
                 {&javascript_grammar, "x => "},
                 {&python_grammar, "a = "},
                 {&python_grammar, "if a: "}};
    for (size_t i = 0; i < FW_COUNT(cases); i++) {
        text source;
        FILE *const out = text_open(&source);
        for (int k = 0; k < 2000; k++) fputs(cases[i].opener, out);
        for (int k = 0; k < 2000; k++) fputc(')', out);
        text_close(out);
        syntax_tree tree = parse(whole_of(&source), cases[i].rules);
        size_t deepest = 0;
        for (size_t k = 0; k < tree.node_count; k++) {
            size_t depth = 0;
            for (const node *at = tree.nodes[k]; at; at = at->parent) depth++;
            if (depth > deepest) deepest = depth;
        }
        tree_release(&tree);
        free(source.bytes);
        CHECK_ON(cases[i].opener, deepest < 500);
    }
}
