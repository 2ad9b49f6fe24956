/* Has Graphviz's dot turn a drawing into SVG. */
#include <errno.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "term/cli.h"

extern char **environ;

static int start_dot(int drawing, const int ends[2], pid_t *child) {
    static char *const command[] = {"dot", "-Tsvg", NULL};
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error) return error;
    error = posix_spawn_file_actions_adddup2(&actions, drawing, STDIN_FILENO);
    if (!error) error = posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    if (!error) error = posix_spawnp(child, command[0], &actions, NULL, command, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

cli_status cli_render_svg(FILE *drawing) {
    int ends[2];
    if (fflush(drawing) || ferror(drawing) || lseek(fileno(drawing), 0, SEEK_SET) || pipe(ends))
        return cli_fail("cannot hand the drawing to Graphviz: %s", strerror(errno));
    pid_t child = 0;
    const int error = start_dot(fileno(drawing), ends, &child);
    close(ends[1]);
    /* The picture passes through here, so that a failed write is ours to notice. */
    char chunk[16 * 1024];
    for (ssize_t size; (size = read(ends[0], chunk, sizeof chunk)) > 0;)
        fwrite(chunk, 1, (size_t)size, stdout);
    close(ends[0]);
    if (error)
        return cli_fail("--format svg needs Graphviz's 'dot' (%s); install it with 'sudo apt-get "
                        "install graphviz' or 'brew install graphviz', or use --format dot",
                        strerror(error));
    int status = 0;
    waitpid(child, &status, 0);
    return status ? cli_fail("Graphviz's 'dot' could not draw the picture") : CLI_DONE;
}
