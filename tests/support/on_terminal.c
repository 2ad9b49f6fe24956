/* on_terminal COMMAND...: runs COMMAND on a pseudo-terminal and plays the script on standard
 * input: "type TEXT" types a line, "await TEXT" waits for output, "interrupt" presses Ctrl-C. It
 * never sends an end of file. Prints the output, and exits as COMMAND did, or with 99 on a hang. */
#define _XOPEN_SOURCE 700
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

static char seen[1 << 20];
static size_t size;
static int terminal;
static pid_t child;

static bool read_more(void) {
    if (poll(&(struct pollfd){terminal, POLLIN, 0}, 1, 30000) != 1) {
        kill(child, SIGKILL);
        exit(99);
    }
    const ssize_t got = read(terminal, seen + size, sizeof seen - 1 - size);
    if (got <= 0) return false;
    fputs(seen + size, stdout);
    size += (size_t)got;
    return true;
}

static void become(char **command) {
    setsid();
    const int side = open(ptsname(terminal), O_RDWR);
    if (side < 0) _exit(98);
    for (int stream = 0; stream < 3; stream++) dup2(side, stream);
    signal(SIGINT, SIG_DFL);
    execvp(command[0], command);
    _exit(98);
}

int main(int argc, char **argv) {
    terminal = posix_openpt(O_RDWR | O_NOCTTY);
    if (argc < 2 || terminal < 0 || grantpt(terminal) || unlockpt(terminal)) return 98;
    struct termios mode;
    if (tcgetattr(terminal, &mode)) return 98;
    mode.c_lflag &= ~(tcflag_t)ECHO;
    mode.c_oflag &= ~(tcflag_t)OPOST;
    tcsetattr(terminal, TCSANOW, &mode);
    child = fork();
    if (child == 0) become(argv + 1);
    for (char line[256]; fgets(line, sizeof line, stdin);) {
        if (!strncmp(line, "await ", 6)) {
            line[strcspn(line, "\n")] = '\0';
            while (!strstr(seen, line + 6))
                if (!read_more()) return 99;
        } else {
            const char *keys = strncmp(line, "type ", 5) ? "\003" : line + 5;
            if (write(terminal, keys, strlen(keys)) < 0) return 98;
        }
    }
    while (read_more()) continue;
    int status;
    waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
