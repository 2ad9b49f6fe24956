#define _GNU_SOURCE 1 /* for O_PATH */
#include "process/sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "process/system_calls.h"

extern char **environ; /* NOLINT(readability-redundant-declaration): macOS has none */

/* ---- Variables ---- */

/* With TMPDIR and HOME, all that a run starts from where the user's environment is hidden. */
static char *fixed_variables[] = {"PATH=" SYSTEM_PATH, "LANG=C.UTF-8"};

void set_run_environment(confinement wanted, const char *folder) {
    if (wanted.hides_environment) {
        environ = xcalloc(1, sizeof *environ);
        for (size_t i = 0; i < FW_COUNT(fixed_variables); i++) putenv(fixed_variables[i]);
        setenv("HOME", folder, true);
    }
    setenv("TMPDIR", folder, true);
}

/* ---- Files ---- */

#ifdef __linux__
#include <sys/prctl.h>

/* Landlock's numbers are spelt out here, since headers older than the kernel lack them. */
enum { CREATE_RULESET = 444, ADD_RULE = 445, RESTRICT_SELF = 446 };
enum { ASK_VERSION = 1, RULE_FOR_PATH = 1 };
enum { BIND_AND_CONNECT_TCP = 3, ABSTRACT_SOCKETS_AND_SIGNALS = 3 };
/* The version of Landlock that brought each of these. */
enum { KNOWS_MOVING = 2, KNOWS_TCP = 4, KNOWS_DEVICES = 5, KNOWS_SCOPES = 6, KNOWS_SOCKETS = 9 };
enum {
    EXECUTE = 1 << 0,
    WRITE_FILE = 1 << 1,
    READ_FILE = 1 << 2,
    LIST_FOLDER = 1 << 3,
    REMOVE = 1 << 4 | 1 << 5,
    MAKE_DEVICE = 1 << 6 | 1 << 11,
    MAKE_OTHER =
        1 << 7 | 1 << 8 | 1 << 9 | 1 << 10 | 1 << 12, /* folder, file, socket, pipe, link */
    MOVE = 1 << 13,
    TRUNCATE = 1 << 14,
    CONTROL_DEVICE = 1 << 15,
    REACH_SOCKET = 1 << 16,

    READ = EXECUTE | READ_FILE | LIST_FOLDER,
    WRITE = WRITE_FILE | REMOVE | MAKE_OTHER | MOVE | TRUNCATE | CONTROL_DEVICE,
    OF_ONE_FILE = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE | CONTROL_DEVICE
};

/* Each with all that is below it. Not the whole of /usr, /opt or /proc: people keep their work in
 * the first two, and the third shows other processes' commands. */
static const struct {
    const char *path;
    uint32_t rights;
} open_files[] = {{".", READ | WRITE},
                  {"/dev/null", READ | WRITE},
                  {"/dev/zero", READ},
                  {"/dev/random", READ},
                  {"/dev/urandom", READ},
                  {"/etc", READ},
                  {"/bin", READ},
                  {"/lib", READ},
                  {"/lib64", READ},
                  {"/usr/bin", READ},
                  {"/usr/include", READ},
                  {"/usr/lib", READ},
                  {"/usr/lib64", READ},
                  {"/usr/libexec", READ},
                  {"/usr/share", READ},
                  {"/usr/local/bin", READ},
                  {"/usr/local/include", READ},
                  {"/usr/local/lib", READ},
                  {"/usr/local/lib64", READ},
                  {"/nix/store", READ},
                  {"/home/linuxbrew", READ},
                  {"/proc/self", READ},
                  {"/proc/cpuinfo", READ},
                  {"/proc/meminfo", READ},
                  {"/proc/stat", READ},
                  {"/sys", READ}};

typedef struct {
    uint64_t files, network, scopes;
} limited_rights;

/* A kernel refuses a right that it does not know. */
static limited_rights rights_to_limit(confinement wanted) {
    limited_rights limited = {.files = WRITE | MAKE_DEVICE};
    if (wanted.limits_reading) limited.files |= READ;
    if (wanted.landlock < KNOWS_MOVING) limited.files &= ~(uint64_t)MOVE;
    if (wanted.landlock < LANDLOCK_STOPS_TRUNCATION) limited.files &= ~(uint64_t)TRUNCATE;
    if (wanted.landlock < KNOWS_DEVICES) limited.files &= ~(uint64_t)CONTROL_DEVICE;
    if (wanted.landlock >= KNOWS_TCP) limited.network = BIND_AND_CONNECT_TCP;
    if (wanted.landlock >= KNOWS_SCOPES) limited.scopes = ABSTRACT_SOCKETS_AND_SIGNALS;
    /* No rule grants it, which leaves the sockets that the run has made itself. */
    if (wanted.landlock >= KNOWS_SOCKETS) limited.files |= REACH_SOCKET;
    return limited;
}

/* A path that this system lacks needs no rule. */
static bool allow(int32_t ruleset, const char *path, uint64_t rights) {
    struct __attribute__((packed)) {
        uint64_t rights;
        int32_t descriptor;
    } rule = {.rights = rights, .descriptor = rights ? open(path, O_PATH | O_CLOEXEC) : -1};
    struct stat about;
    if (rule.descriptor < 0) return !rights || (errno != EMFILE && errno != ENFILE);
    if (fstat(rule.descriptor, &about)) return false;
    if (!S_ISDIR(about.st_mode)) rule.rights &= OF_ONE_FILE;
    return !syscall(ADD_RULE, ruleset, RULE_FOR_PATH, &rule, 0) && !close(rule.descriptor);
}

uint32_t landlock_version(void) {
    const int64_t version = syscall(CREATE_RULESET, NULL, (size_t)0, ASK_VERSION);
    return version > 0 ? (uint32_t)version : 0;
}

static bool allow_all(int32_t ruleset, char *const *paths, uint64_t rights) {
    for (; paths && *paths; paths++)
        if (!allow(ruleset, *paths, rights)) return false;
    return true;
}

static bool limit_files(confinement wanted, const run_request *request) {
    const limited_rights limited = rights_to_limit(wanted);
    const int32_t ruleset = (int32_t)syscall(CREATE_RULESET, &limited, sizeof limited, 0);
    if (ruleset < 0) return false;
    for (size_t i = 0; i < FW_COUNT(open_files); i++)
        if (!allow(ruleset, open_files[i].path, open_files[i].rights & limited.files)) return false;
    return allow_all(ruleset, request->readable, READ & limited.files) &&
           allow_all(ruleset, request->writable, (READ | WRITE) & limited.files) &&
           !syscall(RESTRICT_SELF, ruleset, 0);
}

bool confine_this_process(confinement wanted, const run_request *request, int *listener) {
    *listener = NO_LISTENER;
    if (!wanted.landlock) return true;
    const call_policy policy = {.allows_local_sockets = wanted.landlock >= KNOWS_SOCKETS,
                                .watch = request->watch};
    return !prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) && limit_files(wanted, request) &&
           filter_system_calls(policy, listener);
}

#else

uint32_t landlock_version(void) { return 0; }

bool confine_this_process(confinement wanted, const run_request *request, int *listener) {
    (void)request;
    *listener = NO_LISTENER;
    errno = ENOSYS;
    return !wanted.landlock;
}

#endif
