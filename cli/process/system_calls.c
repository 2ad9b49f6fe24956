#include "process/system_calls.h"

#if HAS_CALL_FILTER
#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/macros.h"

/* The kernel's numbers are spelt out where headers older than the kernel lack them. These are the
 * same on every processor. */
enum { IO_URING_SETUP = 425, FCHMODAT2 = 452, SETXATTRAT = 463 };

static const file_call file_calls[] = {
    {.number = SYS_openat, .effect = CALL_OPENS, .descriptor = 1, .path = 2, .value = 3},
    {.number = SYS_fchmod, .effect = CALL_SETS_MODE, .descriptor = 1, .value = 2},
    {.number = SYS_fchmodat, .effect = CALL_SETS_MODE, .descriptor = 1, .path = 2, .value = 3},
    {.number = FCHMODAT2, .effect = CALL_SETS_MODE, .descriptor = 1, .path = 2, .value = 3},
    {.number = SYS_utimensat, .effect = CALL_SETS_TIMES, .descriptor = 1, .path = 2, .value = 3},
    {.number = SYS_fchown, .effect = CALL_SETS_OTHER, .descriptor = 1},
    {.number = SYS_fchownat, .effect = CALL_SETS_OTHER, .descriptor = 1, .path = 2},
    {.number = SYS_linkat, .effect = CALL_LINKS, .descriptor = 1, .path = 2, .value = 4},
    {.number = SYS_unlinkat, .effect = CALL_UNLINKS, .descriptor = 1, .path = 2},
#ifdef __x86_64__
    {.number = SYS_open, .effect = CALL_OPENS, .path = 1, .value = 2},
    {.number = SYS_chmod, .effect = CALL_SETS_MODE, .path = 1, .value = 2},
    {.number = SYS_chown, .effect = CALL_SETS_OTHER, .path = 1},
    {.number = SYS_lchown, .effect = CALL_SETS_OTHER, .path = 1},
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
    /* The user's keys, and memory that their other programs share. */
    {SYS_keyctl, ENOSYS},
    {SYS_add_key, ENOSYS},
    {SYS_request_key, ENOSYS},
    {SYS_shmat, ENOSYS},
};

/* The two that chattr uses, which need no right to write: FS_IOC_SETFLAGS and FS_IOC_FSSETXATTR. */
static const uint32_t attribute_controls[] = {0x40086602, 0x401c5820};

const file_call *file_call_numbered(int64_t number) {
    for (size_t i = 0; i < FW_COUNT(file_calls); i++)
        if (file_calls[i].number == number) return &file_calls[i];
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
    instruction item[160];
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

/* The rules from here to end_call are for that call alone, and test its argument at `place`. */
static uint16_t begin_call(filter *self, int64_t number, uint32_t place) {
    add(self, IF_EQUAL, (uint32_t)number);
    add(self, LOAD, ARGUMENTS_AT + (place - 1) * (uint32_t)sizeof(uint64_t));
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

static bool changes_attributes(call_effect effect) {
    return effect == CALL_SETS_MODE || effect == CALL_SETS_TIMES || effect == CALL_SETS_OTHER;
}

/* With no broker, a change of attributes seems to succeed and does nothing. */
static void add_file_rules(filter *self, call_policy policy, bool has_broker) {
    for (const file_call *call = file_calls; call < file_calls + FW_COUNT(file_calls); call++) {
        if (!has_broker) {
            if (changes_attributes(call->effect))
                add_rule(self, IF_EQUAL, (uint32_t)call->number, FAIL_WITH | 0);
        } else if (call->effect == CALL_OPENS && !policy.hands_over_reading) {
            const uint16_t begun = begin_call(self, call->number, call->value);
            add_rule(self, IF_ANY_BIT, O_WRONLY | O_RDWR, HAND_OVER);
            end_call(self, begun, ALLOW);
        } else {
            add_rule(self, IF_EQUAL, (uint32_t)call->number, HAND_OVER);
        }
    }
    const uint16_t begun = begin_call(self, SYS_ioctl, 2);
    for (size_t i = 0; i < FW_COUNT(attribute_controls); i++)
        add_rule(self, IF_EQUAL, attribute_controls[i], FAIL_WITH | ENOTTY);
    end_call(self, begun, ALLOW);
}

static int install(call_policy policy, bool has_broker) {
    enum { SET_FILTER = 1, KEEP_SPECULATION = 1 << 2, GIVE_LISTENER = 1 << 3 };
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
    add_file_rules(&made, policy, has_broker);
    add(&made, RETURN, ALLOW);
    const struct {
        uint16_t count;
        const instruction *item;
    } program = {.count = made.count, .item = made.item};
    /* Older kernels would otherwise slow a filtered program down, and so change its verdict. */
    return (int)syscall(SYS_seccomp, SET_FILTER,
                        KEEP_SPECULATION | (has_broker ? GIVE_LISTENER : 0), &program);
}

bool filter_system_calls(call_policy policy, int *listener) {
    *listener = install(policy, true);
    if (*listener >= 0) return true;
    /* A process can have one listener, and WSL and some containers have taken it. */
    *listener = NO_LISTENER;
    return errno == EBUSY && install(policy, false) == 0;
}

#else

bool filter_system_calls(call_policy policy, int *listener) {
    (void)policy;
    *listener = NO_LISTENER;
    return true;
}

#endif
