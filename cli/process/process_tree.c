#include "process/process_tree.h"

#include <dirent.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "term/phrase.h"

enum { MOST_LISTED = 1024 };

typedef struct {
    int64_t id[MOST_LISTED];
    size_t count;
} process_list;

typedef struct {
    char text[8192];
} proc_file;

/* Empty if there is no such file. */
static proc_file read_proc(phrase path) {
    proc_file content;
    FILE *const file = fopen(path.text, "r");
    content.text[file ? fread(content.text, 1, sizeof content.text - 1, file) : 0] = '\0';
    if (file) fclose(file);
    return content;
}

static void add_children(int64_t process, int64_t thread, process_list *list) {
    const proc_file children =
        read_proc(phrase_of("/proc/%" PRId64 "/task/%" PRId64 "/children", process, thread));
    char *end;
    for (const char *at = children.text; list->count < MOST_LISTED; at = end) {
        const int64_t id = strtoll(at, &end, 10);
        if (id <= 0) return;
        list->id[list->count++] = id;
    }
}

/* The fields of a stat file, numbered as in proc(5). */
enum { STATE = 3, PARENT = 4, USER_TIME = 14, CHILDREN_SYSTEM_TIME = 17, RESIDENT_PAGES = 24 };

/* Where that field starts; "" if there is none. Field 2, the name, may hold anything. */
static const char *stat_field(const proc_file *stat, uint32_t wanted) {
    const char *at = strrchr(stat->text, ')');
    for (uint32_t field = 2; at && field < wanted; field++) at = strchr(at + 1, ' ');
    return at ? at + 1 : "";
}

static void look_at_threads(int64_t process, process_tree *state, process_list *processes) {
    DIR *const threads = opendir(phrase_of("/proc/%" PRId64 "/task", process).text);
    if (!threads) return;
    for (const struct dirent *entry; (entry = readdir(threads)) != NULL;) {
        const int64_t thread = strtoll(entry->d_name, NULL, 10);
        if (!thread) continue;
        add_children(process, thread, processes);
        if (state->is_runnable) continue;
        const proc_file stat =
            read_proc(phrase_of("/proc/%" PRId64 "/task/%" PRId64 "/stat", process, thread));
        state->is_runnable = *stat_field(&stat, STATE) == 'R';
    }
    closedir(threads);
}

/* A page that several processes share is split among them. */
static uint64_t own_share_kib(int64_t process, uint64_t resident_kib) {
    const proc_file sums = read_proc(phrase_of("/proc/%" PRId64 "/smaps_rollup", process));
    const char *const share = strstr(sums.text, "\nPss:");
    return share ? strtoull(share + strlen("\nPss:"), NULL, 10) : resident_kib;
}

process_tree look_at_process_tree(pid_t child, uint64_t kib_of_interest) {
    process_tree state = {0};
    process_list processes = {.count = 0};
    uint64_t resident_kib[MOST_LISTED];
    uint64_t sum_kib = 0;
    add_children(getpid(), getpid(), &processes);
    if (!processes.count)
        processes.id[processes.count++] = child; /* some kernels list no children */
    for (size_t i = 0; i < processes.count; i++) {
        const proc_file stat = read_proc(phrase_of("/proc/%" PRId64 "/stat", processes.id[i]));
        for (uint32_t field = USER_TIME; field <= CHILDREN_SYSTEM_TIME; field++)
            state.cpu_seconds +=
                strtod(stat_field(&stat, field), NULL) / (double)sysconf(_SC_CLK_TCK);
        resident_kib[i] = strtoull(stat_field(&stat, RESIDENT_PAGES), NULL, 10) *
                          (uint64_t)sysconf(_SC_PAGESIZE) / 1024;
        sum_kib += resident_kib[i];
        if (resident_kib[i] > state.largest_kib) state.largest_kib = resident_kib[i];
        look_at_threads(processes.id[i], &state, &processes);
    }
    state.count = processes.count;
    if (sum_kib == state.largest_kib || sum_kib <= kib_of_interest) return state;
    for (size_t i = 0; i < processes.count; i++)
        state.together_kib += own_share_kib(processes.id[i], resident_kib[i]);
    return state;
}

bool is_own_descendant(pid_t id) {
    for (size_t generation = 0; generation < MOST_LISTED && id > 0; generation++) {
        const proc_file stat = read_proc(phrase_of("/proc/%d/stat", id));
        id = (pid_t)strtol(stat_field(&stat, PARENT), NULL, 10);
        if (id == getpid()) return true;
    }
    return false;
}

void kill_own_children(void) {
    process_list children = {.count = 0};
    add_children(getpid(), getpid(), &children);
    for (size_t i = 0; i < children.count; i++) kill((pid_t)children.id[i], SIGKILL);
}
