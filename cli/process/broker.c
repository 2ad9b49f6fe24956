#define _GNU_SOURCE 1 /* for O_PATH and O_TMPFILE */
#include "process/broker.h"

#include "process/pending_call.h"

#if HAS_CALL_FILTER
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "process/files.h"
#include "process/process_tree.h"
#include "term/phrase.h"

static void note_refusal(const brokered_run *run, phrase what) {
    if (!*run->facts->refused.text) run->facts->refused = what;
}

/* ---- Modes and times ---- */

static int change_held_file(const pending_call *self, const char *held) {
    const uint64_t value = argument(self, self->call->value);
    struct timespec times[2];
    switch (self->call->effect) {
    case CALL_SETS_MODE: return chmod(held, (mode_t)value & (S_IRWXU | S_IRWXG | S_IRWXO));
    case CALL_SETS_TIMES:
        if (!value || read_callers_memory(self, value, times, sizeof times) == sizeof times)
            return utimensat(AT_FDCWD, held, value ? times : NULL, 0);
        errno = EFAULT;
        return -1;
    default: return 0;
    }
}

/* The file is held open from the check to the change, so that no link can be swapped in between. */
static void change_attributes(const pending_call *self, const brokered_run *run, const char *path) {
    const bool means_the_link = self->call->means_the_link ||
                                (*path && argument(self, self->call->flags) & AT_SYMLINK_NOFOLLOW);
    char *const ours = as_seen_by_us(self, path);
    const int file = open(ours, O_PATH | (means_the_link ? O_NOFOLLOW : 0));
    const phrase held = phrase_of("/proc/self/fd/%d", file);
    whole_path real = {.text = ""};
    if (file < 0) {
        fail_with(self, errno);
    } else if (readlink(held.text, real.text, sizeof real.text - 1) > 0 &&
               is_within(real.text, run->request->folder)) {
        answer_with(self, change_held_file(self, held.text));
    } else {
        note_refusal(run, phrase_of("changing '%.100s'", base_name(real.text)));
        fail_with(self, EPERM);
    }
    if (file >= 0) close(file);
    free(ours);
}

/* ---- Files that stand in for others ---- */

/* What follows the prefix, if that is a name with no folder in it; else NULL. */
static const char *name_after(const char *path, const char *prefix) {
    if (!starts_with(span_of(path), prefix)) return NULL;
    const char *const name = path + strlen(prefix);
    return *name && *name != '.' && !strchr(name, '/') ? name : NULL;
}

/* Semaphores live in /dev/shm, and musl's tmpfile() in /tmp. Returns the name in the run's folder
 * that stands for such a path, or an empty one. */
static phrase stand_in_for(const char *path) {
    const char *name = name_after(path, "/dev/shm/");
    if (!name) name = name_after(path, "/tmp/tmpfile_");
    return name ? phrase_of(".shared-%.200s", name) : (phrase){""};
}

/* Landlock knows only the first process by its number, so a forked child can't read its own. */
static phrase own_status_of_child(const pending_call *self, const brokered_run *run,
                                  const char *path) {
    const char *const name = name_after(path, "/proc/self/");
    if (!name || !is_one_of(span_of(name), "status stat statm maps limits io") ||
        !access(phrase_of("/proc/%d/task/%d", run->first_process, self->thread).text, F_OK))
        return (phrase){""};
    return phrase_of("/proc/%d/%s", self->thread, name);
}

/* No link is followed and nothing can make it wait, since we have the user's own rights. */
static void open_instead(const pending_call *self, const brokered_run *run, const char *path,
                         call_watch needed) {
    const int flags = (int)argument(self, self->call->value);
    if (needed > run->facts->needed_watch) run->facts->needed_watch = needed;
    answer_with_descriptor(self, open(path, flags | O_NOFOLLOW | O_NONBLOCK, S_IRUSR | S_IWUSR),
                           flags & O_CLOEXEC);
}

static void link_or_unlink(const pending_call *self, const char *path) {
    const phrase stand_in = stand_in_for(path);
    whole_path new_path;
    const phrase new_name =
        stand_in_for(read_path(self, self->call->value, &new_path) ? new_path.text : "");
    if (*stand_in.text && self->call->effect == CALL_UNLINKS)
        answer_with(self, unlink(stand_in.text));
    else if (*stand_in.text && *new_name.text)
        answer_with(self, linkat(AT_FDCWD, stand_in.text, AT_FDCWD, new_name.text, 0));
    else let_go_on(self);
}

/* ---- Opens ---- */

/* Runtimes try to write these by themselves, and carry on when they can't. */
static bool is_a_runtimes_own(const char *path) {
    return is_within(path, "/proc") || is_within(path, "/sys") || is_within(path, "/dev") ||
           strstr(path, "/__pycache__/");
}

/* A refusal counts only if the write would have worked without the sandbox. */
static void note_write(const pending_call *self, const brokered_run *run, const char *path) {
    char *const ours = as_seen_by_us(self, path);
    char *const folder = xstrndup(ours, (size_t)(base_name(ours) - ours));
    const bool exists = !access(ours, F_OK);
    char *const real = realpath(exists ? ours : folder, NULL);
    const bool would_work =
        real && (exists || argument(self, self->call->value) & O_CREAT) && !access(real, W_OK);
    if (would_work && is_within(real, run->request->folder)) run->facts->wrote_a_file = true;
    else if (would_work && !is_a_runtimes_own(path) && !is_a_runtimes_own(real))
        note_refusal(run, phrase_of("writing '%.100s'", base_name(path)));
    free(real);
    free(folder);
    free(ours);
}

static void open_file(const pending_call *self, const brokered_run *run, const char *path) {
    const uint64_t flags = argument(self, self->call->value);
    const bool writes = (flags & O_ACCMODE) != O_RDONLY;
    /* glibc's tmpfile() asks for a file with no name, and ignores TMPDIR. */
    const bool is_nameless = (flags & O_TMPFILE) == O_TMPFILE && !strcmp(path, "/tmp");
    const phrase shared = is_nameless ? phrase_of(".") : stand_in_for(path);
    const phrase status = own_status_of_child(self, run, path);
    if (*shared.text) {
        run->facts->wrote_a_file = true;
        open_instead(self, run, shared.text, WATCH_SHARED_FILES);
    } else if (*status.text && !writes) {
        open_instead(self, run, status.text, WATCH_EVERY_OPEN);
    } else {
        if (writes) note_write(self, run, path);
        let_go_on(self);
    }
}

/* ---- Any call ---- */

static void tune_process(const pending_call *self, const brokered_run *run) {
    if (is_own_descendant((pid_t)argument(self, self->call->value))) {
        let_go_on(self);
        return;
    }
    note_refusal(run, phrase_of("the limits or the priority of another process"));
    fail_with(self, EPERM);
}

void answer_call(int listener, const brokered_run *run) {
    pending_call self;
    whole_path path;
    if (!receive_call(listener, &self)) return;
    const bool has_path = read_path(&self, self.call->path, &path);
    switch (self.call->effect) {
    case CALL_OPENS: open_file(&self, run, has_path ? path.text : ""); break;
    case CALL_LINKS:
    case CALL_UNLINKS: link_or_unlink(&self, has_path ? path.text : ""); break;
    case CALL_SETS_MODE:
    case CALL_SETS_TIMES:
    case CALL_SETS_OTHER:
        if (has_path) change_attributes(&self, run, path.text);
        else fail_with(&self, EPERM);
        break;
    case CALL_TUNES_PROCESS: tune_process(&self, run); break;
    case CALL_SHARES_WITH_ALL:
        note_refusal(run, phrase_of("System V's shared memory, semaphores or messages"));
        fail_with(&self, ENOSYS);
        break;
    }
}

#else

void answer_call(int listener, const brokered_run *run) {
    (void)listener;
    (void)run;
}

#endif
