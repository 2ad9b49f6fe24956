#include "commands/checking.h"

#include <inttypes.h>
#include <sys/resource.h>

#include "problems/table.h"
#include "process/interruption.h"
#include "term/message.h"
#include "term/quote.h"

/* A command keeps the shell's stack, and a source gets an ample one, as far as the system allows.
 */
static bool read_stack_limit(const command_call *call, uint64_t *kib) {
    struct rlimit system = {RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(RLIMIT_STACK, &system);
    const uint64_t most_kib = system.rlim_max / 1024;
    uint64_t megabytes = 0;
    if (!flag_number(call, STACK_LIMIT, 1, UINT32_MAX, &megabytes)) return false;
    if (megabytes * 1024 > most_kib) {
        print_error("--stack-limit is over the %" PRIu64 " MB that this system allows (ulimit -Hs)",
                    most_kib / 1024);
        return false;
    }
    if (megabytes) *kib = megabytes * 1024;
    else if (call->program) *kib = system.rlim_cur == RLIM_INFINITY ? 0 : system.rlim_cur / 1024;
    else *kib = AMPLE_STACK_KIB < most_kib ? AMPLE_STACK_KIB : most_kib;
    return true;
}

static bool read_limits(const command_call *call, run_limits *limits) {
    uint64_t megabytes = 0;
    *limits = (run_limits){.seconds = DEFAULT_SECONDS};
    if (!flag_number(call, MEMORY_LIMIT, 1, UINT32_MAX, &megabytes)) return false;
    limits->memory_kib = megabytes * 1024;
    return flag_seconds(call, TIME_LIMIT, &limits->seconds) &&
           read_stack_limit(call, &limits->stack_kib);
}

exit_status read_own_inputs(const command_call *call, size_t index, own_input_list *own,
                            plan *replaced) {
    exit_status status = STATUS_DONE;
    for (size_t i = 0; i < call->values[index].count && status == STATUS_DONE; i++)
        status = own_inputs_add(own, call->problem, call->values[index].item[i]);
    if (!own->count) return status;
    plan_release(replaced);
    *replaced = (plan){.problem = call->problem, .runs = own->count, .own = own->item};
    return status;
}

char *limits_as_typed(const command_call *call) {
    text typed;
    FILE *const out = text_open(&typed);
    for (size_t index = TIME_LIMIT; index <= STACK_LIMIT; index++) {
        if (!flag_value(call, index)) continue;
        fprintf(out, " %s ", call->command->flag[index].name);
        put_shell_word(out, flag_value(call, index));
    }
    if (flag_value(call, NO_SANDBOX)) fputs(" --no-sandbox", out);
    text_close(out);
    return typed.bytes;
}

bool checking_begin(const command_call *call, search_settings *settings) {
    launcher *const starter = &settings->launcher;
    /* A command may be a wrapper that keeps files of its own, so it gets one job unless asked. */
    uint64_t seed = 1;
    uint64_t runs = 0;
    uint64_t jobs = call->program ? 1 : count_cores();
    if (!flag_number(call, SEED, 0, UINT64_MAX, &seed) ||
        !flag_number(call, RUNS, 1, UINT64_MAX, &runs) ||
        !flag_number(call, JOBS, 1, MOST_JOBS, &jobs) || !read_limits(call, &settings->limits) ||
        !launcher_open(starter, (uint32_t)jobs))
        return false;
    starter->may_run_unconfined = flag_value(call, NO_SANDBOX);
    starter->confined.landlock = starter->may_run_unconfined ? 0 : landlock_version();
    settings->plan = plan_make(call->problem, seed, runs);
    settings->shrinks_briefly = false;
    return true;
}

void checking_end(search_settings *settings, bool is_unfinished) {
    launcher_close(&settings->launcher);
    if (is_unfinished) pass_on_interruption();
    plan_release(&settings->plan);
}

void list_languages(void) {
    char *const extensions = list_extensions();
    printf("\nA SOURCE ends in one of: %s\nCC and CXX choose the C and C++ compilers.\n",
           extensions);
    free(extensions);
    printf("By default a search takes %" PRIu64 " runs for revenge, and %" PRIu64 " for stroll.\n",
           default_runs(&fw_revenge), default_runs(&fw_stroll));
}
