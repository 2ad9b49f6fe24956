/* measure ROUNDS INPUT COMMAND... [-- COMMAND...]...
 *
 * Runs the commands in turn, ROUNDS times over, each with INPUT as standard input and a file
 * measure-N.out as standard output. Prints each one's median milliseconds and peak KiB.
 *
 * What ran before can change a command's time: a virtual machine hands back memory that has been
 * free for a second or two, and whoever needs it next waits. So each round starts with the next
 * command, and each timed run follows an untimed one of its own. */
#include <fcntl.h>
#include <spawn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

extern char **environ;

enum { MOST_COMMANDS = 8, MOST_ROUNDS = 1001 };

typedef struct {
    char **words;
    double milliseconds[MOST_ROUNDS];
    int64_t peak_kib;
} command;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static double run(command *timed, const char *input, size_t number) {
    char output[40];
    snprintf(output, sizeof output, "measure-%zu.out", number);
    remove(output); /* so that freeing the old one is not timed */
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, input, O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 1, output, O_WRONLY | O_CREAT, 0644);
    pid_t child;
    int status;
    struct rusage usage;
    const double start = now();
    if (posix_spawnp(&child, timed->words[0], &actions, NULL, timed->words, environ) ||
        wait4(child, &status, 0, &usage) < 0 || status) {
        fprintf(stderr, "measure: %s failed\n", timed->words[0]);
        exit(1);
    }
    const double spent = now() - start;
    posix_spawn_file_actions_destroy(&actions);
    if (usage.ru_maxrss > timed->peak_kib) timed->peak_kib = usage.ru_maxrss;
    return spent;
}

static int compare(const void *a, const void *b) {
    const double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

int main(int argc, char **argv) {
    static command commands[MOST_COMMANDS];
    const size_t rounds = argc > 3 ? strtoul(argv[1], NULL, 10) : 0;
    if (!rounds || rounds > MOST_ROUNDS) return 2;
    size_t count = 0;
    for (int i = 3; i < argc && count < MOST_COMMANDS; argv[i++] = NULL) {
        commands[count++].words = argv + i;
        while (i < argc && strcmp(argv[i], "--") != 0) i++;
    }
    for (size_t round = 0; round < rounds; round++)
        for (size_t turn = 0, i = round % count; turn < count; turn++, i = (i + 1) % count) {
            run(&commands[i], argv[2], i + 1);
            commands[i].milliseconds[round] = run(&commands[i], argv[2], i + 1);
        }
    for (size_t i = 0; i < count; i++) {
        qsort(commands[i].milliseconds, rounds, sizeof(double), compare);
        printf("%.3f %lld%c", commands[i].milliseconds[rounds / 2], (long long)commands[i].peak_kib,
               i + 1 < count ? ' ' : '\n');
    }
    return 0;
}
