/* Ends a batch of C or C++ copies, and runs each that is wanted in a process of its own. batch.h
 * has the protocol. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

static int forkwalk_is_roll_call;
static long forkwalk_milliseconds;
static char *forkwalk_wanted; /* the numbers of the copies that are still to run */
static int forkwalk_status;

/* Skips the destructors of the earlier copies, which would take longer than the run. */
static void forkwalk_end_copy(void) {
#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM)
    std::cout.flush();
    fflush(NULL);
    _exit(forkwalk_status);
#endif
}

static void forkwalk_become_copy(int (*start)(int, char **), long milliseconds) {
    static char name[] = "solution", *words[] = {name, NULL};
    const struct itimerval limit = {{0, 0},
                                    {milliseconds / 1000, (int)(milliseconds % 1000 * 1000)}};
    setitimer(ITIMER_PROF, &limit, NULL);
    alarm((unsigned)(2 + milliseconds / 100));
    exit(forkwalk_status = start(1, words));
}

static void forkwalk_mark(int has_ended_well) {
    if (write(1, has_ended_well ? "\f\v\f\v\n" : "\f\v\f\v\t", 5) < 0) _exit(1);
}

/* Once the copies' objects together are too large, the rest must wait for another batch. */
static void forkwalk_answer_roll_call(void) {
    const long most_pages = 60000;
    struct rusage used;
    forkwalk_mark(1);
    if (!getrusage(RUSAGE_SELF, &used) && used.ru_minflt > most_pages) _exit(0);
}

static void forkwalk_run_if_wanted(int number, int (*start)(int, char **)) {
    char *later;
    int status = 0;
    if (strtol(forkwalk_wanted, &later, 10) != number) return;
    if (!fork()) forkwalk_become_copy(start, forkwalk_milliseconds);
    if (wait(&status) < 0) _exit(1);
    forkwalk_mark(status == 0);
    if (!*later) _exit(0);
    forkwalk_wanted = later;
}

/* The next copy's global objects may read it, in any of three ways. */
static void forkwalk_rewind_input(void) {
    lseek(0, 0, SEEK_SET);
    rewind(stdin);
#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM)
    std::cin.clear();
    std::cin.seekg(0);
    std::cin.clear();
#endif
}

/* These two return a number so that C++ can call them between its global objects. */

int forkwalk_begin(void) {
    forkwalk_is_roll_call = getenv("FORKWALK_ROLL_CALL") != NULL;
    if (forkwalk_is_roll_call) forkwalk_mark(1);
    else forkwalk_milliseconds = strtol(getenv("FORKWALK_EDITS"), &forkwalk_wanted, 10);
    return atexit(forkwalk_end_copy);
}

/* In C++ it is called as soon as a copy's own global objects are made, so that a later copy's
 * can't stop it. */
int forkwalk_reach(int number, int (*start)(int, char **)) {
    if (forkwalk_is_roll_call) forkwalk_answer_roll_call();
    else forkwalk_run_if_wanted(number, start);
    forkwalk_rewind_input();
    return atexit(forkwalk_end_copy);
}
