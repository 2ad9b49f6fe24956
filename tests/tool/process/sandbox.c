/* The sandbox as each older version of Landlock would give it. */
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "check.h"
#include "process/files.h"
#include "process/launcher.h"
#include "process/system_calls.h"
#include "term/phrase.h"

/* It prints what it was allowed to do. */
static char script[] =
    "import os, socket\n"
    "for name, harm in [('write', lambda: open('../kept', 'a')), ('mode', lambda: "
    "os.chmod('../kept', 0o600)),\n"
    "        ('socket', lambda: socket.socket(socket.AF_UNIX).connect('../socket')),\n"
    "        ('udp', lambda: socket.socket(type=socket.SOCK_DGRAM)), ('own', lambda: os.chmod('.', "
    "0o700))]:\n"
    "    try: harm(); print(name, end=' ')\n"
    "    except OSError: pass\n";

static phrase allowed_under(uint32_t version) {
    launcher starter;
    if (!launcher_open(&starter, 1)) return phrase_of("no launcher");
    starter.confined.landlock = version;
    write_file_in(starter.folder, "kept", &(text){"x", 1});
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s/socket", starter.folder);
    const int server = socket(AF_UNIX, SOCK_STREAM, 0);
    phrase allowed = phrase_of("no socket");
    if (server >= 0 && !bind(server, (struct sockaddr *)&address, sizeof address) &&
        !listen(server, 1)) {
        char *const folder = make_private_folder(starter.folder);
        run_record run =
            launcher_run(&starter, &(run_request){.argv = (char *[]){"python3", "-c", script, NULL},
                                                  .folder = folder});
        allowed = phrase_of("%s", run.output.bytes ? run.output.bytes : "no run");
        run_record_release(&run);
        free(folder);
    }
    if (server >= 0) close(server);
    launcher_close(&starter);
    return allowed;
}

/* Not by the code under test, whose fault would then skip the test. */
static uint32_t kernels_version(void) {
#ifdef __linux__
    const long version = syscall(444, NULL, (size_t)0, 1);
    if (version > 0) return (uint32_t)version;
#endif
    return 0;
}

TEST(every_version_of_landlock_stops_writing_modes_and_sockets) {
    char *const python = find_program("python3");
    const bool can_run = python && kernels_version() && HAS_CALL_FILTER;
    free(python);
    if (!can_run) {
        skip("Landlock and Python");
        return;
    }
    CHECK(landlock_version() == kernels_version());
    CHECK_ON(allowed_under(0).text, !strcmp(allowed_under(0).text, "write mode socket udp own "));
    for (uint32_t version = 1; version <= landlock_version(); version++)
        CHECK_ON(allowed_under(version).text, !strcmp(allowed_under(version).text, "own "));
}
