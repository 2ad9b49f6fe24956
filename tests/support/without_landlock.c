/* without_landlock CALL COMMAND...: runs it with Landlock's system calls failing, from number CALL
 * on. With 444 all three fail, as on an old kernel; with 446 only the last, which confines.
 * With "listener" for CALL, none fails, but the one seccomp listener is taken, as under WSL. */
#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef __linux__
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

static int refuse_from(uint32_t first, int takes_listener) {
    enum { SET_FILTER = 1, GIVE_LISTENER = 8 };
    enum { LOAD = 0x20, IF_AT_LEAST = 0x35, RETURN = 0x06 }; /* classic BPF */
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
    if (prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L)) return 1;
    const long made = syscall(SYS_seccomp, SET_FILTER, takes_listener ? GIVE_LISTENER : 0, &filter);
    return made < 0 || (takes_listener && fcntl((int)made, F_SETFD, 0));
}
#else
static int refuse_from(uint32_t first, int takes_listener) { return !first && !takes_listener; }
#endif

int main(int argc, char **argv) {
    if (argc < 3) return 99;
    const int takes_listener = strcmp(argv[1], "listener") == 0;
    if (refuse_from(takes_listener ? 447 : (uint32_t)strtoul(argv[1], NULL, 10), takes_listener))
        return 99;
    execvp(argv[2], argv + 2);
    return 99;
}
