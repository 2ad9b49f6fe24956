#include "process/process_tree.h"

#include <dirent.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "term/phrase.h"

enum { MOST_PROCESSES = 1024 };

typedef struct {
    int64_t id[MOST_PROCESSES];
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
    for (const char *at = children.text; list->count < MOST_PROCESSES; at = end) {
        const int64_t id = strtoll(at, &end, 10);
        if (id <= 0) return;
        list->id[list->count++] = id;
    }
}

/* The fields of a stat file, numbered as in proc(5). */
enum { STATE = 3, USER_TIME = 14, CHILDREN_SYSTEM_TIME = 17, RESIDENT_PAGES = 24 };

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

process_tree look_at_process_tree(pid_t child) {
    process_tree state = {0};
    process_list processes = {.count = 0};
    add_children(getpid(), getpid(), &processes);
    if (!processes.count)
        processes.id[processes.count++] = child; /* some kernels list no children */
    for (size_t i = 0; i < processes.count; i++) {
        const proc_file stat = read_proc(phrase_of("/proc/%" PRId64 "/stat", processes.id[i]));
        for (uint32_t field = USER_TIME; field <= CHILDREN_SYSTEM_TIME; field++)
            state.cpu_seconds +=
                strtod(stat_field(&stat, field), NULL) / (double)sysconf(_SC_CLK_TCK);
        const uint64_t kib = strtoull(stat_field(&stat, RESIDENT_PAGES), NULL, 10) *
                             (uint64_t)sysconf(_SC_PAGESIZE) / 1024;
        if (kib > state.resident_kib) state.resident_kib = kib;
        look_at_threads(processes.id[i], &state, &processes);
    }
    return state;
}

void kill_own_children(void) {
    process_list children = {.count = 0};
    add_children(getpid(), getpid(), &children);
    for (size_t i = 0; i < children.count; i++) kill((pid_t)children.id[i], SIGKILL);
}
