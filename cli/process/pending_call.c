#include "process/pending_call.h"

#if HAS_CALL_FILTER
#include <errno.h>
#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "term/phrase.h"

/* The kernel's types and numbers are spelt out, since older headers lack them. */

typedef struct {
    uint64_t id;
    uint32_t thread, flags;
    int32_t number;
    uint32_t processor;
    uint64_t address, arguments[6];
} notification;

typedef struct {
    uint64_t id;
    int64_t value;
    int32_t negated_error;
    uint32_t flags;
} response;

typedef struct {
    uint64_t id;
    uint32_t flags, descriptor, wanted_number, descriptor_flags;
} descriptor_gift;

#define RECEIVE 0xc0502100UL
#define RESPOND 0xc0182101UL
#define GIVE_DESCRIPTOR 0x40182103UL
enum { GO_ON = 1 };

bool receive_call(int listener, pending_call *received) {
    notification asked = {0};
    if (syscall(SYS_ioctl, listener, RECEIVE, &asked)) return false;
    *received = (pending_call){.listener = listener,
                               .id = asked.id,
                               .thread = (pid_t)asked.thread,
                               .call = handed_call_numbered(asked.number)};
    memcpy(received->arguments, asked.arguments, sizeof asked.arguments);
    return true;
}

size_t read_callers_memory(const pending_call *self, uint64_t address, void *bytes, size_t size) {
    const int memory = open(phrase_of("/proc/%d/mem", self->thread).text, O_RDONLY);
    if (memory < 0) return 0;
    const ssize_t got = pread(memory, bytes, size, (off_t)address);
    close(memory);
    return got > 0 ? (size_t)got : 0;
}

bool read_path(const pending_call *self, uint8_t place, whole_path *path) {
    const uint64_t address = argument(self, place);
    path->text[0] = '\0';
    if (!address) return true;
    const size_t got = read_callers_memory(self, address, path->text, sizeof path->text);
    return memchr(path->text, '\0', got) != NULL;
}

char *as_seen_by_us(const pending_call *self, const char *path) {
    static const char own_process[] = "/proc/self/";
    const int start =
        self->call->descriptor ? (int)argument(self, self->call->descriptor) : AT_FDCWD;
    const char *const slash = *path ? "/" : "";
    if (starts_with(span_of(path), own_process))
        return xformat("/proc/%d/%s", self->thread, path + strlen(own_process));
    if (*path == '/') return xstrdup(path);
    if (start == AT_FDCWD) return xformat("/proc/%d/cwd%s%s", self->thread, slash, path);
    return xformat("/proc/%d/fd/%d%s%s", self->thread, start, slash, path);
}

static void respond(const pending_call *self, response answer) {
    answer.id = self->id;
    syscall(SYS_ioctl, self->listener, RESPOND, &answer);
}

void let_go_on(const pending_call *self) { respond(self, (response){.flags = GO_ON}); }

void fail_with(const pending_call *self, int error) {
    respond(self, (response){.negated_error = -error});
}

void answer_with(const pending_call *self, int returned) {
    if (returned < 0) fail_with(self, errno);
    else respond(self, (response){.value = returned});
}

void answer_with_descriptor(const pending_call *self, int opened, bool closes_on_exec) {
    if (opened < 0) {
        fail_with(self, errno);
        return;
    }
    const descriptor_gift gift = {.id = self->id,
                                  .descriptor = (uint32_t)opened,
                                  .descriptor_flags = closes_on_exec ? O_CLOEXEC : 0};
    answer_with(self, (int)syscall(SYS_ioctl, self->listener, GIVE_DESCRIPTOR, &gift));
    close(opened);
}

#endif
