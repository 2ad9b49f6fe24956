#define _GNU_SOURCE 1 /* for O_PATH and O_TMPFILE */
#include "process/broker.h"

#include "process/system_calls.h"

#if HAS_CALL_FILTER
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "process/files.h"
#include "term/phrase.h"

/* ---- The kernel's side, spelt out since older headers lack it ---- */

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

typedef struct {
    int listener;
    const char *folder;
    notification asked;
    const file_call *call;
} pending_call;

typedef struct {
    char text[PATH_MAX];
} whole_path;

static const response goes_on = {.flags = GO_ON};

static response fails_with(int error) { return (response){.negated_error = -error}; }

/* Of a call that we have just made in the run's place. */
static response result_of(int returned) {
    return returned < 0 ? fails_with(errno) : (response){.value = returned};
}

static uint64_t argument(const pending_call *self, uint8_t place) {
    return place ? self->asked.arguments[place - 1] : 0;
}

/* Returns how many bytes there were. A string may end near the end of the caller's memory. */
static size_t read_memory(const pending_call *self, uint64_t address, void *bytes, size_t size) {
    const int memory = open(phrase_of("/proc/%" PRIu32 "/mem", self->asked.thread).text, O_RDONLY);
    if (memory < 0) return 0;
    const ssize_t got = pread(memory, bytes, size, (off_t)address);
    close(memory);
    return got > 0 ? (size_t)got : 0;
}

/* A call with no path gives an empty one. */
static bool read_path(const pending_call *self, uint8_t place, whole_path *path) {
    path->text[0] = '\0';
    if (!argument(self, place)) return true;
    const size_t got = read_memory(self, argument(self, place), path->text, sizeof path->text);
    return memchr(path->text, '\0', got) != NULL;
}

/* What follows the prefix, if that is a name with no folder in it; else NULL. */
static const char *name_after(const char *path, const char *prefix) {
    if (!starts_with(span_of(path), prefix)) return NULL;
    const char *const name = path + strlen(prefix);
    return *name && *name != '.' && !strchr(name, '/') ? name : NULL;
}

/* A path of ours to the file that the caller means. A new string. */
static char *as_seen_by_us(const pending_call *self, const char *path) {
    static const char own_process[] = "/proc/self/";
    const uint32_t thread = self->asked.thread;
    const int start =
        self->call->descriptor ? (int)argument(self, self->call->descriptor) : AT_FDCWD;
    const char *const slash = *path ? "/" : "";
    if (starts_with(span_of(path), own_process))
        return xformat("/proc/%" PRIu32 "/%s", thread, path + strlen(own_process));
    if (*path == '/') return xstrdup(path);
    if (start == AT_FDCWD) return xformat("/proc/%" PRIu32 "/cwd%s%s", thread, slash, path);
    return xformat("/proc/%" PRIu32 "/fd/%d%s%s", thread, start, slash, path);
}

/* ---- Modes and times ---- */

static response change_held_file(const pending_call *self, const char *held) {
    const uint64_t value = argument(self, self->call->value);
    struct timespec times[2];
    switch (self->call->effect) {
    case CALL_SETS_MODE:
        return result_of(chmod(held, (mode_t)value & (S_IRWXU | S_IRWXG | S_IRWXO)));
    case CALL_SETS_TIMES:
        if (value && read_memory(self, value, times, sizeof times) != sizeof times)
            return fails_with(EFAULT);
        return result_of(utimensat(AT_FDCWD, held, value ? times : NULL, 0));
    default: return result_of(0);
    }
}

/* The file is held open from the check to the change, so that no link can be swapped in between. */
static response change_attributes(const pending_call *self, const char *path) {
    char *const ours = as_seen_by_us(self, path);
    const int file = open(ours, O_PATH);
    free(ours);
    if (file < 0) return result_of(file);
    const phrase held = phrase_of("/proc/self/fd/%d", file);
    whole_path real = {.text = ""};
    const bool is_own = readlink(held.text, real.text, sizeof real.text - 1) > 0 &&
                        is_within(real.text, self->folder);
    const response answer = is_own ? change_held_file(self, held.text) : fails_with(EPERM);
    close(file);
    return answer;
}

/* ---- Files that stand in for others ---- */

/* Semaphores live in /dev/shm, and musl's tmpfile() in /tmp. Returns the name in the run's folder
 * that stands for such a path, or an empty one. */
static phrase stand_in_for(const char *path) {
    const char *name = name_after(path, "/dev/shm/");
    if (!name) name = name_after(path, "/tmp/tmpfile_");
    return name ? phrase_of(".shared-%.200s", name) : (phrase){""};
}

/* No link is followed and nothing can make it wait, since we have the user's own rights. */
static response open_for_caller(const pending_call *self, const char *path, int flags) {
    const int opened = open(path, flags | O_NOFOLLOW | O_NONBLOCK, S_IRUSR | S_IWUSR);
    if (opened < 0) return result_of(opened);
    const descriptor_gift gift = {.id = self->asked.id,
                                  .descriptor = (uint32_t)opened,
                                  .descriptor_flags = (uint32_t)flags & O_CLOEXEC};
    const response answer =
        result_of((int)syscall(SYS_ioctl, self->listener, GIVE_DESCRIPTOR, &gift));
    close(opened);
    return answer;
}

/* Runtimes try to write these by themselves, and carry on when they can't. */
static bool is_a_runtimes_own(const char *real_path) {
    const span path = span_of(real_path);
    return starts_with(path, "/proc/") || starts_with(path, "/sys/") ||
           starts_with(path, "/dev/") || find_in(path, "/__pycache__/");
}

/* Only if it would have worked without the sandbox. */
static bool will_be_refused(const pending_call *self, const char *path, int flags) {
    char *const ours = as_seen_by_us(self, path);
    char *const folder = xstrndup(ours, (size_t)(base_name(ours) - ours));
    const bool exists = !access(ours, F_OK);
    char *const real = realpath(exists ? ours : folder, NULL);
    const bool will = real && (exists || flags & O_CREAT) && !access(real, W_OK) &&
                      !is_within(real, self->folder) && !is_a_runtimes_own(path) &&
                      !is_a_runtimes_own(real);
    free(real);
    free(folder);
    free(ours);
    return will;
}

static response open_file(const pending_call *self, const char *path, run_facts *facts) {
    const int flags = (int)argument(self, self->call->value);
    if ((flags & O_ACCMODE) == O_RDONLY) {
        const char *const name = name_after(path, "/proc/self/");
        if (!name || !is_one_of(span_of(name), "status stat statm maps limits io")) return goes_on;
        return open_for_caller(
            self, phrase_of("/proc/%" PRIu32 "/%s", self->asked.thread, name).text, flags);
    }
    /* glibc's tmpfile() asks for a file with no name, and ignores TMPDIR. */
    if ((flags & O_TMPFILE) == O_TMPFILE)
        return strcmp(path, "/tmp") == 0 ? open_for_caller(self, ".", flags) : goes_on;
    const phrase stand_in = stand_in_for(path);
    if (*stand_in.text) return open_for_caller(self, stand_in.text, flags);
    if (!*facts->refused_file && will_be_refused(self, path, flags))
        snprintf(facts->refused_file, sizeof facts->refused_file, "%.100s", base_name(path));
    return goes_on;
}

static response link_or_unlink(const pending_call *self, const char *path) {
    const phrase stand_in = stand_in_for(path);
    if (!*stand_in.text) return goes_on;
    if (self->call->effect == CALL_UNLINKS) return result_of(unlink(stand_in.text));
    whole_path new_path;
    if (!read_path(self, self->call->value, &new_path)) return goes_on;
    const phrase new_name = stand_in_for(new_path.text);
    if (!*new_name.text) return goes_on;
    return result_of(linkat(AT_FDCWD, stand_in.text, AT_FDCWD, new_name.text, 0));
}

static response answer_of(const pending_call *self, run_facts *facts) {
    whole_path path;
    const bool has_path = read_path(self, self->call->path, &path);
    switch (self->call->effect) {
    case CALL_OPENS: return has_path ? open_file(self, path.text, facts) : goes_on;
    case CALL_LINKS:
    case CALL_UNLINKS: return has_path ? link_or_unlink(self, path.text) : goes_on;
    default: return has_path ? change_attributes(self, path.text) : fails_with(EPERM);
    }
}

void answer_call(int listener, const char *folder, run_facts *facts) {
    pending_call self = {.listener = listener, .folder = folder};
    if (syscall(SYS_ioctl, listener, RECEIVE, &self.asked)) return; /* the caller has gone */
    self.call = file_call_numbered(self.asked.number);
    response answer = self.call ? answer_of(&self, facts) : fails_with(EPERM);
    answer.id = self.asked.id;
    syscall(SYS_ioctl, listener, RESPOND, &answer);
}

#else

void answer_call(int listener, const char *folder, run_facts *facts) {
    (void)listener;
    (void)folder;
    (void)facts;
}

#endif
