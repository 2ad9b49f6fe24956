/* The search, with a fake clock and a fake sifter. A source is right once it has each mending. */
#include "fix/strategy.h"

#include "check.h"
#include "problems/table.h"

typedef enum {
    SINGLE = 's',
    GRADED = 'g',
    PAIR_OR_SECOND = 'p',
    DIAGNOSIS = 'd',
    CHECKED = 'c'
} call;

static struct {
    const char *mendings[2];
    const char *lucky; /* survives the sieve, and fails the whole check; or NULL */
    bool second_hides; /* until the first is mended */
    bool names_two;
    double now, spent[128];
    char calls[4096];
    const sifter *of_first_search;
} fake;

static const double seconds_a_copy = 0.01;
static search_settings settings;

static double fake_clock(void) { return fake.now; }

static void note(call made, double seconds) {
    fake.calls[strlen(fake.calls)] = (char)made;
    fake.now += seconds;
    fake.spent[made] += seconds;
}

/* A bit for each. */
static unsigned mendings_in(const source_file *source) {
    const unsigned first = strstr(source->content.bytes, fake.mendings[0]) != NULL;
    const unsigned second = strstr(source->content.bytes, fake.mendings[1]) != NULL;
    return first | (first || !fake.second_hides ? second << 1 : 0);
}

static void fake_sift(const sifter *about, const quick_test *tests, size_t test_count,
                      edited_copy *copies, size_t count) {
    if (!fake.of_first_search) fake.of_first_search = about;
    const bool is_graded = tests[0].least_credit < FULL_CREDIT;
    size_t sifted = 0;
    for (edited_copy *copy = copies; copy < copies + count; copy++) {
        if (copy->state != COPY_WAITS) continue;
        if (seconds_left(about->until) < seconds_a_copy * (double)sifted) break;
        sifted++;
        const unsigned mended = mendings_in(&copy->source);
        const bool is_lucky = fake.lucky && strstr(copy->source.content.bytes, fake.lucky);
        copy->state = is_graded || mended == 3 || is_lucky ? COPY_SURVIVES : COPY_FAILS;
        copy->tests_passed = copy->state == COPY_SURVIVES ? test_count : 0;
        copy->credit = mended;
        copy->fingerprint = mended;
    }
    call made = about == fake.of_first_search ? SINGLE : PAIR_OR_SECOND;
    if (is_graded) made = GRADED;
    if (sifted) note(made, seconds_a_copy * (double)sifted);
}

static bool fake_check(const search_settings *given, deadline *until, const source_file *edited,
                       const outcome *original, case_list *failing_cases) {
    (void)given, (void)until, (void)original, (void)failing_cases;
    note(CHECKED, 1);
    return mendings_in(edited) == 3;
}

static starting_point fake_start(void) {
    static char input[] = "2\n1 0 0\n", expected[] = "1\n";
    const test_file failing = {{input, sizeof input - 1}, {expected, sizeof expected - 1}};
    starting_point start = {.sifter = {.settings = &settings},
                            .suspected = {.parts = 1u << SUSPECT_ANYTHING},
                            .names_two_mistakes = fake.names_two};
    sieve_open(&start.sieve, &settings.plan, &failing, 2);
    return start;
}

static second_diagnosis fake_diagnosis(const search_settings *given, const source_file *edited,
                                       deadline *until) {
    (void)given, (void)edited, (void)until;
    note(DIAGNOSIS, 1);
    return (second_diagnosis){.kind = STILL_FAILS, .start = fake_start()};
}

static void expect_mendings(const char *first, const char *second) {
    memset(&fake, 0, sizeof fake);
    fake.mendings[0] = first;
    fake.mendings[1] = second;
}

/* Each line of filler gives some hundred more edits. */
static found_edits search_with(size_t filler_lines, double budget) {
    text content;
    FILE *const out = text_open(&content);
    fputs("a = 1\nb = 2\nprint(a < b)\nprint(b < a)\n", out);
    for (size_t i = 0; i < filler_lines; i++) fprintf(out, "c%zu = a * b + a\n", i);
    text_close(out);
    source_file source = source_from_bytes("a.py", content, &(neighbour_list){0});
    settings = (search_settings){.plan = {.problem = &fw_stroll}};
    launcher_open(&settings.launcher, 1);
    deadline until = {.moment = budget, .clock = fake_clock};
    repair_task task = {
        .settings = &settings, .tester = {fake_sift, fake_check, fake_diagnosis}, .until = &until};
    const starting_point start = fake_start();
    found_edits found = find_edits(&task, &source, &start);
    source_release(&found.edited);
    source_release(&source);
    launcher_close(&settings.launcher);
    return found;
}

TEST(a_likely_edit_is_found_in_one_round_with_no_other_work) {
    expect_mendings("(a <= b)", "(a <= b)");
    const found_edits found = search_with(0, 60);
    CHECK(found.is_found && !found.second_does && !found.is_cut_short);
    CHECK_ON(fake.calls, !strcmp(fake.calls, "sc"));
}

TEST(a_survivor_that_fails_the_whole_check_is_no_fix_and_the_search_goes_on) {
    expect_mendings("never", "never");
    fake.lucky = "(a <= b)";
    CHECK(!search_with(0, 60).is_found);
    CHECK_ON(fake.calls, starts_with(span_of(fake.calls), "scsg"));
}

TEST(pairs_follow_two_rounds_or_one_if_two_mistakes_are_named) {
    expect_mendings("(a <= b)", "(b <= a)");
    CHECK(search_with(0, 60).second_does);
    CHECK_ON(fake.calls, !strcmp(fake.calls, "ssggpc"));
    expect_mendings("(a <= b)", "(b <= a)");
    fake.names_two = true;
    CHECK(search_with(0, 60).second_does);
    CHECK_ON(fake.calls, !strcmp(fake.calls, "sggpc"));
}

TEST(a_mistake_that_hides_behind_another_is_found_from_the_best_lead) {
    expect_mendings("(a <= b)", "(b <= a)");
    fake.second_hides = true;
    CHECK(search_with(0, 60).second_does);
    CHECK_ON(fake.calls, !strcmp(fake.calls, "ssggdpc"));
}

static bool has_share(double seconds, double share) {
    const double slack = 0.03; /* a round or two */
    return seconds > (share - slack) * fake.now && seconds < (share + slack) * fake.now;
}

TEST(each_kind_of_work_gets_its_share_until_the_budget_runs_out) {
    expect_mendings("(a <= b)", "never");
    const found_edits found = search_with(100, 100);
    CHECK(!found.is_found && found.is_cut_short);
    CHECK(fake.now > 100 && fake.now < 101.1); /* a diagnosis takes 1 s */
    CHECK(has_share(fake.spent[SINGLE], 0.4) && has_share(fake.spent[GRADED], 0.3));
    CHECK(has_share(fake.spent[PAIR_OR_SECOND] + fake.spent[DIAGNOSIS], 0.3));
}

TEST(a_search_that_runs_out_of_edits_is_not_cut_short) {
    expect_mendings("(a <= b)", "never");
    const found_edits found = search_with(0, 1000);
    CHECK(!found.is_found && !found.is_cut_short && fake.now < 100);
}
