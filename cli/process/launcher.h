/* A helper process that starts the user's program, limits it, and ends whatever it leaves behind.
 *
 * It is a process of its own for two reasons. A child's peak memory starts from its parent's, so
 * the parent must stay small. And it can still clean up when forkwalk itself is killed. */
#ifndef CLI_LAUNCHER_H
#define CLI_LAUNCHER_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

typedef struct {
    char *const *program;
    int stream[3];       /* become the program's standard input, output and error */
    uint64_t memory_kib; /* 0 for no limit */
} launch_setup;

typedef struct {
    int start_error; /* an errno if the program could not start */
    int wait_status;
    bool timed_out;
    double seconds;
    uint64_t peak_kib;
} launch_ending;

typedef struct {
    pid_t process;
    int channel; /* readable once the run has ended */
} launcher;

double seconds_now(void);

/* These return false with errno set. */
bool launcher_open(launcher *helper, const launch_setup *setup);
bool launcher_begin(const launcher *helper, double time_limit);
bool launcher_await(const launcher *helper, launch_ending *ending);

/* Ends the run early, if it is still going. Await it as usual. */
void launcher_abort(const launcher *helper);

void launcher_close(const launcher *helper);

#endif
