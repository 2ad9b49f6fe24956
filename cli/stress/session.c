#include "stress/session.h"

#include <unistd.h>

#include "cases/write.h"

bool session_render(session *s, const fw_cases *cases) {
    failure *const f = &s->failure;
    const fw_sink input = {buffer_put, &f->input};
    fw_tree tree = {0};
    bool done = true;
    f->input.size = f->expected.size = 0;
    s->size = (extent){.cases = cases->count};
    for (size_t i = 0; done && i < cases->count; i++) {
        char answer[FW_LONGEST_NUMBER];
        done = fw_sketch_to_tree(&cases->item[i], f->call->rules, &tree) &&
               fw_write_case(&tree, input) &&
               buffer_put(&f->expected, answer,
                          (size_t)(fw_write_number(answer, fw_solve(&tree), '\n') - answer));
        s->size.size += tree.size;
        if (tree.size > s->size.largest) s->size.largest = tree.size;
    }
    fw_tree_release(&tree);
    if (done && fw_write_end(f->call->rules, input)) return true;
    cli_fail("out of memory");
    return false;
}

void session_progress(session *s, const char *doing, uint64_t run) {
    if (seconds_now() - s->progress_shown < 0.1 || !isatty(STDERR_FILENO)) return;
    s->progress_shown = seconds_now();
    cli_progress(cli_format("%s: run %s, %s", doing, cli_count(run, NULL).text,
                            cli_count(s->size.size, s->failure.call->rules->unit).text)
                     .text);
}

verdict session_run(session *s, double time_limit) {
    runner_run(&s->runner, &s->failure.input, &s->failure.expected, time_limit, &s->latest);
    return s->latest.verdict;
}
