#include "process/channel.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

typedef union {
    char bytes[2 * sizeof(struct cmsghdr)]; /* a header and an int, with their padding */
    size_t alignment;
} descriptor_space;

static struct msghdr message_of(struct iovec *payload, descriptor_space *space) {
    return (struct msghdr){.msg_iov = payload,
                           .msg_iovlen = 1,
                           .msg_control = space->bytes,
                           .msg_controllen = CMSG_SPACE(sizeof(int))};
}

bool send_descriptor(int channel, int descriptor) {
    descriptor_space space = {{0}};
    struct iovec payload = {(char[]){0}, 1};
    const struct msghdr message = message_of(&payload, &space);
    const struct cmsghdr header = {
        .cmsg_len = CMSG_LEN(sizeof(int)), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
    memcpy(space.bytes, &header, sizeof header);
    memcpy(space.bytes + CMSG_LEN(0), &descriptor, sizeof descriptor);
    return sendmsg(channel, &message, 0) == 1;
}

int receive_descriptor(int channel) {
    descriptor_space space = {{0}};
    struct iovec payload = {(char[]){0}, 1};
    struct msghdr message = message_of(&payload, &space);
    int descriptor = -1;
    if (recvmsg(channel, &message, 0) == 1 && message.msg_controllen)
        memcpy(&descriptor, space.bytes + CMSG_LEN(0), sizeof descriptor);
    return descriptor;
}

static bool send_bytes(int channel, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        const ssize_t sent = write(channel, (const char *)bytes + done, size - done);
        if (sent < 0 && errno != EINTR) return false;
        if (sent > 0) done += (size_t)sent;
    }
    return true;
}

static bool receive_bytes(int channel, void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        const ssize_t got = read(channel, (char *)bytes + done, size - done);
        if (got == 0) errno = EPIPE;
        if (got <= 0 && errno != EINTR) return false;
        if (got > 0) done += (size_t)got;
    }
    return true;
}

static bool send_text(int channel, const char *bytes, size_t size) {
    return send_bytes(channel, &size, sizeof size) && send_bytes(channel, bytes, size);
}

static bool receive_text(int channel, text *received) {
    size_t size = 0;
    if (!receive_bytes(channel, &size, sizeof size)) return false;
    *received = (text){xcalloc(size + 1, 1), size};
    return receive_bytes(channel, received->bytes, size);
}

static bool send_words(int channel, const char *const *words) {
    size_t count = 0;
    while (words && words[count]) count++;
    bool sent = send_bytes(channel, &count, sizeof count);
    for (size_t i = 0; sent && i < count; i++)
        sent = send_text(channel, words[i], strlen(words[i]));
    return sent;
}

static bool receive_words(int channel, char *const **received) {
    size_t count = 0;
    bool got = receive_bytes(channel, &count, sizeof count);
    char **const words = xcalloc(count + 1, sizeof *words);
    *received = words;
    for (size_t i = 0; got && i < count; i++) {
        text word = {0};
        got = receive_text(channel, &word);
        words[i] = word.bytes;
    }
    return got;
}

bool send_request(int channel, const run_request *request, confinement confined) {
    const char *const paths[] = {request->folder ? request->folder : "",
                                 request->input_path ? request->input_path : "", NULL};
    return send_bytes(channel, &request->limits, sizeof request->limits) &&
           send_words(channel, (const char *const *)request->argv) &&
           send_words(channel, (const char *const *)request->environment) &&
           send_words(channel, paths) &&
           send_words(channel, (const char *const *)request->readable) &&
           send_words(channel, (const char *const *)request->writable) &&
           send_bytes(channel, &request->watch, sizeof request->watch) &&
           send_bytes(channel, &confined, sizeof confined);
}

bool receive_request(int channel, run_request *request, confinement *confined) {
    static char *const *paths;
    if (!receive_bytes(channel, &request->limits, sizeof request->limits) ||
        !receive_words(channel, &request->argv) || !receive_words(channel, &request->environment) ||
        !receive_words(channel, &paths) || !paths[0] ||
        !receive_words(channel, &request->readable) ||
        !receive_words(channel, &request->writable) ||
        !receive_bytes(channel, &request->watch, sizeof request->watch) ||
        !receive_bytes(channel, confined, sizeof *confined))
        return false;
    request->folder = *paths[0] ? paths[0] : NULL;
    request->input_path = *paths[1] ? paths[1] : NULL;
    return true;
}

bool send_record(int channel, const run_record *record) {
    return send_bytes(channel, &record->facts, sizeof record->facts) &&
           send_text(channel, record->output.bytes, record->output.size) &&
           send_text(channel, record->errors.bytes, record->errors.size);
}

bool receive_record(int channel, run_record *record) {
    return receive_bytes(channel, &record->facts, sizeof record->facts) &&
           receive_text(channel, &record->output) && receive_text(channel, &record->errors);
}
