/* without_landlock CALL COMMAND...: runs it with Landlock's system calls failing, from number CALL
 * on. With 444 all three fail, as on an old kernel; with 446 only the last, which confines. */
#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>

static int refuse_from(uint32_t first) {
    enum { LOAD = 0x20, IF_AT_LEAST = 0x35, RETURN = 0x06, FILTER_MODE = 2 }; /* classic BPF */
    const struct {
        uint16_t code;
        uint8_t if_true, if_false;
        uint32_t value;
    } steps[] = {{LOAD, 0, 0, 0},
                 {IF_AT_LEAST, 0, 2, first},
                 {IF_AT_LEAST, 1, 0, 447},
                 {RETURN, 0, 0, 0x50000 | ENOSYS},
                 {RETURN, 0, 0, 0x7fff0000}};
    const struct {
        uint16_t count;
        const void *steps;
    } filter = {5, steps};
    return prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) ||
           prctl(PR_SET_SECCOMP, (long)FILTER_MODE, &filter);
}
#else
static int refuse_from(uint32_t first) { return !first; }
#endif

int main(int argc, char **argv) {
    if (argc < 3 || refuse_from((uint32_t)strtoul(argv[1], NULL, 10))) return 99;
    execvp(argv[2], argv + 2);
    return 99;
}
