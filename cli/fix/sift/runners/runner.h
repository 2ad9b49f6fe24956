/* Ends a batch of C or C++ copies, and runs each that is wanted in a process of its own. batch.h
 * has the protocol. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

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

/* Called first with no copy. In C++ it is called as soon as a copy's own global objects are made,
 * so that a later copy's can't stop it. With no time given, it only marks each call. */
int forkwalk_run(int number, int (*start)(int, char **)) {
    static char *wanted;
    static long milliseconds;
    const long most_pages = 60000; /* of all the copies' objects, after which the rest must wait */
    struct rusage used;
    int status = 0;
    if (!wanted) milliseconds = strtol(getenv("FORKWALK_EDITS"), &wanted, 10);
    const int is_wanted = start && strtol(wanted, NULL, 10) == number;
    if (is_wanted && milliseconds && !fork()) forkwalk_become_copy(start, milliseconds);
    if (is_wanted && milliseconds && wait(&status) < 0) _exit(1);
    if ((is_wanted || !milliseconds) && write(1, status ? "\f\v\f\v\t" : "\f\v\f\v\n", 5) < 0)
        _exit(1);
    if (is_wanted && strtol(wanted, &wanted, 10) == number && !*wanted) _exit(0);
    if (start && !milliseconds && !getrusage(RUSAGE_SELF, &used) && used.ru_minflt > most_pages)
        _exit(0);
    lseek(0, 0, SEEK_SET);
    return atexit(forkwalk_end_copy);
}
