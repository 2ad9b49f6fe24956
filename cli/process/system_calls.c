#define _GNU_SOURCE 1 /* for O_TMPFILE */
#include "process/system_calls.h"

#if HAS_CALL_FILTER
#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/macros.h"

/* The kernel's numbers are spelt out where headers older than the kernel lack them. These are the
 * same on every processor. */
enum { IO_URING_SETUP = 425, FCHMODAT2 = 452, SETXATTRAT = 463 };

static const handed_call handed_calls[] = {
    {.number = SYS_openat, .effect = CALL_OPENS, .descriptor = 1, .path = 2, .value = 3},
    {.number = SYS_fchmod, .effect = CALL_SETS_MODE, .descriptor = 1, .value = 2},
    {.number = SYS_fchmodat, .effect = CALL_SETS_MODE, .descriptor = 1, .path = 2, .value = 3},
    {.number = FCHMODAT2,
     .effect = CALL_SETS_MODE,
     .descriptor = 1,
     .path = 2,
     .value = 3,
     .flags = 4},
    {.number = SYS_utimensat,
     .effect = CALL_SETS_TIMES,
     .descriptor = 1,
     .path = 2,
     .value = 3,
     .flags = 4},
    {.number = SYS_fchown, .effect = CALL_SETS_OTHER, .descriptor = 1},
    {.number = SYS_fchownat, .effect = CALL_SETS_OTHER, .descriptor = 1, .path = 2, .flags = 5},
    {.number = SYS_linkat, .effect = CALL_LINKS, .descriptor = 1, .path = 2, .value = 4},
    {.number = SYS_unlinkat, .effect = CALL_UNLINKS, .descriptor = 1, .path = 2},
    {.number = SYS_prlimit64, .effect = CALL_TUNES_PROCESS, .value = 1},
    {.number = SYS_setpriority, .effect = CALL_TUNES_PROCESS, .value = 2},
    {.number = SYS_sched_setaffinity, .effect = CALL_TUNES_PROCESS, .value = 1},
    {.number = SYS_sched_setattr, .effect = CALL_TUNES_PROCESS, .value = 1},
    {.number = SYS_sched_setparam, .effect = CALL_TUNES_PROCESS, .value = 1},
    {.number = SYS_sched_setscheduler, .effect = CALL_TUNES_PROCESS, .value = 1},
    {.number = SYS_shmget, .effect = CALL_SHARES_WITH_ALL},
    {.number = SYS_shmat, .effect = CALL_SHARES_WITH_ALL},
    {.number = SYS_shmctl, .effect = CALL_SHARES_WITH_ALL},
    {.number = SYS_semget, .effect = CALL_SHARES_WITH_ALL},
    {.number = SYS_semop, .effect = CALL_SHARES_WITH_ALL},
    {.number = SYS_semtimedop, .effect = CALL_SHARES_WITH_ALL},
    {.number = SYS_semctl, .effect = CALL_SHARES_WITH_ALL},
    {.number = SYS_msgget, .effect = CALL_SHARES_WITH_ALL},
    {.number = SYS_msgsnd, .effect = CALL_SHARES_WITH_ALL},
    {.number = SYS_msgrcv, .effect = CALL_SHARES_WITH_ALL},
    {.number = SYS_msgctl, .effect = CALL_SHARES_WITH_ALL},
#ifdef __x86_64__
    {.number = SYS_open, .effect = CALL_OPENS, .path = 1, .value = 2},
    {.number = SYS_chmod, .effect = CALL_SETS_MODE, .path = 1, .value = 2},
    {.number = SYS_chown, .effect = CALL_SETS_OTHER, .path = 1},
    {.number = SYS_lchown, .effect = CALL_SETS_OTHER, .path = 1, .means_the_link = true},
    {.number = SYS_utime, .effect = CALL_SETS_OTHER, .path = 1},
    {.number = SYS_utimes, .effect = CALL_SETS_OTHER, .path = 1},
    {.number = SYS_futimesat, .effect = CALL_SETS_OTHER, .descriptor = 1, .path = 2},
    {.number = SYS_link, .effect = CALL_LINKS, .path = 1, .value = 2},
    {.number = SYS_unlink, .effect = CALL_UNLINKS, .path = 1},
#endif
};

/* Each fails as it does on a system that lacks it, which programs are written to put up with. */
static const struct {
    int64_t number;
    int error;
} missing_calls[] = {
    /* Extended attributes hold access lists, and so are a file's mode too. */
    {SYS_setxattr, ENOTSUP},
    {SYS_lsetxattr, ENOTSUP},
    {SYS_fsetxattr, ENOTSUP},
    {SYS_removexattr, ENOTSUP},
    {SYS_lremovexattr, ENOTSUP},
    {SYS_fremovexattr, ENOTSUP},
    /* It would do all of these without a system call. */
    {IO_URING_SETUP, ENOSYS},
    /* It could slow the disk for any process of the user's. */
    {SYS_ioprio_set, ENOSYS},
    /* The user's keys. */
    {SYS_keyctl, ENOSYS},
    {SYS_add_key, ENOSYS},
    {SYS_request_key, ENOSYS},
};

/* The two that chattr uses, which need no right to write: FS_IOC_SETFLAGS and FS_IOC_FSSETXATTR. */
static const uint32_t attribute_controls[] = {0x40086602, 0x401c5820};

const handed_call *handed_call_numbered(int64_t number) {
    for (size_t i = 0; i < FW_COUNT(handed_calls); i++)
        if (handed_calls[i].number == number) return &handed_calls[i];
    return NULL;
}

/* ---- The filter, in classic BPF ---- */

enum {
    LOAD = 0x20,
    AND = 0x54,
    IF_EQUAL = 0x15,
    IF_AT_LEAST = 0x35,
    IF_ANY_BIT = 0x45,
    RETURN = 6
};
enum { NUMBER_AT = 0, PROCESSOR_AT = 4, ARGUMENTS_AT = 16 }; /* in what the filter is given */
enum { ALLOW = 0x7fff0000, HAND_OVER = 0x7fc00000, FAIL_WITH = 0x50000 };

#ifdef __x86_64__
#define THIS_PROCESSOR UINT32_C(0xc000003e)
#else
#define THIS_PROCESSOR UINT32_C(0xc00000b7)
#endif

typedef struct {
    uint16_t code;
    uint8_t skip_if_true, skip_if_false;
    uint32_t value;
} instruction;

typedef struct {
    instruction item[200];
    uint16_t count;
} filter;

static void add(filter *self, uint16_t code, uint32_t value) {
    assert(self->count < FW_COUNT(self->item));
    self->item[self->count++] = (instruction){.code = code, .value = value};
}

/* Returns `action` if the test holds of what was loaded last. */
static void add_rule(filter *self, uint16_t test, uint32_t value, uint32_t action) {
    add(self, test, value);
    self->item[self->count - 1].skip_if_false = 1;
    add(self, RETURN, action);
}

static uint32_t offset_of_argument(uint32_t place) {
    return ARGUMENTS_AT + (place - 1) * (uint32_t)sizeof(uint64_t);
}

/* The rules from here to end_call are for that call alone, and test its argument at `place`. */
static uint16_t begin_call(filter *self, int64_t number, uint32_t place) {
    add(self, IF_EQUAL, (uint32_t)number);
    add(self, LOAD, offset_of_argument(place));
    return (uint16_t)(self->count - 2);
}

static void end_call(filter *self, uint16_t begun, uint32_t otherwise) {
    add(self, RETURN, otherwise);
    self->item[begun].skip_if_false = (uint8_t)(self->count - begun - 1);
}

static void add_socket_rules(filter *self, call_policy policy) {
    enum { KIND_OF_SOCKET = 0xf }; /* the other bits are flags */
    uint16_t begun = begin_call(self, SYS_socket, 1);
    if (policy.allows_local_sockets) add_rule(self, IF_EQUAL, AF_UNIX, ALLOW);
    end_call(self, begun, FAIL_WITH | EACCES);
    /* A pair of streams is only a pipe, but a pair for datagrams can send to any name. */
    begun = begin_call(self, SYS_socketpair, 2);
    add(self, AND, KIND_OF_SOCKET);
    add_rule(self, IF_EQUAL, SOCK_STREAM, ALLOW);
    add_rule(self, IF_EQUAL, SOCK_SEQPACKET, ALLOW);
    end_call(self, begun, FAIL_WITH | EACCES);
}

/* The C library opens a semaphore or shared memory with O_NOFOLLOW, and makes one, or a temporary
 * file, in one of two ways. */
static void add_rules_for_shared_files(filter *self, const handed_call *open_call) {
    enum { NAMELESS = O_TMPFILE & ~O_DIRECTORY, NEW_FILE = O_RDWR | O_CREAT | O_EXCL };
    const uint16_t begun = begin_call(self, open_call->number, open_call->value);
    add_rule(self, IF_ANY_BIT, O_NOFOLLOW | NAMELESS, HAND_OVER);
    add(self, AND, NEW_FILE);
    add_rule(self, IF_EQUAL, NEW_FILE, HAND_OVER);
    end_call(self, begun, ALLOW);
}

/* 0 is the caller itself. Any other process may be outside the run, and so may a whole group. */
static void add_rules_for_process(filter *self, const handed_call *call, bool has_broker) {
    const bool may_mean_a_group = call->number == SYS_setpriority;
    const uint16_t begun = begin_call(self, call->number, 1);
    if (may_mean_a_group) {
        add_rule(self, IF_AT_LEAST, PRIO_PGRP, FAIL_WITH | EPERM);
        add(self, LOAD, offset_of_argument(call->value));
    }
    add_rule(self, IF_EQUAL, 0, ALLOW);
    end_call(self, begun, has_broker ? HAND_OVER : FAIL_WITH | EPERM);
}

static void add_handed_call(filter *self, const handed_call *call, call_watch watch,
                            bool has_broker) {
    const uint32_t number = (uint32_t)call->number;
    switch (call->effect) {
    case CALL_OPENS:
        if (watch == WATCH_SHARED_FILES) add_rules_for_shared_files(self, call);
        if (watch == WATCH_EVERY_OPEN) add_rule(self, IF_EQUAL, number, HAND_OVER);
        break;
    case CALL_LINKS:
    case CALL_UNLINKS:
        if (watch != WATCH_NO_OPEN) add_rule(self, IF_EQUAL, number, HAND_OVER);
        break;
    case CALL_SETS_MODE:
    case CALL_SETS_TIMES:
    case CALL_SETS_OTHER:
        /* With no broker, it seems to succeed and does nothing. */
        add_rule(self, IF_EQUAL, number, has_broker ? HAND_OVER : FAIL_WITH | 0);
        break;
    case CALL_TUNES_PROCESS: add_rules_for_process(self, call, has_broker); break;
    case CALL_SHARES_WITH_ALL:
        add_rule(self, IF_EQUAL, number, has_broker ? HAND_OVER : FAIL_WITH | ENOSYS);
        break;
    }
}

static void add_control_rules(filter *self) {
    const uint16_t begun = begin_call(self, SYS_ioctl, 2);
    for (size_t i = 0; i < FW_COUNT(attribute_controls); i++)
        add_rule(self, IF_EQUAL, attribute_controls[i], FAIL_WITH | ENOTTY);
    end_call(self, begun, ALLOW);
}

/* With the second, from Linux 5.19, a signal can't interrupt a call that the broker has taken up.
 */
enum { GIVE_LISTENER = 1 << 3, DEFER_SIGNALS = 1 << 5 };

static int install(call_policy policy, uint32_t flags) {
    enum { SET_FILTER = 1, KEEP_SPECULATION = 1 << 2 };
    const bool has_broker = flags & GIVE_LISTENER;
    filter made = {.count = 0};
    /* Another processor's calls have other numbers. */
    add(&made, LOAD, PROCESSOR_AT);
    add(&made, IF_EQUAL, THIS_PROCESSOR);
    made.item[made.count - 1].skip_if_true = 1;
    add(&made, RETURN, FAIL_WITH | ENOSYS);
    add(&made, LOAD, NUMBER_AT);
    /* From here on are new ways to set attributes, and calls that are newer than this filter. */
    add_rule(&made, IF_AT_LEAST, SETXATTRAT, FAIL_WITH | ENOSYS);
    for (size_t i = 0; i < FW_COUNT(missing_calls); i++)
        add_rule(&made, IF_EQUAL, (uint32_t)missing_calls[i].number,
                 FAIL_WITH | (uint32_t)missing_calls[i].error);
    add_socket_rules(&made, policy);
    for (size_t i = 0; i < FW_COUNT(handed_calls); i++)
        add_handed_call(&made, &handed_calls[i], has_broker ? policy.watch : WATCH_NO_OPEN,
                        has_broker);
    add_control_rules(&made);
    add(&made, RETURN, ALLOW);
    const struct {
        uint16_t count;
        const instruction *item;
    } program = {.count = made.count, .item = made.item};
    /* Older kernels would otherwise slow a filtered program down, and so change its verdict. */
    return (int)syscall(SYS_seccomp, SET_FILTER, KEEP_SPECULATION | flags, &program);
}

bool filter_system_calls(call_policy policy, int *listener) {
    *listener = install(policy, GIVE_LISTENER | DEFER_SIGNALS);
    if (*listener < 0 && errno == EINVAL) *listener = install(policy, GIVE_LISTENER);
    if (*listener >= 0) return true;
    /* A process can have one listener, and WSL and some containers have taken it. */
    *listener = NO_LISTENER;
    return errno == EBUSY && install(policy, 0) == 0;
}

#else

bool filter_system_calls(call_policy policy, int *listener) {
    (void)policy;
    *listener = NO_LISTENER;
    return true;
}

#endif
