/* A nameless file for handing text to another program. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "term/cli.h"

int cli_temporary_file(void) {
    const char *folder = getenv("TMPDIR");
    if (!folder || !*folder) folder = "/tmp";
    char path[4096];
    snprintf(path, sizeof path, "%s/forkwalk-XXXXXX", folder);
    const int file = mkstemp(path);
    if (file < 0) {
        cli_fail("cannot make a temporary file in '%s': %s", cli_shown(folder).text,
                 strerror(errno));
        return -1;
    }
    unlink(path);
    fcntl(file, F_SETFD, FD_CLOEXEC);
    return file;
}
